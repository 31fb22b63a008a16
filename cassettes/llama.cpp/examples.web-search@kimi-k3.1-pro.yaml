version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage URL.","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"completed_at":1798987957,"created_at":1798987957,"id":"resp_fP7CrvG4DXjTyRZ246iKwHyLMYu2UkPg","model":"smol","object":"response","output":[{"id":"rs_kROv3qyYCbBlztHStOqf1GgMz3dmBFCr","summary":[],"type":"reasoning","content":[{"text":"I''m not sure where to start.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"https://www.kimi.com/\n</think>\n\nThis is the official homepage URL for Kimmie Kim, the popular social media personality."}],"id":"msg_vUst5YdDgBUJsOqS9DCtVcrvHZR04Tn4","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":64,"output_tokens":48,"total_tokens":112,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.957},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
