version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_bBzv76vmaHlVLrtM2nf76-oJm_P4NR4pZj3EHOa_yRHvEJrB-0zP2NdeQXibjlzkE0CQMy-z59B1_2_g4LB6lJqUlbkScDYPpcRDXyRfhS1uDLGvrl3AuVGG9_zuxGLZ0Yjm-XpOsKtjkdkLipuwks6polMRLd_oVxL_A4HUfgCtfJDxwcnAA593YvzVZB9CeHjq3p0J1P0gImiNqolnGJICMR7kxSUkQb9AMIyNf7qwUK4nkhml_KyhcGIez8LngKQhgJrhhp9OQ4R19pfnpqSqsK_z-d2IqXGXvrpeTU3279Nb4CcQdu3E4Gv0l1h0Dg68A9Rc7GiSRTytw3q1R5Bxa4LgadFrSGaq01J1i3FE-pLLO47spJ5D7iiHfrBpL39FqMMbgoCc0iR_60AMnysVAnY3wLcaV_iIDrRy","created_at":1799404471,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_bBzv76vmaHlVLrtM2nf76-oJm_P4NR4pZj3EHOa_yRHvEJrB-0zP2NdeQXibjlzkE0CQMy-z59B1_2_g4LB6lJqUlbkScDYPpcRDXyRfhS1uDLGvrl3AuVGG9_zuxGLZ0Yjm-XpOsKtjkdkLipuwks6polMRLd_oVxL_A4HUfgCtfJDxwcnAA593YvzVZB9CeHjq3p0J1P0gImiNqolnGJICMR7kxSUkQb9AMIyNf7qwUK4nkhml_KyhcGIez8LngKQhgJrhhp9OQ4R19pfnpqSqsK_z-d2IqXGXvrpeTU3279Nb4CcQdu3E4Gv0l1h0Dg68A9Rc7GiSRTytw3q1R5Bxa4LgadFrSGaq01J1i3FE-pLLO47spJ5D7iiHfrBpL39FqMMbgoCc0iR_60AMnysVAnY3wLcaV_iIDrRy","created_at":1799404471,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_1e2f4929994454631be7003b","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":37,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"text":"Musing kimi sim wants check well user wants me answer and best and me user well the to it let how the what wants best user then what let how wants it answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":38,"item_id":"rs_1e2f4929994454631be7003b","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim wants check well user wants me answer and best and me user well the to it let how the what wants best user then what let how wants it answer"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":39,"item":{"type":"reasoning","id":"rs_1e2f4929994454631be7003b","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim wants check well user wants me answer and best and me user well the to it let how the what wants best user then what let how wants it answer"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_b8d1e2aad35ccdfcd1b78e18","status":"in_progress","role":"assistant","content":[]},"sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"{","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"\"","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"salutati","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"on","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"_","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"text","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"\"","sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":":","sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"\"","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"OK","sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"\"","sequence_number":52,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"delta":"}","sequence_number":53,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"text":"{\"salutation_text\":\"OK\"}","sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_b8d1e2aad35ccdfcd1b78e18","output_index":1,"content_index":0,"part":{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]},"sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":56,"item":{"type":"message","id":"msg_b8d1e2aad35ccdfcd1b78e18","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_bBzv76vmaHlVLrtM2nf76-oJm_P4NR4pZj3EHOa_yRHvEJrB-0zP2NdeQXibjlzkE0CQMy-z59B1_2_g4LB6lJqUlbkScDYPpcRDXyRfhS1uDLGvrl3AuVGG9_zuxGLZ0Yjm-XpOsKtjkdkLipuwks6polMRLd_oVxL_A4HUfgCtfJDxwcnAA593YvzVZB9CeHjq3p0J1P0gImiNqolnGJICMR7kxSUkQb9AMIyNf7qwUK4nkhml_KyhcGIez8LngKQhgJrhhp9OQ4R19pfnpqSqsK_z-d2IqXGXvrpeTU3279Nb4CcQdu3E4Gv0l1h0Dg68A9Rc7GiSRTytw3q1R5Bxa4LgadFrSGaq01J1i3FE-pLLO47spJ5D7iiHfrBpL39FqMMbgoCc0iR_60AMnysVAnY3wLcaV_iIDrRy","created_at":1799404471,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_1e2f4929994454631be7003b","summary":[{"text":"Musing kimi sim wants check well user wants me answer and best and me user well the to it let how the what wants best user then what let how wants it answer","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_b8d1e2aad35ccdfcd1b78e18","content":[{"annotations":[],"text":"{\"salutation_text\":\"OK\"}","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"usage":{"input_tokens":8,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":54,"output_tokens_details":{"reasoning_tokens":33},"total_tokens":62},"store":false,"completed_at":1799404471,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":57,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.321,"first_delta":0.123},"sender":"suite","probe":{"about":"a strict text.format","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404471.729,"conversation":"kcmpfecmccae"}'
    status:
      code: 200
      message: ''
...
