version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_RlbGYYdUpg1rQmdqOFq-ySXhbmPjqLGq2IW0Z2p8FntGdPyiM0dpXUuxOKHV0vmbV-tzmyLgxLqT9xdNSDgW6yJfQPbQPjJEFppbqcEmiuk3Dt2JQMWmdE4HAMDaLYx034_vGct-s4v4gJTYVKs7EQaBdK5TkNnfLtslcGQE8ymZc8r7TeAKYxjjQnPYpw-MuWAi4myzIxbIOLG7SANOoSAfGLq8gx3i6G-kS7WJCw7WZxKcUgQzCLWZJhJ2rIMxdga0Ptzyr--EYMHVwmAl9McueHAe8R3qXHT6T1zaTzq_h_NZ5PE5zZSILq5sCZxcX7cgw6umWLMLUJguxXfZE4Wlfp5WB_FGY34fGmglutkAW0b1aR2rIaLf8No1H41TZZtwbcPem6AChwrwDUYEKdo6IhKXRBKokA2HOe-KA6vpnz0p-ij4bfsD7G6_wg==","created_at":1798988502,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_RlbGYYdUpg1rQmdqOFq-ySXhbmPjqLGq2IW0Z2p8FntGdPyiM0dpXUuxOKHV0vmbV-tzmyLgxLqT9xdNSDgW6yJfQPbQPjJEFppbqcEmiuk3Dt2JQMWmdE4HAMDaLYx034_vGct-s4v4gJTYVKs7EQaBdK5TkNnfLtslcGQE8ymZc8r7TeAKYxjjQnPYpw-MuWAi4myzIxbIOLG7SANOoSAfGLq8gx3i6G-kS7WJCw7WZxKcUgQzCLWZJhJ2rIMxdga0Ptzyr--EYMHVwmAl9McueHAe8R3qXHT6T1zaTzq_h_NZ5PE5zZSILq5sCZxcX7cgw6umWLMLUJguxXfZE4Wlfp5WB_FGY34fGmglutkAW0b1aR2rIaLf8No1H41TZZtwbcPem6AChwrwDUYEKdo6IhKXRBKokA2HOe-KA6vpnz0p-ij4bfsD7G6_wg==","created_at":1798988502,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" D","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":"OP","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":"AP","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":"O","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":"VE","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" It","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" was","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" chosen","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" for","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"delta":" this","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"sequence_number":18,"summary_index":0,"text":"The code word is DOPAPOVE. It was chosen for this","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The code word is DOPAPOVE. It was chosen for this"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is DOPAPOVE. It was chosen for this"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_RlbGYYdUpg1rQmdqOFq-ySXhbmPjqLGq2IW0Z2p8FntGdPyiM0dpXUuxOKHV0vmbV-tzmyLgxLqT9xdNSDgW6yJfQPbQPjJEFppbqcEmiuk3Dt2JQMWmdE4HAMDaLYx034_vGct-s4v4gJTYVKs7EQaBdK5TkNnfLtslcGQE8ymZc8r7TeAKYxjjQnPYpw-MuWAi4myzIxbIOLG7SANOoSAfGLq8gx3i6G-kS7WJCw7WZxKcUgQzCLWZJhJ2rIMxdga0Ptzyr--EYMHVwmAl9McueHAe8R3qXHT6T1zaTzq_h_NZ5PE5zZSILq5sCZxcX7cgw6umWLMLUJguxXfZE4Wlfp5WB_FGY34fGmglutkAW0b1aR2rIaLf8No1H41TZZtwbcPem6AChwrwDUYEKdo6IhKXRBKokA2HOe-KA6vpnz0p-ij4bfsD7G6_wg==","created_at":1798988502,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_166dda29-a2a3-4a77-a811-e352c6f5ca7f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is DOPAPOVE. It was chosen for this","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":421,"input_tokens_details":{"cached_tokens":234},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":14,"text_tokens":5},"total_tokens":440}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.197,"first_delta":2.433},"expectation":{"model":"kimi-k3.1-pro","about":"the output of one of three calls","words":["DOPAPOVE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_fzX3ZDxnbogldDSinqxdwhRAp_2mS8SCe7yzQM48po7ALDL4o59IdJxH22GzmHqXFkj6xv6XKGazXGLCf4sXB-ypiHYtDQRgCX1MwHY7PxM8l499XXnWVRTONR3IHOSG58bk-pdiUjXpVGzU8UblkIcA25iZLtj68APrhx03j0c-0abHvLGH29FYVOjXOULJjkYxB5MIX6RdrdyzNC2Cn5Kg7ZKkoEKYFjupnFEwKrTiLAGgnD4ac3VvgZfD3cEn1eOd02KiwFDBS5unzaAj5iHZuxepTpTBXWIIFJOhC4Q34Dw_M9JThVFLebJLzqY2rUSr-kmTLsUZyTph1KMPUFrQH6-lo4i_0poisOJRkxdDMiUscOp0sjSqrvNIz-oUkFsN31H2pjV_cChfyv4nB4ItqkBAcE1XF4FuZmTtB4YJjI9VOaKaL2K7pQW51Q==","created_at":1798988504,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_9dca8f64-5b38-4ada-9904-c70503b9bfc5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is DOPAPOVE. It was chosen for this","annotations":[]}],"phase":null},{"type":"message","id":"msg_ef511f1d-f52a-44e6-bbbf-40cfb1e8e776","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Look something up in the user''s notes.","output_schema":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":421,"input_tokens_details":{"audio_tokens":null,"cached_tokens":420,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":19,"output_tokens_details":null,"total_tokens":440,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.261},"expectation":{"model":"kimi-k3.1-pro","about":"the output of one of three calls","words":["DOPAPOVE"],"other_id":"resp_RlbGYYdUpg1rQmdqOFq-ySXhbmPjqLGq2IW0Z2p8FntGdPyiM0dpXUuxOKHV0vmbV-tzmyLgxLqT9xdNSDgW6yJfQPbQPjJEFppbqcEmiuk3Dt2JQMWmdE4HAMDaLYx034_vGct-s4v4gJTYVKs7EQaBdK5TkNnfLtslcGQE8ymZc8r7TeAKYxjjQnPYpw-MuWAi4myzIxbIOLG7SANOoSAfGLq8gx3i6G-kS7WJCw7WZxKcUgQzCLWZJhJ2rIMxdga0Ptzyr--EYMHVwmAl9McueHAe8R3qXHT6T1zaTzq_h_NZ5PE5zZSILq5sCZxcX7cgw6umWLMLUJguxXfZE4Wlfp5WB_FGY34fGmglutkAW0b1aR2rIaLf8No1H41TZZtwbcPem6AChwrwDUYEKdo6IhKXRBKokA2HOe-KA6vpnz0p-ij4bfsD7G6_wg=="}}'
    status:
      code: 200
      message: ''
...
