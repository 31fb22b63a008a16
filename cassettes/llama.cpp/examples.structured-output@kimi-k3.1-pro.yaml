version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Return a JSON object with result equal to OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"text":{"format":{"type":"json_schema","name":"result","strict":true,"schema":{"type":"object","properties":{"result":{"type":"string"}},"required":["result"],"additionalProperties":false}}}}'
  response:
    body:
      string: '{"completed_at":1798987958,"created_at":1798987958,"id":"resp_rKme76DdBeSof8b2jNz5XVyuMFcWocYY","model":"smol","object":"response","output":[{"id":"rs_szVxEiMKdCPacZS8JSG1cCDTOI1bp5K1","summary":[],"type":"reasoning","content":[{"text":"{\n  \"result\": \"OK\"\n}","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":62,"output_tokens":11,"total_tokens":73,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.873},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
