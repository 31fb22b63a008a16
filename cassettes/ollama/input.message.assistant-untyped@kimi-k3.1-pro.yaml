version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Pick a code word."},{"role":"assistant","content":"The code word is LENANEBA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_291520","object":"response","created_at":1798912866,"completed_at":1798912866,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_291520","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is LENANEBA"}],"encrypted_content":"The code word is LENANEBA"},{"id":"msg_584997","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":". Repeat it correctly if you have another question.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":151,"output_tokens":21,"total_tokens":172,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.046},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-untyped","words":["LENANEBA"]}}'
    status:
      code: 200
      message: ''
