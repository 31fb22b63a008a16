version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"max_output_tokens": 16, "input": '
  response:
    body:
      string: '{"error":{"message":"unexpected EOF","type":"invalid_request_error","param":null,"code":null}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{}}'
    status:
      code: 400
      message: ''
