version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"developer","content":"Be brief."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_pE9QjUlDaCnlZUPFIfdwSZzUUG6vpsNNqEC69fiSvxIeSrpx9w7U_dSe5rAXSFuUXWTyDRTP2xSnsWiaDcmxxiWKslzDMkrxK8Jwd4fxa5AOwEC1jRk5yMz9_juyx4i_mmVatjwkY5hMSxdL8p-EJM1NWICyyshOMOKkICUsxwc3kEXOi4XsUf3td3o_UeVEA2CSApOJqgFqD1ZABsKgIxzETUuB-i1wLfAVPCBGFpYVWw3w0O9tgeZ1yQltTUmkBQMCl7AUet_9Vm8tWf6-DJaXIo6tviYRk5QHKtiy8PjA1r-nVTIEQeLZgH7IUcjKMrh_BY0I3pjMjzQobV-ZQ_8Du-CJwhH-XdQyc64OoI3kwAMPxUBdQSkC3NrdW_qxZnr5m-g-lV2a7LkoB-77e_bmKHVEcUQlQBf3YBK14EZc2nZsPNXr2iY3Fa06Pw==","created_at":1798988519,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_pE9QjUlDaCnlZUPFIfdwSZzUUG6vpsNNqEC69fiSvxIeSrpx9w7U_dSe5rAXSFuUXWTyDRTP2xSnsWiaDcmxxiWKslzDMkrxK8Jwd4fxa5AOwEC1jRk5yMz9_juyx4i_mmVatjwkY5hMSxdL8p-EJM1NWICyyshOMOKkICUsxwc3kEXOi4XsUf3td3o_UeVEA2CSApOJqgFqD1ZABsKgIxzETUuB-i1wLfAVPCBGFpYVWw3w0O9tgeZ1yQltTUmkBQMCl7AUet_9Vm8tWf6-DJaXIo6tviYRk5QHKtiy8PjA1r-nVTIEQeLZgH7IUcjKMrh_BY0I3pjMjzQobV-ZQ_8Du-CJwhH-XdQyc64OoI3kwAMPxUBdQSkC3NrdW_qxZnr5m-g-lV2a7LkoB-77e_bmKHVEcUQlQBf3YBK14EZc2nZsPNXr2iY3Fa06Pw==","created_at":1798988519,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","output_index":0,"delta":"G","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","output_index":0,"delta":"IP","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","output_index":0,"delta":"AR","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","output_index":0,"delta":"AG","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","output_index":0,"delta":"U","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","output_index":0,"sequence_number":8,"summary_index":0,"text":"GIPARAGU","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","output_index":0,"sequence_number":9,"summary_index":0,"part":{"type":"summary_text","text":"GIPARAGU"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":10,"item":{"id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","type":"reasoning","summary":[{"type":"summary_text","text":"GIPARAGU"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_pE9QjUlDaCnlZUPFIfdwSZzUUG6vpsNNqEC69fiSvxIeSrpx9w7U_dSe5rAXSFuUXWTyDRTP2xSnsWiaDcmxxiWKslzDMkrxK8Jwd4fxa5AOwEC1jRk5yMz9_juyx4i_mmVatjwkY5hMSxdL8p-EJM1NWICyyshOMOKkICUsxwc3kEXOi4XsUf3td3o_UeVEA2CSApOJqgFqD1ZABsKgIxzETUuB-i1wLfAVPCBGFpYVWw3w0O9tgeZ1yQltTUmkBQMCl7AUet_9Vm8tWf6-DJaXIo6tviYRk5QHKtiy8PjA1r-nVTIEQeLZgH7IUcjKMrh_BY0I3pjMjzQobV-ZQ_8Du-CJwhH-XdQyc64OoI3kwAMPxUBdQSkC3NrdW_qxZnr5m-g-lV2a7LkoB-77e_bmKHVEcUQlQBf3YBK14EZc2nZsPNXr2iY3Fa06Pw==","created_at":1798988519,"instructions":"The code word is GIPARAGU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_3d014d8b-0c82-4804-ac3f-8b04a80d07da","status":"completed","role":"assistant","content":[{"type":"output_text","text":"GIPARAGU","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":122,"input_tokens_details":{"cached_tokens":46},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":1},"total_tokens":128}},"sequence_number":11,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.783,"first_delta":0.649},"expectation":{"model":"kimi-k3.1-pro","about":"instructions beside a developer message","words":["GIPARAGU"]}}'
    status:
      code: 200
      message: ''
...
