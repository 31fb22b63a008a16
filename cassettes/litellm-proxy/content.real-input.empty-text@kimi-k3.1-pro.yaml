version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"text":{}}'
  response:
    body:
      string: '{"id":"resp_TkTyI_4TKLseA1mjzHC_KYXQr80yPKG-VE7QjjfBfLBMv5dAdmvTBFGK776hfg0e7Pf5hs23o4547Qq4UaEsvsntbYvtK4T3fPomMD2GuAsR0kkyq8_DpVwuGY0SRQ__CM80Pc6ArD8xyCciCNZrTzHA0-H7gL4ZVUXNHDnxusdNAv3WrjRm6BCOqaUFHKwx2YwRtJW9dXylrVxbJ8AUrVrwElNnJRgO5MZOtx0wB4GXtnLdVKZVm8JUUX7LY5Ms2ESBk3UjoMm_UfELhZGbgfQhf83TbUV_X_VrdhhVwvUWAHkZzW1nGn67S87UHaWF1b8ziELWl69euqBdgBmYaAoDAaIVnrvQ0jz0xuZPhHT6ZG7Ui6URpmqUxTp5HCES_xy0D8ttK7iPgJbYR1l7_1iMCJQ9Xwf_A_Tb1Ci2","created_at":1799404498,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_12a5071e9a7b2c8533622783","summary":[{"text":"Musing kimi sim let think it it what the let think how think answer then user","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404498,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.239},"sender":"suite","probe":{"about":"the form empty-text","claim":{"type":"Legal"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404498.066,"conversation":"kcmjlpjfgcod"}'
    status:
      code: 200
      message: ''
