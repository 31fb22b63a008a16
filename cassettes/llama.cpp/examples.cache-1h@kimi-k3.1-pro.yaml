version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
  response:
    body:
      string: '{"completed_at":1798987959,"created_at":1798987959,"id":"resp_5t6utz1cu9VaPi3PuLyKXDkTVrpbGuql","model":"smol","object":"response","output":[{"id":"rs_JTfEdhDN9Rjj2rl0fFLTUjIcvBf0DR9z","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_XH63Y9PXi3fcfXFIPqORhUY2V4heFYqL","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":18,"total_tokens":75,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.059},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
