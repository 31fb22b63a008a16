version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: '{"completed_at":1798987652,"created_at":1798987652,"id":"resp_7sgam0kjhM3ZMP27qRERqDN5SzWqgsZ9","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, I''m here to help you with your questions and provide assistance."}],"id":"msg_fapH8dSqJoGMR674GC3WqnZUnZ4Ai3Gw","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":24,"output_tokens":16,"total_tokens":40,"input_tokens_details":{"cached_tokens":11}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.51},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format"}}'
    status:
      code: 200
      message: ''
