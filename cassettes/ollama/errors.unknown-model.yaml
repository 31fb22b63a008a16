version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-no-such-model","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: |
        {"error":{"message":"model 'kimi-no-such-model' not found","type":"not_found_error","param":null,"code":null}}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{}}'
    status:
      code: 404
      message: ''
