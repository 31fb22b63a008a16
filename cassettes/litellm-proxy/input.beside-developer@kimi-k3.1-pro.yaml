version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"Be brief."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_upYY4jeA33OGkc9DlIc4LbVbWGHY3IpLqzX7_rj3wS7ZznuHlzt5h-CvmBm8_sWh_qOzZbafIMchnhkxgHkxP1iEOUPIyXCOEQA-zvvlQia06vzkK9pPZgv8bvcZNZckYrYDljlCAQo576tkIJSD-c_p-e-0tjlTEBzK8rWWFlf3h1PYfoRiE5_8F4d_sAJfeWNPhjnfYa_PV6i0yFj8M59gCJ_2zA8tenBxksdPuV0OjNNxH7auW08IqXdyXDCNeyfR4b48ynLyBEO08HnvHF7eRIOZRbW6dl_mbREOk66YUf-6l9CLMAq_lkBVoddwQ9R311pdGwO8e4KRT0irV9jH2E6CzigxlKH0m4X2AsGXGtFgWd7WlLN1V3UfO5U2l0elztbFCeqOarJKR6xXX-Nb_4e2AZ7qV6r5JLlE","created_at":1799404479,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_upYY4jeA33OGkc9DlIc4LbVbWGHY3IpLqzX7_rj3wS7ZznuHlzt5h-CvmBm8_sWh_qOzZbafIMchnhkxgHkxP1iEOUPIyXCOEQA-zvvlQia06vzkK9pPZgv8bvcZNZckYrYDljlCAQo576tkIJSD-c_p-e-0tjlTEBzK8rWWFlf3h1PYfoRiE5_8F4d_sAJfeWNPhjnfYa_PV6i0yFj8M59gCJ_2zA8tenBxksdPuV0OjNNxH7auW08IqXdyXDCNeyfR4b48ynLyBEO08HnvHF7eRIOZRbW6dl_mbREOk66YUf-6l9CLMAq_lkBVoddwQ9R311pdGwO8e4KRT0irV9jH2E6CzigxlKH0m4X2AsGXGtFgWd7WlLN1V3UfO5U2l0elztbFCeqOarJKR6xXX-Nb_4e2AZ7qV6r5JLlE","created_at":1799404479,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_ce21cf524f683b405bcdc106","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":"I see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" the code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" word GIPARAGU","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":". Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" kimi sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" it the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" me about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" it me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" let check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" let check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" about wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" to think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" check think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" how well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" what let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" me it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" and me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" it let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" to then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" it let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" let answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" and to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" answer user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" how and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":29,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"text":"I see the code word GIPARAGU. Musing kimi sim it the me about it me let check let check about wants to think check think how well what let me it and me it let to then it let let answer and to answer user how and wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":30,"item_id":"rs_ce21cf524f683b405bcdc106","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word GIPARAGU. Musing kimi sim it the me about it me let check let check about wants to think check think how well what let me it and me it let to then it let let answer and to answer user how and wants"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":31,"item":{"type":"reasoning","id":"rs_ce21cf524f683b405bcdc106","status":"completed","summary":[{"type":"summary_text","text":"I see the code word GIPARAGU. Musing kimi sim it the me about it me let check let check about wants to think check think how well what let me it and me it let to then it let let answer and to answer user how and wants"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_0613893897f9fd070ead729f","status":"in_progress","role":"assistant","content":[]},"sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_0613893897f9fd070ead729f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_0613893897f9fd070ead729f","output_index":1,"content_index":0,"delta":"It","sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_0613893897f9fd070ead729f","output_index":1,"content_index":0,"delta":" is","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_0613893897f9fd070ead729f","output_index":1,"content_index":0,"delta":" GIPARAGU","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_0613893897f9fd070ead729f","output_index":1,"content_index":0,"delta":".","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_0613893897f9fd070ead729f","output_index":1,"content_index":0,"text":"It is GIPARAGU.","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_0613893897f9fd070ead729f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"It is GIPARAGU.","annotations":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":40,"item":{"type":"message","id":"msg_0613893897f9fd070ead729f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is GIPARAGU.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_upYY4jeA33OGkc9DlIc4LbVbWGHY3IpLqzX7_rj3wS7ZznuHlzt5h-CvmBm8_sWh_qOzZbafIMchnhkxgHkxP1iEOUPIyXCOEQA-zvvlQia06vzkK9pPZgv8bvcZNZckYrYDljlCAQo576tkIJSD-c_p-e-0tjlTEBzK8rWWFlf3h1PYfoRiE5_8F4d_sAJfeWNPhjnfYa_PV6i0yFj8M59gCJ_2zA8tenBxksdPuV0OjNNxH7auW08IqXdyXDCNeyfR4b48ynLyBEO08HnvHF7eRIOZRbW6dl_mbREOk66YUf-6l9CLMAq_lkBVoddwQ9R311pdGwO8e4KRT0irV9jH2E6CzigxlKH0m4X2AsGXGtFgWd7WlLN1V3UfO5U2l0elztbFCeqOarJKR6xXX-Nb_4e2AZ7qV6r5JLlE","created_at":1799404479,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_ce21cf524f683b405bcdc106","summary":[{"text":"I see the code word GIPARAGU. Musing kimi sim it the me about it me let check let check about wants to think check think how well what let me it and me it let to then it let let answer and to answer user how and wants","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_0613893897f9fd070ead729f","content":[{"annotations":[],"text":"It is GIPARAGU.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":59,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":68,"output_tokens_details":{"reasoning_tokens":49},"total_tokens":127},"store":false,"completed_at":1799404479,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.463,"first_delta":0.22},"sender":"suite","probe":{"about":"instructions beside a developer message","claim":{"type":"HiddenWords","words":["GIPARAGU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404478.886,"conversation":"kcmmakfngjbf"}'
    status:
      code: 200
      message: ''
...
