version: 1
interactions:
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
        data: {"type":"response.created","response":{"id":"resp_xPl4hJ3t1L6T94nIh1OExXtivNBubONH","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_xPl4hJ3t1L6T94nIh1OExXtivNBubONH","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","delta":"OK"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","text":"OK."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_xPl4hJ3t1L6T94nIh1OExXtivNBubONH","object":"response","created_at":1798987655,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_UOJLvzNnI3wR5fFA4dDzryV6PMJgv0LT","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"role":"assistant"}],"usage":{"input_tokens":22,"output_tokens":3,"total_tokens":25,"input_tokens_details":{"cached_tokens":21}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.408,"first_delta":0.369},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
