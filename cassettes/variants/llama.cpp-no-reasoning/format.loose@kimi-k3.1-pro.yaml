version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}}}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_v0ZdYxrfUOZho8VVoSB9eI983tkU4zA5","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_v0ZdYxrfUOZho8VVoSB9eI983tkU4zA5","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" here"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" help"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" your"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" questions"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" and"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" provide"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":" assistance"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","text":"Hello, I'm here to help you with your questions and provide assistance."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, I'm here to help you with your questions and provide assistance."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, I'm here to help you with your questions and provide assistance."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_v0ZdYxrfUOZho8VVoSB9eI983tkU4zA5","object":"response","created_at":1798987652,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_LAOCBbICcKJIIwI1U3sUx2MntU1DNJ1I","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, I'm here to help you with your questions and provide assistance."}],"role":"assistant"}],"usage":{"input_tokens":24,"output_tokens":16,"total_tokens":40,"input_tokens_details":{"cached_tokens":23}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.407,"first_delta":0.072},"expectation":{"model":"kimi-k3.1-pro","about":"a text.format with only a schema"}}'
    status:
      code: 200
      message: ''
...
