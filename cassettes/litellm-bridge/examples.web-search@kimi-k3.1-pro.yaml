version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage URL.","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"id":"resp_j2rVRKi2qEGMSgT7hgH5ktSNc4C8NMqPPF8ndqWhpTO-DsCmfcCS74x2vW59fy1NOsQleAOweIIrT3lpcOLuBOB9h5JP9phBQwKMO69wwFZ45tUqYTzGJnTq3yfbfIS5xgr_GEeQGl4U3DoECR7tw_AGoDaDI2erP726shtrXIy6bMrzA7_4CQ6-igP_iyz2njxF25ykH7f5eLLgqJmtz9YyMo0fMlpASY63Qucvw19saMAffvgmWh5kEPrgFO2dZSQVTMLZnl6F_kYMHwu27IvjgtXc403lxDzJ3nQk-OnLaOQp_dej8iI4Bns5tvo-G_24COWblJCvRpjud-74L00Y3S6VmNwjSwtsddOWl7YsKb20k_9VMbkSmnioQ2AFSWLj6r1oLwBkWt0ZbNBHjKDK1sHeVwxjdNTFWvoEWtjeKTx1sttHd4vFpUCbzA==","created_at":1798988488,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_76adf7b6-754f-48b5-8791-ee7a31548ea7","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"I''m not sure where to start.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_709f6564-cad1-41b0-a4d3-213dbe411f61","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"https://www.kimi.com/kim-10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":null,"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":64,"input_tokens_details":{"audio_tokens":null,"cached_tokens":52,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":1024,"output_tokens_details":null,"total_tokens":1088,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":51.433},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
