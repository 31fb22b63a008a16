version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"developer","content":"Be brief."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_KrbvF9bCUfbrIrsrbGJiCTIEQEhRuUc5","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_KrbvF9bCUfbrIrsrbGJiCTIEQEhRuUc5","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"G","item_id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"IP","item_id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"AR","item_id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"AG","item_id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"U","item_id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n","summary":[],"type":"reasoning","content":[{"text":"GIPARAGU","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_KrbvF9bCUfbrIrsrbGJiCTIEQEhRuUc5","object":"response","created_at":1798987981,"status":"completed","model":"smol","output":[{"id":"rs_YlYlPR5fr7K16qYvLtEnjDyWwwKC9o6n","summary":[],"type":"reasoning","content":[{"text":"GIPARAGU","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":122,"output_tokens":6,"total_tokens":128,"input_tokens_details":{"cached_tokens":40}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":7.929,"first_delta":7.603},"expectation":{"model":"kimi-k3.1-pro","about":"instructions beside a developer message","words":["GIPARAGU"]}}'
    status:
      code: 200
      message: ''
...
