version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is Kimi?"},{"type":"web_search_call","id":"ws_1","status":"completed","action":{"type":"search","query":"kimi"}},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"A language model."}]},{"role":"user","content":"Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"code":400,"message":"Cannot determine type of ''item''","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed web_search_call"}}'
    status:
      code: 400
      message: ''
