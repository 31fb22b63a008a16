version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_K2EpERHezcKVH1K2QJv4Dz-7_hOB4VywfIKsTj5Y6MBBuN2dc9rYnu93KeeuL-_Fs9HhT6QcVjItZtUv9HHesUN60hvNFPp9BQo4Vc_D0JrXroWAqZ5ZgDgLN_ITyUX29c3EXrIW4gYkCk1iwVTmbAz301SoGPoKNkz9AQ76lPvbMEAQngiSVcis7rqMMhZbM8G77Xz96E-wR1ePK-DI60_ophEiSae1gnqOFgIZlRtVFoo41mvTZjVy270r-iA-4i8U6a4GJitLEDgI23EePHzxOcbWlr7LNJR8sjXUEI3jJEZxKuz7tVB3XmEK83YqdiCpcB_som63QN92oVDU9VVvD1aFlnhhio90i-MNjJ0ayRwCNTcWtYItfPnuiLg9XWiMOTARI-srEo4YMSbh93rQPIGB4hNrJN4R9akbD3ss2WAay0wOkli9LpAIXQ==","created_at":1798988417,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_bdc7c689-48e6-472c-b20e-6be4a7f70242","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_74f06044-f304-4ff3-83a0-f54cdbe121df","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","id":"ctc_TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","name":"apply_patch","input":"","status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":287,"input_tokens_details":{"audio_tokens":null,"cached_tokens":36,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":330,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":6.716},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"type":"reasoning","id":"rs_bdc7c689-48e6-472c-b20e-6be4a7f70242","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_74f06044-f304-4ff3-83a0-f54cdbe121df","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","id":"ctc_TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","name":"apply_patch","input":"","status":"completed"},{"type":"custom_tool_call_output","call_id":"TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.047},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_K2EpERHezcKVH1K2QJv4Dz-7_hOB4VywfIKsTj5Y6MBBuN2dc9rYnu93KeeuL-_Fs9HhT6QcVjItZtUv9HHesUN60hvNFPp9BQo4Vc_D0JrXroWAqZ5ZgDgLN_ITyUX29c3EXrIW4gYkCk1iwVTmbAz301SoGPoKNkz9AQ76lPvbMEAQngiSVcis7rqMMhZbM8G77Xz96E-wR1ePK-DI60_ophEiSae1gnqOFgIZlRtVFoo41mvTZjVy270r-iA-4i8U6a4GJitLEDgI23EePHzxOcbWlr7LNJR8sjXUEI3jJEZxKuz7tVB3XmEK83YqdiCpcB_som63QN92oVDU9VVvD1aFlnhhio90i-MNjJ0ayRwCNTcWtYItfPnuiLg9XWiMOTARI-srEo4YMSbh93rQPIGB4hNrJN4R9akbD3ss2WAay0wOkli9LpAIXQ==","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"type":"reasoning","id":"rs_bdc7c689-48e6-472c-b20e-6be4a7f70242","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_74f06044-f304-4ff3-83a0-f54cdbe121df","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","id":"ctc_TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","name":"apply_patch","input":"","status":"completed"},{"type":"custom_tool_call_output","call_id":"TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.049},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_K2EpERHezcKVH1K2QJv4Dz-7_hOB4VywfIKsTj5Y6MBBuN2dc9rYnu93KeeuL-_Fs9HhT6QcVjItZtUv9HHesUN60hvNFPp9BQo4Vc_D0JrXroWAqZ5ZgDgLN_ITyUX29c3EXrIW4gYkCk1iwVTmbAz301SoGPoKNkz9AQ76lPvbMEAQngiSVcis7rqMMhZbM8G77Xz96E-wR1ePK-DI60_ophEiSae1gnqOFgIZlRtVFoo41mvTZjVy270r-iA-4i8U6a4GJitLEDgI23EePHzxOcbWlr7LNJR8sjXUEI3jJEZxKuz7tVB3XmEK83YqdiCpcB_som63QN92oVDU9VVvD1aFlnhhio90i-MNjJ0ayRwCNTcWtYItfPnuiLg9XWiMOTARI-srEo4YMSbh93rQPIGB4hNrJN4R9akbD3ss2WAay0wOkli9LpAIXQ==","outage":"retried"}}'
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
      string: '{"id":"resp_HmrBaxwj_wBO-MV0Sb_fM9DweVgSHfEVhG7qfenrA59mbmBwZ5W_XEexQGvy6Fvx0AOPLKy4J1h16OtleSs3xgIZ1L2RjCl47H1bmR9gyhK2lTfAvvg60h8GQQUg4nSPEI56s-hIMojP_7tWawhSOJDHZOYkXKO5X_s-0JXpCfIQ22RPt2uVWUYbgNPQYxlMhg-Y1_6P2bnmLGOSzJ2zoEYqAhYp46iyUCcPZr5IqKAakbDkNH-WpHKE9V77GZVCtM9COIxXPiz9cTCl7_9RSduK3G_Mw52iYz_mbKB9XeY0Tjs2C_lqoo95gsJu9Qux53seW5Jigc-X1JYYJSlKd5Z1VOpK_NaKIp4IiICQ5mXqqblrGk8NgdqMawYwAGCdhO7UBCafF49cs7dkmSpMSlLplP61wOj_OGGN9UfTQx-CsL8pjerrrQuixCQKmQ==","created_at":1798988418,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_0414a9d4-2dce-4931-9345-2f67d299493e","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_5875a89f-d1f9-47ff-8a03-2d24f732b19f","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.788},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"type":"reasoning","id":"rs_bdc7c689-48e6-472c-b20e-6be4a7f70242","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_74f06044-f304-4ff3-83a0-f54cdbe121df","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","id":"ctc_TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","name":"apply_patch","input":"","status":"completed"},{"type":"custom_tool_call_output","call_id":"TBExtQ1sz85ZoMu1dpB62tm7FFVi632T","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.039},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_K2EpERHezcKVH1K2QJv4Dz-7_hOB4VywfIKsTj5Y6MBBuN2dc9rYnu93KeeuL-_Fs9HhT6QcVjItZtUv9HHesUN60hvNFPp9BQo4Vc_D0JrXroWAqZ5ZgDgLN_ITyUX29c3EXrIW4gYkCk1iwVTmbAz301SoGPoKNkz9AQ76lPvbMEAQngiSVcis7rqMMhZbM8G77Xz96E-wR1ePK-DI60_ophEiSae1gnqOFgIZlRtVFoo41mvTZjVy270r-iA-4i8U6a4GJitLEDgI23EePHzxOcbWlr7LNJR8sjXUEI3jJEZxKuz7tVB3XmEK83YqdiCpcB_som63QN92oVDU9VVvD1aFlnhhio90i-MNjJ0ayRwCNTcWtYItfPnuiLg9XWiMOTARI-srEo4YMSbh93rQPIGB4hNrJN4R9akbD3ss2WAay0wOkli9LpAIXQ==","outage":"persistent"}}'
    status:
      code: 500
      message: ''
