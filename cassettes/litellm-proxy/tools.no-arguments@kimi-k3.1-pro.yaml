version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_time.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_FG3HlbBpXPL3jP_jSaraHG5XzNu9zZeHM45GcHONugSM1f36xjwKBNm1FIeitCNBmkkRG4Elgkb-Ova2n-bVNcDW3qftfhlIfq0z5zEe3hlRx57owRvVs3FUAEZnvTroYNn9_02nGvf87D9m0b8mpOKrXPeJTXEkLYySmmvTY8L711W8Ey8FVoVsuFKTinIyd0CtGrLzN_sqdMZmaaY4-AshshRR4yirEPppx5RE8ZmKVKPBULW4iATwtt4PF0y8OJRNlHCP9LIB5ru7ycMDRL2GZ9wlWbo0XCS4LayYGrBxv_9Y8qHzK7CVgrIrK8HOa58CnbX0vc8dlbGQG6e18BTG0uQG9P49tPKF3UGHJ1otj3IOhK_QY30s8kg6A8iSAyng1gnHopSVsag6KtKvUdKRWALpO8KnI77zpDAx","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_FG3HlbBpXPL3jP_jSaraHG5XzNu9zZeHM45GcHONugSM1f36xjwKBNm1FIeitCNBmkkRG4Elgkb-Ova2n-bVNcDW3qftfhlIfq0z5zEe3hlRx57owRvVs3FUAEZnvTroYNn9_02nGvf87D9m0b8mpOKrXPeJTXEkLYySmmvTY8L711W8Ey8FVoVsuFKTinIyd0CtGrLzN_sqdMZmaaY4-AshshRR4yirEPppx5RE8ZmKVKPBULW4iATwtt4PF0y8OJRNlHCP9LIB5ru7ycMDRL2GZ9wlWbo0XCS4LayYGrBxv_9Y8qHzK7CVgrIrK8HOa58CnbX0vc8dlbGQG6e18BTG0uQG9P49tPKF3UGHJ1otj3IOhK_QY30s8kg6A8iSAyng1gnHopSVsag6KtKvUdKRWALpO8KnI77zpDAx","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_d20dda5efbd5df3d57301288","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":40,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"text":"Musing kimi sim it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":41,"item_id":"rs_d20dda5efbd5df3d57301288","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":42,"item":{"type":"reasoning","id":"rs_d20dda5efbd5df3d57301288","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_a3ae763ace4faa66ae020208","status":"in_progress","call_id":"get_time_0","name":"get_time","arguments":""},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a3ae763ace4faa66ae020208","output_index":1,"delta":"{","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a3ae763ace4faa66ae020208","output_index":1,"delta":"}","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_a3ae763ace4faa66ae020208","output_index":1,"arguments":"{}","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":47,"item":{"type":"function_call","id":"fc_a3ae763ace4faa66ae020208","status":"completed","call_id":"get_time_0","name":"get_time","arguments":"{}"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_FG3HlbBpXPL3jP_jSaraHG5XzNu9zZeHM45GcHONugSM1f36xjwKBNm1FIeitCNBmkkRG4Elgkb-Ova2n-bVNcDW3qftfhlIfq0z5zEe3hlRx57owRvVs3FUAEZnvTroYNn9_02nGvf87D9m0b8mpOKrXPeJTXEkLYySmmvTY8L711W8Ey8FVoVsuFKTinIyd0CtGrLzN_sqdMZmaaY4-AshshRR4yirEPppx5RE8ZmKVKPBULW4iATwtt4PF0y8OJRNlHCP9LIB5ru7ycMDRL2GZ9wlWbo0XCS4LayYGrBxv_9Y8qHzK7CVgrIrK8HOa58CnbX0vc8dlbGQG6e18BTG0uQG9P49tPKF3UGHJ1otj3IOhK_QY30s8kg6A8iSAyng1gnHopSVsag6KtKvUdKRWALpO8KnI77zpDAx","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_d20dda5efbd5df3d57301288","summary":[{"text":"Musing kimi sim it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{}","call_id":"get_time_0","name":"get_time","type":"function_call","id":"fc_a3ae763ace4faa66ae020208","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":28,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":60,"output_tokens_details":{"reasoning_tokens":36},"total_tokens":88},"store":false,"completed_at":1799404460,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.253,"first_delta":0.109},"sender":"suite","probe":{"about":"a function with no parameters","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404460.793,"conversation":"kcmnpbpoimck"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call get_time."},{"id":"rs_d20dda5efbd5df3d57301288","summary":[{"text":"Musing kimi sim it let about then answer about well let then how it how and and me let answer me check let best what well to let about think check what let user how about","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{}","call_id":"get_time_0","name":"get_time","type":"function_call","id":"fc_a3ae763ace4faa66ae020208","status":"completed"},{"type":"function_call_output","call_id":"get_time_0","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_igX-o8MhVsh-slgCjoiA2AwsZ_xx4A0lVDKs0ez2AdL7xphhM6QquuCseG7hkXI4GySGimBK-qtjg9OrBUIvN0aKZP3frt59aLnN9k6IxvL5OD4w5eIMycv-keHIq19q8pw4pWQpGuqUlcsZiiteMc1gOKR7HSWYKJFda7m12_-P62Goos013m9KYLECnlzBNjUa-xwwPZn6Kwg8uEyEq2U17NrTNO0h1fEn_MTDvsvzOfF-p9qmEvkxbzDzgQ7xNim7DlCjnd7l4cxmI3HpLQD0A2KKQjuvmjYI8Z-P16RJ7g-Cy62s6aFdNS8vUiTgGQcNG_5CJhLgETK6r-KRS_BFX0GfGpcVQkSNu1mYsHswDSDJwJm0Awj-IiVAgW8ST2k7QgLAHL-_vUCr304UfEs0TzkSRCm-4rwIfGMV","created_at":1799404461,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_igX-o8MhVsh-slgCjoiA2AwsZ_xx4A0lVDKs0ez2AdL7xphhM6QquuCseG7hkXI4GySGimBK-qtjg9OrBUIvN0aKZP3frt59aLnN9k6IxvL5OD4w5eIMycv-keHIq19q8pw4pWQpGuqUlcsZiiteMc1gOKR7HSWYKJFda7m12_-P62Goos013m9KYLECnlzBNjUa-xwwPZn6Kwg8uEyEq2U17NrTNO0h1fEn_MTDvsvzOfF-p9qmEvkxbzDzgQ7xNim7DlCjnd7l4cxmI3HpLQD0A2KKQjuvmjYI8Z-P16RJ7g-Cy62s6aFdNS8vUiTgGQcNG_5CJhLgETK6r-KRS_BFX0GfGpcVQkSNu1mYsHswDSDJwJm0Awj-IiVAgW8ST2k7QgLAHL-_vUCr304UfEs0TzkSRCm-4rwIfGMV","created_at":1799404461,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_2e206b5166ee82717d7ed1a9","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"text":"Musing kimi sim well about best and user well wants how best what wants about me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_2e206b5166ee82717d7ed1a9","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim well about best and user well wants how best what wants about me"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_2e206b5166ee82717d7ed1a9","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim well about best and user well wants how best what wants about me"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_igX-o8MhVsh-slgCjoiA2AwsZ_xx4A0lVDKs0ez2AdL7xphhM6QquuCseG7hkXI4GySGimBK-qtjg9OrBUIvN0aKZP3frt59aLnN9k6IxvL5OD4w5eIMycv-keHIq19q8pw4pWQpGuqUlcsZiiteMc1gOKR7HSWYKJFda7m12_-P62Goos013m9KYLECnlzBNjUa-xwwPZn6Kwg8uEyEq2U17NrTNO0h1fEn_MTDvsvzOfF-p9qmEvkxbzDzgQ7xNim7DlCjnd7l4cxmI3HpLQD0A2KKQjuvmjYI8Z-P16RJ7g-Cy62s6aFdNS8vUiTgGQcNG_5CJhLgETK6r-KRS_BFX0GfGpcVQkSNu1mYsHswDSDJwJm0Awj-IiVAgW8ST2k7QgLAHL-_vUCr304UfEs0TzkSRCm-4rwIfGMV","created_at":1799404461,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_2e206b5166ee82717d7ed1a9","summary":[{"text":"Musing kimi sim well about best and user well wants how best what wants about me","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":72,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":91},"store":false,"completed_at":1799404461,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.152,"first_delta":0.085},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404461.069,"conversation":"kcmnpbpoimck"}'
    status:
      code: 200
      message: ''
...
