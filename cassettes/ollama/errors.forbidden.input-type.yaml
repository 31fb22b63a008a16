version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":42,"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"input must be a string or array: json: cannot unmarshal number into Go value of type []json.RawMessage","type":"invalid_request_error","param":null,"code":null}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 400
      message: ''
