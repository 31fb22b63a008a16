version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Shelf 0 of the LONORUTA archive holds maps and letters. Shelf 1 of the LONORUTA archive holds maps and letters. Shelf 2 of the LONORUTA archive holds maps and letters. Shelf 3 of the LONORUTA archive holds maps and letters. Shelf 4 of the LONORUTA archive holds maps and letters. Shelf 5 of the LONORUTA archive holds maps and letters. Shelf 6 of the LONORUTA archive holds maps and letters. Shelf 7 of the LONORUTA archive holds maps and letters. Shelf 8 of the LONORUTA archive holds maps and letters. Shelf 9 of the LONORUTA archive holds maps and letters. Shelf 10 of the LONORUTA archive holds maps and letters. Shelf 11 of the LONORUTA archive holds maps and letters. Shelf 12 of the LONORUTA archive holds maps and letters. Shelf 13 of the LONORUTA archive holds maps and letters. Shelf 14 of the LONORUTA archive holds maps and letters. Shelf 15 of the LONORUTA archive holds maps and letters. Shelf 16 of the LONORUTA archive holds maps and letters. Shelf 17 of the LONORUTA archive holds maps and letters. Shelf 18 of the LONORUTA archive holds maps and letters. Shelf 19 of the LONORUTA archive holds maps and letters. Shelf 20 of the LONORUTA archive holds maps and letters. Shelf 21 of the LONORUTA archive holds maps and letters. Shelf 22 of the LONORUTA archive holds maps and letters. Shelf 23 of the LONORUTA archive holds maps and letters. Shelf 24 of the LONORUTA archive holds maps and letters. Shelf 25 of the LONORUTA archive holds maps and letters. Shelf 26 of the LONORUTA archive holds maps and letters. Shelf 27 of the LONORUTA archive holds maps and letters. Shelf 28 of the LONORUTA archive holds maps and letters. Shelf 29 of the LONORUTA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
  response:
    body:
      string: '{"id":"resp_q8-71h4Fzq0tts29TbBlvTmKS9x7FXBbW372EanqLwDs87ylyQR_Pe0sDDlXXtCmXZInK07Ks9oFcaX3n_CDYlcXgJHGbvN0r1k2d2hzRhvWuUUVsLtbZuVh1bUe0xwRqV0OSFfOiEobUyVOFObvf2y2AXCbeAptcpoKOv5TlsrmpXlTWY_PKuw8PCcuyzaMTF0B1ZvtFqgOmstJUulkrlO3Pj7KVgTMczVDNCFg25TjGYldBl8z4ltn4O5HAfby4t9nsIhdjqs6SeAt-Dy6EQYcUSopSQtegu7YfNO98_mCIDYgbnG4hRyPRCsJ9ZN0cRTXaD0y-qx10X_OS9XlX5_Z7bDT4C1lA2ADsrN7oJTE7MsChwIzrTFYLW4ZXsmUf3Af8CJQ_FgVAp3vV551J2OB_ruJo5Y65PgLeF2f","created_at":1799404471,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_a95ee7f1f193e1ce840e9012","summary":[{"text":"Musing kimi sim user to think best it what it and and to check let and","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":365,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":256},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":384,"cost":null},"user":null,"store":false,"completed_at":1799404471,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.144},"sender":"suite","probe":{"about":"prompt_cache_options","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404470.904,"conversation":"kcmngcljckpn"}'
    status:
      code: 200
      message: ''
