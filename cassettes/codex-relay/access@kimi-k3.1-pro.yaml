version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"kcmgmcnjijoh Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_170389962b4e4fec8e3c56b73232c0d4","object":"response","model":"kimi-k3.1-pro","output":[{"id":"rs_2847baa163aa4200b41cfa3dd0010ef2","summary":[{"text":"Musing kimi sim let what check and wants me and how then let then well how","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"","type":"output_text"}],"role":"assistant","type":"message"}],"usage":{"input_tokens":6,"output_tokens":19,"total_tokens":25,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.006},"sender":"suite","probe":{"purpose":"first contact","model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327348.194,"conversation":"kcmgmcnjijoh"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":16,"messages":[{"content":"kcmgmcnjijoh Reply with OK.","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false}'
  response:
    body:
      string: '{"id":"chatcmpl-650efba1e5e5c04d3a5f7b28","object":"chat.completion","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning_content":"Musing kimi sim let what check and wants me and how then let then well how"},"finish_reason":"length"}],"usage":{"prompt_tokens":6,"completion_tokens":19,"total_tokens":25,"completion_tokens_details":{"reasoning_tokens":16}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327348.199,"conversation":"kcmgmcnjijoh"}'
    status:
      code: 200
      message: ''
