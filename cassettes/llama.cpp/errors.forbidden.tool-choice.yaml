version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"required"}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_GvuXRQ5n3tzHOkYi28ERgD5pghnjVoAz","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_GvuXRQ5n3tzHOkYi28ERgD5pghnjVoAz","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" now","item_id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ready","item_id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ","summary":[],"type":"reasoning","content":[{"text":"The function is now ready.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_GvuXRQ5n3tzHOkYi28ERgD5pghnjVoAz","object":"response","created_at":1798987951,"status":"completed","model":"smol","output":[{"id":"rs_HrH3kO9z87SRrUfrqCBdXCcTfj4PQBbZ","summary":[],"type":"reasoning","content":[{"text":"The function is now ready.\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":205,"output_tokens":16,"total_tokens":221,"input_tokens_details":{"cached_tokens":190}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.115,"first_delta":0.678},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
