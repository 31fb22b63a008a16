version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","content":[{"type":"reasoning_text","text":"The code word is MODOBONE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_212876","object":"response","created_at":1798912840,"completed_at":1798912840,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_212876","type":"reasoning","summary":[{"type":"summary_text","text":"1). Code Word: Vinnie"}],"encrypted_content":"1). Code Word: Vinnie"},{"id":"msg_706867","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":112,"output_tokens":9,"total_tokens":121,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.433},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning","words":["MODOBONE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","content":[{"type":"reasoning_text","text":"None."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_731610","object":"response","created_at":1798912840,"completed_at":1798912840,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_731610","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do."}],"encrypted_content":"One word will do."},{"id":"msg_465913","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A: Yelp","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":112,"output_tokens":15,"total_tokens":127,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.448},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning","control":{"carried":"input","probe":1,"with_load":112}}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_837497","object":"response","created_at":1798912842,"completed_at":1798912842,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_837497","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do."}],"encrypted_content":"One word will do."},{"id":"msg_969222","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Nile","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":499,"output_tokens":12,"total_tokens":511,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.94},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning","control":{"carried":"input","probe":1,"with_load":112,"without_load":112}}}'
    status:
      code: 200
      message: ''
