version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_2xgAlOT4N0mApOq-9d6lTX_vMCHoNz3OnFzO5TgnPslnPcDWoYpr8okz0p7XsWPea61YtFTXv_W6tAHzkQe903-_y-w703D5KvOyhuK9zp5jG4G24ROijVzIfChoEkzRUtgM7j3r5U-jz_bRkYHDmplqzgSF39RnRUy7XhxXdN-F_ZnkgvuIvZ8URBql_kfPMyMlgoBXF9ravLVh5qAkbqctJ5kxFLZkJB5JArrqtmL5Njn9gqNYhVU_1anVUPuIJTFiZW_aWSnskvsB7OEf4r723LczKr-7Hk9G8G7DtDI4OViNur1cqM7ilqjxtz6YgvCNvTdHR363QCNlXqiXu4jtMcioBpdqzqOtgl9iGh_Fo2pkI7ZX1ZmDUqw6MqEB6q7FW2VXavCRHCLmwbnWxZdE5Yuf1WMfVpoWVXyP51w3n40oDLC8NQ77a3ByjQ==","created_at":1798988418,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_2xgAlOT4N0mApOq-9d6lTX_vMCHoNz3OnFzO5TgnPslnPcDWoYpr8okz0p7XsWPea61YtFTXv_W6tAHzkQe903-_y-w703D5KvOyhuK9zp5jG4G24ROijVzIfChoEkzRUtgM7j3r5U-jz_bRkYHDmplqzgSF39RnRUy7XhxXdN-F_ZnkgvuIvZ8URBql_kfPMyMlgoBXF9ravLVh5qAkbqctJ5kxFLZkJB5JArrqtmL5Njn9gqNYhVU_1anVUPuIJTFiZW_aWSnskvsB7OEf4r723LczKr-7Hk9G8G7DtDI4OViNur1cqM7ilqjxtz6YgvCNvTdHR363QCNlXqiXu4jtMcioBpdqzqOtgl9iGh_Fo2pkI7ZX1ZmDUqw6MqEB6q7FW2VXavCRHCLmwbnWxZdE5Yuf1WMfVpoWVXyP51w3n40oDLC8NQ77a3ByjQ==","created_at":1798988418,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"custom_tool_call","id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","name":"apply_patch","status":"in_progress","input":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output_index":1,"delta":"content","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output_index":1,"delta":" \"\"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output_index":1,"delta":"}","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output_index":1,"arguments":"{\"content\": \"\"}","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":20,"item":{"type":"custom_tool_call","id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","name":"apply_patch","status":"completed","input":""},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_2xgAlOT4N0mApOq-9d6lTX_vMCHoNz3OnFzO5TgnPslnPcDWoYpr8okz0p7XsWPea61YtFTXv_W6tAHzkQe903-_y-w703D5KvOyhuK9zp5jG4G24ROijVzIfChoEkzRUtgM7j3r5U-jz_bRkYHDmplqzgSF39RnRUy7XhxXdN-F_ZnkgvuIvZ8URBql_kfPMyMlgoBXF9ravLVh5qAkbqctJ5kxFLZkJB5JArrqtmL5Njn9gqNYhVU_1anVUPuIJTFiZW_aWSnskvsB7OEf4r723LczKr-7Hk9G8G7DtDI4OViNur1cqM7ilqjxtz6YgvCNvTdHR363QCNlXqiXu4jtMcioBpdqzqOtgl9iGh_Fo2pkI7ZX1ZmDUqw6MqEB6q7FW2VXavCRHCLmwbnWxZdE5Yuf1WMfVpoWVXyP51w3n40oDLC8NQ77a3ByjQ==","created_at":1798988418,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"type":"custom_tool_call","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","name":"apply_patch","input":"","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":287,"input_tokens_details":{"cached_tokens":286},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":38},"total_tokens":330}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.188,"first_delta":0.426},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"custom_tool_call","id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","name":"apply_patch","status":"completed","input":""},{"type":"custom_tool_call_output","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.043},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_2xgAlOT4N0mApOq-9d6lTX_vMCHoNz3OnFzO5TgnPslnPcDWoYpr8okz0p7XsWPea61YtFTXv_W6tAHzkQe903-_y-w703D5KvOyhuK9zp5jG4G24ROijVzIfChoEkzRUtgM7j3r5U-jz_bRkYHDmplqzgSF39RnRUy7XhxXdN-F_ZnkgvuIvZ8URBql_kfPMyMlgoBXF9ravLVh5qAkbqctJ5kxFLZkJB5JArrqtmL5Njn9gqNYhVU_1anVUPuIJTFiZW_aWSnskvsB7OEf4r723LczKr-7Hk9G8G7DtDI4OViNur1cqM7ilqjxtz6YgvCNvTdHR363QCNlXqiXu4jtMcioBpdqzqOtgl9iGh_Fo2pkI7ZX1ZmDUqw6MqEB6q7FW2VXavCRHCLmwbnWxZdE5Yuf1WMfVpoWVXyP51w3n40oDLC8NQ77a3ByjQ==","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"custom_tool_call","id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","name":"apply_patch","status":"completed","input":""},{"type":"custom_tool_call_output","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.052},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_2xgAlOT4N0mApOq-9d6lTX_vMCHoNz3OnFzO5TgnPslnPcDWoYpr8okz0p7XsWPea61YtFTXv_W6tAHzkQe903-_y-w703D5KvOyhuK9zp5jG4G24ROijVzIfChoEkzRUtgM7j3r5U-jz_bRkYHDmplqzgSF39RnRUy7XhxXdN-F_ZnkgvuIvZ8URBql_kfPMyMlgoBXF9ravLVh5qAkbqctJ5kxFLZkJB5JArrqtmL5Njn9gqNYhVU_1anVUPuIJTFiZW_aWSnskvsB7OEf4r723LczKr-7Hk9G8G7DtDI4OViNur1cqM7ilqjxtz6YgvCNvTdHR363QCNlXqiXu4jtMcioBpdqzqOtgl9iGh_Fo2pkI7ZX1ZmDUqw6MqEB6q7FW2VXavCRHCLmwbnWxZdE5Yuf1WMfVpoWVXyP51w3n40oDLC8NQ77a3ByjQ==","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_ip2Sn9zv7LJXO_SEjyQCSA9mtq4DIjsoyJEgO93KsdTpdY-SYcYtFLToD-Osf1PXLQr6cTSumOfIUfWHifNCURGA0OsjFksFlvMhhYIehOPF8o-F550tnVjdXn2YejFSDKMK2QRIdtiWWhjJvVYAGuGO0DOtPLSfXLPzeuFSdO7YbSSxH6YmlAWhOh2zSiUxyWhWqAWJ8KwDN5nfpGqyUqe1DgCzPNamX3f7pD3vQuEpgYapMmvCklW3gp_WQNHafae4oSxJk9vcB_RJoT_RU9I61bTMrP4-UoMkFVoqq_PhN0s_bLA12GBI_yyI0x9ujyNwWK_0T0QuqMpIjqagOGSCYeoUy-yWfAHjZMiMh_1pK8O9Sa6TJ1BVkjmbuWGecKosOoWI8r1BdHKXnRVdO0dRpotnKollG9eOHgWj9Sa7jiT8MEhODiBKrv1Wig==","created_at":1798988423,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_d8fad885-2473-4a50-aab4-a814fb2997c8","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_02d8cfd3-d314-495d-a2cf-749ce8492f54","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":3.114},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"id":"rs_df68f8d8-1a43-4b8e-85c0-b199673cb4fa","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"custom_tool_call","id":"ctc_h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","name":"apply_patch","status":"completed","input":""},{"type":"custom_tool_call_output","call_id":"h3lJJQzEq3JrPdr6VoAaCTqQIymvwaVo","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.055},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_2xgAlOT4N0mApOq-9d6lTX_vMCHoNz3OnFzO5TgnPslnPcDWoYpr8okz0p7XsWPea61YtFTXv_W6tAHzkQe903-_y-w703D5KvOyhuK9zp5jG4G24ROijVzIfChoEkzRUtgM7j3r5U-jz_bRkYHDmplqzgSF39RnRUy7XhxXdN-F_ZnkgvuIvZ8URBql_kfPMyMlgoBXF9ravLVh5qAkbqctJ5kxFLZkJB5JArrqtmL5Njn9gqNYhVU_1anVUPuIJTFiZW_aWSnskvsB7OEf4r723LczKr-7Hk9G8G7DtDI4OViNur1cqM7ilqjxtz6YgvCNvTdHR363QCNlXqiXu4jtMcioBpdqzqOtgl9iGh_Fo2pkI7ZX1ZmDUqw6MqEB6q7FW2VXavCRHCLmwbnWxZdE5Yuf1WMfVpoWVXyP51w3n40oDLC8NQ77a3ByjQ==","outage":"persistent"}}'
    status:
      code: 500
      message: ''
...
