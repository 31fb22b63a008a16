version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_0-cKuNxVKx1_wJqKsxHHszx0xndY8LaBP5eqjh-1RPrr8LF7xy4807o8KmDpyDIXAT3e4ebolQZ8pz2tyeXTBT_fLh7BuZubHkuymHOZk7oDaEH_VsOUxbk2QDathhismpfb53H3BrQ-PUX6uv6sQdKoEG3vkERxBtFd9d7k-kECLTUSWo6arzmqqscNuRJ_AHV-M7eF2qTL_LJ4yw6m455G-A6PIIV1PUckktUQ6rgm6KKMbAldB7b_FLO4HQkmVVIOP-NRRN8_ea1UPi0w2ZKUQEjcpCprEXPSI2yXDfu6YHc0W5WJABXoi7VSzjaMWnYPFurnFeNQr5ummKmSGHfwnwzC5AKt0OgWO3JLPCNgQuVI9INHfYmG0BbDAxn78WEuF70F2wuTO8buYWee5WGLJ_I58uAVTepuX7QAOmtFB2jI-nJS4tnKtsFq7g==","created_at":1798988528,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_0-cKuNxVKx1_wJqKsxHHszx0xndY8LaBP5eqjh-1RPrr8LF7xy4807o8KmDpyDIXAT3e4ebolQZ8pz2tyeXTBT_fLh7BuZubHkuymHOZk7oDaEH_VsOUxbk2QDathhismpfb53H3BrQ-PUX6uv6sQdKoEG3vkERxBtFd9d7k-kECLTUSWo6arzmqqscNuRJ_AHV-M7eF2qTL_LJ4yw6m455G-A6PIIV1PUckktUQ6rgm6KKMbAldB7b_FLO4HQkmVVIOP-NRRN8_ea1UPi0w2ZKUQEjcpCprEXPSI2yXDfu6YHc0W5WJABXoi7VSzjaMWnYPFurnFeNQr5ummKmSGHfwnwzC5AKt0OgWO3JLPCNgQuVI9INHfYmG0BbDAxn78WEuF70F2wuTO8buYWee5WGLJ_I58uAVTepuX7QAOmtFB2jI-nJS4tnKtsFq7g==","created_at":1798988528,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" fruit","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" a","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" type","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" of","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" edible","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" plant","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":" part","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"sequence_number":14,"summary_index":0,"text":"A fruit is a type of edible plant part.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","type":"reasoning","summary":[{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":17,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","output_index":1,"content_index":0,"delta":"Pear","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","output_index":1,"content_index":0,"delta":".","sequence_number":20,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","output_index":1,"content_index":0,"text":"Pear.","sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Pear.","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":23,"item":{"id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_0-cKuNxVKx1_wJqKsxHHszx0xndY8LaBP5eqjh-1RPrr8LF7xy4807o8KmDpyDIXAT3e4ebolQZ8pz2tyeXTBT_fLh7BuZubHkuymHOZk7oDaEH_VsOUxbk2QDathhismpfb53H3BrQ-PUX6uv6sQdKoEG3vkERxBtFd9d7k-kECLTUSWo6arzmqqscNuRJ_AHV-M7eF2qTL_LJ4yw6m455G-A6PIIV1PUckktUQ6rgm6KKMbAldB7b_FLO4HQkmVVIOP-NRRN8_ea1UPi0w2ZKUQEjcpCprEXPSI2yXDfu6YHc0W5WJABXoi7VSzjaMWnYPFurnFeNQr5ummKmSGHfwnwzC5AKt0OgWO3JLPCNgQuVI9INHfYmG0BbDAxn78WEuF70F2wuTO8buYWee5WGLJ_I58uAVTepuX7QAOmtFB2jI-nJS4tnKtsFq7g==","created_at":1798988528,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_470d5e8a-df37-4bde-bf89-98f887164157","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}]},{"type":"message","id":"msg_9fa8ce69-699f-4ddf-9e5b-129b8860fbe5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":57,"input_tokens_details":{"cached_tokens":56},"output_tokens":18,"output_tokens_details":{"reasoning_tokens":10,"text_tokens":8},"total_tokens":75}},"sequence_number":24,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.14,"first_delta":0.745},"expectation":{"model":"kimi-k3.1-pro","about":"no max_output_tokens"}}'
    status:
      code: 200
      message: ''
...
