version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"xhigh"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798988021,"created_at":1798988021,"id":"resp_zlC5LZxlPZ3Y21K8lcmOL6W3EApd89kB","model":"smol","object":"response","output":[{"id":"rs_yub8wsHn7u4fHMWDmYk4PMDAXNULgzjN","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_u4qVXokMdIJROxlEOCmcLf0VeIEruSeW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":18,"total_tokens":75,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.608},"expectation":{"model":"kimi-k3.1-pro","about":"the effort xhigh"}}'
    status:
      code: 200
      message: ''
