version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Repeat exactly: 北京欢迎你","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"北","item_id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"京","item_id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"欢","item_id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"迎","item_id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"你","item_id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh","summary":[],"type":"reasoning","content":[{"text":"北京欢迎你.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_IyKi3dp9Kd3DB3gBt8MbkXOKpexdOeRa","object":"response","created_at":1798988057,"status":"completed","model":"smol","output":[{"id":"rs_v49rEvpWErekI3Up5yrfaOOXFRqwwhsh","summary":[],"type":"reasoning","content":[{"text":"北京欢迎你.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":67,"output_tokens":13,"total_tokens":80,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":6.627,"first_delta":5.914},"expectation":{"model":"kimi-k3.1-pro","verbatim":"北京欢迎你"}}'
    status:
      code: 200
      message: ''
...
