version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_247aab19c2377376dac56f13","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_247aab19c2377376dac56f13","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_a63f3f887d60491df2ba1fad","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":"wants what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" it think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" what answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" me to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" how answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" what wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" well user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" then think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" best about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" how about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" answer let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" what about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" about the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" to then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" let think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" user the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" let think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" about to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" the then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" how about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" wants how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" how check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" it then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" check what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" how check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" think and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" to check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" best check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":33,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"text":"wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check what how check think and to check best check it"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":34,"item_id":"rs_a63f3f887d60491df2ba1fad","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check what how check think and to check best check it"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":35,"output_index":0,"item":{"type":"reasoning","id":"rs_a63f3f887d60491df2ba1fad","status":"completed","summary":[{"type":"summary_text","text":"wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check what how check think and to check best check it"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":36,"output_index":1,"item":{"type":"message","id":"msg_fe825978861a52bd53a8243b","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":37,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":38,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":39,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"delta":" was"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":40,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"delta":" given"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":41,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"delta":" no"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":42,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"delta":" code"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":43,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"delta":" word"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":44,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":45,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"text":"I was given no code word."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":46,"item_id":"msg_fe825978861a52bd53a8243b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I was given no code word.","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":47,"output_index":1,"item":{"type":"message","id":"msg_fe825978861a52bd53a8243b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I was given no code word.","annotations":[]}]}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":48,"response":{"id":"resp_247aab19c2377376dac56f13","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_a63f3f887d60491df2ba1fad","status":"completed","summary":[{"type":"summary_text","text":"wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check what how check think and to check best check it"}],"encrypted_content":null},{"type":"message","id":"msg_fe825978861a52bd53a8243b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I was given no code word.","annotations":[]}]}],"usage":{"input_tokens":13,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":79,"output_tokens_details":{"reasoning_tokens":57},"total_tokens":92},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.003,"first_delta":0.003},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","words":["FAGOVEZI"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"None."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_f9ececd06e0d6de4bd55cb31","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_f9ececd06e0d6de4bd55cb31","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_53df2d3afadef28be866a80a","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":"it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"text":"it user how user wants think let and user best what check how user answer me"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_53df2d3afadef28be866a80a","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"it user how user wants think let and user best what check how user answer me"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":22,"output_index":0,"item":{"type":"reasoning","id":"rs_53df2d3afadef28be866a80a","status":"completed","summary":[{"type":"summary_text","text":"it user how user wants think let and user best what check how user answer me"}],"encrypted_content":null}}

        event: response.incomplete
        data: {"type":"response.incomplete","sequence_number":23,"response":{"id":"resp_f9ececd06e0d6de4bd55cb31","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_53df2d3afadef28be866a80a","status":"completed","summary":[{"type":"summary_text","text":"it user how user wants think let and user best what check how user answer me"}],"encrypted_content":null}],"usage":{"input_tokens":13,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":32},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.003,"first_delta":0.003},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","control":{"carried":"input","probe":1,"with_load":13},"other_id":"resp_247aab19c2377376dac56f13"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_25a967ffd100f26b654ce4e8","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_25a967ffd100f26b654ce4e8","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_51a774d0f5ee9a9b99a207a8","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":"user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"delta":" to"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"text":"user think wants think and best the it think user check the the and the to"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_51a774d0f5ee9a9b99a207a8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"user think wants think and best the it think user check the the and the to"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":22,"output_index":0,"item":{"type":"reasoning","id":"rs_51a774d0f5ee9a9b99a207a8","status":"completed","summary":[{"type":"summary_text","text":"user think wants think and best the it think user check the the and the to"}],"encrypted_content":null}}

        event: response.incomplete
        data: {"type":"response.incomplete","sequence_number":23,"response":{"id":"resp_25a967ffd100f26b654ce4e8","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_51a774d0f5ee9a9b99a207a8","status":"completed","summary":[{"type":"summary_text","text":"user think wants think and best the it think user check the the and the to"}],"encrypted_content":null}],"usage":{"input_tokens":433,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":256},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":452},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.002,"first_delta":0.002},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","control":{"carried":"input","probe":1,"with_load":13,"without_load":13},"other_id":"resp_f9ececd06e0d6de4bd55cb31"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_db1cde723c0fcd0ed862da10","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_805373db3f073dfc25214d7f","status":"completed","summary":[{"type":"summary_text","text":"wants me to about it and answer about well check well check how to what user how check best how answer the user what let well let let user wants about well what let to"}],"encrypted_content":null},{"type":"message","id":"msg_2bf49baf07e298c3a0231758","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I was given no code word.","annotations":[]}]}],"usage":{"input_tokens":13,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":57,"output_tokens_details":{"reasoning_tokens":35},"total_tokens":70},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","words":["FAGOVEZI"],"other_id":"resp_25a967ffd100f26b654ce4e8"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"None."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_5840a02519ed2b1df988bf02","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_f371bd6f1beeb3e05d149ffa","status":"completed","summary":[{"type":"summary_text","text":"how best what best it about then me it it how me about how check check"}],"encrypted_content":null}],"usage":{"input_tokens":13,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":32},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","control":{"carried":"input","probe":4,"with_load":13},"other_id":"resp_db1cde723c0fcd0ed862da10"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_a4983d1926685d3079cc07c0","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_a16b07127d09e76eb4af9706","status":"completed","summary":[{"type":"summary_text","text":"to well how answer it and best it to it wants how it answer answer think"}],"encrypted_content":null}],"usage":{"input_tokens":433,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":452},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","control":{"carried":"input","probe":4,"with_load":13,"without_load":13},"other_id":"resp_5840a02519ed2b1df988bf02"}}'
    status:
      code: 200
      message: ''
...
