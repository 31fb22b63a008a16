version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"temperature":0.5}'
  response:
    body:
      string: '{"completed_at":1798988026,"created_at":1798988026,"id":"resp_urA1IUjvmKKOYPOYZMAEbzR6RIaNxsDP","model":"smol","object":"response","output":[{"id":"rs_oiWrncV08LI1pvPEqUkfM4j3efiJHwJJ","summary":[],"type":"reasoning","content":[{"text":"One fruit is an apple.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Apple."}],"id":"msg_GqFl5nbTUDhQK9LjbkpPeooreiihNQ6V","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":14,"total_tokens":71,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.237},"expectation":{"model":"kimi-k3.1-pro","about":"temperature"}}'
    status:
      code: 200
      message: ''
