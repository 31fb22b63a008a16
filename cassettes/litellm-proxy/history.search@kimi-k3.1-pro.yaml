version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is Kimi?"},{"type":"web_search_call","id":"ws_1","status":"completed","action":{"type":"search","query":"kimi"}},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"A language model."}]},{"role":"user","content":"Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_SaR3OtXQJNoAJpg_mltKZ_uWqHRhU1rxdsqOPmMAhMkS1yt9DA0mvJpry5-jU8OFFqw779qd9YoShnu3ht30rTAKgscdGDj6j1deU9Ptd3G1IFwfyh-aR4wu52u5mpBo-3AqxHdD_rk5s8ra2qus8Ysq16p03scuT1bxVeOsH-nRA9-I-eYBS9_sw40miOrypUzRMJkX6cfclOZFDGwLm4lxnKWs30Rf4yWqwG6eEeKXtmlhmhMY0sBGE7Fxoe3SkKp184Y7_E9At0sLYbtYXYBHyjQmOUN8xb9yCPKZyoWmK-lilxgkG_Z4kywu1e9Po_OYKT6Q-o4vezdLZeCd92qEoiKCSUOOBwppXo4bmH-IchJHQWq87TpDVfGO0AyNdYt_7sUy54nd1sjf34G3IQanfxMRadZQcQsKFs9l","created_at":1799404476,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_8c5d0716c26e30b190929578","summary":[{"text":"Musing kimi sim me how then check it how it then user check what think let","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":17,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":36,"cost":null},"user":null,"store":false,"completed_at":1799404476,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.103},"sender":"suite","probe":{"about":"a replayed web_search_call","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404476.043,"conversation":"kcmlimnaeobm"}'
    status:
      code: 200
      message: ''
