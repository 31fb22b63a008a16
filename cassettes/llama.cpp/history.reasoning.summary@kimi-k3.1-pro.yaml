version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is DONAVUVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.004},"expectation":{"model":"kimi-k3.1-pro","about":"the summary of replayed reasoning","words":["DONAVUVE"]}}'
    status:
      code: 400
      message: ''
