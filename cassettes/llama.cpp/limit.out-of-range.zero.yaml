version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":0,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_7TtsdmplJD4TdCjEO8o2q0MkRMtT0OGu","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_7TtsdmplJD4TdCjEO8o2q0MkRMtT0OGu","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_nJWdrlY225RXpWjrUtg2fCEsXATChOxG","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_nJWdrlY225RXpWjrUtg2fCEsXATChOxG"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_nJWdrlY225RXpWjrUtg2fCEsXATChOxG","summary":[],"type":"reasoning","content":[{"text":"A","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_7TtsdmplJD4TdCjEO8o2q0MkRMtT0OGu","object":"response","created_at":1798988014,"status":"completed","model":"smol","output":[{"id":"rs_nJWdrlY225RXpWjrUtg2fCEsXATChOxG","summary":[],"type":"reasoning","content":[{"text":"A","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":57,"output_tokens":1,"total_tokens":58,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.839,"first_delta":2.839},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
