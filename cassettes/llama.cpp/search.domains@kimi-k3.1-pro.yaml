version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search","filters":{"allowed_domains":["wikipedia.org"]}}],"include":["web_search_call.action.sources"]}'
  response:
    body:
      string: '{"completed_at":1798988031,"created_at":1798988031,"id":"resp_3hcwA25vEzJECAfWC4RBvv2rQvTTFXWz","model":"smol","object":"response","output":[{"id":"rs_CUdoC1C212kIAVALTc6qkR9uXGWUcANM","summary":[],"type":"reasoning","content":[{"text":"Official Kimi homepage:\nhttps://www.kimikorea","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"id":"msg_lc1nvvcvTo4V6ZnJda0zmk8TqRpypUYo","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":69,"output_tokens":23,"total_tokens":92,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":4.073},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search","filters":{"allowed_domains":["wikipedia.org"]}}],"include":["web_search_call.action.sources"]}'
  response:
    body:
      string: '{"completed_at":1798988037,"created_at":1798988037,"id":"resp_2aTn5or5dx5yPmn6FJDUabmrd1Gpd2IQ","model":"smol","object":"response","output":[{"id":"rs_eFwq8nGC2sppgVZKIvihwEIs4Fq1B1Bq","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n</thought>"}],"id":"msg_khyzXrIueLrXzpLYllZmw1FMn79yMIqR","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":82,"output_tokens":24,"total_tokens":106,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":5.933},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains","other_id":"resp_3hcwA25vEzJECAfWC4RBvv2rQvTTFXWz"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798988040,"created_at":1798988040,"id":"resp_eSWszP06wjZNw6aD562sBWmESwqG0Mlc","model":"smol","object":"response","output":[{"id":"rs_wYJ7ZsIIUqBPFWtSohyITRw45uhtEiKl","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":82,"output_tokens":16,"total_tokens":98,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.679},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_2aTn5or5dx5yPmn6FJDUabmrd1Gpd2IQ"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798988050,"created_at":1798988050,"id":"resp_unF2z64Oj6kBdODywfFTMo9vBYK1NbuI","model":"smol","object":"response","output":[{"id":"rs_Sq88XDjkVIIcQ7NKZqwlSHeLuM2lBZRa","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_AhMy1AYaLHS73X3q0sULSTFIFtCJQcDm","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":10.826},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_eSWszP06wjZNw6aD562sBWmESwqG0Mlc"}}'
    status:
      code: 200
      message: ''
