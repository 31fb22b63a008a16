version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"top_p":0.5}'
  response:
    body:
      string: '{"completed_at":1798988027,"created_at":1798988027,"id":"resp_zaK1UrDjjW0DCX0ZNUOfbQXiAAT6NkUq","model":"smol","object":"response","output":[{"id":"rs_4A0kE7Vgtgoa7xIMp7yu5Exig8bhzTo7","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_7vG7LpeHIDQpS2kylRMtmat8hoNiKq2D","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.042},"expectation":{"model":"kimi-k3.1-pro","about":"top_p"}}'
    status:
      code: 200
      message: ''
