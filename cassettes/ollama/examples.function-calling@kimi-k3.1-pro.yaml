version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"北京の今日の天気を調べてください。","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"function","name":"get_weather","description":"指定した都市の天気を取得","parameters":{"type":"object","properties":{"city":{"type":"string","description":"都市名"}},"required":["city"]}}]}'
  response:
    body:
      string: |
        {"id":"resp_300844","object":"response","created_at":1798987538,"completed_at":1798987538,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_300844","type":"reasoning","summary":[{"type":"summary_text","text":"トイレを開けて何を調べるのをあらず、統計や気象詳観方法が必要です。"}],"encrypted_content":"トイレを開けて何を調べるのをあらず、統計や気象詳観方法が必要です。"},{"id":"msg_36992","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"指定した都市の天気を取得","strict":null,"parameters":{"properties":{"city":{"description":"都市名","type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":209,"output_tokens":104,"total_tokens":313,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.949},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
