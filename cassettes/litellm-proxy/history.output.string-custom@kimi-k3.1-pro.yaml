version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"The code word is BUMORIRU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_tv6fyTEpnWFBDEOYsy1851nN0Fgx_npimFaAJQ9KyD5-ToYflq5GMD_t_ngAj1ErVpLhHhdwV8UNRuN8rPxL5TWz9rKzCB51CVVLF8X6c1_mg8AwshT3k6a6hOG9uNpd5Ti98ZDNzYoLHJ9j7FfET78ZfIf2O9rwzeEa5tEqafGwukroymH7tG1AbvDm9YVumKiUr4vAeMNVvB9ymPY19cR54AoyT7ssV21xfUgQVn8qTnU2slHe-93J86daz94El3ygwyPvUK5DhKGP_IR1dBzxxdtK0IGbohsWAXuEgobCYu6xAKQoE_8WARxH5F2Wp-Fpoqq8v90Nea0qEgxCCo1O6BsH_hDpoTpwDTwUv0Tvuuz1abcSbh70JSs-VQVI-BxEeJOsFVVlAkOhaQU-weX_4nNDZRDocI4JdCsV","created_at":1799404475,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_a3204e48064449cdcef7f14a","summary":[{"text":"I see the code word BUMORIRU. Musing kimi sim well about how check let then about the to me then the me about me let user how and let well and answer the think about it check think best then then answer wants me about the check me check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_b6fb1ec739040e28eba1559a","content":[{"annotations":[],"text":"**BUMORIRU**","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":142,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":68,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":50,"text_tokens":null},"total_tokens":210,"cost":null},"user":null,"store":false,"completed_at":1799404475,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.107},"sender":"suite","probe":{"about":"the output of a custom call, as a string","claim":{"type":"HiddenWords","words":["BUMORIRU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404475.624,"conversation":"kcmicgkcfbed"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"The code word is BUMORIRU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_5dn8IWgasLE1fhNYV3g19UpJgrr9wNK4NmmArK563XDQQpras6UwlOZkrqNGzI-SujKAE5Ss5sG9n0ubzTU-wLWHIbfs5eMPc-Ss1IvDQvgc-yTeOr_DGYVlX8pUzlGezUb2YxmrX3E95cIX64j4h0uTaxTKOe8QhzZsL2XaqOlYfJQUz5BhqTPbmbGaGl0MevCjG7r4BmVs2Uv6ChozNUuly7DxD1RQRk_L9V1xJcWWtVU7tMFLYt8sGCa4DjoY3d_hisfis-Jlgl293sCLKxoiA5mLvDU1Dzb0-Z-JH7v0ko2gRoM6ROVlZmtFAKp0QffDSOko0SfBTNCF_mqsA8O4ZcPg5S7cE-Lt5CzyanuJq6YlaET96Hh7lhWtTY3SGdg2rhw4RMQfhptKx5ADGp3E5YM74N-Z75ln9HDU","created_at":1799404475,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_5dn8IWgasLE1fhNYV3g19UpJgrr9wNK4NmmArK563XDQQpras6UwlOZkrqNGzI-SujKAE5Ss5sG9n0ubzTU-wLWHIbfs5eMPc-Ss1IvDQvgc-yTeOr_DGYVlX8pUzlGezUb2YxmrX3E95cIX64j4h0uTaxTKOe8QhzZsL2XaqOlYfJQUz5BhqTPbmbGaGl0MevCjG7r4BmVs2Uv6ChozNUuly7DxD1RQRk_L9V1xJcWWtVU7tMFLYt8sGCa4DjoY3d_hisfis-Jlgl293sCLKxoiA5mLvDU1Dzb0-Z-JH7v0ko2gRoM6ROVlZmtFAKp0QffDSOko0SfBTNCF_mqsA8O4ZcPg5S7cE-Lt5CzyanuJq6YlaET96Hh7lhWtTY3SGdg2rhw4RMQfhptKx5ADGp3E5YM74N-Z75ln9HDU","created_at":1799404475,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_a97e60aaa0cce70dcbae7d37","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" BUMORIRU","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":30,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"text":"I see the code word BUMORIRU. Musing kimi sim the about wants let user then me well user and then check to me the me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":31,"item_id":"rs_a97e60aaa0cce70dcbae7d37","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word BUMORIRU. Musing kimi sim the about wants let user then me well user and then check to me the me"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":32,"item":{"type":"reasoning","id":"rs_a97e60aaa0cce70dcbae7d37","status":"completed","summary":[{"type":"summary_text","text":"I see the code word BUMORIRU. Musing kimi sim the about wants let user then me well user and then check to me the me"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_4784555c57020aac111d8387","status":"in_progress","role":"assistant","content":[]},"sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"delta":"*","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"delta":"*","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"delta":"BUMORIRU","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"delta":"*","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"delta":"*","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"text":"**BUMORIRU**","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_4784555c57020aac111d8387","output_index":1,"content_index":0,"part":{"type":"output_text","text":"**BUMORIRU**","annotations":[]},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":42,"item":{"type":"message","id":"msg_4784555c57020aac111d8387","status":"completed","role":"assistant","content":[{"type":"output_text","text":"**BUMORIRU**","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_5dn8IWgasLE1fhNYV3g19UpJgrr9wNK4NmmArK563XDQQpras6UwlOZkrqNGzI-SujKAE5Ss5sG9n0ubzTU-wLWHIbfs5eMPc-Ss1IvDQvgc-yTeOr_DGYVlX8pUzlGezUb2YxmrX3E95cIX64j4h0uTaxTKOe8QhzZsL2XaqOlYfJQUz5BhqTPbmbGaGl0MevCjG7r4BmVs2Uv6ChozNUuly7DxD1RQRk_L9V1xJcWWtVU7tMFLYt8sGCa4DjoY3d_hisfis-Jlgl293sCLKxoiA5mLvDU1Dzb0-Z-JH7v0ko2gRoM6ROVlZmtFAKp0QffDSOko0SfBTNCF_mqsA8O4ZcPg5S7cE-Lt5CzyanuJq6YlaET96Hh7lhWtTY3SGdg2rhw4RMQfhptKx5ADGp3E5YM74N-Z75ln9HDU","created_at":1799404475,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_a97e60aaa0cce70dcbae7d37","summary":[{"text":"I see the code word BUMORIRU. Musing kimi sim the about wants let user then me well user and then check to me the me","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_4784555c57020aac111d8387","content":[{"annotations":[],"text":"**BUMORIRU**","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":142,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":44,"output_tokens_details":{"reasoning_tokens":26},"total_tokens":186},"store":false,"completed_at":1799404475,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.256,"first_delta":0.144},"sender":"suite","probe":{"about":"the output of a custom call, as a string","claim":{"type":"HiddenWords","words":["BUMORIRU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404475.753,"conversation":"kcmicgkcfbed"}'
    status:
      code: 200
      message: ''
...
