version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"北京の今日の天気を調べてください。","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"function","name":"get_weather","description":"指定した都市の天気を取得","parameters":{"type":"object","properties":{"city":{"type":"string","description":"都市名"}},"required":["city"]}}]}'
  response:
    body:
      string: '{"id":"resp_W38Gt1-1odx-GGX65mqHHVKl-P4Eku9SKLY2Y72Cq7nkzax-65MmTX0Ktna1lwPBsz0ZqISfVfwj5BTckCpdmuD-zuZtbvkpiw6UYAP2JMY0zK2RRNGlgBw5ykaFuSBB1hYcTXWwLRdbUutd2EScvIaT_as24m-PctCviYxTy0lXcDoIWVWqvlPAielLqfWhNHVT1GBDEu9oePv_S6lnZDv5FAqhqbnnI6Pg_fj1ATiIasQzPWIwU81WWAJ2SHa5hXafVzC2oU-pfLzDkygbLUccckKfal4_zkthQmc7AuXyddmasCphoFta_-rc1n9I69qkEQsTfTPgY8_3qE5e1Q5svnrorjMG72weBYWUvLldiVY62wrZFL9JS25lTpEwS2itzZU00oU-Vf-Z9kzBAFHT0xtlRuKdGK0qgSpgTD4yE1ih1ByEPZGmHLoj1w==","created_at":1798988438,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_ad6c33f2-212f-4982-a15d-4795ad96964f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_08611407-81d1-445d-99a9-bf78d9af364c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"\"}","call_id":"d719Tnot0UzbihwP0RYPcPfq2LmD3cTV","name":"get_weather","type":"function_call","id":"fc_d719Tnot0UzbihwP0RYPcPfq2LmD3cTV","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"都市名"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"指定した都市の天気を取得","output_schema":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":237,"input_tokens_details":{"audio_tokens":null,"cached_tokens":236,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":280,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.931},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
