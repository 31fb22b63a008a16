version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"kcmnihepeood Hello."}]},{"role":"user","content":"kcmnihepeood What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1","client_metadata":{"session_id":"1"},"reasoning":{"summary":"auto"},"include":["reasoning.encrypted_content"]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_58c2e58ae1a44889b4142ebb516b9671","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_8ae37bdbe22f4b638d5742016737f3ae","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Musing kimi sim","item_id":"rs_8ae37bdbe22f4b638d5742016737f3ae","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" well wants think","item_id":"rs_8ae37bdbe22f4b638d5742016737f3ae","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" let the best","item_id":"rs_8ae37bdbe22f4b638d5742016737f3ae","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" let well best","item_id":"rs_8ae37bdbe22f4b638d5742016737f3ae","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" think answer how","item_id":"rs_8ae37bdbe22f4b638d5742016737f3ae","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" me","item_id":"rs_8ae37bdbe22f4b638d5742016737f3ae","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_8ae37bdbe22f4b638d5742016737f3ae","summary":[{"text":"Musing kimi sim well wants think let the best let well best think answer how me","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_58c2e58ae1a44889b4142ebb516b9671","model":"kimi-k3.1-pro","output":[{"id":"rs_8ae37bdbe22f4b638d5742016737f3ae","summary":[{"text":"Musing kimi sim well wants think let the best let well best think answer how me","type":"summary_text"}],"type":"reasoning"}],"status":"completed","usage":{"input_tokens":223,"input_tokens_details":{"cached_tokens":0},"output_tokens":19,"total_tokens":242}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.052,"first_delta":0.052},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327349.129,"conversation":"kcmnihepeood"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":16,"messages":[{"content":"Be brief.","role":"system"},{"content":"kcmnihepeood Hello.","role":"user"},{"content":"kcmnihepeood What is the weather in Paris?","role":"user"},{"content":null,"reasoning_content":"Musing kimi sim well well how then what then the well how what answer then to check me and then let about the answer check answer user to the about to then the then it check about to to then wants well well best best think how let","role":"assistant","tool_calls":[{"function":{"arguments":"{\"city\":\"Paris\"}","name":"get_weather"},"id":"get_weather_0","type":"function"}]},{"content":"It is sunny.","role":"tool","tool_call_id":"get_weather_0"}],"model":"kimi-k3.1-pro","stream":true,"stream_options":{"include_usage":true},"tools":[{"function":{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}},"type":"function"},{"function":{"description":"Create a file by giving a patch.","name":"apply_patch","parameters":{"additionalProperties":false,"properties":{"patch":{"type":"string"}},"required":["patch"],"type":"object"}},"type":"function"},{"function":{"description":"Ask.","name":"errands-ask_user","parameters":{"additionalProperties":false,"properties":{"question":{"description":"What.","type":"string"}},"required":["question"],"type":"object"},"strict":false},"type":"function"}]}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" well wants think"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" let the best"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" let well best"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" think answer how"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"length","usage":{"prompt_tokens":223,"completion_tokens":19,"total_tokens":242,"completion_tokens_details":{"reasoning_tokens":16},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-08e5c212bdb534fbf6df09af","object":"chat.completion.chunk","created":1799327349,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":223,"completion_tokens":19,"total_tokens":242,"completion_tokens_details":{"reasoning_tokens":16},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327349.175,"conversation":"kcmnihepeood"}'
    status:
      code: 200
      message: ''
...
