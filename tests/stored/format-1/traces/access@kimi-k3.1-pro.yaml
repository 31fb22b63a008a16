version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_6c84acda62d6b94efb49d84e","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_096569848d464e9041b5cdcf","status":"completed","summary":[{"type":"summary_text","text":"and well best let user user well about answer me then to to what about let"}],"encrypted_content":null}],"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":24},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.071},"expectation":{"model":"kimi-k3.1-pro","about":"only a model, a prompt, a limit and an effort"}}'
    status:
      code: 200
      message: ''
