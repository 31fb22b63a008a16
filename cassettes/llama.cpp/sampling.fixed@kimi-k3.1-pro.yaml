version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"temperature":1,"top_p":0.95}'
  response:
    body:
      string: '{"completed_at":1798988028,"created_at":1798988028,"id":"resp_2wLcPnbew6WAeZtLhIJz1213knnujKq0","model":"smol","object":"response","output":[{"id":"rs_LZpcNuB1fV0ycnlDkO2AGEukrrOJ6oce","summary":[],"type":"reasoning","content":[{"text":"One more word to add.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_FyMjhZkm9Ijc7QpOP2nk86GvJlmzb0Si","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":14,"total_tokens":71,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.661},"expectation":{"model":"kimi-k3.1-pro","about":"temperature and top_p"}}'
    status:
      code: 200
      message: ''
