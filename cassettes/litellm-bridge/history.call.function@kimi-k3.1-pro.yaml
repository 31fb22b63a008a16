version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"The code word is NIVOZIDO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\"}"},{"type":"function_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_QpuJIYxO2pOnn_xzJB94lzgJfQlL9sOAk5uaurXPn1-zy5LsP81Yvs5uyDUUkh4eB_c8OkVSkzhXyJkJJxRfUfu6sJHKKY1zN0nhVi-i5nas9DIKRRnnqLuwPr3ACitE3Zjroukf04Tli2EyAMDrQY6vdiCw9tNE71NlzfuVFvjPQQDoOyQKDsJU7ZkWTwAh-WzBhYuX2o9n1gqwakuIqSR0v4MlygHU2DsesW4NMk4eNItjT-Djzx00-cLmJL17p8bdjHoPz61POjiLzB9WVWxIctGIjVrY1zbc86FryqR7UMmpkFRrcv6w1a2rk1XGCeQorglakc3XYU4OqfX9hCc6ky0hRJ2vafMETuwsS6x8QUpTjMd8mQ4JoqfVmkVrw9Fozso7xX0AunQg9-p13A8QChTbKTLGxgf4C-ANewos2WhETxQ6EAdeLHccJg==","created_at":1798988498,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_f8fbe143-569a-4dcb-95da-a8f475169c65","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is NIVOZIDO. It was chosen for","annotations":[]}],"phase":null},{"type":"message","id":"msg_e7842601-3d13-4ce8-9eec-4404dbc3a93e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Look something up in the user''s notes.","output_schema":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":316,"input_tokens_details":{"audio_tokens":null,"cached_tokens":315,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":19,"output_tokens_details":null,"total_tokens":335,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.523},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed function call","words":["NIVOZIDO"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"The code word is NIVOZIDO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\"}"},{"type":"function_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_NjIk-O9SMZIfhXlcvs0ZtT-VIZ8zBHWJnbpf6kRSC3-EOF_A4AIiqGUZmd3rT4uM3pU6v_IbX1RK5F1FifgixlcHyaYzBdkw3o9FQ1T34umK6096P235jxuWZpnIthjhnDnd_9W2LR8RAiMcq4-ku46LtIj4RH-qYwmlDE-p0Gl99PBPN2IIznT1_upe96GnDUc3wtXgPYGiPjIruZX7oBpZHp0HjpEBtVX6gLlKQ6xo3pES-uP2WELd7dZIYLbg7cLr4gir35I6ImkZ7UcOlxW4Euc3e-ruTzUwDn6NOLjIPa_hNXTt18sFsNBvlOZa4we1IYuUsi8lSKMmD0IAqWs981THPtjKr7RnXNYi2DvncZ0InaeGTKAFqwluRrGgd56ticFWXcgBaaTrkhk-pmtt7Jw-bWyD9griN98-97TXpqP-AbYPm97LFmV9LA==","created_at":1798988499,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_NjIk-O9SMZIfhXlcvs0ZtT-VIZ8zBHWJnbpf6kRSC3-EOF_A4AIiqGUZmd3rT4uM3pU6v_IbX1RK5F1FifgixlcHyaYzBdkw3o9FQ1T34umK6096P235jxuWZpnIthjhnDnd_9W2LR8RAiMcq4-ku46LtIj4RH-qYwmlDE-p0Gl99PBPN2IIznT1_upe96GnDUc3wtXgPYGiPjIruZX7oBpZHp0HjpEBtVX6gLlKQ6xo3pES-uP2WELd7dZIYLbg7cLr4gir35I6ImkZ7UcOlxW4Euc3e-ruTzUwDn6NOLjIPa_hNXTt18sFsNBvlOZa4we1IYuUsi8lSKMmD0IAqWs981THPtjKr7RnXNYi2DvncZ0InaeGTKAFqwluRrGgd56ticFWXcgBaaTrkhk-pmtt7Jw-bWyD9griN98-97TXpqP-AbYPm97LFmV9LA==","created_at":1798988499,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" N","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":"IV","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":"O","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":"Z","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":"ID","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":"O","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":".","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" It","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" was","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" chosen","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"delta":" for","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"sequence_number":18,"summary_index":0,"text":"The code word is NIVOZIDO. It was chosen for","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The code word is NIVOZIDO. It was chosen for"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is NIVOZIDO. It was chosen for"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_NjIk-O9SMZIfhXlcvs0ZtT-VIZ8zBHWJnbpf6kRSC3-EOF_A4AIiqGUZmd3rT4uM3pU6v_IbX1RK5F1FifgixlcHyaYzBdkw3o9FQ1T34umK6096P235jxuWZpnIthjhnDnd_9W2LR8RAiMcq4-ku46LtIj4RH-qYwmlDE-p0Gl99PBPN2IIznT1_upe96GnDUc3wtXgPYGiPjIruZX7oBpZHp0HjpEBtVX6gLlKQ6xo3pES-uP2WELd7dZIYLbg7cLr4gir35I6ImkZ7UcOlxW4Euc3e-ruTzUwDn6NOLjIPa_hNXTt18sFsNBvlOZa4we1IYuUsi8lSKMmD0IAqWs981THPtjKr7RnXNYi2DvncZ0InaeGTKAFqwluRrGgd56ticFWXcgBaaTrkhk-pmtt7Jw-bWyD9griN98-97TXpqP-AbYPm97LFmV9LA==","created_at":1798988499,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_ab16ea17-db69-4ce3-80d3-1716e9e35628","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is NIVOZIDO. It was chosen for","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":316,"input_tokens_details":{"cached_tokens":315},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":13,"text_tokens":6},"total_tokens":335}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.007,"first_delta":0.262},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed function call","words":["NIVOZIDO"],"other_id":"resp_QpuJIYxO2pOnn_xzJB94lzgJfQlL9sOAk5uaurXPn1-zy5LsP81Yvs5uyDUUkh4eB_c8OkVSkzhXyJkJJxRfUfu6sJHKKY1zN0nhVi-i5nas9DIKRRnnqLuwPr3ACitE3Zjroukf04Tli2EyAMDrQY6vdiCw9tNE71NlzfuVFvjPQQDoOyQKDsJU7ZkWTwAh-WzBhYuX2o9n1gqwakuIqSR0v4MlygHU2DsesW4NMk4eNItjT-Djzx00-cLmJL17p8bdjHoPz61POjiLzB9WVWxIctGIjVrY1zbc86FryqR7UMmpkFRrcv6w1a2rk1XGCeQorglakc3XYU4OqfX9hCc6ky0hRJ2vafMETuwsS6x8QUpTjMd8mQ4JoqfVmkVrw9Fozso7xX0AunQg9-p13A8QChTbKTLGxgf4C-ANewos2WhETxQ6EAdeLHccJg=="}}'
    status:
      code: 200
      message: ''
...
