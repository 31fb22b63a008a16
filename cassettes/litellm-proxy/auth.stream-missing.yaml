version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.109},"sender":"suite","probe":{"about":"a missing key","model":"kimi-k3.1-pro","credentials":"missing","exact_model":true},"sent_at":1799404465.999,"conversation":"kcmoobjedlnc"}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.13},"sender":"suite","probe":{"about":"a missing key","model":"kimi-k3.1-pro","credentials":"missing","exact_model":true},"sent_at":1799404466.205,"conversation":"kcmoobjedlnc"}'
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
      string: '{"id":"resp_iQV261BcdhPAgDLCe6Fz4dRiJRqsUPTTE-a2CTqYtp80KZ0F4VtBlivnZoRBJDCqU_VekgIWsL8hABDqlakQWGtrX10Nhtll12ioqbjPM3EIyoR7G8cLOVwOx5lE7itW-cll-47GSBrdwrzqF6Yazou5OeVyafNo-IQq1MYQn2ZbFSN0HTq0Wglwe4fwuv1G2oezwFno7Wz0RhX0jaUcpu9p3rvOvzSmuIfFXhzsMztKCxeqqB-QN_DyqCTLpEIKWbAbkhasz6d8LKqNI3Hn7Y0MLC_FgQDvmk06KMXPy-q__2Jt-b7VJGmVd6pXzr4KvV4uI5WtgFwuUWJ8sbJkdwppFF7pB_-a5q2Ho7K4sm2ZLgPaW7iYpowbuiy5OCMIRqAROZFd0We0cjdosVsVd24eg-sF2Ecexv8Mjhjr","created_at":1799404466,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_be5e535a34e92c2ee53ef5ce","summary":[{"text":"Musing kimi sim wants the check it me about check wants check me check it think","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404466,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.101},"sender":"suite","probe":{"purpose":"health check","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404466.341,"conversation":"kcmoobjedlnc"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.147},"sender":"suite","probe":{"about":"a missing key","model":"kimi-k3.1-pro","credentials":"missing","confirms":true,"exact_model":true},"sent_at":1799404466.448,"conversation":"kcmoobjedlnc"}'
    status:
      code: 500
      message: ''
