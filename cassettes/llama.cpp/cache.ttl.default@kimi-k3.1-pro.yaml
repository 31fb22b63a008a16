version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Shelf 0 of the TAKONAZA archive holds maps and letters. Shelf 1 of the TAKONAZA archive holds maps and letters. Shelf 2 of the TAKONAZA archive holds maps and letters. Shelf 3 of the TAKONAZA archive holds maps and letters. Shelf 4 of the TAKONAZA archive holds maps and letters. Shelf 5 of the TAKONAZA archive holds maps and letters. Shelf 6 of the TAKONAZA archive holds maps and letters. Shelf 7 of the TAKONAZA archive holds maps and letters. Shelf 8 of the TAKONAZA archive holds maps and letters. Shelf 9 of the TAKONAZA archive holds maps and letters. Shelf 10 of the TAKONAZA archive holds maps and letters. Shelf 11 of the TAKONAZA archive holds maps and letters. Shelf 12 of the TAKONAZA archive holds maps and letters. Shelf 13 of the TAKONAZA archive holds maps and letters. Shelf 14 of the TAKONAZA archive holds maps and letters. Shelf 15 of the TAKONAZA archive holds maps and letters. Shelf 16 of the TAKONAZA archive holds maps and letters. Shelf 17 of the TAKONAZA archive holds maps and letters. Shelf 18 of the TAKONAZA archive holds maps and letters. Shelf 19 of the TAKONAZA archive holds maps and letters. Shelf 20 of the TAKONAZA archive holds maps and letters. Shelf 21 of the TAKONAZA archive holds maps and letters. Shelf 22 of the TAKONAZA archive holds maps and letters. Shelf 23 of the TAKONAZA archive holds maps and letters. Shelf 24 of the TAKONAZA archive holds maps and letters. Shelf 25 of the TAKONAZA archive holds maps and letters. Shelf 26 of the TAKONAZA archive holds maps and letters. Shelf 27 of the TAKONAZA archive holds maps and letters. Shelf 28 of the TAKONAZA archive holds maps and letters. Shelf 29 of the TAKONAZA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987931,"created_at":1798987931,"id":"resp_9CR8OCL4MXbw5gPacLhB1Myp0Su1VKvH","model":"smol","object":"response","output":[{"id":"rs_BCQAREfVW4LrOgETO6i2NKtgTI2iWciG","summary":[],"type":"reasoning","content":[{"text":"Shelf 0 of the TAKONAZA archive holds maps","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":617,"output_tokens":16,"total_tokens":633,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":5.503},"expectation":{"model":"kimi-k3.1-pro","about":"prompt_cache_options"}}'
    status:
      code: 200
      message: ''
