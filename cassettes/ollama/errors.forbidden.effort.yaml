version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"extreme"},"stream":true}'
  response:
    body:
      string: '{"error":{"message":"invalid reasoning value: \"extreme\" (must be \"high\", \"medium\", \"low\", \"max\", or \"none\")","type":"invalid_request_error","param":null,"code":null}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 400
      message: ''
