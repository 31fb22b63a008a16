version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}'
  response:
    body:
      string: '{"completed_at":1798987995,"created_at":1798987995,"id":"resp_Nn7VZdKn7YCwtX9T8LktrlaEVJpmsWdg","model":"smol","object":"response","output":[{"id":"rs_qiHJz4T3oB2Vrm0P4NUjUTmWOOF7UFS7","summary":[],"type":"reasoning","content":[{"text":"DURAZOMI","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":115,"output_tokens":7,"total_tokens":122,"input_tokens_details":{"cached_tokens":46}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.374},"expectation":{"model":"kimi-k3.1-pro","about":"instructions","words":["DURAZOMI"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_ghXGvcmzzwPnTIvPhWDHx9PYpsvsCw3z","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ghXGvcmzzwPnTIvPhWDHx9PYpsvsCw3z","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"D","item_id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"UR","item_id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Z","item_id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"OM","item_id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6","summary":[],"type":"reasoning","content":[{"text":"DURAZOMI","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ghXGvcmzzwPnTIvPhWDHx9PYpsvsCw3z","object":"response","created_at":1798987995,"status":"completed","model":"smol","output":[{"id":"rs_OIcMtxUZ4qH5nkBFyUXFJpE516oKeNC6","summary":[],"type":"reasoning","content":[{"text":"DURAZOMI","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":115,"output_tokens":7,"total_tokens":122,"input_tokens_details":{"cached_tokens":114}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.403,"first_delta":0.258},"expectation":{"model":"kimi-k3.1-pro","about":"instructions","words":["DURAZOMI"],"other_id":"resp_Nn7VZdKn7YCwtX9T8LktrlaEVJpmsWdg"}}'
    status:
      code: 200
      message: ''
...
