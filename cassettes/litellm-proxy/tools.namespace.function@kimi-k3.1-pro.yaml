version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_NdyQR4gccMnm9msG1Bx2EM6TnlQFV3srU_VeuiaKKlcLAYKa8GiYaDyY6X_-zUfzmFl6ocGVjSM1XJ-oO8ZRTz-_38TsmTSXtXYa-M8HFOXzJakIfEHAVBdQtNQwkXTxYqNgLOMn5li0bKeC1Y0gsgQ6NWouqHoSQHbVF0H892v_GO7cbgeA8g6ZhGF5ZBF9klsZRsyNkRlHX9fgKSOrBDSpcBzjVyw30v4OqA3nPM5r0CXyhhRImMmFhcNMJG1d169wBuyknYLEXMPtAg1l85rRMKqEDRhkS4AAXbpZY-PgF5M4BjXjfz5gubyCDfWr08egyu9dWdasHta1U6tquNUvHOND8kCYICiqKPENGDDv5zptVF56hQ22GCOwxnEM2pK81GkPOSV3enr_7r7JatVLzFet8Pay7iU00UNw","created_at":1799404461,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_NdyQR4gccMnm9msG1Bx2EM6TnlQFV3srU_VeuiaKKlcLAYKa8GiYaDyY6X_-zUfzmFl6ocGVjSM1XJ-oO8ZRTz-_38TsmTSXtXYa-M8HFOXzJakIfEHAVBdQtNQwkXTxYqNgLOMn5li0bKeC1Y0gsgQ6NWouqHoSQHbVF0H892v_GO7cbgeA8g6ZhGF5ZBF9klsZRsyNkRlHX9fgKSOrBDSpcBzjVyw30v4OqA3nPM5r0CXyhhRImMmFhcNMJG1d169wBuyknYLEXMPtAg1l85rRMKqEDRhkS4AAXbpZY-PgF5M4BjXjfz5gubyCDfWr08egyu9dWdasHta1U6tquNUvHOND8kCYICiqKPENGDDv5zptVF56hQ22GCOwxnEM2pK81GkPOSV3enr_7r7JatVLzFet8Pay7iU00UNw","created_at":1799404461,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_cf098724ab30a180235c46a9","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":24,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"text":"Musing kimi sim answer and and to about well answer check let what wants the the and user and and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":25,"item_id":"rs_cf098724ab30a180235c46a9","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim answer and and to about well answer check let what wants the the and user and and"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":26,"item":{"type":"reasoning","id":"rs_cf098724ab30a180235c46a9","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim answer and and to about well answer check let what wants the the and user and and"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_28c918ac9d506ae7ad722b78","status":"in_progress","call_id":"get_weather_0","name":"get_weather","namespace":"errands","arguments":""},"sequence_number":27,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"{","sequence_number":28,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"\"","sequence_number":29,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"city","sequence_number":30,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"\"","sequence_number":31,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":":","sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"\"","sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"Paris","sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"\"","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"delta":"}","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_28c918ac9d506ae7ad722b78","output_index":1,"arguments":"{\"city\":\"Paris\"}","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":38,"item":{"type":"function_call","id":"fc_28c918ac9d506ae7ad722b78","status":"completed","call_id":"get_weather_0","name":"get_weather","namespace":"errands","arguments":"{\"city\":\"Paris\"}"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_NdyQR4gccMnm9msG1Bx2EM6TnlQFV3srU_VeuiaKKlcLAYKa8GiYaDyY6X_-zUfzmFl6ocGVjSM1XJ-oO8ZRTz-_38TsmTSXtXYa-M8HFOXzJakIfEHAVBdQtNQwkXTxYqNgLOMn5li0bKeC1Y0gsgQ6NWouqHoSQHbVF0H892v_GO7cbgeA8g6ZhGF5ZBF9klsZRsyNkRlHX9fgKSOrBDSpcBzjVyw30v4OqA3nPM5r0CXyhhRImMmFhcNMJG1d169wBuyknYLEXMPtAg1l85rRMKqEDRhkS4AAXbpZY-PgF5M4BjXjfz5gubyCDfWr08egyu9dWdasHta1U6tquNUvHOND8kCYICiqKPENGDDv5zptVF56hQ22GCOwxnEM2pK81GkPOSV3enr_7r7JatVLzFet8Pay7iU00UNw","created_at":1799404461,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_cf098724ab30a180235c46a9","summary":[{"text":"Musing kimi sim answer and and to about well answer check let what wants the the and user and and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_28c918ac9d506ae7ad722b78","namespace":"errands","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":164,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":48,"output_tokens_details":{"reasoning_tokens":20},"total_tokens":212},"store":false,"completed_at":1799404461,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.222,"first_delta":0.104},"sender":"suite","probe":{"about":"a function tool in a namespace","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404461.262,"conversation":"kcmleppbgcab"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_cf098724ab30a180235c46a9","summary":[{"text":"Musing kimi sim answer and and to about well answer check let what wants the the and user and and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_28c918ac9d506ae7ad722b78","namespace":"errands","status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_WEgteadK5IcX8hoBi2LEKcyYjNWD9QB5yH1DLA56ix7zlmb2zw4nIw8yRIl_ZU15ah59589ryaR7FtIk5lI-XGZV6qqM8faOwZCjbjdBzgllsusaEIzfVPlHb3NTnnao5sb2lKXj-QaywZLnYlot9SsHApJzDVLxnEUM4jq2EOJd9_2QWtFODjMabPD2tuab0N_zPebpFVitVwGX0WYXVBXsW6yB8Rlq4tMQSeBvxoLmie3z5amUYYCoCruCjz-D-A_eePVR8urFWgbuPIM45IpcBWPrGVM73RMthREQT3mAPw0Gs-CCggruBvteNpqBURjHXS436kAVE7slQtFUEkT0KEtogFIvK0AXw3Fpt_kPdi_mHd0owvZNXAWjw1HuNbRUWeJ2VLkErggglQzZcPdhn5Ivl0_gBQiL3avY","created_at":1799404461,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_WEgteadK5IcX8hoBi2LEKcyYjNWD9QB5yH1DLA56ix7zlmb2zw4nIw8yRIl_ZU15ah59589ryaR7FtIk5lI-XGZV6qqM8faOwZCjbjdBzgllsusaEIzfVPlHb3NTnnao5sb2lKXj-QaywZLnYlot9SsHApJzDVLxnEUM4jq2EOJd9_2QWtFODjMabPD2tuab0N_zPebpFVitVwGX0WYXVBXsW6yB8Rlq4tMQSeBvxoLmie3z5amUYYCoCruCjz-D-A_eePVR8urFWgbuPIM45IpcBWPrGVM73RMthREQT3mAPw0Gs-CCggruBvteNpqBURjHXS436kAVE7slQtFUEkT0KEtogFIvK0AXw3Fpt_kPdi_mHd0owvZNXAWjw1HuNbRUWeJ2VLkErggglQzZcPdhn5Ivl0_gBQiL3avY","created_at":1799404461,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_aa6f0e57323182b4df5190e8","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"text":"Musing kimi sim best let best wants best me wants to it to me user the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_aa6f0e57323182b4df5190e8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim best let best wants best me wants to it to me user the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_aa6f0e57323182b4df5190e8","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim best let best wants best me wants to it to me user the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_WEgteadK5IcX8hoBi2LEKcyYjNWD9QB5yH1DLA56ix7zlmb2zw4nIw8yRIl_ZU15ah59589ryaR7FtIk5lI-XGZV6qqM8faOwZCjbjdBzgllsusaEIzfVPlHb3NTnnao5sb2lKXj-QaywZLnYlot9SsHApJzDVLxnEUM4jq2EOJd9_2QWtFODjMabPD2tuab0N_zPebpFVitVwGX0WYXVBXsW6yB8Rlq4tMQSeBvxoLmie3z5amUYYCoCruCjz-D-A_eePVR8urFWgbuPIM45IpcBWPrGVM73RMthREQT3mAPw0Gs-CCggruBvteNpqBURjHXS436kAVE7slQtFUEkT0KEtogFIvK0AXw3Fpt_kPdi_mHd0owvZNXAWjw1HuNbRUWeJ2VLkErggglQzZcPdhn5Ivl0_gBQiL3avY","created_at":1799404461,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_aa6f0e57323182b4df5190e8","summary":[{"text":"Musing kimi sim best let best wants best me wants to it to me user the","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":196,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":215},"store":false,"completed_at":1799404461,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.187,"first_delta":0.117},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404461.501,"conversation":"kcmleppbgcab"}'
    status:
      code: 200
      message: ''
...
