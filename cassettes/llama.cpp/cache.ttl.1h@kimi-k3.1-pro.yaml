version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Shelf 0 of the LONORUTA archive holds maps and letters. Shelf 1 of the LONORUTA archive holds maps and letters. Shelf 2 of the LONORUTA archive holds maps and letters. Shelf 3 of the LONORUTA archive holds maps and letters. Shelf 4 of the LONORUTA archive holds maps and letters. Shelf 5 of the LONORUTA archive holds maps and letters. Shelf 6 of the LONORUTA archive holds maps and letters. Shelf 7 of the LONORUTA archive holds maps and letters. Shelf 8 of the LONORUTA archive holds maps and letters. Shelf 9 of the LONORUTA archive holds maps and letters. Shelf 10 of the LONORUTA archive holds maps and letters. Shelf 11 of the LONORUTA archive holds maps and letters. Shelf 12 of the LONORUTA archive holds maps and letters. Shelf 13 of the LONORUTA archive holds maps and letters. Shelf 14 of the LONORUTA archive holds maps and letters. Shelf 15 of the LONORUTA archive holds maps and letters. Shelf 16 of the LONORUTA archive holds maps and letters. Shelf 17 of the LONORUTA archive holds maps and letters. Shelf 18 of the LONORUTA archive holds maps and letters. Shelf 19 of the LONORUTA archive holds maps and letters. Shelf 20 of the LONORUTA archive holds maps and letters. Shelf 21 of the LONORUTA archive holds maps and letters. Shelf 22 of the LONORUTA archive holds maps and letters. Shelf 23 of the LONORUTA archive holds maps and letters. Shelf 24 of the LONORUTA archive holds maps and letters. Shelf 25 of the LONORUTA archive holds maps and letters. Shelf 26 of the LONORUTA archive holds maps and letters. Shelf 27 of the LONORUTA archive holds maps and letters. Shelf 28 of the LONORUTA archive holds maps and letters. Shelf 29 of the LONORUTA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
  response:
    body:
      string: '{"completed_at":1798987925,"created_at":1798987925,"id":"resp_xei7cBpJp5ovKFVPKs3ntUtmuyvLSWry","model":"smol","object":"response","output":[{"id":"rs_CYixZ8UtTV7SxaWBou7vcYmrVI6UMI4O","summary":[],"type":"reasoning","content":[{"text":"Shelf 0 of the LONORUTA archive holds maps and","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":587,"output_tokens":16,"total_tokens":603,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":4.716},"expectation":{"model":"kimi-k3.1-pro","about":"prompt_cache_options"}}'
    status:
      code: 200
      message: ''
