version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"xhigh"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_o0ka5PtfWTwUNg8lJfuSNkRYSfGm7cBrxE0VJC7F0yYS0o2yJZdKUZrMx-udCbXiU_cm-GjnMNyKgAnlOfCLe-xI9pvOrIvwNDwOzCHhf6LN4_JE1wchZwohnvtdF0Oj1YO6Ew2wHUF5d3DhJWhAgg7tsWKgIBcwaEqo2L7Nzxh27icMvJAFWx-6Ux8oMaiUgRofouKL4ZwYVXWRcaLTpPGpQr_OtPQuou0_m_jZmFqGu6xxF9f4e63gPduPp3kAdZaMY9tDJRfIf59tSUFg_y-ysyWYCFCDREcYf2m0JrwCVHr-dhEoDSHNYOT5QW3wgiXGK5bCenHUtDEN_bnOxgjzkob9hWi1lGEEyCCIsTQlikLRDeDXwR0Lfqu7CF-y1HQnpCg9DbwNBakaeXLA0oYLfvBjhDn0ihOHox4k","created_at":1799404490,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_76f25cecb8ffe44ec84aea48","summary":[{"text":"Musing kimi sim how wants the answer think me it it it let answer how check about the and think well and let user me and what let let user what wants","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"previous_response_id":null,"reasoning":{"effort":"xhigh"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":35,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":32,"text_tokens":null},"total_tokens":40,"cost":null},"user":null,"store":false,"completed_at":1799404490,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.242},"sender":"suite","probe":{"about":"the effort xhigh","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404490.271,"conversation":"kcmnecagdehi"}'
    status:
      code: 200
      message: ''
