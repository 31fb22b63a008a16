version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-no-such-model","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"completed_at":1798987932,"created_at":1798987932,"id":"resp_4UonYhjZZsjucXuWKThRTgEIL1Lpf18o","model":"smol","object":"response","output":[{"id":"rs_NEGbSDB172GbjB3ZRbsukVNkIgfzkyMQ","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_4mC7Kx2sfN3GqJSNxBI80YysKEEOgY7m","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":5.507},"expectation":{}}'
    status:
      code: 200
      message: ''
