version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Sa4tlWBVjLxHcuIHuU2b7ODHd8p1bflX","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Sa4tlWBVjLxHcuIHuU2b7ODHd8p1bflX","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Sa4tlWBVjLxHcuIHuU2b7ODHd8p1bflX","object":"response","created_at":1798988005,"status":"completed","model":"smol","output":[{"id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":79,"output_tokens":16,"total_tokens":95,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":4.441,"first_delta":3.574},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."},{"id":"rs_tEYDWFaXoD2d6TB70sQ2DyZTQkfMtrI8","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_DAisgPRDgKnllCziWumB7QdJyn4sACKl","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_DAisgPRDgKnllCziWumB7QdJyn4sACKl","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_DAisgPRDgKnllCziWumB7QdJyn4sACKl","object":"response","created_at":1798988010,"status":"completed","model":"smol","output":[{"id":"rs_0nGuYwlCdpuG4SdRJOQI37b82aQn8Xcd","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":121,"output_tokens":16,"total_tokens":137,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":5.595,"first_delta":3.904},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_Sa4tlWBVjLxHcuIHuU2b7ODHd8p1bflX"}}'
    status:
      code: 200
      message: ''
...
