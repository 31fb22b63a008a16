version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with hello, in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}},"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_ip3I2RrPvFq1eJgsnUKv3LK2RGnh4Z5N","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ip3I2RrPvFq1eJgsnUKv3LK2RGnh4Z5N","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" here"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" help"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" your"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" programming"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":" tasks"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","text":"Hello, I'm here to help you with your programming tasks."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, I'm here to help you with your programming tasks."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, I'm here to help you with your programming tasks."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ip3I2RrPvFq1eJgsnUKv3LK2RGnh4Z5N","object":"response","created_at":1798987654,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_j9eAsdH5lcR1KSSdz3JRdUSCYcYmlx2y","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, I'm here to help you with your programming tasks."}],"role":"assistant"}],"usage":{"input_tokens":274,"output_tokens":14,"total_tokens":288,"input_tokens_details":{"cached_tokens":3}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.868,"first_delta":1.327},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format beside tools"}}'
    status:
      code: 200
      message: ''
...
