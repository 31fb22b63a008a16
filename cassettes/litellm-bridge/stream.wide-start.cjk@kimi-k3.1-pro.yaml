version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Repeat exactly: 北京欢迎你","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_MRtzWu8wiwMUkkSyZIbP8gf1H0Ic2fuk3LmMpK4yaNpU8wG-l3QeOn6C1nqVUHClF3J-Tvq8vLdEpTRnFWLbKvCNqgKqPxFEk-2QS7GxMlzIsLYNltZ5GJbuElmDwusYFV3Qst0Nt4Oh0qbFM48ldr7MZulkL_hzY7YnQ7W7oflMwfx-zJtbb_BhIrGGxZVdZs9IGaLZPkZB8PvA-peX3qz-64-v3GEPENdKoF9yZzfg9_Fu4XIKO2HRzHkrJLL9yXR2VpFLip-etftUZUPbid2a55ToCpw4iHSs-knzZ8OIo8dQSezxNLuLmgYIS6tJT5oBNKXz5i4p_gIQjxPKeilNbJRcR26XjFINwxC09qRL2EGJ3TmM1_WNKKMbmmIJ1ud8dCH6YtfXNPHnYbVKmsUhaI7ESFm_NmkolRWnkJQMFzkWmH4DwuOYRbMKgg==","created_at":1798988541,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_MRtzWu8wiwMUkkSyZIbP8gf1H0Ic2fuk3LmMpK4yaNpU8wG-l3QeOn6C1nqVUHClF3J-Tvq8vLdEpTRnFWLbKvCNqgKqPxFEk-2QS7GxMlzIsLYNltZ5GJbuElmDwusYFV3Qst0Nt4Oh0qbFM48ldr7MZulkL_hzY7YnQ7W7oflMwfx-zJtbb_BhIrGGxZVdZs9IGaLZPkZB8PvA-peX3qz-64-v3GEPENdKoF9yZzfg9_Fu4XIKO2HRzHkrJLL9yXR2VpFLip-etftUZUPbid2a55ToCpw4iHSs-knzZ8OIo8dQSezxNLuLmgYIS6tJT5oBNKXz5i4p_gIQjxPKeilNbJRcR26XjFINwxC09qRL2EGJ3TmM1_WNKKMbmmIJ1ud8dCH6YtfXNPHnYbVKmsUhaI7ESFm_NmkolRWnkJQMFzkWmH4DwuOYRbMKgg==","created_at":1798988541,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"delta":"北","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"delta":"京","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"delta":"欢","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"delta":"迎","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"delta":"你","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"sequence_number":9,"summary_index":0,"text":"北京欢迎你.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"北京欢迎你."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","type":"reasoning","summary":[{"type":"summary_text","text":"北京欢迎你."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_MRtzWu8wiwMUkkSyZIbP8gf1H0Ic2fuk3LmMpK4yaNpU8wG-l3QeOn6C1nqVUHClF3J-Tvq8vLdEpTRnFWLbKvCNqgKqPxFEk-2QS7GxMlzIsLYNltZ5GJbuElmDwusYFV3Qst0Nt4Oh0qbFM48ldr7MZulkL_hzY7YnQ7W7oflMwfx-zJtbb_BhIrGGxZVdZs9IGaLZPkZB8PvA-peX3qz-64-v3GEPENdKoF9yZzfg9_Fu4XIKO2HRzHkrJLL9yXR2VpFLip-etftUZUPbid2a55ToCpw4iHSs-knzZ8OIo8dQSezxNLuLmgYIS6tJT5oBNKXz5i4p_gIQjxPKeilNbJRcR26XjFINwxC09qRL2EGJ3TmM1_WNKKMbmmIJ1ud8dCH6YtfXNPHnYbVKmsUhaI7ESFm_NmkolRWnkJQMFzkWmH4DwuOYRbMKgg==","created_at":1798988541,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_9983dab8-61fa-44e1-98ad-54fd9c4c888d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"北京欢迎你.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":67,"input_tokens_details":{"cached_tokens":42},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":7,"text_tokens":6},"total_tokens":80}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.105,"first_delta":2.835},"expectation":{"model":"kimi-k3.1-pro","verbatim":"北京欢迎你"}}'
    status:
      code: 200
      message: ''
...
