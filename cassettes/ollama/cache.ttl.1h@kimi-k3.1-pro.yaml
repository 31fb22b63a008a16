version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Shelf 0 of the LONORUTA archive holds maps and letters. Shelf 1 of the LONORUTA archive holds maps and letters. Shelf 2 of the LONORUTA archive holds maps and letters. Shelf 3 of the LONORUTA archive holds maps and letters. Shelf 4 of the LONORUTA archive holds maps and letters. Shelf 5 of the LONORUTA archive holds maps and letters. Shelf 6 of the LONORUTA archive holds maps and letters. Shelf 7 of the LONORUTA archive holds maps and letters. Shelf 8 of the LONORUTA archive holds maps and letters. Shelf 9 of the LONORUTA archive holds maps and letters. Shelf 10 of the LONORUTA archive holds maps and letters. Shelf 11 of the LONORUTA archive holds maps and letters. Shelf 12 of the LONORUTA archive holds maps and letters. Shelf 13 of the LONORUTA archive holds maps and letters. Shelf 14 of the LONORUTA archive holds maps and letters. Shelf 15 of the LONORUTA archive holds maps and letters. Shelf 16 of the LONORUTA archive holds maps and letters. Shelf 17 of the LONORUTA archive holds maps and letters. Shelf 18 of the LONORUTA archive holds maps and letters. Shelf 19 of the LONORUTA archive holds maps and letters. Shelf 20 of the LONORUTA archive holds maps and letters. Shelf 21 of the LONORUTA archive holds maps and letters. Shelf 22 of the LONORUTA archive holds maps and letters. Shelf 23 of the LONORUTA archive holds maps and letters. Shelf 24 of the LONORUTA archive holds maps and letters. Shelf 25 of the LONORUTA archive holds maps and letters. Shelf 26 of the LONORUTA archive holds maps and letters. Shelf 27 of the LONORUTA archive holds maps and letters. Shelf 28 of the LONORUTA archive holds maps and letters. Shelf 29 of the LONORUTA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
  response:
    body:
      string: |
        {"id":"resp_226580","object":"response","created_at":1798987506,"completed_at":1798987506,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_226580","type":"reasoning","summary":[{"type":"summary_text","text":"The answer is: river"}],"encrypted_content":"The answer is: river"},{"id":"msg_993789","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":614,"output_tokens":9,"total_tokens":623,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.4},"expectation":{"model":"kimi-k3.1-pro","about":"prompt_cache_options"}}'
    status:
      code: 200
      message: ''
