version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"kcmndmofibeh Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_8d5c963681b64b16a43373429448f0d6","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Musing kimi sim well well how then what then","item_id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the well how what answer then to check me","item_id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and then let about the answer check answer user","item_id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to the about to then the then it check","item_id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" about to to then wants well well best best","item_id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" think how let","item_id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","summary":[{"text":"Musing kimi sim well well how then what then the well how what answer then to check me and then let about the answer check answer user to the about to then the then it check about to to then wants well well best best think how let","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"get_weather_0","id":"fc_33fdb26855554907b4e853aebe70bf4f","name":"get_weather","status":"in_progress","type":"function_call"},"output_index":1,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\":\"Paris\"}","item_id":"fc_33fdb26855554907b4e853aebe70bf4f","output_index":1,"type":"response.function_call_arguments.delta"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","id":"fc_33fdb26855554907b4e853aebe70bf4f","name":"get_weather","status":"completed","type":"function_call"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_8d5c963681b64b16a43373429448f0d6","model":"kimi-k3.1-pro","output":[{"id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","summary":[{"text":"Musing kimi sim well well how then what then the well how what answer then to check me and then let about the answer check answer user to the about to then the then it check about to to then wants well well best best think how let","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","id":"fc_33fdb26855554907b4e853aebe70bf4f","name":"get_weather","status":"completed","type":"function_call"}],"status":"completed","usage":{"input_tokens":60,"input_tokens_details":{"cached_tokens":0},"output_tokens":76,"total_tokens":136}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.034,"first_delta":0.034},"sender":"suite","probe":{"about":"a function tool","model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327348.666,"conversation":"kcmndmofibeh"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":1024,"messages":[{"content":"kcmndmofibeh Call get_weather for Paris.","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true},"tools":[{"function":{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim well well how then what then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" the well how what answer then to check me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" and then let about the answer check answer user"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" to the about to then the then it check"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" about to to then wants well well best best"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" think how let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"get_weather_0","type":"function","function":{"name":"get_weather","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","usage":{"prompt_tokens":60,"completion_tokens":76,"total_tokens":136,"completion_tokens_details":{"reasoning_tokens":48},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-6dcd150aeb352dad764e295c","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":60,"completion_tokens":76,"total_tokens":136,"completion_tokens_details":{"reasoning_tokens":48},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327348.686,"conversation":"kcmndmofibeh"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"kcmndmofibeh Call get_weather for Paris."},{"id":"rs_052d87db1a7542e7aec0bcdd31f79b2e","summary":[{"text":"Musing kimi sim well well how then what then the well how what answer then to check me and then let about the answer check answer user to the about to then the then it check about to to then wants well well best best think how let","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","id":"fc_33fdb26855554907b4e853aebe70bf4f","name":"get_weather","status":"completed","type":"function_call"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_826c8b416f584a129f36eb3527b568a6","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Musing kimi sim about how it about check it best","item_id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and think best and how user best and think what","item_id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" user to best wants then about the then it think","item_id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" about wants then then and check check think let about","item_id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" well then the then me what best well answer to","item_id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" best me answer how","item_id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_63230b324f6244c9a46e8b73c73005fc","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"Here is","item_id":"msg_63230b324f6244c9a46e8b73c73005fc","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" what I","item_id":"msg_63230b324f6244c9a46e8b73c73005fc","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" can tell","item_id":"msg_63230b324f6244c9a46e8b73c73005fc","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" you.","item_id":"msg_63230b324f6244c9a46e8b73c73005fc","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","summary":[{"text":"Musing kimi sim about how it about check it best and think best and how user best and think what user to best wants then about the then it think about wants then then and check check think let about well then the then me what best well answer to best me answer how","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"Here is what I can tell you.","type":"output_text"}],"id":"msg_63230b324f6244c9a46e8b73c73005fc","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_826c8b416f584a129f36eb3527b568a6","model":"kimi-k3.1-pro","output":[{"id":"rs_2f050e66cdf24dca911a6a8f40ed3e5c","summary":[{"text":"Musing kimi sim about how it about check it best and think best and how user best and think what user to best wants then about the then it think about wants then then and check check think let about well then the then me what best well answer to best me answer how","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"Here is what I can tell you.","type":"output_text"}],"id":"msg_63230b324f6244c9a46e8b73c73005fc","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":121,"input_tokens_details":{"cached_tokens":0},"output_tokens":77,"total_tokens":198}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.071,"first_delta":0.071},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327348.911,"conversation":"kcmndmofibeh"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":1024,"messages":[{"content":"kcmndmofibeh Call get_weather for Paris.","role":"user"},{"content":null,"reasoning_content":"Musing kimi sim well well how then what then the well how what answer then to check me and then let about the answer check answer user to the about to then the then it check about to to then wants well well best best think how let","role":"assistant","tool_calls":[{"function":{"arguments":"{\"city\":\"Paris\"}","name":"get_weather"},"id":"get_weather_0","type":"function"}]},{"content":"Done.","role":"tool","tool_call_id":"get_weather_0"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true},"tools":[{"function":{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim about how it about check it best"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" and think best and how user best and think what"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" user to best wants then about the then it think"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" about wants then then and check check think let about"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" well then the then me what best well answer to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" best me answer how"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"Here is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" what I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" can tell"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" you."},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":121,"completion_tokens":77,"total_tokens":198,"completion_tokens_details":{"reasoning_tokens":54},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-c1f6aad074a79d67b8073bd9","object":"chat.completion.chunk","created":1799327348,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":121,"completion_tokens":77,"total_tokens":198,"completion_tokens_details":{"reasoning_tokens":54},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327348.96,"conversation":"kcmndmofibeh"}'
    status:
      code: 200
      message: ''
...
