version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"You must call apply_patch with exactly this input: *** Begin Patch\n*** Add File: note.txt\n+  GIZORULU == 1\n*** End Patch\n","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_sj9wKOT8sByqWfFeZxfokcbgfLPxuSjD65E9mC1-kcpIjLM7Lhl16Aq22CsrGAJ3DVcUP8PrqGggSwiprvXvg-nujlatXufStogpn6LlAZ029sX-NS8YO05on58fG5hZiC0iGKJaZUp9aKRKESRamSlq0J7PoVPrAFT1p8tw4R_RR_o6AYQivhC-xZmmgz6yaosSCJrrDvtn3WIrzl0RQrL_v4CsbC4qHwTeoH8x1EWTcyXq51mX10J0O_EejEDTOLyLWeJQLxxWhZSDSK2yr0AIRidl2uKF7LDsyVCQFqKdogcRN9WSeOsfMg6Tbs9gQeDz0wbseK2ggSKvw1J15HT11um68C-0LKlIYnkCtbuizQ9cKk2uMaR4hZcLc4HmY2HWhuChg1qFsgz0OYC0-uQsuKHAq_LbTyfubSbY","created_at":1799404496,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_sj9wKOT8sByqWfFeZxfokcbgfLPxuSjD65E9mC1-kcpIjLM7Lhl16Aq22CsrGAJ3DVcUP8PrqGggSwiprvXvg-nujlatXufStogpn6LlAZ029sX-NS8YO05on58fG5hZiC0iGKJaZUp9aKRKESRamSlq0J7PoVPrAFT1p8tw4R_RR_o6AYQivhC-xZmmgz6yaosSCJrrDvtn3WIrzl0RQrL_v4CsbC4qHwTeoH8x1EWTcyXq51mX10J0O_EejEDTOLyLWeJQLxxWhZSDSK2yr0AIRidl2uKF7LDsyVCQFqKdogcRN9WSeOsfMg6Tbs9gQeDz0wbseK2ggSKvw1J15HT11um68C-0LKlIYnkCtbuizQ9cKk2uMaR4hZcLc4HmY2HWhuChg1qFsgz0OYC0-uQsuKHAq_LbTyfubSbY","created_at":1799404496,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_122dea7ea8cf516fccdb6d9c","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":24,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"text":"Musing kimi sim me wants wants then what how then how the about let about then wants then user check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":25,"item_id":"rs_122dea7ea8cf516fccdb6d9c","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim me wants wants then what how then how the about let about then wants then user check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":26,"item":{"type":"reasoning","id":"rs_122dea7ea8cf516fccdb6d9c","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim me wants wants then what how then how the about let about then wants then user check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"custom_tool_call","id":"ctc_b2b173c375135615f8f25adf","status":"in_progress","call_id":"apply_patch_0","name":"apply_patch","input":""},"sequence_number":27,"model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":28,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":29,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":30,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":31,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" Begin","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":32,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" Patch","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":33,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"\n*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":34,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":35,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":36,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" Add","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":37,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" File","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":38,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":":","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":39,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" note","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":40,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":41,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"txt","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":42,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"\n+","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":43,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" ","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":44,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" GIZORULU","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":45,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" =","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":46,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"=","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":47,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" 1","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":48,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"\n*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":49,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":50,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":51,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" End","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":52,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":" Patch","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":53,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"delta":"\n","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.done","sequence_number":54,"item_id":"ctc_b2b173c375135615f8f25adf","output_index":1,"input":"*** Begin Patch\n*** Add File: note.txt\n+  GIZORULU == 1\n*** End Patch\n","model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":55,"item":{"type":"custom_tool_call","id":"ctc_b2b173c375135615f8f25adf","status":"completed","call_id":"apply_patch_0","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+  GIZORULU == 1\n*** End Patch\n"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_sj9wKOT8sByqWfFeZxfokcbgfLPxuSjD65E9mC1-kcpIjLM7Lhl16Aq22CsrGAJ3DVcUP8PrqGggSwiprvXvg-nujlatXufStogpn6LlAZ029sX-NS8YO05on58fG5hZiC0iGKJaZUp9aKRKESRamSlq0J7PoVPrAFT1p8tw4R_RR_o6AYQivhC-xZmmgz6yaosSCJrrDvtn3WIrzl0RQrL_v4CsbC4qHwTeoH8x1EWTcyXq51mX10J0O_EejEDTOLyLWeJQLxxWhZSDSK2yr0AIRidl2uKF7LDsyVCQFqKdogcRN9WSeOsfMg6Tbs9gQeDz0wbseK2ggSKvw1J15HT11um68C-0LKlIYnkCtbuizQ9cKk2uMaR4hZcLc4HmY2HWhuChg1qFsgz0OYC0-uQsuKHAq_LbTyfubSbY","created_at":1799404496,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_122dea7ea8cf516fccdb6d9c","summary":[{"text":"Musing kimi sim me wants wants then what how then how the about let about then wants then user check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: note.txt\n+  GIZORULU == 1\n*** End Patch\n","name":"apply_patch","type":"custom_tool_call","id":"ctc_b2b173c375135615f8f25adf","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":100,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":65,"output_tokens_details":{"reasoning_tokens":20},"total_tokens":165},"store":false,"completed_at":1799404496,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":56,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.527,"first_delta":0.22},"sender":"suite","probe":{"about":"the apply_patch tool","claim":{"type":"Expected","kind":"patch","pieces":["*** Begin Patch\n*** Add File: note.txt\n+  GIZORULU == 1\n*** End Patch\n"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404496.621,"conversation":"kcmlbnomcogi"}'
    status:
      code: 200
      message: ''
...
