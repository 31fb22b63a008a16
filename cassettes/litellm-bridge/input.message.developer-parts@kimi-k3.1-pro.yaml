version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"developer","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is REGIFOKE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"Be brief."}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Z-Von7f2uDOUpfjwTOaAlDtQv1EhocpxtEaY1nUz8u8sLh18khkng_csk6amevHCOvb4t62fp_PwhX7P0yvFOowI1EPy4bvQjTkV50iQZ3sAuNg8oYJuuhHrtmM1SsrzgSSmYuw56ueAXuo0sDAT9NURPxNvO2p9ALPuF0Hop8hIjetTDSvTfwAfsr373hbC7867SM0JnR7hVmuopiz69cP1OA6Y6KAP2ZRLLhIb0hCk5ZhGRkoSGWv5k0Mf2lSEKt5862pd-3HYQB_5954y73106HdVkEZQh5ZyCUbA8kEgCaPTEHq8xKi2Ky4oEg6JhIYk_HCSS2JjgjHkXXORUx_QXDNR82RUjyeC_f2sQByiajSxzFC0jp0VBXbbzl6P8bGL7q-ZbU0Lb4q9CmUUbfvf_flj6ee-hy5WNconyUasAMlkGqaBUO75pSOTAw==","created_at":1798988522,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_Z-Von7f2uDOUpfjwTOaAlDtQv1EhocpxtEaY1nUz8u8sLh18khkng_csk6amevHCOvb4t62fp_PwhX7P0yvFOowI1EPy4bvQjTkV50iQZ3sAuNg8oYJuuhHrtmM1SsrzgSSmYuw56ueAXuo0sDAT9NURPxNvO2p9ALPuF0Hop8hIjetTDSvTfwAfsr373hbC7867SM0JnR7hVmuopiz69cP1OA6Y6KAP2ZRLLhIb0hCk5ZhGRkoSGWv5k0Mf2lSEKt5862pd-3HYQB_5954y73106HdVkEZQh5ZyCUbA8kEgCaPTEHq8xKi2Ky4oEg6JhIYk_HCSS2JjgjHkXXORUx_QXDNR82RUjyeC_f2sQByiajSxzFC0jp0VBXbbzl6P8bGL7q-ZbU0Lb4q9CmUUbfvf_flj6ee-hy5WNconyUasAMlkGqaBUO75pSOTAw==","created_at":1798988522,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" REG","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":"IF","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":"O","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":"KE","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":".","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" It","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" was","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" chosen","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" for","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" this","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"delta":" conversation","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"sequence_number":18,"summary_index":0,"text":"The code word is REGIFOKE. It was chosen for this conversation","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The code word is REGIFOKE. It was chosen for this conversation"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is REGIFOKE. It was chosen for this conversation"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_Z-Von7f2uDOUpfjwTOaAlDtQv1EhocpxtEaY1nUz8u8sLh18khkng_csk6amevHCOvb4t62fp_PwhX7P0yvFOowI1EPy4bvQjTkV50iQZ3sAuNg8oYJuuhHrtmM1SsrzgSSmYuw56ueAXuo0sDAT9NURPxNvO2p9ALPuF0Hop8hIjetTDSvTfwAfsr373hbC7867SM0JnR7hVmuopiz69cP1OA6Y6KAP2ZRLLhIb0hCk5ZhGRkoSGWv5k0Mf2lSEKt5862pd-3HYQB_5954y73106HdVkEZQh5ZyCUbA8kEgCaPTEHq8xKi2Ky4oEg6JhIYk_HCSS2JjgjHkXXORUx_QXDNR82RUjyeC_f2sQByiajSxzFC0jp0VBXbbzl6P8bGL7q-ZbU0Lb4q9CmUUbfvf_flj6ee-hy5WNconyUasAMlkGqaBUO75pSOTAw==","created_at":1798988522,"instructions":"Be brief.","metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_4c5dc593-206b-480e-bb7c-0d66f61b9bb2","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is REGIFOKE. It was chosen for this conversation","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":144,"input_tokens_details":{"cached_tokens":143},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":14,"text_tokens":5},"total_tokens":163}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.243,"first_delta":0.742},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-parts","words":["REGIFOKE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"developer","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is REGIFOKE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"instructions":"Be brief."}'
  response:
    body:
      string: '{"id":"resp_45fZpB7h8KA5JnuMxpMLe-9ltymte5lMa86ORHvUy_gXKzFEcOgxeaP9J_3DWG1B31x9Gt-1FgG81XKIM0Lq7XPzKNF9zS3KjqeInzbTIsoLrN-D4Fag9MgAPTkK0mLNT7zKRGwlnvqy4ZALYgmCczJTs1QMHkwHea4jW5O0gdKlPSHph509r1_MwncPmZrswWMoH-wsnIbPz8xveiDlsSYEiW1QdC2yo71jXP0bmQZLdzIImh0YFNL5tXj0TgqdSLcnb9TOuIlC4lxJEKXUrFkxdNrK6nIWUnDTH52267t-JHaPMmJyBA3JpFQso6DTe0u6dnq_2n4FZ3tVgkQZ83ujVS2Kz1yNemHfFB195sXd9n2pqUQLEstaLTxod0462O4m-jJpoyW2kYS1Kupk_nlQBhbciDjLpTU7HJnGbTJWaLZ9T2VhNKKcYGTfEg==","created_at":1798988523,"error":null,"incomplete_details":null,"instructions":"Be brief.","metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_ad8cfb9a-b6a1-4533-b188-e9f5378203dd","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is REGIFOKE. It was chosen for this conversation","annotations":[]}],"phase":null},{"type":"message","id":"msg_20be1e04-62d8-4701-ab0a-75f209fba0c4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":144,"input_tokens_details":{"audio_tokens":null,"cached_tokens":143,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":19,"output_tokens_details":null,"total_tokens":163,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.684},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-parts","words":["REGIFOKE"],"other_id":"resp_Z-Von7f2uDOUpfjwTOaAlDtQv1EhocpxtEaY1nUz8u8sLh18khkng_csk6amevHCOvb4t62fp_PwhX7P0yvFOowI1EPy4bvQjTkV50iQZ3sAuNg8oYJuuhHrtmM1SsrzgSSmYuw56ueAXuo0sDAT9NURPxNvO2p9ALPuF0Hop8hIjetTDSvTfwAfsr373hbC7867SM0JnR7hVmuopiz69cP1OA6Y6KAP2ZRLLhIb0hCk5ZhGRkoSGWv5k0Mf2lSEKt5862pd-3HYQB_5954y73106HdVkEZQh5ZyCUbA8kEgCaPTEHq8xKi2Ky4oEg6JhIYk_HCSS2JjgjHkXXORUx_QXDNR82RUjyeC_f2sQByiajSxzFC0jp0VBXbbzl6P8bGL7q-ZbU0Lb4q9CmUUbfvf_flj6ee-hy5WNconyUasAMlkGqaBUO75pSOTAw=="}}'
    status:
      code: 200
      message: ''
...
