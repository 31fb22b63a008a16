version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Repeat exactly: 北京欢迎你","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_eUFSTNhYR5Hfq9dPRwy5IVbsGkue5JhN_FGYQ-HuJo-Qd0uQEr75lEVHtXNtftQ_RUrQtXnQ2CoJQKCDSWPTOzSwTCt9R6JewPFTKSGiV-CNiZdEIS8_DSuUJW2SFRmJGL0eSEGGrqksA5-3rcdH4vBNL6Oy9DDKvz-9XecAg3m2aljue1WY07Ih2Rb53qiapAFzUyMbsU601YTb9EKnLxOtE4k_JsqfVEFhpLdZadkRPqk1giGxa7MnEEaBdLKl7Ev_Pwmafx6HGJ_DGFgd8_lHRVPvM38rRHuJgknMzny9e2jDowxg4XjevyBD1bFeMm-3m7Jcde9H5GwjIjbjxo9oNXKu8aiq8ZENgfacVEAbc9PMu6DT19lb7po0UjMhv2vBDHEebbWAoDUMIzqyx17CranN_jG6UYJ4-SZn","created_at":1799404499,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_eUFSTNhYR5Hfq9dPRwy5IVbsGkue5JhN_FGYQ-HuJo-Qd0uQEr75lEVHtXNtftQ_RUrQtXnQ2CoJQKCDSWPTOzSwTCt9R6JewPFTKSGiV-CNiZdEIS8_DSuUJW2SFRmJGL0eSEGGrqksA5-3rcdH4vBNL6Oy9DDKvz-9XecAg3m2aljue1WY07Ih2Rb53qiapAFzUyMbsU601YTb9EKnLxOtE4k_JsqfVEFhpLdZadkRPqk1giGxa7MnEEaBdLKl7Ev_Pwmafx6HGJ_DGFgd8_lHRVPvM38rRHuJgknMzny9e2jDowxg4XjevyBD1bFeMm-3m7Jcde9H5GwjIjbjxo9oNXKu8aiq8ZENgfacVEAbc9PMu6DT19lb7po0UjMhv2vBDHEebbWAoDUMIzqyx17CranN_jG6UYJ4-SZn","created_at":1799404499,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_938c56c8c9d113cc6402d31a","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":"Musing kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" sim well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" what about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" best answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" user well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" the and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" it me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" it check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" user it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" best well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" it wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" check what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" to then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" user well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" me best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" then answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" the it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" well then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" think well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" to to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" what check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" then well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" think what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" best best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" what then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" well then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"delta":" me wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":31,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"text":"Musing kimi sim well what about best answer user well the and it me it check user it best well it wants check what to then user well me best then answer the it well then think well to to what check then well think what best best what then well then me wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":32,"item_id":"rs_938c56c8c9d113cc6402d31a","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim well what about best answer user well the and it me it check user it best well it wants check what to then user well me best then answer the it well then think well to to what check then well think what best best what then well then me wants"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":33,"item":{"type":"reasoning","id":"rs_938c56c8c9d113cc6402d31a","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim well what about best answer user well the and it me it check user it best well it wants check what to then user well me best then answer the it well then think well to to what check then well think what best best what then well then me wants"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_2bcd1bda3da9380f0b36ae98","status":"in_progress","role":"assistant","content":[]},"sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"delta":"北","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"delta":"京","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"delta":"欢","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"delta":"迎","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"delta":"你","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"text":"北京欢迎你","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_2bcd1bda3da9380f0b36ae98","output_index":1,"content_index":0,"part":{"type":"output_text","text":"北京欢迎你","annotations":[]},"sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":43,"item":{"type":"message","id":"msg_2bcd1bda3da9380f0b36ae98","status":"completed","role":"assistant","content":[{"type":"output_text","text":"北京欢迎你","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_eUFSTNhYR5Hfq9dPRwy5IVbsGkue5JhN_FGYQ-HuJo-Qd0uQEr75lEVHtXNtftQ_RUrQtXnQ2CoJQKCDSWPTOzSwTCt9R6JewPFTKSGiV-CNiZdEIS8_DSuUJW2SFRmJGL0eSEGGrqksA5-3rcdH4vBNL6Oy9DDKvz-9XecAg3m2aljue1WY07Ih2Rb53qiapAFzUyMbsU601YTb9EKnLxOtE4k_JsqfVEFhpLdZadkRPqk1giGxa7MnEEaBdLKl7Ev_Pwmafx6HGJ_DGFgd8_lHRVPvM38rRHuJgknMzny9e2jDowxg4XjevyBD1bFeMm-3m7Jcde9H5GwjIjbjxo9oNXKu8aiq8ZENgfacVEAbc9PMu6DT19lb7po0UjMhv2vBDHEebbWAoDUMIzqyx17CranN_jG6UYJ4-SZn","created_at":1799404499,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_938c56c8c9d113cc6402d31a","summary":[{"text":"Musing kimi sim well what about best answer user well the and it me it check user it best well it wants check what to then user well me best then answer the it well then think well to to what check then well think what best best what then well then me wants","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_2bcd1bda3da9380f0b36ae98","content":[{"annotations":[],"text":"北京欢迎你","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":70,"output_tokens_details":{"reasoning_tokens":54},"total_tokens":75},"store":false,"completed_at":1799404499,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":44,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.448,"first_delta":0.174},"sender":"suite","probe":{"claim":{"type":"Echo","text":"北京欢迎你"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404499.794,"conversation":"kcmepgemhdjb"}'
    status:
      code: 200
      message: ''
...
