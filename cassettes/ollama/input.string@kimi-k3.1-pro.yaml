version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"The code word is MUPISADO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it. What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_30783","object":"response","created_at":1798912863,"completed_at":1798912863,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_30783","type":"reasoning","summary":[{"type":"summary_text","text":"The answer is: MUPISADO\u003c/thought\u003e"}],"encrypted_content":"The answer is: MUPISADO\u003c/thought\u003e"},{"id":"msg_349196","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":136,"output_tokens":13,"total_tokens":149,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.871},"expectation":{"model":"kimi-k3.1-pro","about":"a string as input","words":["MUPISADO"]}}'
    status:
      code: 200
      message: ''
