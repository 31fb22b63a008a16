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
      string: '{"completed_at":1798987651,"created_at":1798987651,"id":"resp_9KXLnKMAkpncXxxfNdbVkhYNIsSoJAWE","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_qCKJ3NgwfY9gse8BtZjfYELY3NNs26Nn","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":22,"output_tokens":3,"total_tokens":25,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.322},"expectation":{"model":"kimi-k3.1-pro","about":"only a model, a prompt, a limit and an effort"}}'
    status:
      code: 200
      message: ''
