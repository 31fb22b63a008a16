version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Choose one."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"My code word is KEVEDEFE."}]},{"role":"user","content":"My code word is GIKODUBE."},{"role":"user","content":"Which code word did you choose yourself? Give it alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_IvaOeeU9cwBL5fCFtQR237lCt6zYFDCi0jZC812Jg1KcMCCc6vBnPApOWr-V-XjCKgW9jZwEZmRRLunzty-cxrs75AXonM7E0mTfHf01TwP4onOc0jQuHDho4ShsUJRLiYnyFGR7czu1PkwKglxRGIbEO81AalaNH3jTLSluXNo3mSlVvV77h3yctwRd6QxVRQktrHU-wa9tQil2F893iMEkaCuHAA_YI_gtiLs-n9DV7jB7uwnjd7rq0s82WKXIU8EXxTGrrL-0_XAhjYo81l6WPFBqMMNzSagYlBbykgkPuvAmkI6Ayz1uApB0385DMK9HtEg7kKMMgyXQcNW_K4une4r31f4HVh55FdXcIy_sAx2Jtr8khrn5UVhR8eqno1Hx3OxQf_rJX39YpXFnff5ZneYGp49DBs9BmTWm","created_at":1799404498,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_2425c23d88ee04ba1ec0bf7d","summary":[{"text":"I see the code word KEVEDEFE. Musing kimi sim user wants me about me then the user then think how to well best think the best about how well wants how about about answer about check think answer and user about well the how me and and to about about how let it well to and to","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_95a897cee39d2188d3ba7ca0","content":[{"annotations":[],"text":"It is KEVEDEFE.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":31,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":77,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":58,"text_tokens":null},"total_tokens":108,"cost":null},"user":null,"store":false,"completed_at":1799404498,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.218},"sender":"suite","probe":{"about":"the word in its own earlier message","claim":{"type":"Expected","kind":"answer","pieces":["KEVEDEFE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404498.626,"conversation":"kcmlakefkhbe"}'
    status:
      code: 200
      message: ''
