version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"completed_at":1798987830,"created_at":1798987830,"id":"resp_C56906CA8cXuwGKxZoEMFyHq4H2RP5MX","model":"smol","object":"response","output":[{"id":"rs_g0nzj3Jth6FtE2xFDU5BBolQAuHgrJvM","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_xA9iNe94bRIp45QkdMh8CViFoUWJmlCl","name":"get_weather"}],"status":"completed","usage":{"input_tokens":207,"output_tokens":45,"total_tokens":252,"input_tokens_details":{"cached_tokens":206}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.577},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_g0nzj3Jth6FtE2xFDU5BBolQAuHgrJvM","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_xA9iNe94bRIp45QkdMh8CViFoUWJmlCl","name":"get_weather"},{"type":"function_call_output","call_id":"fc_xA9iNe94bRIp45QkdMh8CViFoUWJmlCl","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"completed_at":1798987834,"created_at":1798987834,"id":"resp_wKdlPzQQYo170HrQQHCIo8G2BRJRSVi3","model":"smol","object":"response","output":[{"id":"rs_BGDPIOCSQ3xeXa9nEYJ8DAb2sQEhJjgY","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"\"}","call_id":"fc_aAUtBHxisBQSfh7G5osr4YFYF2FWsDBD","name":"get_weather"}],"status":"completed","usage":{"input_tokens":280,"output_tokens":43,"total_tokens":323,"input_tokens_details":{"cached_tokens":196}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.972},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_C56906CA8cXuwGKxZoEMFyHq4H2RP5MX"}}'
    status:
      code: 200
      message: ''
