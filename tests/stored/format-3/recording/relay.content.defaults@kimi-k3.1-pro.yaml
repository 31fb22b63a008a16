version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmhgjcbampl","stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type": "response.created", "sequence_number": 0, "response": {"id": "resp_8", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "in_progress", "output": [], "error": null, "incomplete_details": null, "usage": null}}

        event: response.in_progress
        data: {"type": "response.in_progress", "sequence_number": 1, "response": {"id": "resp_8", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "in_progress", "output": [], "error": null, "incomplete_details": null, "usage": null}}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "sequence_number": 2, "output_index": 0, "item": {"type": "reasoning", "id": "item_9", "status": "in_progress", "summary": []}}

        event: response.reasoning_summary_part.added
        data: {"type": "response.reasoning_summary_part.added", "sequence_number": 3, "item_id": "item_9", "output_index": 0, "summary_index": 0, "part": {"type": "summary_text", "text": ""}}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 4, "item_id": "item_9", "output_index": 0, "summary_index": 0, "delta": "Musing kimi sim"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 5, "item_id": "item_9", "output_index": 0, "summary_index": 0, "delta": " what what wants"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 6, "item_id": "item_9", "output_index": 0, "summary_index": 0, "delta": " user and the"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 7, "item_id": "item_9", "output_index": 0, "summary_index": 0, "delta": " me and about"}

        event: response.reasoning_summary_text.done
        data: {"type": "response.reasoning_summary_text.done", "sequence_number": 8, "item_id": "item_9", "output_index": 0, "summary_index": 0, "text": "Musing kimi sim what what wants user and the me and about"}

        event: response.reasoning_summary_part.done
        data: {"type": "response.reasoning_summary_part.done", "sequence_number": 9, "item_id": "item_9", "output_index": 0, "summary_index": 0, "part": {"type": "summary_text", "text": "Musing kimi sim what what wants user and the me and about"}}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "sequence_number": 10, "output_index": 0, "item": {"type": "reasoning", "id": "item_9", "status": "completed", "summary": [{"type": "summary_text", "text": "Musing kimi sim what what wants user and the me and about"}]}}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "sequence_number": 11, "output_index": 1, "item": {"type": "message", "id": "item_10", "status": "in_progress", "role": "assistant", "content": []}}

        event: response.content_part.added
        data: {"type": "response.content_part.added", "sequence_number": 12, "item_id": "item_10", "output_index": 1, "content_index": 0, "part": {"type": "output_text", "annotations": [], "text": ""}}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 13, "item_id": "item_10", "output_index": 1, "content_index": 0, "delta": "Fine"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 14, "item_id": "item_10", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 15, "item_id": "item_10", "output_index": 1, "content_index": 0, "delta": " kcmhgjcb"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 16, "item_id": "item_10", "output_index": 1, "content_index": 0, "delta": "ampl"}

        event: response.output_text.done
        data: {"type": "response.output_text.done", "sequence_number": 17, "item_id": "item_10", "output_index": 1, "content_index": 0, "text": "Fine. kcmhgjcbampl"}

        event: response.content_part.done
        data: {"type": "response.content_part.done", "sequence_number": 18, "item_id": "item_10", "output_index": 1, "content_index": 0, "part": {"type": "output_text", "annotations": [], "text": "Fine. kcmhgjcbampl"}}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "sequence_number": 19, "output_index": 1, "item": {"type": "message", "id": "item_10", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations": [], "text": "Fine. kcmhgjcbampl"}]}}

        event: response.completed
        data: {"type": "response.completed", "sequence_number": 20, "response": {"id": "resp_8", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "completed", "output": [{"type": "reasoning", "id": "item_9", "status": "completed", "summary": [{"type": "summary_text", "text": "Musing kimi sim what what wants user and the me and about"}]}, {"type": "message", "id": "item_10", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations": [], "text": "Fine. kcmhgjcbampl"}]}], "error": null, "incomplete_details": null, "usage": {"input_tokens": 12, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 30, "output_tokens_details": {"reasoning_tokens": 12}, "total_tokens": 42}, "completed_at": 1799427401}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.023,"first_delta":0.023},"sender":"suite","probe":{"about":"no limit and no effort","claim":{"type":"Scripted","marker":"kcmhgjcbampl"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799427401.027,"conversation":"kcmhgjcbampl"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Go on. kcmhgjcbampl"}], "max_completion_tokens": 4096}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" what what wants"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" user and the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" me and about"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"Fine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmhgjcb"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"ampl"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-d6fb63f750f46e4f70ac7b2e","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427401.042,"conversation":"kcmhgjcbampl"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmhgjcbampl","stream":false}'
  response:
    body:
      string: '{"id": "resp_12", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "completed", "output": [{"type": "reasoning", "id": "item_13", "status": "completed", "summary": [{"type": "summary_text", "text": "Musing kimi sim answer about what let think and about think wants"}]}, {"type": "message", "id": "item_14", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations": [], "text": "Fine. kcmhgjcbampl"}]}], "error": null, "incomplete_details": null, "usage": {"input_tokens": 12, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 30, "output_tokens_details": {"reasoning_tokens": 12}, "total_tokens": 42}, "completed_at": 1799427401}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.015},"sender":"suite","probe":{"about":"no limit and no effort","claim":{"type":"Scripted","marker":"kcmhgjcbampl"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799427401.09,"conversation":"kcmhgjcbampl"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Go on. kcmhgjcbampl"}], "max_completion_tokens": 4096}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" answer about what"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" let think and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" about think wants"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"Fine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmhgjcb"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"ampl"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-9412f00d000e0fff849f1689","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427401.096,"conversation":"kcmhgjcbampl"}'
    status:
      code: 200
      message: ''
...
