version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_weather for Paris and for Tokyo, both at once.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_7RwBRtTcK-tSlWG-_-Sm78Uh_liRp78886AAOW5ZgeLMFvrXKApQHCAQ6FWkKh48rEKJx1q8CKE7NqYbGT01QgQuC04bOrvrwWFvV6df0q-LRTk7_E4dR1HseSECyjw41Bttfz-UGa5hKBfCm02TRGsIELOfiFSfYaRKXJSoeI-ejUGSmvqr8Evn9RMBLv-2qsQG0TdV4ZqZWqYle4c4t2g2JqvV5lHcnjWHpiQF-pVEyXLRA5VrDsKXW8sIJlbgOzQV_FnJKwGCL2sz18pHlZVTlXtX4BIxpOOQil_ARYI-_mC7nFXto6ge15o_tllVtTseRXvczTVB8gr_YKinkHXXZDYLrphJAt7Pf2UK2cm4YNN-yWxQHtKmgdWHfYyvbwwPhx5jrH7NVWvbgziP17SbMLQdrjTuFOrz88FU","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_7RwBRtTcK-tSlWG-_-Sm78Uh_liRp78886AAOW5ZgeLMFvrXKApQHCAQ6FWkKh48rEKJx1q8CKE7NqYbGT01QgQuC04bOrvrwWFvV6df0q-LRTk7_E4dR1HseSECyjw41Bttfz-UGa5hKBfCm02TRGsIELOfiFSfYaRKXJSoeI-ejUGSmvqr8Evn9RMBLv-2qsQG0TdV4ZqZWqYle4c4t2g2JqvV5lHcnjWHpiQF-pVEyXLRA5VrDsKXW8sIJlbgOzQV_FnJKwGCL2sz18pHlZVTlXtX4BIxpOOQil_ARYI-_mC7nFXto6ge15o_tllVtTseRXvczTVB8gr_YKinkHXXZDYLrphJAt7Pf2UK2cm4YNN-yWxQHtKmgdWHfYyvbwwPhx5jrH7NVWvbgziP17SbMLQdrjTuFOrz88FU","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_f6a87ed25f560a48a2b37dff","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":"Musing kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" sim the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" what wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" answer check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" think about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" check me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" about the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" it how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" what what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" user think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" the to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" check think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" and about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" wants and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" answer the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" let the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" user wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" well well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" how let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" user what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" wants and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" well about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" it what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" the think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":29,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"text":"Musing kimi sim the what wants answer check think about check me about the it how what what user think the to check think and about wants and answer the let the user wants well well how let user what wants and well about it what the think the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":30,"item_id":"rs_f6a87ed25f560a48a2b37dff","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim the what wants answer check think about check me about the it how what what user think the to check think and about wants and answer the let the user wants well well how let user what wants and well about it what the think the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":31,"item":{"type":"reasoning","id":"rs_f6a87ed25f560a48a2b37dff","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim the what wants answer check think about check me about the it how what what user think the to check think and about wants and answer the let the user wants well well how let user what wants and well about it what the think the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_806e3bc8bf62ae917283f52a","status":"in_progress","role":"assistant","content":[]},"sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"delta":"I","sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"delta":" will","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"delta":" look","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"delta":" into","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"delta":" it","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"delta":".","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"text":"I will look into it.","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_806e3bc8bf62ae917283f52a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I will look into it.","annotations":[]},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":42,"item":{"type":"message","id":"msg_806e3bc8bf62ae917283f52a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I will look into it.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":2,"item":{"type":"function_call","id":"fc_8c28c8681d19bb2d4c4e1baa","status":"in_progress","call_id":"get_weather_0","name":"get_weather","arguments":""},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"{","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"\"","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"city","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"\"","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":":","sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"\"","sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"Paris","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"\"","sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"delta":"}","sequence_number":52,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":3,"item":{"type":"function_call","id":"fc_509f82a4c80930b2520b9a95","status":"in_progress","call_id":"get_weather_1","name":"get_weather","arguments":""},"sequence_number":53,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"{","sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"\"","sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"city","sequence_number":56,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"\"","sequence_number":57,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":":","sequence_number":58,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"\"","sequence_number":59,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"Tokyo","sequence_number":60,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"\"","sequence_number":61,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"delta":"}","sequence_number":62,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_8c28c8681d19bb2d4c4e1baa","output_index":2,"arguments":"{\"city\":\"Paris\"}","sequence_number":63,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":2,"sequence_number":64,"item":{"type":"function_call","id":"fc_8c28c8681d19bb2d4c4e1baa","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_509f82a4c80930b2520b9a95","output_index":3,"arguments":"{\"city\":\"Tokyo\"}","sequence_number":65,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":3,"sequence_number":66,"item":{"type":"function_call","id":"fc_509f82a4c80930b2520b9a95","status":"completed","call_id":"get_weather_1","name":"get_weather","arguments":"{\"city\":\"Tokyo\"}"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_7RwBRtTcK-tSlWG-_-Sm78Uh_liRp78886AAOW5ZgeLMFvrXKApQHCAQ6FWkKh48rEKJx1q8CKE7NqYbGT01QgQuC04bOrvrwWFvV6df0q-LRTk7_E4dR1HseSECyjw41Bttfz-UGa5hKBfCm02TRGsIELOfiFSfYaRKXJSoeI-ejUGSmvqr8Evn9RMBLv-2qsQG0TdV4ZqZWqYle4c4t2g2JqvV5lHcnjWHpiQF-pVEyXLRA5VrDsKXW8sIJlbgOzQV_FnJKwGCL2sz18pHlZVTlXtX4BIxpOOQil_ARYI-_mC7nFXto6ge15o_tllVtTseRXvczTVB8gr_YKinkHXXZDYLrphJAt7Pf2UK2cm4YNN-yWxQHtKmgdWHfYyvbwwPhx5jrH7NVWvbgziP17SbMLQdrjTuFOrz88FU","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_f6a87ed25f560a48a2b37dff","summary":[{"text":"Musing kimi sim the what wants answer check think about check me about the it how what what user think the to check think and about wants and answer the let the user wants well well how let user what wants and well about it what the think the","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_806e3bc8bf62ae917283f52a","content":[{"annotations":[],"text":"I will look into it.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_8c28c8681d19bb2d4c4e1baa","status":"completed"},{"arguments":"{\"city\":\"Tokyo\"}","call_id":"get_weather_1","name":"get_weather","type":"function_call","id":"fc_509f82a4c80930b2520b9a95","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":66,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":120,"output_tokens_details":{"reasoning_tokens":49},"total_tokens":186},"store":false,"completed_at":1799404460,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":67,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.259,"first_delta":0.108},"sender":"suite","probe":{"about":"a function tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404460.326,"conversation":"kcmgnhlnnkib"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call get_weather for Paris and for Tokyo, both at once."},{"id":"rs_f6a87ed25f560a48a2b37dff","summary":[{"text":"Musing kimi sim the what wants answer check think about check me about the it how what what user think the to check think and about wants and answer the let the user wants well well how let user what wants and well about it what the think the","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_806e3bc8bf62ae917283f52a","content":[{"annotations":[],"text":"I will look into it.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_8c28c8681d19bb2d4c4e1baa","status":"completed"},{"arguments":"{\"city\":\"Tokyo\"}","call_id":"get_weather_1","name":"get_weather","type":"function_call","id":"fc_509f82a4c80930b2520b9a95","status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."},{"type":"function_call_output","call_id":"get_weather_1","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_PGQ1QwDT7aSaZzDprYZLJFflTcvSkgbw9djh1LG4mzTr6ARPehJCg8jkxhuL2gL050wy8r3EcWJimxr0TrLR7eZ_9WtMmps-uEECd1Rn4zkNVXFGMis0INMKuVVWqqu9XrRUdf7Jr1-4L7y7V7nKbCr66tSJI21Am-2fMWRkGUxmH03MlJ_6pEbfB5lKi5UdoxGPFRijNTJFmoyMMPTWVr1nKRgj3kpdCb390-62Hh8E071JAlyj03HFnUmnulTXjtaOGPhEJuugF5dQzKHFVp4JUh-U94kJo1CF8lngk1dHEoyT8GDdEDqN8Whwj9bUSKbZLJBBVScMvQrFi0_um6bD5zE9eVH0aCTcD9tSBOc9PC-wnu1VtMQU--ozcgJ6JIdWHXicaYNwEd9i_a97OQ6gSZcxlUezuUP_9Gh8","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_PGQ1QwDT7aSaZzDprYZLJFflTcvSkgbw9djh1LG4mzTr6ARPehJCg8jkxhuL2gL050wy8r3EcWJimxr0TrLR7eZ_9WtMmps-uEECd1Rn4zkNVXFGMis0INMKuVVWqqu9XrRUdf7Jr1-4L7y7V7nKbCr66tSJI21Am-2fMWRkGUxmH03MlJ_6pEbfB5lKi5UdoxGPFRijNTJFmoyMMPTWVr1nKRgj3kpdCb390-62Hh8E071JAlyj03HFnUmnulTXjtaOGPhEJuugF5dQzKHFVp4JUh-U94kJo1CF8lngk1dHEoyT8GDdEDqN8Whwj9bUSKbZLJBBVScMvQrFi0_um6bD5zE9eVH0aCTcD9tSBOc9PC-wnu1VtMQU--ozcgJ6JIdWHXicaYNwEd9i_a97OQ6gSZcxlUezuUP_9Gh8","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_f4ea263a1471e4d6376814a3","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"text":"Musing kimi sim what user then answer then check check and user the answer me about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_f4ea263a1471e4d6376814a3","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim what user then answer then check check and user the answer me about"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_f4ea263a1471e4d6376814a3","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim what user then answer then check check and user the answer me about"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_PGQ1QwDT7aSaZzDprYZLJFflTcvSkgbw9djh1LG4mzTr6ARPehJCg8jkxhuL2gL050wy8r3EcWJimxr0TrLR7eZ_9WtMmps-uEECd1Rn4zkNVXFGMis0INMKuVVWqqu9XrRUdf7Jr1-4L7y7V7nKbCr66tSJI21Am-2fMWRkGUxmH03MlJ_6pEbfB5lKi5UdoxGPFRijNTJFmoyMMPTWVr1nKRgj3kpdCb390-62Hh8E071JAlyj03HFnUmnulTXjtaOGPhEJuugF5dQzKHFVp4JUh-U94kJo1CF8lngk1dHEoyT8GDdEDqN8Whwj9bUSKbZLJBBVScMvQrFi0_um6bD5zE9eVH0aCTcD9tSBOc9PC-wnu1VtMQU--ozcgJ6JIdWHXicaYNwEd9i_a97OQ6gSZcxlUezuUP_9Gh8","created_at":1799404460,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_f4ea263a1471e4d6376814a3","summary":[{"text":"Musing kimi sim what user then answer then check check and user the answer me about","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":145,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":164},"store":false,"completed_at":1799404460,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.158,"first_delta":0.094},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404460.601,"conversation":"kcmgnhlnnkib"}'
    status:
      code: 200
      message: ''
...
