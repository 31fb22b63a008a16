version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","max_output_tokens":16,"input":[{"role":"user","content":"kcmjadobbefb What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","status":"completed"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1","status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true}],"stream":true,"instructions":"Be brief.","include":[]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_d3f37572517643b4ae44f8c5b8451578","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_8ca170bbda514f738735d07aed38bba4","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Musing kimi sim","item_id":"rs_8ca170bbda514f738735d07aed38bba4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" what wants to","item_id":"rs_8ca170bbda514f738735d07aed38bba4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" what check what","item_id":"rs_8ca170bbda514f738735d07aed38bba4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" me user me","item_id":"rs_8ca170bbda514f738735d07aed38bba4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and wants me","item_id":"rs_8ca170bbda514f738735d07aed38bba4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" what","item_id":"rs_8ca170bbda514f738735d07aed38bba4","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_8ca170bbda514f738735d07aed38bba4","summary":[{"text":"Musing kimi sim what wants to what check what me user me and wants me what","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_d3f37572517643b4ae44f8c5b8451578","model":"kimi-k3.1-pro","output":[{"id":"rs_8ca170bbda514f738735d07aed38bba4","summary":[{"text":"Musing kimi sim what wants to what check what me user me and wants me what","type":"summary_text"}],"type":"reasoning"}],"status":"completed","usage":{"input_tokens":132,"input_tokens_details":{"cached_tokens":0},"output_tokens":19,"total_tokens":151}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.048,"first_delta":0.048},"sender":"suite","probe":{"about":"the shape of openai-agents","claim":{"type":"ClientShaped","client":"openai-agents"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327350.27,"conversation":"kcmjadobbefb"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":16,"messages":[{"content":"Be brief.","role":"system"},{"content":"kcmjadobbefb What is the weather in Paris?","role":"user"},{"content":null,"reasoning_content":"Musing kimi sim well well how then what then the well how what answer then to check me and then let about the answer check answer user to the about to then the then it check about to to then wants well well best best think how let","role":"assistant","tool_calls":[{"function":{"arguments":"{\"city\":\"Paris\"}","name":"get_weather"},"id":"get_weather_0","type":"function"}]},{"content":"It is sunny.","role":"tool","tool_call_id":"get_weather_0"}],"model":"kimi-k3.1-pro","stream":true,"stream_options":{"include_usage":true},"tools":[{"function":{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":true},"type":"function"}]}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" what wants to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" what check what"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" me user me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" and wants me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" what"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"length","usage":{"prompt_tokens":132,"completion_tokens":19,"total_tokens":151,"completion_tokens_details":{"reasoning_tokens":16},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-e99e6e0e9ab6f36f20aa3b42","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":132,"completion_tokens":19,"total_tokens":151,"completion_tokens_details":{"reasoning_tokens":16},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327350.299,"conversation":"kcmjadobbefb"}'
    status:
      code: 200
      message: ''
...
