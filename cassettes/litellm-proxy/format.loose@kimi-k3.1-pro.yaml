version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}}}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_xYsR3KW1bxJecAF5xdYfd5SjYFEFKphUbZWWpCELe1EVxCKHBY5BS1mJrHKcNm5KNsfZYhNIT7IIQvpveqecwl42ieZjXm3VIhOC4oKRkgfW_Hu6B6CAL7q0zq7swYFgODvrz7jnLqSYwz93TXhy5nShAIwG8D-aoxGoSGhNgPa1QBzIV6hsX9qpTSJxIE1ZOQvED3z2m_-PuiE8w6Cr8e3aR-cd2pG4mwyI9osUAskqZMiinUiHDauqJdppv_-j_V0BGYHLmqv8s8UvSevxTWOVe1TdEw-F0NIpwfAOLaGJ5mjY-ykSIeLYW3irpKHyDQT4fdSBeSfq08LO5qGPb_jNQFHRUwKNTXA_SRZYqpDPkxiw55GREBKfgGfZjk5XYrIblwlacOcN3MQE3HtyJgEIq-E95-bJQ8wx_2Od","created_at":1799404472,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_xYsR3KW1bxJecAF5xdYfd5SjYFEFKphUbZWWpCELe1EVxCKHBY5BS1mJrHKcNm5KNsfZYhNIT7IIQvpveqecwl42ieZjXm3VIhOC4oKRkgfW_Hu6B6CAL7q0zq7swYFgODvrz7jnLqSYwz93TXhy5nShAIwG8D-aoxGoSGhNgPa1QBzIV6hsX9qpTSJxIE1ZOQvED3z2m_-PuiE8w6Cr8e3aR-cd2pG4mwyI9osUAskqZMiinUiHDauqJdppv_-j_V0BGYHLmqv8s8UvSevxTWOVe1TdEw-F0NIpwfAOLaGJ5mjY-ykSIeLYW3irpKHyDQT4fdSBeSfq08LO5qGPb_jNQFHRUwKNTXA_SRZYqpDPkxiw55GREBKfgGfZjk5XYrIblwlacOcN3MQE3HtyJgEIq-E95-bJQ8wx_2Od","created_at":1799404472,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_c0575ebf8aeaf25204415056","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":28,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"text":"Musing kimi sim check what me how about then how it think and how best wants best how user user the me answer check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":29,"item_id":"rs_c0575ebf8aeaf25204415056","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim check what me how about then how it think and how best wants best how user user the me answer check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":30,"item":{"type":"reasoning","id":"rs_c0575ebf8aeaf25204415056","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim check what me how about then how it think and how best wants best how user user the me answer check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_46512d9e19ad8165dfa9821f","status":"in_progress","role":"assistant","content":[]},"sequence_number":31,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"{","sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"\"","sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"salutati","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"on","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"_","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"text","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"\"","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":":","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"\"","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"OK","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"\"","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"delta":"}","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"text":"{\"salutation_text\":\"OK\"}","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_46512d9e19ad8165dfa9821f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]},"sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":47,"item":{"type":"message","id":"msg_46512d9e19ad8165dfa9821f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_xYsR3KW1bxJecAF5xdYfd5SjYFEFKphUbZWWpCELe1EVxCKHBY5BS1mJrHKcNm5KNsfZYhNIT7IIQvpveqecwl42ieZjXm3VIhOC4oKRkgfW_Hu6B6CAL7q0zq7swYFgODvrz7jnLqSYwz93TXhy5nShAIwG8D-aoxGoSGhNgPa1QBzIV6hsX9qpTSJxIE1ZOQvED3z2m_-PuiE8w6Cr8e3aR-cd2pG4mwyI9osUAskqZMiinUiHDauqJdppv_-j_V0BGYHLmqv8s8UvSevxTWOVe1TdEw-F0NIpwfAOLaGJ5mjY-ykSIeLYW3irpKHyDQT4fdSBeSfq08LO5qGPb_jNQFHRUwKNTXA_SRZYqpDPkxiw55GREBKfgGfZjk5XYrIblwlacOcN3MQE3HtyJgEIq-E95-bJQ8wx_2Od","created_at":1799404472,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_c0575ebf8aeaf25204415056","summary":[{"text":"Musing kimi sim check what me how about then how it think and how best wants best how user user the me answer check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_46512d9e19ad8165dfa9821f","content":[{"annotations":[],"text":"{\"salutation_text\":\"OK\"}","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}},"usage":{"input_tokens":8,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":45,"output_tokens_details":{"reasoning_tokens":24},"total_tokens":53},"store":false,"completed_at":1799404472,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.32,"first_delta":0.107},"sender":"suite","probe":{"about":"a text.format with only a schema","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404472.093,"conversation":"kcmigmnkmoic"}'
    status:
      code: 200
      message: ''
...
