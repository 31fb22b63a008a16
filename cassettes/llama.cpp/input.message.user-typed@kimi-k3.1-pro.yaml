version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"type":"message","role":"user","content":"The code word is FOLIROLA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","status":"completed"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_PLqGlGkzVAQpZeHbiaAAQObBObYd3OM7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_PLqGlGkzVAQpZeHbiaAAQObBObYd3OM7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"F","item_id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"OL","item_id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"RO","item_id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"LA","item_id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu","summary":[],"type":"reasoning","content":[{"text":"FOLIROLA.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_PLqGlGkzVAQpZeHbiaAAQObBObYd3OM7","object":"response","created_at":1798987992,"status":"completed","model":"smol","output":[{"id":"rs_aufM4iUglf8HslqPTy0AlF1b5g64fiUu","summary":[],"type":"reasoning","content":[{"text":"FOLIROLA.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":114,"output_tokens":7,"total_tokens":121,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":11.126,"first_delta":10.979},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-typed","words":["FOLIROLA"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"type":"message","role":"user","content":"The code word is FOLIROLA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","status":"completed"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: ''
    headers:
      x-kimi-conformance:
      - '{"answered":false,"ending":"cut","ending_detail":"ReadError","timing":{"total":0},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-typed","words":["FOLIROLA"],"other_id":"resp_PLqGlGkzVAQpZeHbiaAAQObBObYd3OM7","outage":"retried"}}'
    status:
      code: 599
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"type":"message","role":"user","content":"The code word is FOLIROLA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","status":"completed"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987993,"created_at":1798987993,"id":"resp_LPzNWGmoT9b6JFs28byE3Upb6e3S6VA8","model":"smol","object":"response","output":[{"id":"rs_0i4AEkDjBzMel6muBIJfBDhZk7W5tMjq","summary":[],"type":"reasoning","content":[{"text":"FOLIROLA.","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":114,"output_tokens":7,"total_tokens":121,"input_tokens_details":{"cached_tokens":113}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.713},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-typed","words":["FOLIROLA"],"other_id":"resp_PLqGlGkzVAQpZeHbiaAAQObBObYd3OM7"}}'
    status:
      code: 200
      message: ''
...
