version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_09182a572579b6b77e66b369","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3","temperature":1,"top_p":0.95,"service_tier":"default"}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_09182a572579b6b77e66b369","object":"response","created_at":1798988555,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3","temperature":1,"top_p":0.95,"service_tier":"default"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_bada8693635e9a8e8a74bc67","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":"the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"text":"the the let answer me how answer user about me think and answer let think about"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_bada8693635e9a8e8a74bc67","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"the the let answer me how answer user about me think and answer let think about"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":22,"output_index":0,"item":{"type":"reasoning","id":"rs_bada8693635e9a8e8a74bc67","status":"completed","summary":[{"type":"summary_text","text":"the the let answer me how answer user about me think and answer let think about"}],"encrypted_content":null}}

        event: response.incomplete
        data: {"type":"response.incomplete","sequence_number":23,"response":{"id":"resp_09182a572579b6b77e66b369","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_bada8693635e9a8e8a74bc67","status":"completed","summary":[{"type":"summary_text","text":"the the let answer me how answer user about me think and answer let think about"}],"encrypted_content":null}],"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":44},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":16,"model":"kimi-k3","temperature":1,"top_p":0.95,"service_tier":"default"}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.002,"first_delta":0.002},"expectation":{"model":"kimi-k3","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
...
