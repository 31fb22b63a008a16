version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024}'
  response:
    body:
      string: '{"id":"resp_dgiszfBatoXeYgwf_Yiy8oRo0-k5WeTc4XBrA64On5AQLDI3vgeIuTbml6NeSjUeg3MS9XwWsQiEuseWC4-MfT2A9J5dPQdTM0CVDedLgQPL3VddHw2sZAVJ4Vb5Ol4qFxH7Asdqau5KMJwJa0RiWHBUTnWPgyG0NM2jUxpSs4tpN9ANUVZlaHoxTy0QaZ7leknAu9xVDpWIcF-V2bVn4qu6FvSP15RyPCrQ9crZuZ3d061xDPB5PDbkBQafutLSTpXMH96UGnWGf7gpRTquf4piikHteBwmte0VGOxWF6Yghzi-2pPNCraXPUoIWT_323mK5sCrhHzeVaeCq4bIyZWOrOsTiumx2admws97vHCwTqFN5HCFXkg8CCz5CYAr3WqT3HVQ6dg00SV2fPpAj6z1wnvSGkqOIaGO6Tan","created_at":1799404469,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_36f9bace420b80549a5edae3","summary":[{"text":"Musing kimi sim best wants me let it check me how what user wants best let wants user user wants check then best what then the about and about it think and to","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_bf99b87605550a04b4f81819","content":[{"annotations":[],"text":"OK","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":49,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":33,"text_tokens":null},"total_tokens":54,"cost":null},"user":null,"store":false,"completed_at":1799404469,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.129},"sender":"suite","probe":{"about":"the page''s own example","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404469.623,"conversation":"kcmijdioamel"}'
    status:
      code: 200
      message: ''
