version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"xhigh"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"invalid reasoning value: \"xhigh\" (must be \"high\", \"medium\", \"low\", \"max\", or \"none\")","type":"invalid_request_error","param":null,"code":null}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.004},"expectation":{"model":"kimi-k3.1-pro","about":"the effort xhigh"}}'
    status:
      code: 400
      message: ''
