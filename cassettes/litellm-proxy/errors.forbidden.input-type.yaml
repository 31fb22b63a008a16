version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":42,"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.APIConnectionError: APIConnectionError: OpenAIException - ''int'' object is not iterable\n\nLiteLLM: model group ''kimi-k3.1-pro'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.204},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404467.258,"conversation":"kcmjeklbgfdl"}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":42,"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.APIConnectionError: APIConnectionError: OpenAIException - ''int'' object is not iterable\n\nLiteLLM: model group ''kimi-k3.1-pro'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.165},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404467.563,"conversation":"kcmjeklbgfdl"}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_TxytYiDaoH_iG2vGd1nKwaIVbqBpr-bnWVQuygTVi6YN90s-6BVa-axFWUUF6_Ze7GYsX6UGXhvh-z5FtuXoF6eMF7pfWpJHXUVojIUYZX7gBzMzZLhts2JGT7_giUHRNp0hKGQFBVtOHr8Fl07aVwb12fQFl49F1DUvvdrElSSbQlU7-Tcrbj7sniEDyVA_kekvNe8MlgkeWsQlNyGv6pKiu6PJtRvzlCZN45-Csg2ii3vFD3t5JauJFkFWdWtb_o_pM457Adcke9v39-CgDuc2wdXhIBocotYLPCpQ10ZiyivgOIf1w5xp0oCZxOB2wo1zk8rjTivb9FZFzS8jiUP-sz2ZMGV3wEhnzYyYD4Zdi7sSxStOn7zvAL00yFbRlA0a2Y7dnD-AYXSiJ46q02_6NPQl1EwsOC66wziF","created_at":1799404467,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_f7b78bee6a0898a915ccab4e","summary":[{"text":"Musing kimi sim user check and how let then then the to wants think me it","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404467,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.109},"sender":"suite","probe":{"purpose":"health check","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404467.733,"conversation":"kcmjeklbgfdl"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":42,"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.APIConnectionError: APIConnectionError: OpenAIException - ''int'' object is not iterable\n\nLiteLLM: model group ''kimi-k3.1-pro'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.218},"sender":"suite","probe":{"model":"kimi-k3.1-pro","confirms":true,"exact_model":true},"sent_at":1799404467.862,"conversation":"kcmjeklbgfdl"}'
    status:
      code: 500
      message: ''
