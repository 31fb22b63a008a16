version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_image","image_url":"https://images.invalid/a.png"},{"type":"input_text","text":"Reply with OK."}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.059},"expectation":{"model":"kimi-k3.1-pro","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_image","image_url":"https://images.invalid/a.png"},{"type":"input_text","text":"Reply with OK."}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.05},"expectation":{"model":"kimi-k3.1-pro","outage":"retried"}}'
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
      string: '{"id":"resp_aDtpK16awTH6XV-sWM57AUDP3M_kddXadQCtW4dJObgXjtcuHpMRhFacaNltQWAEowY4UobB0oD7si8binXyUdA5LGCsTHIhgvaJp73e82dPMNIR53V2xQN6Q3hEYPWgajtkSkR9IFGY1sB_GmGcd1V_Eq-YwXxFRxWWiSfSV57Pwsu8iA0sniTFd41vszuVMVI-9_yNUamLMJDl-eYmXCMTLUY8yOjmCy3ymcpP5JTqct1-bf54ScYKNS2OsXC1DO6F6NYoa8rk-rSCy-3a--wD9pTl4TONdMA7zKBOr2OBLVIk0XFnEjKZe70hlYGNMbGQkxONYD1S-9WsnbqK6GidpS-bDLJek-4hsterfzF46c-8ZT9_R6NsrftlhS-fYgfl6aV1acsFGWjVLI2ita8Wif5U7HvLxKG-hScDJl6Z7OSHFD2HKAOQ7zAPWw==","created_at":1798988435,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_5e91f0c7-2f76-4f83-8e97-9e3e481f8989","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_391e59fe-3f77-49a8-a5db-8d4122d5c383","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.599},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_image","image_url":"https://images.invalid/a.png"},{"type":"input_text","text":"Reply with OK."}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.054},"expectation":{"model":"kimi-k3.1-pro","outage":"persistent"}}'
    status:
      code: 500
      message: ''
