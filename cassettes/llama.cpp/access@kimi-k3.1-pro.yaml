version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"completed_at":1799404529,"created_at":1799404529,"id":"resp_6BlNvu3AbLT4qOAKrV6YhEzo0ByCXBeQ","model":"smol","object":"response","output":[{"id":"rs_9EuYHrQF8m2gr6aosRv0WJmic82VjkTF","summary":[],"type":"reasoning","content":[{"text":"Pear.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_jpVQ5qGF9yvNKg91XE0WWqdA3RpQNKPj","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":10,"total_tokens":67,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":19.106},"sender":"suite","probe":{"purpose":"first contact","model":"kimi-k3.1-pro"},"sent_at":1799404510.57,"conversation":"kcmcjndhalpb"}'
    status:
      code: 200
      message: ''
