version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: '{"id":"resp_LAdu4h-F9sCsOzLZ5KBlt-pD-M93G2BtnAV2OFoz1i0v7mKiziA4AdqBhkVfsKXUDoBCg__jvwZp13-zTETXWmYOW4oUjyMK8IcMSGRD11htSJUDO4rzToe6tPn0rhpfvCB2Ny3WP8BFkMlkid9H2NcGCBjXyJXHNgRwhe0VBdk2xFs4rEwtBY25-3A-HQeyldCBG18PFthR2g0g6pqP6IaUwPQX4HJ_wJgoHqjHbf7q0bmPS47qlqqgbCbqxt7Iv-ybqL81e8tnozUUsc7k1y35ds_qgh3hvrr2JQ6bRl_0gpQrMdOQIOe4eMisrVkF-ntKNIafdmoLMrilHd3BKJbdXSfNfpOIrC0H62cL4rJX5Jw9TOwVt5SgHqMkNtse-pHBNtfxzpOgz0cneGVJhwJsDxyE3J_AH4yxEnFtwF8kznjOMGdf8nUJCo_tzw==","created_at":1798988490,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_a9fb4997-f5c8-4138-af22-565d33360e98","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_294d5eee-f474-4470-ba08-3146d9b0fee6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":null,"usage":{"input_tokens":59,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":36,"output_tokens_details":null,"total_tokens":95,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.443},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format"}}'
    status:
      code: 200
      message: ''
