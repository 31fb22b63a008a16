version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_time.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Ibftpbj9obJ8Abk9Ch0QizVknEPPDHMP","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Ibftpbj9obJ8Abk9Ch0QizVknEPPDHMP","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_TscgjkgwxO6UZXMQtSYmT3Q92Qkz0Vlk","name":"get_time","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_TscgjkgwxO6UZXMQtSYmT3Q92Qkz0Vlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_TscgjkgwxO6UZXMQtSYmT3Q92Qkz0Vlk"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_TscgjkgwxO6UZXMQtSYmT3Q92Qkz0Vlk","name":"get_time"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Ibftpbj9obJ8Abk9Ch0QizVknEPPDHMP","object":"response","created_at":1798987837,"status":"completed","model":"smol","output":[{"id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_TscgjkgwxO6UZXMQtSYmT3Q92Qkz0Vlk","name":"get_time"}],"usage":{"input_tokens":156,"output_tokens":39,"total_tokens":195,"input_tokens_details":{"cached_tokens":38}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.885,"first_delta":1.903},"expectation":{"model":"kimi-k3.1-pro","about":"a function with no parameters"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Call get_time."},{"id":"rs_Y5DfC0phAskLRJ90at6sz4P7HnKTzGRL","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_TscgjkgwxO6UZXMQtSYmT3Q92Qkz0Vlk","name":"get_time"},{"type":"function_call_output","call_id":"fc_TscgjkgwxO6UZXMQtSYmT3Q92Qkz0Vlk","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_CYXjYQz0AEMr6HOzCY957LnVeuiqbgQD","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_CYXjYQz0AEMr6HOzCY957LnVeuiqbgQD","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_CYXjYQz0AEMr6HOzCY957LnVeuiqbgQD","object":"response","created_at":1798987842,"status":"completed","model":"smol","output":[{"id":"rs_ojcFAbgCFOsvLwBHGtX0cNa4k33x8ulq","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":223,"output_tokens":16,"total_tokens":239,"input_tokens_details":{"cached_tokens":161}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":4.882,"first_delta":4.434},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_Ibftpbj9obJ8Abk9Ch0QizVknEPPDHMP"}}'
    status:
      code: 200
      message: ''
...
