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
        data: {"type":"response.created","response":{"id":"resp_u4OLKNd9YcepbeHH0HCyPBRaL5UXPK4z","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_u4OLKNd9YcepbeHH0HCyPBRaL5UXPK4z","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Hello","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":",","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" I","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"'m","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" here","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" to","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" help","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" you","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" with","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" your","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" programming","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" tasks","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee","summary":[],"type":"reasoning","content":[{"text":"Hello, I'm here to help you with your programming tasks.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_u4OLKNd9YcepbeHH0HCyPBRaL5UXPK4z","object":"response","created_at":1798987961,"status":"completed","model":"smol","output":[{"id":"rs_KMQzKateFeINQzwx4kcNB1SYuTKcdkee","summary":[],"type":"reasoning","content":[{"text":"Hello, I'm here to help you with your programming tasks.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":292,"output_tokens":14,"total_tokens":306,"input_tokens_details":{"cached_tokens":3}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.894,"first_delta":1.353},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format beside tools"}}'
    status:
      code: 200
      message: ''
...
