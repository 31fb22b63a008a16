version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-no-such-model","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"error":{"message":"Invalid value for model: it is not one of \"kimi-k3.1-pro\", \"kimi-k3.1-pro-highspeed\" or \"kimi-k3\"","type":"invalid_request_error","param":null,"code":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{}}'
    status:
      code: 400
      message: ''
