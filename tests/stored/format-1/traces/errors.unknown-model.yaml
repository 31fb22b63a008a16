version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-no-such-model","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"error":{"message":"Invalid value for model: it is not one of \"kimi-k3.1-pro\", \"kimi-k3.1-pro-highspeed\" or \"kimi-k3\"","type":"invalid_request_error","param":null,"code":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.003},"expectation":{"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-no-such-model","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"error":{"message":"Invalid value for model: it is not one of \"kimi-k3.1-pro\", \"kimi-k3.1-pro-highspeed\" or \"kimi-k3\"","type":"invalid_request_error","param":null,"code":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.002},"expectation":{"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_77b9941e623ba71bd7ef6f2a","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_0665370f9b62333ae6b7c16c","status":"completed","summary":[{"type":"summary_text","text":"think the the me best to and then let best about best it answer and let"}],"encrypted_content":null}],"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":24},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-no-such-model","input":"Reply with OK.","max_output_tokens":16}'
  response:
    body:
      string: '{"error":{"message":"Invalid value for model: it is not one of \"kimi-k3.1-pro\", \"kimi-k3.1-pro-highspeed\" or \"kimi-k3\"","type":"invalid_request_error","param":null,"code":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"outage":"persistent"}}'
    status:
      code: 500
      message: ''
