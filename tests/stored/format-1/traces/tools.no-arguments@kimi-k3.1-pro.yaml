version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_time.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_052dcf71c5326215c8e8dfd2","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_052dcf71c5326215c8e8dfd2","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_15b27359b8df05578e719fb2","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":"it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":40,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"text":"it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about what what let"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":41,"item_id":"rs_15b27359b8df05578e719fb2","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about what what let"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":42,"output_index":0,"item":{"type":"reasoning","id":"rs_15b27359b8df05578e719fb2","status":"completed","summary":[{"type":"summary_text","text":"it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about what what let"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":43,"output_index":1,"item":{"type":"function_call","id":"fc_9d4937814eb47a16c666a332","status":"in_progress","call_id":"get_time_0","name":"get_time","arguments":""}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":44,"item_id":"fc_9d4937814eb47a16c666a332","output_index":1,"delta":"{"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","sequence_number":45,"item_id":"fc_9d4937814eb47a16c666a332","output_index":1,"delta":"}"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","sequence_number":46,"item_id":"fc_9d4937814eb47a16c666a332","output_index":1,"arguments":"{}"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":47,"output_index":1,"item":{"type":"function_call","id":"fc_9d4937814eb47a16c666a332","status":"completed","call_id":"get_time_0","name":"get_time","arguments":"{}"}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":48,"response":{"id":"resp_052dcf71c5326215c8e8dfd2","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_15b27359b8df05578e719fb2","status":"completed","summary":[{"type":"summary_text","text":"it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about what what let"}],"encrypted_content":null},{"type":"function_call","id":"fc_9d4937814eb47a16c666a332","status":"completed","call_id":"get_time_0","name":"get_time","arguments":"{}"}],"usage":{"input_tokens":45,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":61,"output_tokens_details":{"reasoning_tokens":36},"total_tokens":106},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.02,"first_delta":0.02},"expectation":{"model":"kimi-k3.1-pro","about":"a function with no parameters"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call get_time."},{"type":"reasoning","id":"rs_15b27359b8df05578e719fb2","status":"completed","summary":[{"type":"summary_text","text":"it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about what what let"}],"encrypted_content":null},{"type":"function_call","id":"fc_9d4937814eb47a16c666a332","status":"completed","call_id":"get_time_0","name":"get_time","arguments":"{}"},{"type":"function_call_output","call_id":"get_time_0","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_2a2fced4392740559152ce97","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_2a2fced4392740559152ce97","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_31f55561478c0ca44c1968c5","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":"answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"text":"answer let the the then wants and well it and well let to check well wants"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_31f55561478c0ca44c1968c5","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"answer let the the then wants and well it and well let to check well wants"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":22,"output_index":0,"item":{"type":"reasoning","id":"rs_31f55561478c0ca44c1968c5","status":"completed","summary":[{"type":"summary_text","text":"answer let the the then wants and well it and well let to check well wants"}],"encrypted_content":null}}

        event: response.incomplete
        data: {"type":"response.incomplete","sequence_number":23,"response":{"id":"resp_2a2fced4392740559152ce97","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_31f55561478c0ca44c1968c5","status":"completed","summary":[{"type":"summary_text","text":"answer let the the then wants and well it and well let to check well wants"}],"encrypted_content":null}],"usage":{"input_tokens":91,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":110},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.003,"first_delta":0.003},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_052dcf71c5326215c8e8dfd2"}}'
    status:
      code: 200
      message: ''
...
