version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024}'
  response:
    body:
      string: '{"completed_at":1798987953,"created_at":1798987953,"id":"resp_jgWZN95SNqOuvYShuTpKy35aLEMlKBn5","model":"smol","object":"response","output":[{"id":"rs_kOz8UauU1SCp1EaLlHh7lz7ggz6Fqs2U","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_CIb8nCIX3D5VGVJJMkduAce1lfLamKxh","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":18,"total_tokens":75,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.731},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
