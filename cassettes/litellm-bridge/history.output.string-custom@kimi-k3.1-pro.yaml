version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"The code word is BUMORIRU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_Gxl1BuIA3NXhwxUsTz1xFaGU3C0gr6tdlAdhIepJD7C_UKIadX00zXa5yh3RZ4roKMKIi09suKle6gZm8TcoTkbmnqfPTnmqUx3mUw9BPjEPpH9mUrpUfilOCljFZdT88_QhIT_JnOuNv7BXz1ko5KJm_FtXp_m7CrR4S_izG1bVSFdrIDMXTuM9abGxz2h6jYlf3qEjv_-2B07SHhtNQ5DQV8JPYSo0Z-ZSCKFhXWsV2TVDLV7BSznH0642TMfiVBFFpVErIJWxT4mTH3Zbuewa_pmfkAM-iB-eAQ3hs01zgIj7_aZbHNYRLhQMvyE8X5NpZV-7DJ61P2U8Qi7_2muS5j4DxAh1FAEXBk7JjkIvYXFibJ2Ah5BrMe0mb8HH4UtyRVmZVz-twZc_T824euQtk-Y0aKG77PzTBI3NucUbrWJg0RbGRSZB11cGug==","created_at":1798988505,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_c2e84125-adae-42ae-b118-37c48b2415f3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is BUMORIRU. It was chosen for this","annotations":[]}],"phase":null},{"type":"message","id":"msg_cb1ad8f3-a650-472b-bf5b-d19cbf090642","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":409,"input_tokens_details":{"audio_tokens":null,"cached_tokens":321,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":19,"output_tokens_details":null,"total_tokens":428,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.155},"expectation":{"model":"kimi-k3.1-pro","about":"the output of a custom call, as a string","words":["BUMORIRU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"The code word is BUMORIRU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_ufzMMVkGV-uI-mLXIouz0Xs9j4THMbTpjcALM8sBX9pyOBbfiEuqtCXKZyWjqEcwXqIg3DbaYpbWofmjK5iP7tsIsrbMzmE3ozUbdcQ8_kb1OsjTO_E3kGadORg-a8uueFMHwEwA7TshAE3eW2ickBC6QrRix-HkWJMJEC2DWWTIEN4elyYNP-03WmMPUyyYK7CYmyqo7THtcjF4s7FBHvtagDVnA-BMygG13dja1WrM2ebs2SjItP6wlCzsMb8XlKYDgCwfytECYpOyE6pWUvs1srXFVY1JWOoCTWS7TOZ4Q9TVn5oCQiCCCggF_Tres1miGIHP_hQQS9DhMvm6k9rNjf26Z9pGLplHaKNh3shAnIi24dq-Nnc_e6jzg6t4TGp12AcyThGuAowdS3u2thd1J7R6wQQZN66zYcpfLv3JRwdyxI7FaYFj0ghksQ==","created_at":1798988507,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_ufzMMVkGV-uI-mLXIouz0Xs9j4THMbTpjcALM8sBX9pyOBbfiEuqtCXKZyWjqEcwXqIg3DbaYpbWofmjK5iP7tsIsrbMzmE3ozUbdcQ8_kb1OsjTO_E3kGadORg-a8uueFMHwEwA7TshAE3eW2ickBC6QrRix-HkWJMJEC2DWWTIEN4elyYNP-03WmMPUyyYK7CYmyqo7THtcjF4s7FBHvtagDVnA-BMygG13dja1WrM2ebs2SjItP6wlCzsMb8XlKYDgCwfytECYpOyE6pWUvs1srXFVY1JWOoCTWS7TOZ4Q9TVn5oCQiCCCggF_Tres1miGIHP_hQQS9DhMvm6k9rNjf26Z9pGLplHaKNh3shAnIi24dq-Nnc_e6jzg6t4TGp12AcyThGuAowdS3u2thd1J7R6wQQZN66zYcpfLv3JRwdyxI7FaYFj0ghksQ==","created_at":1798988507,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" B","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":"UM","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":"OR","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":"IR","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":"U","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" It","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" was","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" chosen","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" for","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"delta":" this","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"sequence_number":18,"summary_index":0,"text":"The code word is BUMORIRU. It was chosen for this","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The code word is BUMORIRU. It was chosen for this"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is BUMORIRU. It was chosen for this"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_ufzMMVkGV-uI-mLXIouz0Xs9j4THMbTpjcALM8sBX9pyOBbfiEuqtCXKZyWjqEcwXqIg3DbaYpbWofmjK5iP7tsIsrbMzmE3ozUbdcQ8_kb1OsjTO_E3kGadORg-a8uueFMHwEwA7TshAE3eW2ickBC6QrRix-HkWJMJEC2DWWTIEN4elyYNP-03WmMPUyyYK7CYmyqo7THtcjF4s7FBHvtagDVnA-BMygG13dja1WrM2ebs2SjItP6wlCzsMb8XlKYDgCwfytECYpOyE6pWUvs1srXFVY1JWOoCTWS7TOZ4Q9TVn5oCQiCCCggF_Tres1miGIHP_hQQS9DhMvm6k9rNjf26Z9pGLplHaKNh3shAnIi24dq-Nnc_e6jzg6t4TGp12AcyThGuAowdS3u2thd1J7R6wQQZN66zYcpfLv3JRwdyxI7FaYFj0ghksQ==","created_at":1798988507,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_e3cb3361-73ed-4109-8e6b-7e852f26d18f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is BUMORIRU. It was chosen for this","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":409,"input_tokens_details":{"cached_tokens":408},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":15,"text_tokens":4},"total_tokens":428}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.182,"first_delta":1.425},"expectation":{"model":"kimi-k3.1-pro","about":"the output of a custom call, as a string","words":["BUMORIRU"],"other_id":"resp_Gxl1BuIA3NXhwxUsTz1xFaGU3C0gr6tdlAdhIepJD7C_UKIadX00zXa5yh3RZ4roKMKIi09suKle6gZm8TcoTkbmnqfPTnmqUx3mUw9BPjEPpH9mUrpUfilOCljFZdT88_QhIT_JnOuNv7BXz1ko5KJm_FtXp_m7CrR4S_izG1bVSFdrIDMXTuM9abGxz2h6jYlf3qEjv_-2B07SHhtNQ5DQV8JPYSo0Z-ZSCKFhXWsV2TVDLV7BSznH0642TMfiVBFFpVErIJWxT4mTH3Zbuewa_pmfkAM-iB-eAQ3hs01zgIj7_aZbHNYRLhQMvyE8X5NpZV-7DJ61P2U8Qi7_2muS5j4DxAh1FAEXBk7JjkIvYXFibJ2Ah5BrMe0mb8HH4UtyRVmZVz-twZc_T824euQtk-Y0aKG77PzTBI3NucUbrWJg0RbGRSZB11cGug=="}}'
    status:
      code: 200
      message: ''
...
