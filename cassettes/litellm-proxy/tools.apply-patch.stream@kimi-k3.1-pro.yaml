version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_jOIWDibuqlVT3FO8ddi33x22XI-cI0NdReljCU8cQcbovcZWqq8TXeKaW0lYpGXgtK58KhJRKPFW_yXeTvoFpCYmXhgwaY6D0m_h5e7qZ1B7F1jJ9FMRxaPCDGuttz7A1eG7kTvXNCGh9bjVtKKdXZL0oX3gWxxKwroYlcKUo_xLdZe3p3fC_nwzA1GKER_BFX1vvn8ZyycxqhLgHtfXeyVHpTiP9saDcAZmUxjwqP9ZCC8g5DIc4m6PpKnfpc7nksCGxnX591PAcaIesJEm6R6qz1XQbrBzXShTnUeFHiq3fsS_siTpLm7Xk_Z9FIAse75OHpVJ2fP3inswhil7hFYr4SJkB8gDOOqR7V9O_qxSRlcXi0ao8XbrVeVjJ6VJUSeUDs9MaBCtGbwd3YJUSkiejUIQy_ERHE55eMce","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_jOIWDibuqlVT3FO8ddi33x22XI-cI0NdReljCU8cQcbovcZWqq8TXeKaW0lYpGXgtK58KhJRKPFW_yXeTvoFpCYmXhgwaY6D0m_h5e7qZ1B7F1jJ9FMRxaPCDGuttz7A1eG7kTvXNCGh9bjVtKKdXZL0oX3gWxxKwroYlcKUo_xLdZe3p3fC_nwzA1GKER_BFX1vvn8ZyycxqhLgHtfXeyVHpTiP9saDcAZmUxjwqP9ZCC8g5DIc4m6PpKnfpc7nksCGxnX591PAcaIesJEm6R6qz1XQbrBzXShTnUeFHiq3fsS_siTpLm7Xk_Z9FIAse75OHpVJ2fP3inswhil7hFYr4SJkB8gDOOqR7V9O_qxSRlcXi0ao8XbrVeVjJ6VJUSeUDs9MaBCtGbwd3YJUSkiejUIQy_ERHE55eMce","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_7618f7b1ee3c7cb9e34fa6a1","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":25,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"text":"Musing kimi sim what well wants to and what how to and user the check the how best answer and what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":26,"item_id":"rs_7618f7b1ee3c7cb9e34fa6a1","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim what well wants to and what how to and user the check the how best answer and what"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":27,"item":{"type":"reasoning","id":"rs_7618f7b1ee3c7cb9e34fa6a1","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim what well wants to and what how to and user the check the how best answer and what"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"custom_tool_call","id":"ctc_3c9c0a7379b2abb718a8eaa4","status":"in_progress","call_id":"apply_patch_0","name":"apply_patch","input":""},"sequence_number":28,"model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":29,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":30,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":31,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":32,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":" Begin","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":33,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":" Patch","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":34,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"\n*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":35,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":36,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":37,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":" Add","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":38,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":" File","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":39,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":":","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":40,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":" hello","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":41,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":42,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"txt","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":43,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"\n+","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":44,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"hello","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":45,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"\n*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":46,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":47,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"*","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":48,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":" End","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":49,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":" Patch","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":50,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"delta":"\n","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.done","sequence_number":51,"item_id":"ctc_3c9c0a7379b2abb718a8eaa4","output_index":1,"input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n","model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":52,"item":{"type":"custom_tool_call","id":"ctc_3c9c0a7379b2abb718a8eaa4","status":"completed","call_id":"apply_patch_0","name":"apply_patch","input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_jOIWDibuqlVT3FO8ddi33x22XI-cI0NdReljCU8cQcbovcZWqq8TXeKaW0lYpGXgtK58KhJRKPFW_yXeTvoFpCYmXhgwaY6D0m_h5e7qZ1B7F1jJ9FMRxaPCDGuttz7A1eG7kTvXNCGh9bjVtKKdXZL0oX3gWxxKwroYlcKUo_xLdZe3p3fC_nwzA1GKER_BFX1vvn8ZyycxqhLgHtfXeyVHpTiP9saDcAZmUxjwqP9ZCC8g5DIc4m6PpKnfpc7nksCGxnX591PAcaIesJEm6R6qz1XQbrBzXShTnUeFHiq3fsS_siTpLm7Xk_Z9FIAse75OHpVJ2fP3inswhil7hFYr4SJkB8gDOOqR7V9O_qxSRlcXi0ao8XbrVeVjJ6VJUSeUDs9MaBCtGbwd3YJUSkiejUIQy_ERHE55eMce","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_7618f7b1ee3c7cb9e34fa6a1","summary":[{"text":"Musing kimi sim what well wants to and what how to and user the check the how best answer and what","type":"summary_text"}],"type":"reasoning","status":"completed"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n","name":"apply_patch","type":"custom_tool_call","id":"ctc_3c9c0a7379b2abb718a8eaa4","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":80,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":61,"output_tokens_details":{"reasoning_tokens":21},"total_tokens":141},"store":false,"completed_at":1799404462,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":53,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.267,"first_delta":0.118},"sender":"suite","probe":{"about":"the apply_patch tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404462.239,"conversation":"kcmenoddanfd"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"id":"rs_7618f7b1ee3c7cb9e34fa6a1","summary":[{"text":"Musing kimi sim what well wants to and what how to and user the check the how best answer and what","type":"summary_text"}],"type":"reasoning","status":"completed"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n","name":"apply_patch","type":"custom_tool_call","id":"ctc_3c9c0a7379b2abb718a8eaa4","status":"completed"},{"type":"custom_tool_call_output","call_id":"apply_patch_0","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_hKweR5O4Q9yC7CNJ9LjOeUB1Rlib1Hww7aGxXQoSFYCMb8sRZSA5vqFDPJCSuc3z1omEw1Dfc6zyTqyUffzwCEntDhjcaHi0NxL9kDZgIxFA8KTfKlHn5pBLhijR8qJ4Tk9LjhlzmQ4tz1YaxBl-Ps84N7fVwKJBiEXOSp1nL6aaD6ag5QzvuWNJ81bLKC-2gJl8iWLnYur7cOGjOFhUYGWaqgWAs4ZlZ79lkbFaEei39begsd3DGsOqQI9-9wBtFf0eAHJFUcrSPAA05Hz7thk6tIXa2cEBPQc_w_YtDKAGtxuo0RG3HNhO-cSvSvTMJnr1atBPCJl5TpBgZGuSkD9REXhRq1dns2BFeh4TXLB9aX5rxSQRZP1WZWWFOhViD9JHXwAy6wQfU8I-vQsQxzn5pOI7Uh1vlG-lXyet","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_hKweR5O4Q9yC7CNJ9LjOeUB1Rlib1Hww7aGxXQoSFYCMb8sRZSA5vqFDPJCSuc3z1omEw1Dfc6zyTqyUffzwCEntDhjcaHi0NxL9kDZgIxFA8KTfKlHn5pBLhijR8qJ4Tk9LjhlzmQ4tz1YaxBl-Ps84N7fVwKJBiEXOSp1nL6aaD6ag5QzvuWNJ81bLKC-2gJl8iWLnYur7cOGjOFhUYGWaqgWAs4ZlZ79lkbFaEei39begsd3DGsOqQI9-9wBtFf0eAHJFUcrSPAA05Hz7thk6tIXa2cEBPQc_w_YtDKAGtxuo0RG3HNhO-cSvSvTMJnr1atBPCJl5TpBgZGuSkD9REXhRq1dns2BFeh4TXLB9aX5rxSQRZP1WZWWFOhViD9JHXwAy6wQfU8I-vQsQxzn5pOI7Uh1vlG-lXyet","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_e3aaef4fd5cd7a11128c0452","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"text":"Musing kimi sim wants wants what about answer and what me user it what what the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_e3aaef4fd5cd7a11128c0452","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim wants wants what about answer and what me user it what what the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_e3aaef4fd5cd7a11128c0452","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim wants wants what about answer and what me user it what what the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_hKweR5O4Q9yC7CNJ9LjOeUB1Rlib1Hww7aGxXQoSFYCMb8sRZSA5vqFDPJCSuc3z1omEw1Dfc6zyTqyUffzwCEntDhjcaHi0NxL9kDZgIxFA8KTfKlHn5pBLhijR8qJ4Tk9LjhlzmQ4tz1YaxBl-Ps84N7fVwKJBiEXOSp1nL6aaD6ag5QzvuWNJ81bLKC-2gJl8iWLnYur7cOGjOFhUYGWaqgWAs4ZlZ79lkbFaEei39begsd3DGsOqQI9-9wBtFf0eAHJFUcrSPAA05Hz7thk6tIXa2cEBPQc_w_YtDKAGtxuo0RG3HNhO-cSvSvTMJnr1atBPCJl5TpBgZGuSkD9REXhRq1dns2BFeh4TXLB9aX5rxSQRZP1WZWWFOhViD9JHXwAy6wQfU8I-vQsQxzn5pOI7Uh1vlG-lXyet","created_at":1799404462,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_e3aaef4fd5cd7a11128c0452","summary":[{"text":"Musing kimi sim wants wants what about answer and what me user it what what the","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":125,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":144},"store":false,"completed_at":1799404462,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.175,"first_delta":0.105},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404462.525,"conversation":"kcmenoddanfd"}'
    status:
      code: 200
      message: ''
...
