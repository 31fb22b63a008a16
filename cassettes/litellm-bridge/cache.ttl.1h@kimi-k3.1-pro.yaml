version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Shelf 0 of the LONORUTA archive holds maps and letters. Shelf 1 of the LONORUTA archive holds maps and letters. Shelf 2 of the LONORUTA archive holds maps and letters. Shelf 3 of the LONORUTA archive holds maps and letters. Shelf 4 of the LONORUTA archive holds maps and letters. Shelf 5 of the LONORUTA archive holds maps and letters. Shelf 6 of the LONORUTA archive holds maps and letters. Shelf 7 of the LONORUTA archive holds maps and letters. Shelf 8 of the LONORUTA archive holds maps and letters. Shelf 9 of the LONORUTA archive holds maps and letters. Shelf 10 of the LONORUTA archive holds maps and letters. Shelf 11 of the LONORUTA archive holds maps and letters. Shelf 12 of the LONORUTA archive holds maps and letters. Shelf 13 of the LONORUTA archive holds maps and letters. Shelf 14 of the LONORUTA archive holds maps and letters. Shelf 15 of the LONORUTA archive holds maps and letters. Shelf 16 of the LONORUTA archive holds maps and letters. Shelf 17 of the LONORUTA archive holds maps and letters. Shelf 18 of the LONORUTA archive holds maps and letters. Shelf 19 of the LONORUTA archive holds maps and letters. Shelf 20 of the LONORUTA archive holds maps and letters. Shelf 21 of the LONORUTA archive holds maps and letters. Shelf 22 of the LONORUTA archive holds maps and letters. Shelf 23 of the LONORUTA archive holds maps and letters. Shelf 24 of the LONORUTA archive holds maps and letters. Shelf 25 of the LONORUTA archive holds maps and letters. Shelf 26 of the LONORUTA archive holds maps and letters. Shelf 27 of the LONORUTA archive holds maps and letters. Shelf 28 of the LONORUTA archive holds maps and letters. Shelf 29 of the LONORUTA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
  response:
    body:
      string: '{"id":"resp_BGJjD8XsomUlbqMNFDquDA-NXtJX1ViBMtZ_KFsrnYbsc40a0WP8eOcyeQhpoynP4Hynl2pX9OxmUI_Zp8YG9NgizbMEcq8RBG_YKb3Vg6oZzjxAmX5UHP_UJhnkDgGsvOrwrNNV2YanSFbpo5FVgfGVULKl_AanZ6Hz5e5DG_lYEQKZvEjr7e4-5mMpPEiVrINnAY58vDNOVa5Xv4eB9J2MqQVzxay2Ee7wuUaG2XfuBFUVbHERhjirrTdOMcGncZufWZthksXLy5koQLX62eLSuokkXz09432vNCvngUmVY-10L-fBwK_-ktmzXuPfS9dJ3-EXf_ov_okVPQ-e4eMT171rxyW1rrJthO6ti9TBHUmUpIRk1v3AOO_qTkoR8LS7jJgwgGBxbg7ATGvvrMVz5vQYTqBUQn6AMs7kc0Lcy4eDsgyblKurogiXEw==","created_at":1798988426,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_712a762d-fe66-4c78-bb17-a576fb94e6f0","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Shelf 0 of the LONORUTA archive holds maps and","annotations":[]}],"phase":null},{"type":"message","id":"msg_8b29349e-0fb4-4a2d-be62-6adea8f82d7c","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":587,"input_tokens_details":{"audio_tokens":null,"cached_tokens":586,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":603,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.224},"expectation":{"model":"kimi-k3.1-pro","about":"prompt_cache_options"}}'
    status:
      code: 200
      message: ''
