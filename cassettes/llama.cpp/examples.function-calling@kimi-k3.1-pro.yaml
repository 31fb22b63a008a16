version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"北京の今日の天気を調べてください。","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"function","name":"get_weather","description":"指定した都市の天気を取得","parameters":{"type":"object","properties":{"city":{"type":"string","description":"都市名"}},"required":["city"]}}]}'
  response:
    body:
      string: '{"completed_at":1798987956,"created_at":1798987956,"id":"resp_C80xcJbz2MzJJ5kvjnk2eXdenkCowhEo","model":"smol","object":"response","output":[{"id":"rs_16gx9m1oEzhXW0h8bU5M97e0g1fB9r2g","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"\"}","call_id":"fc_xhZgu1WkkNjLTTpA5kCOSBrUHB1nEDMS","name":"get_weather"}],"status":"completed","usage":{"input_tokens":237,"output_tokens":43,"total_tokens":280,"input_tokens_details":{"cached_tokens":3}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.929},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
