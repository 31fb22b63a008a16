version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_8zJ2fJ5Hkr0i1U3OrF7ykNAsoEyspqyG","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_8zJ2fJ5Hkr0i1U3OrF7ykNAsoEyspqyG","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_ppYu36gfmnO1WpM0HXFLcdA7Eqb17D5B","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_ppYu36gfmnO1WpM0HXFLcdA7Eqb17D5B"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_ppYu36gfmnO1WpM0HXFLcdA7Eqb17D5B","summary":[],"type":"reasoning","content":[{"text":"1","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_8zJ2fJ5Hkr0i1U3OrF7ykNAsoEyspqyG","object":"response","created_at":1798988010,"status":"completed","model":"smol","output":[{"id":"rs_ppYu36gfmnO1WpM0HXFLcdA7Eqb17D5B","summary":[],"type":"reasoning","content":[{"text":"1","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":79,"output_tokens":1,"total_tokens":80,"input_tokens_details":{"cached_tokens":78}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":4.612,"first_delta":4.611},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":12,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_pbWHKsCOJKMhZutOHY8JVqnliHaiEgB7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_pbWHKsCOJKMhZutOHY8JVqnliHaiEgB7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_pbWHKsCOJKMhZutOHY8JVqnliHaiEgB7","object":"response","created_at":1798988014,"status":"completed","model":"smol","output":[{"id":"rs_fZ5h44kXUHhPvryfEhQv23FonFhEuOVw","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":79,"output_tokens":12,"total_tokens":91,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":3.63,"first_delta":2.494},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true,"output_tokens_above":1,"input_and_reasoning":[79,0],"other_id":"resp_8zJ2fJ5Hkr0i1U3OrF7ykNAsoEyspqyG"}}'
    status:
      code: 200
      message: ''
...
