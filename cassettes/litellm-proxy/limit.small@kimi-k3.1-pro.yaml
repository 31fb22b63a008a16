version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_BMj0vLFSOSeD0bF-_r7OcVeCX9-4fomYvoPInUbj7B-5lGQQ3hVYlFLzEdOY-5VBrDSrEzOGA5FXi6D-7gc4q1-yzvOVj4uYTGxW_dGCtdpUU4wlhASD5H9wbLk-RGtU8bdIasedaFIBvB88sgVage-ky7-o0jJsSYBGNQFQnoIlyFPZ3eEJF7-Oi5ILf4JeVEIi8fYUioxG0lyhh9b_stV_lsA0IxJFUxZmYU0Q_LRL15s75W1hsU8lUzaEN4t-qLd0oVipS_XLQ7zpWp3YZQ6f4ZuRjPkzuec-hVxUc1RmG-TdRXIoMJQ9Bypt-LcvFaUz9D5XiZLeFrMzfcnKSLte-6fhnlK2pOPrCc3sRUmOs9FgmhYyeR_RR32A5PuRAfeAn7upsFwgQAAIQzU0Vdz-KQHXpUE3DXi9XELy","created_at":1799404486,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_BMj0vLFSOSeD0bF-_r7OcVeCX9-4fomYvoPInUbj7B-5lGQQ3hVYlFLzEdOY-5VBrDSrEzOGA5FXi6D-7gc4q1-yzvOVj4uYTGxW_dGCtdpUU4wlhASD5H9wbLk-RGtU8bdIasedaFIBvB88sgVage-ky7-o0jJsSYBGNQFQnoIlyFPZ3eEJF7-Oi5ILf4JeVEIi8fYUioxG0lyhh9b_stV_lsA0IxJFUxZmYU0Q_LRL15s75W1hsU8lUzaEN4t-qLd0oVipS_XLQ7zpWp3YZQ6f4ZuRjPkzuec-hVxUc1RmG-TdRXIoMJQ9Bypt-LcvFaUz9D5XiZLeFrMzfcnKSLte-6fhnlK2pOPrCc3sRUmOs9FgmhYyeR_RR32A5PuRAfeAn7upsFwgQAAIQzU0Vdz-KQHXpUE3DXi9XELy","created_at":1799404486,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_4f99cb6b9b53641655378045","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"text":"Musing kimi sim wants wants best the let wants to wants the well and about how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_4f99cb6b9b53641655378045","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim wants wants best the let wants to wants the well and about how"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_4f99cb6b9b53641655378045","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim wants wants best the let wants to wants the well and about how"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_BMj0vLFSOSeD0bF-_r7OcVeCX9-4fomYvoPInUbj7B-5lGQQ3hVYlFLzEdOY-5VBrDSrEzOGA5FXi6D-7gc4q1-yzvOVj4uYTGxW_dGCtdpUU4wlhASD5H9wbLk-RGtU8bdIasedaFIBvB88sgVage-ky7-o0jJsSYBGNQFQnoIlyFPZ3eEJF7-Oi5ILf4JeVEIi8fYUioxG0lyhh9b_stV_lsA0IxJFUxZmYU0Q_LRL15s75W1hsU8lUzaEN4t-qLd0oVipS_XLQ7zpWp3YZQ6f4ZuRjPkzuec-hVxUc1RmG-TdRXIoMJQ9Bypt-LcvFaUz9D5XiZLeFrMzfcnKSLte-6fhnlK2pOPrCc3sRUmOs9FgmhYyeR_RR32A5PuRAfeAn7upsFwgQAAIQzU0Vdz-KQHXpUE3DXi9XELy","created_at":1799404486,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_4f99cb6b9b53641655378045","summary":[{"text":"Musing kimi sim wants wants best the let wants to wants the well and about how","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":44},"store":false,"completed_at":1799404486,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.43,"first_delta":0.274},"sender":"suite","probe":{"about":"a small max_output_tokens","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404486.102,"conversation":"kcmljhfemcad"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":12,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_djPon3QXQbzKVwl4CHhIEZ_vhvSmyb4E9wdOw5Sn5I2XpgfLVE1RAWk_30rpMtc6ZBTSIQgzoVPLbBmncM8pTbJAryJj1TNEaFBchtF0K56A0uM-THHJX0GKD3eMm2iX_THf4b23Sy1Zm1a0aFQUiat-HBv_a6TTb0XpItDLF3AN5igH6NSmhFiT5sHzRBjhoxnGm4yvLQWYcDBKQVY2ZYE6tMXot9wSaTo2RCS3wp2aGjBJ2MpC2HE4n09R_x4ceyXnlyEyLH5oc-qivXJsWSPDUO6QF8DrosZoZCviIZznc4CaKJX2eb_Q8ho3mhY2Jf-0c4YIEr-3fW0g8D2PwWYsEJgu-UNaK2UsBdX8aQxCCho3fFs5eZArNQHpgvAazltkn701hO_GA7OzgM021Sqn7K0R__7qvP0pMhXY","created_at":1799404486,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_djPon3QXQbzKVwl4CHhIEZ_vhvSmyb4E9wdOw5Sn5I2XpgfLVE1RAWk_30rpMtc6ZBTSIQgzoVPLbBmncM8pTbJAryJj1TNEaFBchtF0K56A0uM-THHJX0GKD3eMm2iX_THf4b23Sy1Zm1a0aFQUiat-HBv_a6TTb0XpItDLF3AN5igH6NSmhFiT5sHzRBjhoxnGm4yvLQWYcDBKQVY2ZYE6tMXot9wSaTo2RCS3wp2aGjBJ2MpC2HE4n09R_x4ceyXnlyEyLH5oc-qivXJsWSPDUO6QF8DrosZoZCviIZznc4CaKJX2eb_Q8ho3mhY2Jf-0c4YIEr-3fW0g8D2PwWYsEJgu-UNaK2UsBdX8aQxCCho3fFs5eZArNQHpgvAazltkn701hO_GA7OzgM021Sqn7K0R__7qvP0pMhXY","created_at":1799404486,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_5ebc7b2434bef50fdb44c2ba","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"text":"Musing kimi sim well it best wants best let wants me it user answer to wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_5ebc7b2434bef50fdb44c2ba","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim well it best wants best let wants me it user answer to wants"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_5ebc7b2434bef50fdb44c2ba","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim well it best wants best let wants me it user answer to wants"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_djPon3QXQbzKVwl4CHhIEZ_vhvSmyb4E9wdOw5Sn5I2XpgfLVE1RAWk_30rpMtc6ZBTSIQgzoVPLbBmncM8pTbJAryJj1TNEaFBchtF0K56A0uM-THHJX0GKD3eMm2iX_THf4b23Sy1Zm1a0aFQUiat-HBv_a6TTb0XpItDLF3AN5igH6NSmhFiT5sHzRBjhoxnGm4yvLQWYcDBKQVY2ZYE6tMXot9wSaTo2RCS3wp2aGjBJ2MpC2HE4n09R_x4ceyXnlyEyLH5oc-qivXJsWSPDUO6QF8DrosZoZCviIZznc4CaKJX2eb_Q8ho3mhY2Jf-0c4YIEr-3fW0g8D2PwWYsEJgu-UNaK2UsBdX8aQxCCho3fFs5eZArNQHpgvAazltkn701hO_GA7OzgM021Sqn7K0R__7qvP0pMhXY","created_at":1799404486,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_5ebc7b2434bef50fdb44c2ba","summary":[{"text":"Musing kimi sim well it best wants best let wants me it user answer to wants","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":44},"store":false,"completed_at":1799404486,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.577,"first_delta":0.43},"sender":"suite","probe":{"about":"a small max_output_tokens","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404486.551,"conversation":"kcmljhfemcad"}'
    status:
      code: 200
      message: ''
...
