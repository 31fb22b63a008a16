version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Shelf 0 of the TAKONAZA archive holds maps and letters. Shelf 1 of the TAKONAZA archive holds maps and letters. Shelf 2 of the TAKONAZA archive holds maps and letters. Shelf 3 of the TAKONAZA archive holds maps and letters. Shelf 4 of the TAKONAZA archive holds maps and letters. Shelf 5 of the TAKONAZA archive holds maps and letters. Shelf 6 of the TAKONAZA archive holds maps and letters. Shelf 7 of the TAKONAZA archive holds maps and letters. Shelf 8 of the TAKONAZA archive holds maps and letters. Shelf 9 of the TAKONAZA archive holds maps and letters. Shelf 10 of the TAKONAZA archive holds maps and letters. Shelf 11 of the TAKONAZA archive holds maps and letters. Shelf 12 of the TAKONAZA archive holds maps and letters. Shelf 13 of the TAKONAZA archive holds maps and letters. Shelf 14 of the TAKONAZA archive holds maps and letters. Shelf 15 of the TAKONAZA archive holds maps and letters. Shelf 16 of the TAKONAZA archive holds maps and letters. Shelf 17 of the TAKONAZA archive holds maps and letters. Shelf 18 of the TAKONAZA archive holds maps and letters. Shelf 19 of the TAKONAZA archive holds maps and letters. Shelf 20 of the TAKONAZA archive holds maps and letters. Shelf 21 of the TAKONAZA archive holds maps and letters. Shelf 22 of the TAKONAZA archive holds maps and letters. Shelf 23 of the TAKONAZA archive holds maps and letters. Shelf 24 of the TAKONAZA archive holds maps and letters. Shelf 25 of the TAKONAZA archive holds maps and letters. Shelf 26 of the TAKONAZA archive holds maps and letters. Shelf 27 of the TAKONAZA archive holds maps and letters. Shelf 28 of the TAKONAZA archive holds maps and letters. Shelf 29 of the TAKONAZA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_xWl05pJW8E_iSZc1iEDwr21EgVxp8rD34GQP8IkhermOT91S9-Nbix_3EhlwZdWATgnXNnV0ihWtcb8iaYc6aI2nIb--GxKXOgpV8xLOQru0iBSb1EHaXEAl1QCXpK0TGct96m4-fM0qjs-TvSq9kvNpXMRO3gLbURUJ43qdSPTLz_rbGMft_eCRcpDFLOIyKTLk2KA9rC6PGOg7eYJy8Ct7z9pZsTsU6kTk5hri9gGASMkV5kMXwul6jWzqwdPECIMfwpd7_M5BLtKRrt3WzAjywN-q6iEcCxGQvFsJiElP4bjieIx7H7NTAXs8Hhc_Oew4zfuJkb-ytpWbzjDyX3up53C4KYQA8iZgtpD07b3_zvHTev5OrjhdMY5w1Cm04a_O2Py9SidC66zmQ-dVwp-oZuSFD7PvJVLyjmDrXDXSZ5Bm9t8n8SBgVnD2Vw==","created_at":1798988427,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_8e41337c-94eb-4f81-8564-95424d22faa9","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Shelf 0 of the TAKONAZA archive holds maps","annotations":[]}],"phase":null},{"type":"message","id":"msg_ac4c993e-acca-4c71-8ac1-282a926aff12","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":617,"input_tokens_details":{"audio_tokens":null,"cached_tokens":616,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":633,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.239},"expectation":{"model":"kimi-k3.1-pro","about":"prompt_cache_options"}}'
    status:
      code: 200
      message: ''
