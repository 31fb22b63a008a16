version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmmckdjlhgo","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_265f84f7627c41d3b0205b5ad71eb66e","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_48430f2366ec4bd1a9b6fdb1be9e8c5b","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Hm","item_id":"rs_48430f2366ec4bd1a9b6fdb1be9e8c5b","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_48430f2366ec4bd1a9b6fdb1be9e8c5b","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_862f37eea55b42c5abbdea1c58932560","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"One two three","item_id":"msg_862f37eea55b42c5abbdea1c58932560","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" four five six","item_id":"msg_862f37eea55b42c5abbdea1c58932560","output_index":1,"type":"response.output_text.delta"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":0.018,"first_delta":0.018},"sender":"suite","probe":{"about":"a stream","claim":{"type":"Scripted","marker":"kcmmckdjlhgo","handshake":"hang up"},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799327372.931,"conversation":"kcmmckdjlhgo"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Go on. kcmmckdjlhgo","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true}}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Hm"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"One two three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" four five six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" seven eight nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" ten eleven twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmmckdjlhgo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":2},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-4932e8620b7ddbf3acebc655","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":2},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327372.937,"conversation":"kcmmckdjlhgo"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmnnhfdkjda","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: ''
    headers:
      x-kimi-conformance:
      - '{"format":3,"answered":false,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":0.0},"sender":"suite","probe":{"about":"a plain request","claim":{"type":"Scripted","marker":"kcmnnhfdkjda","handshake":"hang up"},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799327372.932,"conversation":"kcmnnhfdkjda"}'
    status:
      code: 599
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Go on. kcmnnhfdkjda","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false}'
  response:
    body:
      string: '{"id":"chatcmpl-9337e6cccc19c3499de00ded","object":"chat.completion","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"message":{"role":"assistant","content":"One two three four five six seven eight nine ten eleven twelve kcmnnhfdkjda","reasoning_content":"Hm."},"finish_reason":"stop"}],"usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":2}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327372.942,"conversation":"kcmnnhfdkjda"}'
    status:
      code: 200
      message: ''
...
