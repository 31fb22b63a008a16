version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"The code word is MUPISADO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it. What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798913211,"created_at":1798913211,"id":"resp_OpsSvgUh87E2EcQ2esIaTtXv3lWUWyjs","model":"smol","object":"response","output":[{"id":"rs_krUOL4Ac9UCDwBoZz0AvqIdhTF6FTyvi","summary":[],"type":"reasoning","content":[{"text":"MUPISADO.","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":109,"output_tokens":7,"total_tokens":116,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.107},"expectation":{"model":"kimi-k3.1-pro","about":"a string as input","words":["MUPISADO"]}}'
    status:
      code: 200
      message: ''
