version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"type":"message","role":"user","content":"The code word is FOLIROLA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","status":"completed"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_0oy066Tow2tfwhEM0j2ZVkk--eqVAsR_7WrEdE9-ANCeyCSNhd9hdErWT9zbtI1LEScP29kiBI5pZwix0ry4QEDw-Gt1E88y8YldM0NolK2tzeJcqCpZcprLdpCK-Ig-ZsNotIOOV5hC3VyaVPFVz7Xiy8vCdZYZcsGf5xLMoeH-AWbPX3SUz3ntTUdvdmPR31A_7J3zQ3_52LCNxlw09Dp5x2uH3pAGc7xzqz2xmbEtH5ylFXqP9fbP6t1JnR929IcmjC5B5fMW3jmzX2Gbw3O2FtbHKA1YwGWZOKOi7IcWs3edtTywxIKGnKP8CPVY1PHPoJE8MepdhOIDfVZGHj7lEuXsuJdfldPmb2fWuENs5WMW_w1R0eGr9dwpTSPR180CUgj2OCe-AnnQu4_eYu5qWX6hVmSdSH_-qkadbdSIII849JdOlwDTW8L0cA==","created_at":1798988518,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_0oy066Tow2tfwhEM0j2ZVkk--eqVAsR_7WrEdE9-ANCeyCSNhd9hdErWT9zbtI1LEScP29kiBI5pZwix0ry4QEDw-Gt1E88y8YldM0NolK2tzeJcqCpZcprLdpCK-Ig-ZsNotIOOV5hC3VyaVPFVz7Xiy8vCdZYZcsGf5xLMoeH-AWbPX3SUz3ntTUdvdmPR31A_7J3zQ3_52LCNxlw09Dp5x2uH3pAGc7xzqz2xmbEtH5ylFXqP9fbP6t1JnR929IcmjC5B5fMW3jmzX2Gbw3O2FtbHKA1YwGWZOKOi7IcWs3edtTywxIKGnKP8CPVY1PHPoJE8MepdhOIDfVZGHj7lEuXsuJdfldPmb2fWuENs5WMW_w1R0eGr9dwpTSPR180CUgj2OCe-AnnQu4_eYu5qWX6hVmSdSH_-qkadbdSIII849JdOlwDTW8L0cA==","created_at":1798988518,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"delta":"F","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"delta":"OL","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"delta":"I","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"delta":"RO","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"delta":"LA","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"sequence_number":9,"summary_index":0,"text":"FOLIROLA.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"FOLIROLA."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","type":"reasoning","summary":[{"type":"summary_text","text":"FOLIROLA."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_0oy066Tow2tfwhEM0j2ZVkk--eqVAsR_7WrEdE9-ANCeyCSNhd9hdErWT9zbtI1LEScP29kiBI5pZwix0ry4QEDw-Gt1E88y8YldM0NolK2tzeJcqCpZcprLdpCK-Ig-ZsNotIOOV5hC3VyaVPFVz7Xiy8vCdZYZcsGf5xLMoeH-AWbPX3SUz3ntTUdvdmPR31A_7J3zQ3_52LCNxlw09Dp5x2uH3pAGc7xzqz2xmbEtH5ylFXqP9fbP6t1JnR929IcmjC5B5fMW3jmzX2Gbw3O2FtbHKA1YwGWZOKOi7IcWs3edtTywxIKGnKP8CPVY1PHPoJE8MepdhOIDfVZGHj7lEuXsuJdfldPmb2fWuENs5WMW_w1R0eGr9dwpTSPR180CUgj2OCe-AnnQu4_eYu5qWX6hVmSdSH_-qkadbdSIII849JdOlwDTW8L0cA==","created_at":1798988518,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_2cd69b91-b1f2-49e8-893e-d73d2e02f163","status":"completed","role":"assistant","content":[{"type":"output_text","text":"FOLIROLA.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":114,"input_tokens_details":{"cached_tokens":42},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":1},"total_tokens":121}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.336,"first_delta":1.172},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-typed","words":["FOLIROLA"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"type":"message","role":"user","content":"The code word is FOLIROLA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","status":"completed"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_5HVPTzBj4qG0iQskug4EMGbOpgZ6OVSFo9ZLKAUX09QYM4su072QHbm_88PjMv5WvsUkuNJKea0WUPzbO0L7p3HzNeMGsGYwY4GbdmF_zib2RGYU_JTxLhCqhXg9HnvJeazowUtd16WtFOES7xazMRZw4EdDaptEdE5Q7dQHaDlJ5UqphKCAplbz5VcmTiTrHosMD0SOw0WZ_sD3CPGRAmEPO_tOYDpEjX6mosTChd9If9fqd7gzrnnLnuCQ08IO0rKYCo5NaJ5sl9EDUND-2ivysH_os66KDjsePtGt74vs3GQ_Itxt4IH5xETjwvDVj5Jjz01Ul30EzVqPAq8ctEiABaRLXZEi1SkUfppYPo5NdSaizMOIkPTTNxxmqHr_pqI8Tz6ESh8qxI0sV513CutcmmM4U0SPqCB0rSN-REmQldQXD0OviUZNuD9ZQQ==","created_at":1798988519,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_2f362fe2-ddf5-4f80-a9bb-917c6e7d43f8","status":"completed","role":"assistant","content":[{"type":"output_text","text":"FOLIROLA.","annotations":[]}],"phase":null},{"type":"message","id":"msg_fd0adc98-efa5-4a1b-bec8-bfb35b686f25","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":114,"input_tokens_details":{"audio_tokens":null,"cached_tokens":113,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":121,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.84},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-typed","words":["FOLIROLA"],"other_id":"resp_0oy066Tow2tfwhEM0j2ZVkk--eqVAsR_7WrEdE9-ANCeyCSNhd9hdErWT9zbtI1LEScP29kiBI5pZwix0ry4QEDw-Gt1E88y8YldM0NolK2tzeJcqCpZcprLdpCK-Ig-ZsNotIOOV5hC3VyaVPFVz7Xiy8vCdZYZcsGf5xLMoeH-AWbPX3SUz3ntTUdvdmPR31A_7J3zQ3_52LCNxlw09Dp5x2uH3pAGc7xzqz2xmbEtH5ylFXqP9fbP6t1JnR929IcmjC5B5fMW3jmzX2Gbw3O2FtbHKA1YwGWZOKOi7IcWs3edtTywxIKGnKP8CPVY1PHPoJE8MepdhOIDfVZGHj7lEuXsuJdfldPmb2fWuENs5WMW_w1R0eGr9dwpTSPR180CUgj2OCe-AnnQu4_eYu5qWX6hVmSdSH_-qkadbdSIII849JdOlwDTW8L0cA=="}}'
    status:
      code: 200
      message: ''
...
