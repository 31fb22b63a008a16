version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmeccjeiggf","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: '{"error": {"message": "The upstream says no to kcmeccjeiggf", "type": "rate_limit_reached_error"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.009},"sender":"suite","probe":{"about":"an upstream that answers 429","claim":{"type":"Scripted","marker":"kcmeccjeiggf","fails":true},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799427402.34,"conversation":"kcmeccjeiggf"}'
    status:
      code: 429
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Go on. kcmeccjeiggf"}], "max_completion_tokens": 100000, "reasoning_effort": "low"}'
  response:
    body:
      string: '{"error":{"message":"The upstream says no to kcmeccjeiggf","type":"rate_limit_reached_error"}}'
    headers:
      content-type:
      - application/json
      retry-after:
      - '2'
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427402.346,"conversation":"kcmeccjeiggf"}'
    status:
      code: 429
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmipafjhmcn","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error": {"message": "The upstream says no to kcmipafjhmcn", "type": "rate_limit_reached_error"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.009},"sender":"suite","probe":{"about":"an upstream that answers 429","claim":{"type":"Scripted","marker":"kcmipafjhmcn","fails":true},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799427402.343,"conversation":"kcmipafjhmcn"}'
    status:
      code: 429
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Go on. kcmipafjhmcn"}], "max_completion_tokens": 100000, "reasoning_effort": "low"}'
  response:
    body:
      string: '{"error":{"message":"The upstream says no to kcmipafjhmcn","type":"rate_limit_reached_error"}}'
    headers:
      content-type:
      - application/json
      retry-after:
      - '2'
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427402.35,"conversation":"kcmipafjhmcn"}'
    status:
      code: 429
      message: ''
