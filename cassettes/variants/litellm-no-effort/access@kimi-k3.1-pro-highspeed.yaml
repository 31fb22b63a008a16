version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"error":{"message":"litellm.UnsupportedParamsError: kimi-k3.1-pro-highspeed doesn''t support `reasoning.effort` (its model cost map entry lacks `supports_reasoning`). To drop unsupported params set `litellm.drop_params = True`\n\nLiteLLM: model group ''kimi-k3.1-pro-highspeed'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.037},"expectation":{"model":"kimi-k3.1-pro-highspeed","about":"only a model, a prompt, a limit and an effort"}}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"id":"resp_a5zKwrTnAzb8r9kxg9ZxFhtH-_DH2Yo4sKMycOhUYAPS8JAUCz2jdP7FIZT9YDjMh6qRb8gpK_yftk2_y25c1mMkEnpKKMCrDeV6YeVbkbEdLINMP1AKlS1xdfHscpnnSO7ooG5dVncuBEqunDQN3dwPGNunZ6jZGtdzFpgoaSSjfNQuLaGTJuv1xltdqBHcLPRbxbUIYQcIYlSOcrur27WDpZ3ZrxCvWjv6dswsPs3ZVGrbTCvwnPa7kADOycJNQdZyqnVDt71nhKe9HmgVSr9uYlQCDSPD9SR38kz2z1cCOKlAphUwzXAxp361mkBN_ZFgdGKCD_cizcPO63cGRYes2Pm4pxwFvd2djl52rGWGWgak7zQNYjCzNXYndwbSpJXUlCIrviTxDRILBWZg-67yLux5FMvKQ6MwCUZW","created_at":1798988553,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro-highspeed","object":"response","output":[{"id":"rs_c8a032543ba2a40523c92c65","summary":[{"text":"it to then check about check let and check well what best well then to me","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":null,"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1798988553,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.011},"expectation":{"model":"kimi-k3.1-pro-highspeed","about":"only a model, a prompt and a limit"}}'
    status:
      code: 200
      message: ''
