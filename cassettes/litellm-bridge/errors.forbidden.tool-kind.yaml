version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"no_such_tool"}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tools: Unsupported tool type: {\"type\":\"no_such_tool\"}; tools = [\n  {\n    \"type\": \"no_such_tool\"\n  }\n]\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.027},"expectation":{"model":"kimi-k3.1-pro","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"no_such_tool"}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tools: Unsupported tool type: {\"type\":\"no_such_tool\"}; tools = [\n  {\n    \"type\": \"no_such_tool\"\n  }\n]\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.046},"expectation":{"model":"kimi-k3.1-pro","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_tYLy7_ypFdd8M5qKyzis1APSJSPyKfvUwitydyCBoYTbqwjgiI8kTge0ou2DavRxgLKT1Tny-J_uXCzfNW5IwEhzL10_iSFOPK39svH1-eECB4ZBcZtvULHeqkaiOFGBtLJwM7qRSP_ZGFJE5jEH3MDCMaqSE87UAt9s2wX0Dz1Kbk8yQ_jOoLBKfecIhDNdxCxORiKiHxIWIRLyZ1__HdqfKn1qlYoO80gRHD7BbwfyQkv5jKiu0bAPYYIw0u3zy6sDL1eilcD3mR0oe8ulaGAnnhGIP7xcFdrNGmLEnortn269BjMziCVWjG9MCR7p3LLT24XQxudgNADLoFbImSrWF2RxDL7wUlCiQ-PQAvKyaF-P7c4uWAfPpW7D3PjdgTuN1cqJT9CCRNhUU7BWk2j-p8MCElucnWHZdVLODiBq6t6ezmWMOCkbi49ScQ==","created_at":1798988432,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_a6e7a032-f465-4863-8040-36daab548b6c","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_c1aa74df-b998-443f-b8e4-631e4830ec60","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.635},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"no_such_tool"}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tools: Unsupported tool type: {\"type\":\"no_such_tool\"}; tools = [\n  {\n    \"type\": \"no_such_tool\"\n  }\n]\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.043},"expectation":{"model":"kimi-k3.1-pro","outage":"persistent"}}'
    status:
      code: 500
      message: ''
