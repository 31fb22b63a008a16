version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: '{"error":{"message":"Invalid API Key","type":"authentication_error","code":401}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.006},"expectation":{"model":"kimi-k3.1-pro","about":"a missing key","unauthorised":true}}'
    status:
      code: 401
      message: ''
