version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"input\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"stream\":true}"
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_T0RdfODILkibCLi0eKVH1ShKA3YxgF2f","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_T0RdfODILkibCLi0eKVH1ShKA3YxgF2f","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_MSfF8rSeKQNS1vpmNu5LcDxZTZGLo2mm","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"One","item_id":"rs_MSfF8rSeKQNS1vpmNu5LcDxZTZGLo2mm"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":0.623,"first_delta":0.623},"sender":"openai-node","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404558.71,"conversation":"b5600c1cc08a","client_report":{"client":"openai-node","crash":"missing output at index undefined"}}'
    status:
      code: 200
      message: ''
...
