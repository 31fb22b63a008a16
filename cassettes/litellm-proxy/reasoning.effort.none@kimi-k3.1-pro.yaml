version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"none"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_h4bLzQm0XWKkdSBxx0zY6bpRDObx-nDP8j-A95aS1PdyEQQnjgcIBKtz1049rsTcOLyxE2X6jB7lCnMGmzZ4IBfFwru6q39O1cDwvZ4ec3d_mXFBPaxdBJhxVzgEt-98LhB5oHZ8QCgIz-rU6UpI_Y4kiOcv0k0qS3pefRvuVyzBKu_pRPtXGSYTCTyXSnSCwPQvoapaRhVvSIAfiqQ8V3KXEGPX0BVRzFv9iNt_-I1DSPCEFuGyb7OAp6wE12oMGJp1C03obEpZVdhTolVGFJhln58gnwmtcNaOOvUumOqW0XKVJDVGhDZk95_KiTQwUDnzVZV4U3kFag0kVl6k0waUsLSBEvw8IEq9KyX2jZMXc09LzPY16eNKevmid4JDijSHGU22naZjMXvCSB-crGBh7z7OmmvaWEL45kjF","created_at":1799404490,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"reasoning":{"effort":"none"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_h4bLzQm0XWKkdSBxx0zY6bpRDObx-nDP8j-A95aS1PdyEQQnjgcIBKtz1049rsTcOLyxE2X6jB7lCnMGmzZ4IBfFwru6q39O1cDwvZ4ec3d_mXFBPaxdBJhxVzgEt-98LhB5oHZ8QCgIz-rU6UpI_Y4kiOcv0k0qS3pefRvuVyzBKu_pRPtXGSYTCTyXSnSCwPQvoapaRhVvSIAfiqQ8V3KXEGPX0BVRzFv9iNt_-I1DSPCEFuGyb7OAp6wE12oMGJp1C03obEpZVdhTolVGFJhln58gnwmtcNaOOvUumOqW0XKVJDVGhDZk95_KiTQwUDnzVZV4U3kFag0kVl6k0waUsLSBEvw8IEq9KyX2jZMXc09LzPY16eNKevmid4JDijSHGU22naZjMXvCSB-crGBh7z7OmmvaWEL45kjF","created_at":1799404490,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"reasoning":{"effort":"none"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_c6c889f6c2bfa2645ca248d7","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":36,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"text":"Musing kimi sim then what the how wants check it to then think me and then answer to think and about check the answer the think think about to about how the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":37,"item_id":"rs_c6c889f6c2bfa2645ca248d7","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim then what the how wants check it to then think me and then answer to think and about check the answer the think think about to about how the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":38,"item":{"type":"reasoning","id":"rs_c6c889f6c2bfa2645ca248d7","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim then what the how wants check it to then think me and then answer to think and about check the answer the think think about to about how the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_h4bLzQm0XWKkdSBxx0zY6bpRDObx-nDP8j-A95aS1PdyEQQnjgcIBKtz1049rsTcOLyxE2X6jB7lCnMGmzZ4IBfFwru6q39O1cDwvZ4ec3d_mXFBPaxdBJhxVzgEt-98LhB5oHZ8QCgIz-rU6UpI_Y4kiOcv0k0qS3pefRvuVyzBKu_pRPtXGSYTCTyXSnSCwPQvoapaRhVvSIAfiqQ8V3KXEGPX0BVRzFv9iNt_-I1DSPCEFuGyb7OAp6wE12oMGJp1C03obEpZVdhTolVGFJhln58gnwmtcNaOOvUumOqW0XKVJDVGhDZk95_KiTQwUDnzVZV4U3kFag0kVl6k0waUsLSBEvw8IEq9KyX2jZMXc09LzPY16eNKevmid4JDijSHGU22naZjMXvCSB-crGBh7z7OmmvaWEL45kjF","created_at":1799404490,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_c6c889f6c2bfa2645ca248d7","summary":[{"text":"Musing kimi sim then what the how wants check it to then think me and then answer to think and about check the answer the think think about to about how the","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"reasoning":{"effort":"none"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":35,"output_tokens_details":{"reasoning_tokens":32},"total_tokens":40},"store":false,"completed_at":1799404490,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.428,"first_delta":0.224},"sender":"suite","probe":{"about":"the effort none","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404490.573,"conversation":"kcmpolaoakho"}'
    status:
      code: 200
      message: ''
...
