version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36329/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_74770a8d63d138cc929b5296","object":"response","created_at":1798988584,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":true,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_74770a8d63d138cc929b5296","object":"response","created_at":1798988584,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":true,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_77e4d452c580a9c1f5988bfa","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":"let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" wants"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":26,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"text":"let wants let me answer wants user and well the me how well think then wants answer the it think answer best"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":27,"item_id":"rs_77e4d452c580a9c1f5988bfa","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"let wants let me answer wants user and well the me how well think then wants answer the it think answer best"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":28,"output_index":0,"item":{"type":"reasoning","id":"rs_77e4d452c580a9c1f5988bfa","status":"completed","summary":[{"type":"summary_text","text":"let wants let me answer wants user and well the me how well think then wants answer the it think answer best"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":29,"output_index":1,"item":{"type":"message","id":"msg_b3758016a9184c2524cf37eb","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":30,"item_id":"msg_b3758016a9184c2524cf37eb","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":31,"item_id":"msg_b3758016a9184c2524cf37eb","output_index":1,"content_index":0,"delta":"OK"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":32,"item_id":"msg_b3758016a9184c2524cf37eb","output_index":1,"content_index":0,"text":"OK"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":33,"item_id":"msg_b3758016a9184c2524cf37eb","output_index":1,"content_index":0,"part":{"type":"output_text","text":"OK","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":34,"output_index":1,"item":{"type":"message","id":"msg_b3758016a9184c2524cf37eb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":35,"response":{"id":"resp_74770a8d63d138cc929b5296","object":"response","created_at":1798988584,"completed_at":1798988584,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_77e4d452c580a9c1f5988bfa","status":"completed","summary":[{"type":"summary_text","text":"let wants let me answer wants user and well the me how well think then wants answer the it think answer best"}],"encrypted_content":null},{"type":"message","id":"msg_b3758016a9184c2524cf37eb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]}],"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":38,"output_tokens_details":{"reasoning_tokens":22},"total_tokens":43},"store":true,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.014,"first_delta":0.014},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
