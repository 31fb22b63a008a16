version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_e44d888e68896d230839ab0e","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_e44d888e68896d230839ab0e","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_0374de9705970bb1d30f3a76","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":"answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" to"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":41,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"text":"answer how answer how think what and what best let well and what user well me me me how wants and what wants then it answer let to and best think well check and then best then"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":42,"item_id":"rs_0374de9705970bb1d30f3a76","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"answer how answer how think what and what best let well and what user well me me me how wants and what wants then it answer let to and best think well check and then best then"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":43,"output_index":0,"item":{"type":"reasoning","id":"rs_0374de9705970bb1d30f3a76","status":"completed","summary":[{"type":"summary_text","text":"answer how answer how think what and what best let well and what user well me me me how wants and what wants then it answer let to and best think well check and then best then"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":44,"output_index":1,"item":{"type":"message","id":"msg_c574f6441d954adb9caab637","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":45,"item_id":"msg_c574f6441d954adb9caab637","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":46,"item_id":"msg_c574f6441d954adb9caab637","output_index":1,"content_index":0,"delta":"OK"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":47,"item_id":"msg_c574f6441d954adb9caab637","output_index":1,"content_index":0,"text":"OK"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":48,"item_id":"msg_c574f6441d954adb9caab637","output_index":1,"content_index":0,"part":{"type":"output_text","text":"OK","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":49,"output_index":1,"item":{"type":"message","id":"msg_c574f6441d954adb9caab637","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":50,"response":{"id":"resp_e44d888e68896d230839ab0e","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_0374de9705970bb1d30f3a76","status":"completed","summary":[{"type":"summary_text","text":"answer how answer how think what and what best let well and what user well me me me how wants and what wants then it answer let to and best think well check and then best then"}],"encrypted_content":null},{"type":"message","id":"msg_c574f6441d954adb9caab637","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]}],"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":53,"output_tokens_details":{"reasoning_tokens":37},"total_tokens":58},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro-highspeed","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.001,"first_delta":0.001},"expectation":{"model":"kimi-k3.1-pro-highspeed"}}'
    status:
      code: 200
      message: ''
...
