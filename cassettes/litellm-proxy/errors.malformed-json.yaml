version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"max_output_tokens": 16, "input": '
  response:
    body:
      string: '{"error":{"message":"Invalid JSON payload: unexpected end of data: line 1 column 36 (char 35)","type":"invalid_request_error","param":"request_body","code":"400"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.044},"sender":"suite","probe":{},"sent_at":1799404466.853,"conversation":"kcmgdhiajngf"}'
    status:
      code: 400
      message: ''
