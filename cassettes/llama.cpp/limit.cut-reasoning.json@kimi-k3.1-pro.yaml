version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987999,"created_at":1798987999,"id":"resp_USTdDt5uXzxOcDmXWJG66PEuxaBhqdlI","model":"smol","object":"response","output":[{"id":"rs_vvBYvGjnQvankP8gCQj5frnAaqozlTNT","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":79,"output_tokens":16,"total_tokens":95,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.919},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
