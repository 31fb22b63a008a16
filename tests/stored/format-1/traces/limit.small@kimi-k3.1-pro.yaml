version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_4eccac872a1a84e03b883665","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_4eccac872a1a84e03b883665","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_1133b2fe96341954a1ce0240","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_1133b2fe96341954a1ce0240","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_1133b2fe96341954a1ce0240","output_index":0,"summary_index":0,"delta":"let"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":5,"item_id":"rs_1133b2fe96341954a1ce0240","output_index":0,"summary_index":0,"text":"let"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":6,"item_id":"rs_1133b2fe96341954a1ce0240","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"let"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"type":"reasoning","id":"rs_1133b2fe96341954a1ce0240","status":"completed","summary":[{"type":"summary_text","text":"let"}],"encrypted_content":null}}

        event: response.incomplete
        data: {"type":"response.incomplete","sequence_number":8,"response":{"id":"resp_4eccac872a1a84e03b883665","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_1133b2fe96341954a1ce0240","status":"completed","summary":[{"type":"summary_text","text":"let"}],"encrypted_content":null}],"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":1},"total_tokens":29},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.005,"first_delta":0.005},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:45491/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":12,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_22a15d5aca002b3ff253a809","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":12,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_22a15d5aca002b3ff253a809","object":"response","created_at":1799069992,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":12,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_fde4a711bd6d8d34f6d156a3","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":"user"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" and"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" me"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" what"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" then"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" let"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"delta":" think"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":16,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"text":"user and the well me answer think best what then let think"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":17,"item_id":"rs_fde4a711bd6d8d34f6d156a3","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"user and the well me answer think best what then let think"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":18,"output_index":0,"item":{"type":"reasoning","id":"rs_fde4a711bd6d8d34f6d156a3","status":"completed","summary":[{"type":"summary_text","text":"user and the well me answer think best what then let think"}],"encrypted_content":null}}

        event: response.incomplete
        data: {"type":"response.incomplete","sequence_number":19,"response":{"id":"resp_22a15d5aca002b3ff253a809","object":"response","created_at":1799069992,"completed_at":1799069992,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"output":[{"type":"reasoning","id":"rs_fde4a711bd6d8d34f6d156a3","status":"completed","summary":[{"type":"summary_text","text":"user and the well me answer think best what then let think"}],"encrypted_content":null}],"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":12},"total_tokens":40},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":12,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.004,"first_delta":0.004},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true,"output_tokens_above":4,"input_and_reasoning":[25,1],"other_id":"resp_4eccac872a1a84e03b883665"}}'
    status:
      code: 200
      message: ''
...
