version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"required"}'
  response:
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - Kimi supports only a tool_choice of auto. Leave it out, and ask for the tool in the prompt.\n\nLiteLLM: model group ''kimi-k3.1-pro'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"code":"invalid_request_error"}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.277},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404468.096,"conversation":"kcmjfddnhnbg"}'
    status:
      code: 400
      message: ''
