version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_LM1Wmw5ziSHaC7Av9LwWt9DEwKXKksyg","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_LM1Wmw5ziSHaC7Av9LwWt9DEwKXKksyg","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","delta":"8"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_LM1Wmw5ziSHaC7Av9LwWt9DEwKXKksyg","object":"response","created_at":1798987793,"status":"completed","model":"smol","output":[{"id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138"}],"role":"assistant"}],"usage":{"input_tokens":79,"output_tokens":1024,"total_tokens":1103,"input_tokens_details":{"cached_tokens":78}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":129.318,"first_delta":64.327},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."},{"id":"rs_eWKlzIeiDXapzJbpYUaHc0AgKt4JDXl5","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_amLYy1Wgq9wji5BMHyD64RlvgGfVxELV","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138"}],"role":"assistant"},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_mvIL1ag8kqJzVnGH7SxCneHQ0Y4ej2O5","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_mvIL1ag8kqJzVnGH7SxCneHQ0Y4ej2O5","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"1","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"2","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" ","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"3","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n\n","item_id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_mvIL1ag8kqJzVnGH7SxCneHQ0Y4ej2O5","object":"response","created_at":1798987801,"status":"completed","model":"smol","output":[{"id":"rs_nKVQru2sHIJ8mOpNa1sfGFNr4Xri6yxE","summary":[],"type":"reasoning","content":[{"text":"1. 1\n2. 2\n3. 3\n\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":1126,"output_tokens":16,"total_tokens":1142,"input_tokens_details":{"cached_tokens":1125}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":7.928,"first_delta":6.802},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_LM1Wmw5ziSHaC7Av9LwWt9DEwKXKksyg"}}'
    status:
      code: 200
      message: ''
...
