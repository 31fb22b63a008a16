version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmeccjeiggf","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_bc558d4d01734a6791c30ce58d49988e","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.failed
        data: {"response":{"error":{"code":"429","message":"{\"error\":{\"message\":\"The upstream says no to kcmeccjeiggf\",\"type\":\"rate_limit_reached_error\"}}"},"id":"resp_bc558d4d01734a6791c30ce58d49988e","status":"failed"},"type":"response.failed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.015},"sender":"suite","probe":{"about":"an upstream that answers 429","claim":{"type":"Scripted","marker":"kcmeccjeiggf","fails":true},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799327372.934,"conversation":"kcmeccjeiggf"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Go on. kcmeccjeiggf","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true}}'
  response:
    body:
      string: '{"error":{"message":"The upstream says no to kcmeccjeiggf","type":"rate_limit_reached_error"}}'
    headers:
      content-type:
      - application/json
      retry-after:
      - '2'
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327372.942,"conversation":"kcmeccjeiggf"}'
    status:
      code: 429
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmipafjhmcn","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"The upstream says no to kcmipafjhmcn","type":"rate_limit_reached_error"}}'
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.015},"sender":"suite","probe":{"about":"an upstream that answers 429","claim":{"type":"Scripted","marker":"kcmipafjhmcn","fails":true},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799327372.934,"conversation":"kcmipafjhmcn"}'
    status:
      code: 429
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Go on. kcmipafjhmcn","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false}'
  response:
    body:
      string: '{"error":{"message":"The upstream says no to kcmipafjhmcn","type":"rate_limit_reached_error"}}'
    headers:
      content-type:
      - application/json
      retry-after:
      - '2'
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327372.943,"conversation":"kcmipafjhmcn"}'
    status:
      code: 429
      message: ''
...
