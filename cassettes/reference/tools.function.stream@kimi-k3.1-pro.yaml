version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_6711958f22369e23a89aa0e5","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_6711958f22369e23a89aa0e5","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_d010f49f91f94feb633a8e7e","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":"me to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" me user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" then what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" how how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" best it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" answer answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" how check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" me it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" it then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" to how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" let best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" wants me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" user about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" me check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" it about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" wants think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" the how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" think to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" the what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" the answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" about check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" wants wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" think about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" and and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" answer me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" how about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":31,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"text":"me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me how about let"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":32,"item_id":"rs_d010f49f91f94feb633a8e7e","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me how about let"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":33,"output_index":0,"item":{"type":"reasoning","id":"rs_d010f49f91f94feb633a8e7e","status":"completed","summary":[{"type":"summary_text","text":"me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me how about let"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":34,"output_index":1,"item":{"type":"message","id":"msg_9d84b3aa9a90be388005deb4","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":35,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":36,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":37,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"delta":" will"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":38,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"delta":" look"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":39,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"delta":" into"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":40,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"delta":" it"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":41,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":42,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"text":"I will look into it."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":43,"item_id":"msg_9d84b3aa9a90be388005deb4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I will look into it.","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":44,"output_index":1,"item":{"type":"message","id":"msg_9d84b3aa9a90be388005deb4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I will look into it.","annotations":[]}]}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":45,"output_index":2,"item":{"type":"function_call","id":"fc_ded423976deda6d4afca597f","status":"in_progress","call_id":"get_weather_0","name":"get_weather","arguments":""}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":46,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"{"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":47,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":48,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"city"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":49,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":50,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":":"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":51,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":52,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"Paris"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":53,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":54,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"delta":"}"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","sequence_number":55,"item_id":"fc_ded423976deda6d4afca597f","output_index":2,"arguments":"{\"city\":\"Paris\"}"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":56,"output_index":2,"item":{"type":"function_call","id":"fc_ded423976deda6d4afca597f","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":57,"response":{"id":"resp_6711958f22369e23a89aa0e5","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_d010f49f91f94feb633a8e7e","status":"completed","summary":[{"type":"summary_text","text":"me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me how about let"}],"encrypted_content":null},{"type":"message","id":"msg_9d84b3aa9a90be388005deb4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I will look into it.","annotations":[]}]},{"type":"function_call","id":"fc_ded423976deda6d4afca597f","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"}],"usage":{"input_tokens":112,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":103,"output_tokens_details":{"reasoning_tokens":53},"total_tokens":215},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.013,"first_delta":0.013},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call get_weather for Paris."},{"type":"reasoning","id":"rs_d010f49f91f94feb633a8e7e","status":"completed","summary":[{"type":"summary_text","text":"me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me how about let"}],"encrypted_content":null},{"type":"message","id":"msg_9d84b3aa9a90be388005deb4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I will look into it.","annotations":[]}]},{"type":"function_call","id":"fc_ded423976deda6d4afca597f","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_d1a31be71750980dbf59a4d4","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_d1a31be71750980dbf59a4d4","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_21cb4520aaa614a4c9e49a73","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":"it me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" let let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" think wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" best answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" best wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" what what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" me best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" check then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" answer best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" what then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" answer and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" and let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" best well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" to then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" what answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" how to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" check user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" the the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" about and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" wants then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" it wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" how user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" about to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" and what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" best and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"delta":" how what"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":30,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"text":"it me let let think wants best answer best wants what what me best check then answer best what then answer and and let best well to then what answer how to check user the the about and wants then it wants how user about to and what best and how what"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":31,"item_id":"rs_21cb4520aaa614a4c9e49a73","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"it me let let think wants best answer best wants what what me best check then answer best what then answer and and let best well to then what answer how to check user the the about and wants then it wants how user about to and what best and how what"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":32,"output_index":0,"item":{"type":"reasoning","id":"rs_21cb4520aaa614a4c9e49a73","status":"completed","summary":[{"type":"summary_text","text":"it me let let think wants best answer best wants what what me best check then answer best what then answer and and let best well to then what answer how to check user the the about and wants then it wants how user about to and what best and how what"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":33,"output_index":1,"item":{"type":"message","id":"msg_6d6b4422a674f7ad1abcb85b","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":34,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":35,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"delta":"That"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":36,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":37,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"delta":" all"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":38,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"delta":" done"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":39,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":40,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"text":"That is all done."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":41,"item_id":"msg_6d6b4422a674f7ad1abcb85b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"That is all done.","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":42,"output_index":1,"item":{"type":"message","id":"msg_6d6b4422a674f7ad1abcb85b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"That is all done.","annotations":[]}]}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":43,"response":{"id":"resp_d1a31be71750980dbf59a4d4","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_21cb4520aaa614a4c9e49a73","status":"completed","summary":[{"type":"summary_text","text":"it me let let think wants best answer best wants what what me best check then answer best what then answer and and let best well to then what answer how to check user the the about and wants then it wants how user about to and what best and how what"}],"encrypted_content":null},{"type":"message","id":"msg_6d6b4422a674f7ad1abcb85b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"That is all done.","annotations":[]}]}],"usage":{"input_tokens":189,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":72,"output_tokens_details":{"reasoning_tokens":52},"total_tokens":261},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.001,"first_delta":0.001},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_6711958f22369e23a89aa0e5"}}'
    status:
      code: 200
      message: ''
...
