version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":1048577,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - Invalid value for max_output_tokens: it is greater than the maximum of 1048576\n\nLiteLLM: model group ''kimi-k3.1-pro'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"code":"invalid_request_error"}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.486},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404488.692,"conversation":"kcmnpedhcong"}'
    status:
      code: 400
      message: ''
