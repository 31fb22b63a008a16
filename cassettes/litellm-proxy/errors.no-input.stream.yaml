version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: '{"error":{"message":"/responses: Missing required parameter: ''input''.","type":"invalid_request_error","param":"input","code":"400"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.048},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404466.789,"conversation":"kcmoijfmagfh"}'
    status:
      code: 400
      message: ''
