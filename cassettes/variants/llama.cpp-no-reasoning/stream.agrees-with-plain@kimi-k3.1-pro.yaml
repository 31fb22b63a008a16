version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987652,"created_at":1798987652,"id":"resp_bGgMLhNTycvfjpgQ6Un6UD5vcMgZ5qDq","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_SNceGRuOEzKnDOyALtvBrXAYtGnMacPx","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":22,"output_tokens":3,"total_tokens":25,"input_tokens_details":{"cached_tokens":21}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.626},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_JBynFgPeSw1nhrBB6TYiVnN7mXEds6ed","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_JBynFgPeSw1nhrBB6TYiVnN7mXEds6ed","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","delta":"OK"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","text":"OK."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_JBynFgPeSw1nhrBB6TYiVnN7mXEds6ed","object":"response","created_at":1798987652,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_jqG6iMYw7QOE96yvBCIQe5pWmkYzwuKm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":22,"output_tokens":3,"total_tokens":25,"input_tokens_details":{"cached_tokens":21}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.382,"first_delta":0.341},"expectation":{"model":"kimi-k3.1-pro","fields_as":[],"other_id":"resp_bGgMLhNTycvfjpgQ6Un6UD5vcMgZ5qDq"}}'
    status:
      code: 200
      message: ''
...
