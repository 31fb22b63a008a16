version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40031/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmiccbhalla","stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_2d23283882f8ff9df30b1ba9","object":"response","created_at":1799069994,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_2d23283882f8ff9df30b1ba9","object":"response","created_at":1799069994,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_9692748f8e2ecccd2f54e61f","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":"Musing"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" kimi"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" sim"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":16,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"text":"Musing kimi sim it check well how it answer about the best"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":17,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim it check well how it answer about the best"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":18,"output_index":0,"item":{"type":"reasoning","id":"rs_9692748f8e2ecccd2f54e61f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it check well how it answer about the best"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":19,"output_index":1,"item":{"type":"message","id":"msg_c6ddbbc001bc44a4acd6f4f3","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":20,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":21,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":"Fine"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":22,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":23,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":" kcmiccbh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":24,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":"alla"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":25,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"text":"Fine. kcmiccbhalla"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":26,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":27,"output_index":1,"item":{"type":"message","id":"msg_c6ddbbc001bc44a4acd6f4f3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}]}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":28,"response":{"id":"resp_2d23283882f8ff9df30b1ba9","object":"response","created_at":1799069994,"completed_at":1799069994,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_9692748f8e2ecccd2f54e61f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it check well how it answer about the best"}],"encrypted_content":null},{"type":"message","id":"msg_c6ddbbc001bc44a4acd6f4f3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}]}],"usage":{"input_tokens":6,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":31,"output_tokens_details":{"reasoning_tokens":12},"total_tokens":37},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":2,"timing":{"total":0.017,"first_delta":0.017},"sender":"suite","probe":{"about":"no limit and no effort","claim":{"type":"Scripted","marker":"kcmiccbhalla"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmiccbhalla","stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_2d23283882f8ff9df30b1ba9","object":"response","created_at":1799069994,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.in_progress
        data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_2d23283882f8ff9df30b1ba9","object":"response","created_at":1799069994,"completed_at":null,"status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"type":"reasoning","id":"rs_9692748f8e2ecccd2f54e61f","status":"in_progress","summary":[],"encrypted_content":null}}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""}}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":"Musing"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" kimi"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" sim"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" check"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" well"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" how"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" it"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" answer"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" about"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" the"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"delta":" best"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","sequence_number":16,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"text":"Musing kimi sim it check well how it answer about the best"}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","sequence_number":17,"item_id":"rs_9692748f8e2ecccd2f54e61f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim it check well how it answer about the best"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":18,"output_index":0,"item":{"type":"reasoning","id":"rs_9692748f8e2ecccd2f54e61f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it check well how it answer about the best"}],"encrypted_content":null}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","sequence_number":19,"output_index":1,"item":{"type":"message","id":"msg_c6ddbbc001bc44a4acd6f4f3","status":"in_progress","role":"assistant","content":[]}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","sequence_number":20,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":21,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":"Fine"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":22,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":23,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":" kcmiccbh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","sequence_number":24,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"delta":"alla"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","sequence_number":25,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"text":"Fine. kcmiccbhalla"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","sequence_number":26,"item_id":"msg_c6ddbbc001bc44a4acd6f4f3","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","sequence_number":27,"output_index":1,"item":{"type":"message","id":"msg_c6ddbbc001bc44a4acd6f4f3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}]}}

        event: response.completed
        data: {"type":"response.completed","sequence_number":28,"response":{"id":"resp_2d23283882f8ff9df30b1ba9","object":"response","created_at":1799069994,"completed_at":1799069994,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_9692748f8e2ecccd2f54e61f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it check well how it answer about the best"}],"encrypted_content":null},{"type":"message","id":"msg_c6ddbbc001bc44a4acd6f4f3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}]}],"usage":{"input_tokens":6,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":31,"output_tokens_details":{"reasoning_tokens":12},"total_tokens":37},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":2,"timing":{"total":0,"started":0.017},"sender":"gateway","hop":"back","probe":{}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:40031/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmiccbhalla","stream":false}'
  response:
    body:
      string: '{"id":"resp_98c2333eb55dac759a0af573","object":"response","created_at":1799069994,"completed_at":1799069994,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_560f3200aebcd80ef65b391c","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim the check me and it well what user well"}],"encrypted_content":null},{"type":"message","id":"msg_0103e0bc0363509d6e335a8d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}]}],"usage":{"input_tokens":6,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":31,"output_tokens_details":{"reasoning_tokens":12},"total_tokens":37},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":2,"timing":{"total":0.001},"sender":"suite","probe":{"about":"no limit and no effort","claim":{"type":"Scripted","marker":"kcmiccbhalla"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmiccbhalla","stream":false}'
  response:
    body:
      string: '{"id":"resp_98c2333eb55dac759a0af573","object":"response","created_at":1799069994,"completed_at":1799069994,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_560f3200aebcd80ef65b391c","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim the check me and it well what user well"}],"encrypted_content":null},{"type":"message","id":"msg_0103e0bc0363509d6e335a8d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Fine. kcmiccbhalla","annotations":[]}]}],"usage":{"input_tokens":6,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":31,"output_tokens_details":{"reasoning_tokens":12},"total_tokens":37},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":null,"text":{"format":{"type":"text"}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":2,"timing":{"total":0,"started":0.002},"sender":"gateway","hop":"back","probe":{}}'
    status:
      code: 200
      message: ''
...
