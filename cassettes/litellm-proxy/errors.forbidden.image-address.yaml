version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":[{"type":"input_image","image_url":"https://images.invalid/a.png"},{"type":"input_text","text":"Reply with OK."}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - image_url must be a base64 data URL.\n\nLiteLLM: model group ''kimi-k3.1-pro'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"code":"invalid_request_error"}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.271},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404469.332,"conversation":"kcmnoanngfpj"}'
    status:
      code: 400
      message: ''
