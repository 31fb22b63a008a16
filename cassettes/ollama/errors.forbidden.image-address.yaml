version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_image","image_url":"https://images.invalid/a.png"},{"type":"input_text","text":"Reply with OK."}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"image URLs are not currently supported, please use base64 encoded data instead","type":"invalid_request_error","param":null,"code":null}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 400
      message: ''
