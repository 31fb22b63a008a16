version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"id":"resp_1de8393cde7d7fcd2bc7284d","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_f5443b03d1ec30dd2db4f296","status":"completed","summary":[{"type":"summary_text","text":"it how me answer best how about about it and let how about well check check"}],"encrypted_content":null}],"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":24},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3","temperature":1,"top_p":0.95,"service_tier":"default"}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.029},"expectation":{"model":"kimi-k3"}}'
    status:
      code: 200
      message: ''
