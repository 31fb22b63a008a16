version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"You must call save_text with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"save_text","description":"Save a text of any length.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"completed_at":1798987804,"created_at":1798987804,"id":"resp_exa7wWfrh9gazhVY4gAgk1B6iotO2Tls","model":"smol","object":"response","output":[{"id":"rs_l2NbAaLx3FclxLpl7l8oWQexroeLxGBp","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"text\": \"\"}","call_id":"fc_OS3UbyyUUwJCKVOgWK4FRauatTvoYKP9","name":"save_text"}],"status":"completed","usage":{"input_tokens":234,"output_tokens":43,"total_tokens":277,"input_tokens_details":{"cached_tokens":3}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.901},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
