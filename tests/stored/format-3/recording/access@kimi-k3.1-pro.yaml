version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"kcmgmcnjijoh Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id": "resp_1", "object": "response", "created_at": 1799427400, "model": "kimi-k3.1-pro", "status": "incomplete", "output": [{"type": "reasoning", "id": "item_2", "status": "completed", "summary": [{"type": "summary_text", "text": "Musing kimi sim check about about think what what let let user how to about and"}]}], "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "usage": {"input_tokens": 13, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 19, "output_tokens_details": {"reasoning_tokens": 16}, "total_tokens": 32}, "completed_at": 1799427400}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.01},"sender":"suite","probe":{"purpose":"first contact","model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799427400.781,"conversation":"kcmgmcnjijoh"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "kcmgmcnjijoh Reply with OK."}], "max_completion_tokens": 16, "reasoning_effort": "low"}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" check about about"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" think what what"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" let let user"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" how to about"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"length","usage":{"prompt_tokens":6,"completion_tokens":19,"total_tokens":25,"completion_tokens_details":{"reasoning_tokens":16},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-6da01b84bb71825665bca78d","object":"chat.completion.chunk","created":1799427400,"model":"vendor/kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":6,"completion_tokens":19,"total_tokens":25,"completion_tokens_details":{"reasoning_tokens":16},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427400.786,"conversation":"kcmgmcnjijoh"}'
    status:
      code: 200
      message: ''
...
