version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Hello."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":""}]},{"role":"user","content":"Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_Ulj1-QXjpfnGjwNaesgds1myrwZUNZw0aZqhJx-WoN8-6W7c-Q1x79ZjR8WshPwxkFUS7NcPRZSHpbVVrCNSsdPnGVMs42IMy_wirUtib_be3zVskO9iiPdV8-AKrUakJ4e2KDvbUQpM8D6C970dgQkenEQVc_y4oMb-nUaWQxG2asvAF0z0l5OCn9Nc2kNbg1pNRDvJqRLz8FDQYin6BL7GD44I6LZvNI_aJyX1C4Z0Xj9PNfcEh3B3mKWLZOjYCiZp937-JRyVaxL8SpD5E_Y8C4UzRCmcZ0FEcqt5SDUaxCxUllH-_qMUpXBLLwRnD9LBrPeIvmqeJHFMfGdeexrmuNUr544RC3Pqpr2TqxTF0KPSDWgi-vdd-qzVQEo0d8XZP8XJ-_-YsCIpF6kzB4QB1GTnKscbA3MdhCPM","created_at":1799404497,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_0fc851dea9d991c6a6f4a89b","summary":[{"text":"Musing kimi sim check let think then it answer well user and then the and well","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":9,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":28,"cost":null},"user":null,"store":false,"completed_at":1799404497,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.236},"sender":"suite","probe":{"about":"the form empty-assistant","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404497.799,"conversation":"kcmjepmaadma"}'
    status:
      code: 200
      message: ''
