version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: '{"id":"resp_fd7c09981821951aea30a7b0","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_684ae3a6e3c4addabbb064ce","status":"completed","summary":[{"type":"summary_text","text":"it user the user and the best and answer user it well best and answer well to user let user and to best think then me me well me user then wants to to wants answer"}],"encrypted_content":null},{"type":"message","id":"msg_f218941b18bb93e8813a5107","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]}]}],"usage":{"input_tokens":8,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":63,"output_tokens_details":{"reasoning_tokens":36},"total_tokens":71},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro-highspeed","about":"a strict text.format"}}'
    status:
      code: 200
      message: ''
