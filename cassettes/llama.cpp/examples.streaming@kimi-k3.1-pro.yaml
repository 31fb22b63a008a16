version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_MSKj9tSeLCICfv6Q7UOWG0MzKHPsgTnU","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_MSKj9tSeLCICfv6Q7UOWG0MzKHPsgTnU","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" fruit","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" a","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" type","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" of","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" edible","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" plant","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" part","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","delta":"Pear"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","text":"Pear."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_MSKj9tSeLCICfv6Q7UOWG0MzKHPsgTnU","object":"response","created_at":1798987953,"status":"completed","model":"smol","output":[{"id":"rs_L7W5yRaLOqUiBsAl4I4PwSNIEZ91BFP9","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_ZUr5SGabqGm7zYjBYln0CcSbU3WgCMH9","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}],"usage":{"input_tokens":57,"output_tokens":18,"total_tokens":75,"input_tokens_details":{"cached_tokens":56}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.766,"first_delta":0.405},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
...
