version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+The code word is LUBULAKO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_9SWpRSNWoK6UeSBRjlSf2KwY3caU9ReqnjZboau0xrSG_FPzYMeH8ggU3_l6VGFiXREYX4w2MfavNJmpHakPosvBqi8UCqH9WqwfQVG8zAURdMGhH1nxn6-XV4x2IzooBvpBz57snu2Jx5v84-h2gx6CBWfb-eJmR0nvTJGmcet-tYTQXdIHWxg7KUUEi1VvU1-AAkZ-7ldWK67SUn8ZV7GcrAU9bp9imZAvoKdIKJbNXWxx21hS_um_kVKk2wQbgZOW_ET0IorVTdZVo77nVpcsKQpDysiz6WO6XddWJPDMp6sJpTYfjSENLtAjpEAAAM7nF_DAZIEfyBoWiBwxwNRjmKToCHiHYAeubL0djc3Z_6ycUeG7EZ5IjFYCLDYvDVoyiwTZUz8H9i2aJQb-AI7_F7iXUybKOy-VnA7fz9WTG_7wV-2Urf67yTjxZg==","created_at":1798988500,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_9SWpRSNWoK6UeSBRjlSf2KwY3caU9ReqnjZboau0xrSG_FPzYMeH8ggU3_l6VGFiXREYX4w2MfavNJmpHakPosvBqi8UCqH9WqwfQVG8zAURdMGhH1nxn6-XV4x2IzooBvpBz57snu2Jx5v84-h2gx6CBWfb-eJmR0nvTJGmcet-tYTQXdIHWxg7KUUEi1VvU1-AAkZ-7ldWK67SUn8ZV7GcrAU9bp9imZAvoKdIKJbNXWxx21hS_um_kVKk2wQbgZOW_ET0IorVTdZVo77nVpcsKQpDysiz6WO6XddWJPDMp6sJpTYfjSENLtAjpEAAAM7nF_DAZIEfyBoWiBwxwNRjmKToCHiHYAeubL0djc3Z_6ycUeG7EZ5IjFYCLDYvDVoyiwTZUz8H9i2aJQb-AI7_F7iXUybKOy-VnA7fz9WTG_7wV-2Urf67yTjxZg==","created_at":1798988500,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":" L","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":"UB","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":"U","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":"LA","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":"K","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":"O","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"delta":".","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"sequence_number":14,"summary_index":0,"text":"The code word is LUBULAKO.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"The code word is LUBULAKO."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is LUBULAKO."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_9SWpRSNWoK6UeSBRjlSf2KwY3caU9ReqnjZboau0xrSG_FPzYMeH8ggU3_l6VGFiXREYX4w2MfavNJmpHakPosvBqi8UCqH9WqwfQVG8zAURdMGhH1nxn6-XV4x2IzooBvpBz57snu2Jx5v84-h2gx6CBWfb-eJmR0nvTJGmcet-tYTQXdIHWxg7KUUEi1VvU1-AAkZ-7ldWK67SUn8ZV7GcrAU9bp9imZAvoKdIKJbNXWxx21hS_um_kVKk2wQbgZOW_ET0IorVTdZVo77nVpcsKQpDysiz6WO6XddWJPDMp6sJpTYfjSENLtAjpEAAAM7nF_DAZIEfyBoWiBwxwNRjmKToCHiHYAeubL0djc3Z_6ycUeG7EZ5IjFYCLDYvDVoyiwTZUz8H9i2aJQb-AI7_F7iXUybKOy-VnA7fz9WTG_7wV-2Urf67yTjxZg==","created_at":1798988500,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_f6bf6841-c3be-4ac1-8351-5f05c4129de4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is LUBULAKO.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":410,"input_tokens_details":{"cached_tokens":263},"output_tokens":12,"output_tokens_details":{"reasoning_tokens":10,"text_tokens":2},"total_tokens":422}},"sequence_number":17,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.213,"first_delta":1.74},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed custom call","words":["LUBULAKO"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+The code word is LUBULAKO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_8weM7gVqCVpWxTPoTYb3xkRevkYnmMafnLMJTp7yL5B1nnjoa6XiQl6dVVGv8lozkaSs_NlK-mlckkzVyBs85Q1ZBjryHna8LJtMqPARLdbihWak3ukkCa8NjrvB8nP7rf41JIpR_0uS0bQaF4NWRP_luM1Se24GXvBpQ8Nq3-p-nEG-2NuW4c29P4nBWWxjvLZ84GpOg5CfcjH7Spk1vmAHN7EqpVel0Cmr7QpddkqUeAApGz7QfZGu506TSdZntJ2SO_Fpgs51S97sXp0YNE-2PEIOVJ0ubMT6Rk8reIy222QaZqzJzDcseBZ1JKsiVXtPcWXBXT1NOWUrwBnfv8bCciqKfunvTZTra2pIvgVv5UcKXEtJ0b6Nb_ONfoSYVqRuQMN1B37CWAIpDLxj6IaKwfEMdokLoYEq0coZvLiJ6nQX80LwvG1D1JP9Ow==","created_at":1798988503,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_6a6c247a-ac00-4515-9b71-814b4ecbfcbf","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is LUBULAKO.","annotations":[]}],"phase":null},{"type":"message","id":"msg_42e80b7d-a35c-479b-b294-77f6811d7680","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":410,"input_tokens_details":{"audio_tokens":null,"cached_tokens":409,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":12,"output_tokens_details":null,"total_tokens":422,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.28},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed custom call","words":["LUBULAKO"],"other_id":"resp_9SWpRSNWoK6UeSBRjlSf2KwY3caU9ReqnjZboau0xrSG_FPzYMeH8ggU3_l6VGFiXREYX4w2MfavNJmpHakPosvBqi8UCqH9WqwfQVG8zAURdMGhH1nxn6-XV4x2IzooBvpBz57snu2Jx5v84-h2gx6CBWfb-eJmR0nvTJGmcet-tYTQXdIHWxg7KUUEi1VvU1-AAkZ-7ldWK67SUn8ZV7GcrAU9bp9imZAvoKdIKJbNXWxx21hS_um_kVKk2wQbgZOW_ET0IorVTdZVo77nVpcsKQpDysiz6WO6XddWJPDMp6sJpTYfjSENLtAjpEAAAM7nF_DAZIEfyBoWiBwxwNRjmKToCHiHYAeubL0djc3Z_6ycUeG7EZ5IjFYCLDYvDVoyiwTZUz8H9i2aJQb-AI7_F7iXUybKOy-VnA7fz9WTG_7wV-2Urf67yTjxZg=="}}'
    status:
      code: 200
      message: ''
...
