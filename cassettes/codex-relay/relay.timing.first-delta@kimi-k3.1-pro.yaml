version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmampkhpinl","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_b4afbe6b7758458a8395779993db23e1","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_97a120a201d846e5b9d9cee35e1d3a72","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Count: One","item_id":"rs_97a120a201d846e5b9d9cee35e1d3a72","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" two three four","item_id":"rs_97a120a201d846e5b9d9cee35e1d3a72","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" five six seven","item_id":"rs_97a120a201d846e5b9d9cee35e1d3a72","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" eight nine ten","item_id":"rs_97a120a201d846e5b9d9cee35e1d3a72","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" eleven twelve kcmampkh","item_id":"rs_97a120a201d846e5b9d9cee35e1d3a72","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"pinl","item_id":"rs_97a120a201d846e5b9d9cee35e1d3a72","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_2f7801846b4a420c97b8694a06c9ee99","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"One two three","item_id":"msg_2f7801846b4a420c97b8694a06c9ee99","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" four five six","item_id":"msg_2f7801846b4a420c97b8694a06c9ee99","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" seven eight nine","item_id":"msg_2f7801846b4a420c97b8694a06c9ee99","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ten eleven twelve","item_id":"msg_2f7801846b4a420c97b8694a06c9ee99","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" kcmampkhpinl","item_id":"msg_2f7801846b4a420c97b8694a06c9ee99","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_97a120a201d846e5b9d9cee35e1d3a72","summary":[{"text":"Count: One two three four five six seven eight nine ten eleven twelve kcmampkhpinl","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"One two three four five six seven eight nine ten eleven twelve kcmampkhpinl","type":"output_text"}],"id":"msg_2f7801846b4a420c97b8694a06c9ee99","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_b4afbe6b7758458a8395779993db23e1","model":"kimi-k3.1-pro","output":[{"id":"rs_97a120a201d846e5b9d9cee35e1d3a72","summary":[{"text":"Count: One two three four five six seven eight nine ten eleven twelve kcmampkhpinl","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"One two three four five six seven eight nine ten eleven twelve kcmampkhpinl","type":"output_text"}],"id":"msg_2f7801846b4a420c97b8694a06c9ee99","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0},"output_tokens":43,"total_tokens":48}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.031,"first_delta":0.019},"sender":"suite","probe":{"about":"reasoning","claim":{"type":"Scripted","marker":"kcmampkhpinl","handshake":"first delta"},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799327372.915,"conversation":"kcmampkhpinl"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Go on. kcmampkhpinl","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true}}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Count: One"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" two three four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" five six seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" eight nine ten"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" eleven twelve kcmampkh"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"pinl"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"One two three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" four five six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" seven eight nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" ten eleven twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmampkhpinl"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":5,"completion_tokens":43,"total_tokens":48,"completion_tokens_details":{"reasoning_tokens":15},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-9ffda64ce5296cf2016f85a4","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":5,"completion_tokens":43,"total_tokens":48,"completion_tokens_details":{"reasoning_tokens":15},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327372.928,"conversation":"kcmampkhpinl"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmpeehocfbk","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"note","description":"The tool (note) of kcmpeehocfbk.","parameters":{"type":"object","properties":{"text":{"type":"string"}}}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_b66124bf27ca44379f3fa8701410a641","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_e975eb186845474099b594815cf3dec4","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Hm","item_id":"rs_e975eb186845474099b594815cf3dec4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_e975eb186845474099b594815cf3dec4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"One two three","item_id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" four five six","item_id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" seven eight nine","item_id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ten eleven twelve","item_id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" kcmpeehocfbk","item_id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_e975eb186845474099b594815cf3dec4","summary":[{"text":"Hm.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"One two three four five six seven eight nine ten eleven twelve kcmpeehocfbk","type":"output_text"}],"id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_b66124bf27ca44379f3fa8701410a641","model":"kimi-k3.1-pro","output":[{"id":"rs_e975eb186845474099b594815cf3dec4","summary":[{"text":"Hm.","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"One two three four five six seven eight nine ten eleven twelve kcmpeehocfbk","type":"output_text"}],"id":"msg_198cd41d31da4ac6bc85d6a231d7e04d","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":39,"input_tokens_details":{"cached_tokens":0},"output_tokens":30,"total_tokens":69}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.031,"first_delta":0.019},"sender":"suite","probe":{"about":"text beside tools","claim":{"type":"Scripted","marker":"kcmpeehocfbk","handshake":"first delta"},"model":"kimi-k3.1-pro","after_failure":true,"watched":true,"exact_model":true},"sent_at":1799327372.916,"conversation":"kcmpeehocfbk"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Go on. kcmpeehocfbk","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true},"tools":[{"function":{"description":"The tool (note) of kcmpeehocfbk.","name":"note","parameters":{"properties":{"text":{"type":"string"}},"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Hm"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"One two three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" four five six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" seven eight nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" ten eleven twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmpeehocfbk"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":39,"completion_tokens":30,"total_tokens":69,"completion_tokens_details":{"reasoning_tokens":2},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-1878269abefb5168ef878a7d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":39,"completion_tokens":30,"total_tokens":69,"completion_tokens_details":{"reasoning_tokens":2},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327372.93,"conversation":"kcmpeehocfbk"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmndfehjaoj","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_a3188712dd2642f597b130555cc116a2","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_71350e95edde48009e44e0f2d137c76e","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Hm","item_id":"rs_71350e95edde48009e44e0f2d137c76e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_71350e95edde48009e44e0f2d137c76e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_de213d4ea0a64f9b9258660da084afaf","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"One two three","item_id":"msg_de213d4ea0a64f9b9258660da084afaf","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" four five six","item_id":"msg_de213d4ea0a64f9b9258660da084afaf","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" seven eight nine","item_id":"msg_de213d4ea0a64f9b9258660da084afaf","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ten eleven twelve","item_id":"msg_de213d4ea0a64f9b9258660da084afaf","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" kcmndfehjaoj","item_id":"msg_de213d4ea0a64f9b9258660da084afaf","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_71350e95edde48009e44e0f2d137c76e","summary":[{"text":"Hm.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"One two three four five six seven eight nine ten eleven twelve kcmndfehjaoj","type":"output_text"}],"id":"msg_de213d4ea0a64f9b9258660da084afaf","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_a3188712dd2642f597b130555cc116a2","model":"kimi-k3.1-pro","output":[{"id":"rs_71350e95edde48009e44e0f2d137c76e","summary":[{"text":"Hm.","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"One two three four five six seven eight nine ten eleven twelve kcmndfehjaoj","type":"output_text"}],"id":"msg_de213d4ea0a64f9b9258660da084afaf","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0},"output_tokens":30,"total_tokens":35}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.031,"first_delta":0.019},"sender":"suite","probe":{"about":"a client that accepts gzip","claim":{"type":"Scripted","marker":"kcmndfehjaoj","handshake":"first delta"},"model":"kimi-k3.1-pro","accepts_gzip":true,"after_failure":true,"watched":true,"exact_model":true},"sent_at":1799327372.916,"conversation":"kcmndfehjaoj"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Go on. kcmndfehjaoj","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true}}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Hm"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"One two three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" four five six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" seven eight nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" ten eleven twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmndfehjaoj"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":2},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-dd4857b9086847f1f26fdb5d","object":"chat.completion.chunk","created":1799327372,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":5,"completion_tokens":30,"total_tokens":35,"completion_tokens_details":{"reasoning_tokens":2},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327372.927,"conversation":"kcmndfehjaoj"}'
    status:
      code: 200
      message: ''
...
