version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_O71RuXCKy6Ks807pp4oX6JfLfQqXMoOP","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_O71RuXCKy6Ks807pp4oX6JfLfQqXMoOP","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_MqeYqfgRjlhwqZmHSx1LfZG0zG6DF8FJ","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Hello","item_id":"rs_MqeYqfgRjlhwqZmHSx1LfZG0zG6DF8FJ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_MqeYqfgRjlhwqZmHSx1LfZG0zG6DF8FJ"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_MqeYqfgRjlhwqZmHSx1LfZG0zG6DF8FJ","summary":[],"type":"reasoning","content":[{"text":"Hello.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_O71RuXCKy6Ks807pp4oX6JfLfQqXMoOP","object":"response","created_at":1798987959,"status":"completed","model":"smol","output":[{"id":"rs_MqeYqfgRjlhwqZmHSx1LfZG0zG6DF8FJ","summary":[],"type":"reasoning","content":[{"text":"Hello.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":59,"output_tokens":3,"total_tokens":62,"input_tokens_details":{"cached_tokens":58}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.356,"first_delta":0.307},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format"}}'
    status:
      code: 200
      message: ''
...
