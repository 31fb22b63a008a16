version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-no-such-model","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"error":{"message":"/responses: Invalid model name passed in model=kimi-no-such-model. Call `/v1/models` to view available models for your key.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"error":"/responses: Invalid model name passed in model=kimi-no-such-model. Call `/v1/models` to view available models for your key."}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.056},"sender":"suite","probe":{},"sent_at":1799404466.653,"conversation":"kcmaeodlbgdj"}'
    status:
      code: 400
      message: ''
