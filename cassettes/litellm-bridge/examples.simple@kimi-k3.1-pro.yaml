version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024}'
  response:
    body:
      string: '{"id":"resp_sW502In1fKCOtOyt5D7IU-9wwKeMSKdbmFYmRovYj672eZM66CQj7NdrMb8P5zBGWc3GeGlk-w9u2b15NAzzU64YngNE7sxwWjHCyces2wB9-UeiIf95IGixW_8yNq_py8SOv1LYLkBPgc1uFwVneycOLLdE2hHQBvJbsNw3wVI6bC7y-9mvwta_IiP8oaeoou-uGyKAInRmvEHt6-fBqsvLNLV8aO2U7EArukhGSLQl2hBKR8PhW22ZWHDkVtFjh4pGpMXufkxq9gjH_qFb1qRG8Dy8kcPSMuxkbvQRi0TB1HL_pCtAwgGMAaWIcvMhH6wZGxL1LgyotaMJh3tRhcWqxDc2O3tLGSaJluaM1cA7ahDnvmeRgwv8qa6fwaKP4Dqc55FR2LdIISuJ_gs1i7WejZbwOUGWJrCEiRlsqkqy2yEZtopDDPY-ROd5TA==","created_at":1798988436,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_94a6bdab-de3a-4f6e-9c48-0d1c53ace5d0","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_a743eaba-156c-45cc-917e-25e4d08da30d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":18,"output_tokens_details":null,"total_tokens":75,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.798},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
