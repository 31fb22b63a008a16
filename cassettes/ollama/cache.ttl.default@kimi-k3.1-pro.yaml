version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Shelf 0 of the TAKONAZA archive holds maps and letters. Shelf 1 of the TAKONAZA archive holds maps and letters. Shelf 2 of the TAKONAZA archive holds maps and letters. Shelf 3 of the TAKONAZA archive holds maps and letters. Shelf 4 of the TAKONAZA archive holds maps and letters. Shelf 5 of the TAKONAZA archive holds maps and letters. Shelf 6 of the TAKONAZA archive holds maps and letters. Shelf 7 of the TAKONAZA archive holds maps and letters. Shelf 8 of the TAKONAZA archive holds maps and letters. Shelf 9 of the TAKONAZA archive holds maps and letters. Shelf 10 of the TAKONAZA archive holds maps and letters. Shelf 11 of the TAKONAZA archive holds maps and letters. Shelf 12 of the TAKONAZA archive holds maps and letters. Shelf 13 of the TAKONAZA archive holds maps and letters. Shelf 14 of the TAKONAZA archive holds maps and letters. Shelf 15 of the TAKONAZA archive holds maps and letters. Shelf 16 of the TAKONAZA archive holds maps and letters. Shelf 17 of the TAKONAZA archive holds maps and letters. Shelf 18 of the TAKONAZA archive holds maps and letters. Shelf 19 of the TAKONAZA archive holds maps and letters. Shelf 20 of the TAKONAZA archive holds maps and letters. Shelf 21 of the TAKONAZA archive holds maps and letters. Shelf 22 of the TAKONAZA archive holds maps and letters. Shelf 23 of the TAKONAZA archive holds maps and letters. Shelf 24 of the TAKONAZA archive holds maps and letters. Shelf 25 of the TAKONAZA archive holds maps and letters. Shelf 26 of the TAKONAZA archive holds maps and letters. Shelf 27 of the TAKONAZA archive holds maps and letters. Shelf 28 of the TAKONAZA archive holds maps and letters. Shelf 29 of the TAKONAZA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_423441","object":"response","created_at":1798987520,"completed_at":1798987520,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_423441","type":"reasoning","summary":[{"type":"summary_text","text":"The correct answer is: Nile"}],"encrypted_content":"The correct answer is: Nile"},{"id":"msg_991315","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":644,"output_tokens":7,"total_tokens":651,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":13.696},"expectation":{"model":"kimi-k3.1-pro","about":"prompt_cache_options"}}'
    status:
      code: 200
      message: ''
