version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40031/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_beca7b647ee69a34a289f8b0","object":"response","created_at":1799069994,"completed_at":1799069994,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_2b7909e18c7c1e7389b38d4d","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim and well best let user user well about answer me then to to"}],"encrypted_content":null}],"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":24},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":2,"timing":{"total":0.026},"sender":"suite","probe":{"purpose":"first contact","model":"kimi-k3.1-pro","watched":true,"exact_model":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_beca7b647ee69a34a289f8b0","object":"response","created_at":1799069994,"completed_at":1799069994,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_2b7909e18c7c1e7389b38d4d","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim and well best let user user well about answer me then to to"}],"encrypted_content":null}],"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":24},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":2,"timing":{"total":0,"started":0.026},"sender":"gateway","hop":"back","probe":{}}'
    status:
      code: 200
      message: ''
