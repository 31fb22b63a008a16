version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_94e83bbc476e28b46b25c6ed","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_94e83bbc476e28b46b25c6ed","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_82fae1cdd76b16030ada4ec0","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":"then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":44,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":45,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":46,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"text":"then how how then let it wants think well user think answer the wants it it answer think to how and the user to check well about check well let what wants the about the the let well how answer think the"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":47,"item_id":"rs_82fae1cdd76b16030ada4ec0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"then how how then let it wants think well user think answer the wants it it answer think to how and the user to check well about check well let what wants the about the the let well how answer think the"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":48,"output_index":0,"item":{"type":"reasoning","id":"rs_82fae1cdd76b16030ada4ec0","status":"completed","summary":[{"type":"summary_text","text":"then how how then let it wants think well user think answer the wants it it answer think to how and the user to check well about check well let what wants the about the the let well how answer think the"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":49,"output_index":1,"item":{"type":"function_call","id":"fc_aa4d02d6a8a2fface034374f","status":"in_progress","call_id":"get_weather_0","name":"get_weather","arguments":""}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":50,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"{"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":51,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":52,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"city"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":53,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":54,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":":"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":55,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":56,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"Paris"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":57,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"\""}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":58,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"delta":"}"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","sequence_number":59,"item_id":"fc_aa4d02d6a8a2fface034374f","output_index":1,"arguments":"{\"city\":\"Paris\"}"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":60,"output_index":1,"item":{"type":"function_call","id":"fc_aa4d02d6a8a2fface034374f","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":61,"response":{"id":"resp_94e83bbc476e28b46b25c6ed","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_82fae1cdd76b16030ada4ec0","status":"completed","summary":[{"type":"summary_text","text":"then how how then let it wants think well user think answer the wants it it answer think to how and the user to check well about check well let what wants the about the the let well how answer think the"}],"encrypted_content":null},{"type":"function_call","id":"fc_aa4d02d6a8a2fface034374f","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"}],"usage":{"input_tokens":112,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":74,"output_tokens_details":{"reasoning_tokens":42},"total_tokens":186},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.001,"first_delta":0.001},"expectation":{"model":"kimi-k3.1-pro-highspeed","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":[{"role":"user","content":"Call get_weather for Paris."},{"type":"reasoning","id":"rs_82fae1cdd76b16030ada4ec0","status":"completed","summary":[{"type":"summary_text","text":"then how how then let it wants think well user think answer the wants it it answer think to how and the user to check well about check well let what wants the about the the let well how answer think the"}],"encrypted_content":null},{"type":"function_call","id":"fc_aa4d02d6a8a2fface034374f","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_bd6509d3fe12f71e8d00feea","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_bd6509d3fe12f71e8d00feea","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_6852cd9075ed9aaabc3887d6","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":"it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":27,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"text":"it and best and think best well about about think check me well about about to think what me user best me check"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":28,"item_id":"rs_6852cd9075ed9aaabc3887d6","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"it and best and think best well about about think check me well about about to think what me user best me check"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":29,"output_index":0,"item":{"type":"reasoning","id":"rs_6852cd9075ed9aaabc3887d6","status":"completed","summary":[{"type":"summary_text","text":"it and best and think best well about about think check me well about about to think what me user best me check"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":30,"output_index":1,"item":{"type":"message","id":"msg_279bf0baa87d43be9f1feeff","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":31,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":32,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"delta":"That"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":33,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":34,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"delta":" all"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":35,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"delta":" done"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":36,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":37,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"text":"That is all done."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":38,"item_id":"msg_279bf0baa87d43be9f1feeff","output_index":1,"content_index":0,"part":{"type":"output_text","text":"That is all done.","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":39,"output_index":1,"item":{"type":"message","id":"msg_279bf0baa87d43be9f1feeff","status":"completed","role":"assistant","content":[{"type":"output_text","text":"That is all done.","annotations":[]}]}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":40,"response":{"id":"resp_bd6509d3fe12f71e8d00feea","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_6852cd9075ed9aaabc3887d6","status":"completed","summary":[{"type":"summary_text","text":"it and best and think best well about about think check me well about about to think what me user best me check"}],"encrypted_content":null},{"type":"message","id":"msg_279bf0baa87d43be9f1feeff","status":"completed","role":"assistant","content":[{"type":"output_text","text":"That is all done.","annotations":[]}]}],"usage":{"input_tokens":171,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":23},"total_tokens":214},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.001,"first_delta":0.001},"expectation":{"model":"kimi-k3.1-pro-highspeed","own_output":true,"other_id":"resp_94e83bbc476e28b46b25c6ed"}}'
    status:
      code: 200
      message: ''
...
