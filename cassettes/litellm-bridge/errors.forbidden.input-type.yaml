version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":42,"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.APIConnectionError: APIConnectionError: OpenAIException - ''int'' object is not iterable\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.041},"expectation":{"model":"kimi-k3.1-pro","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":42,"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.APIConnectionError: APIConnectionError: OpenAIException - ''int'' object is not iterable\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.029},"expectation":{"model":"kimi-k3.1-pro","outage":"retried"}}'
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
      string: '{"id":"resp_kq8wrkdJ8bLLsbMDCM9_BT2ANVvUVDv8vJcHnUbc5qhmfOl_BCPPfvk-9nktYeSu_Macbk0ss3yIs_JVuHxj5lGApWX-LLrU-kw6TxtY1K6RSYnI-NdmYPDVDfYBtumG5OAkPGO95wYUgJRffpErrHTNmxiwcAdDHXKCjN2A8ocbQ6xcAiy8lRCBASTwzWxOuOpdJi_eqJDnVQ-Aql-U0wxZWjrKOs5QcR6h77f2SRO89A__8jLAWKw59rIFRunH1JK76hkfc4NFtdyG5xNWMcIls_ZzbQaoxna8beqF0V7D6P9HnSDG5bCsOLyMEVgeGXYqgFXK7Dmim3d2pyOnObNKUEK_4jzADhrfQQWOV2WLaiSr-WPMjrpq-Cz6v9MmdrYn7D6BMhKW5c0Hj2FfXxLJMqCl1EWv5yG-uh9hsrecN0o_Wkivad3ml3wZoQ==","created_at":1798988432,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_17b2612e-9db5-4949-badc-48265a124db9","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_54ad2dc4-5b07-4bf7-b884-d1fd66cc8c06","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.246},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":42,"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.APIConnectionError: APIConnectionError: OpenAIException - ''int'' object is not iterable\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.033},"expectation":{"model":"kimi-k3.1-pro","outage":"persistent"}}'
    status:
      code: 500
      message: ''
