version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"You must call save_text with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"save_text","description":"Save a text of any length.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_RTaUFf2o5EA4HukurgkxF5ne-wNeulb0sfGP1MThX81MKINXca2wGiXvvcFfCOLNzAaBmdFjwL1COFIBnvpAI1r5nMZYsEqWvA9kiy0V7dUqibS1ocUea1bauMCbD23F2pEm2FlpAfwzukDzd8KOOMtpRmI6HRh34lrkc1NNMpycghUMyeQllO3l7ViXHGaWaj_SA0KiKxb5rjnjY6dcE-iZn-31zYRFthvIAKe3BH4xAaU8C1ZQOKUi8_eiHe772ijcZeD1KOSh4NZn1mvnmEk8vdRdPc1e0P_-Fc_-EkS0J766QSn8Ltl5eOXF-K4svPt5AMPOrhuBop_WSoImiAKtYfWedM2U-5u1m3kan8amSKe4AJbGD6L4lLC0tvCiz-Pr_QQIBDi-6VQpwyIlmhsxkkDjMXKojRbWlGL8lGCx4aXy8MfR6ZeB3wBwhA==","created_at":1798988317,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_9059d233-41ed-4dbe-8eee-494d9ce8c7ca","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_b7e88bf8-7db6-4631-8277-a0d60d2f052c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"text\": \"\"}","call_id":"FAEuGo2laC3QcH9sf5KVpXrrQm9z6RGK","name":"save_text","type":"function_call","id":"fc_FAEuGo2laC3QcH9sf5KVpXrrQm9z6RGK","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"save_text","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Save a text of any length.","output_schema":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":234,"input_tokens_details":{"audio_tokens":null,"cached_tokens":233,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":277,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":3.125},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
