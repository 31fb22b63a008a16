version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"type":"additional_tools","role":"developer","tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]},{"role":"user","content":"Call get_weather for Paris."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_lUxWcMyT09d4FXf2xtYYInO3zVrW9CXu2_hAr37cOUxtfohcMPTs2Y9omIe33OdX6oc0ZSbr4kWqSjIYCqupKmb09lkFqCc29_bzQaa8U65l25Y0v8SUzcZGzlMnW5GXFGHuWLUQKOUHi_A6wnfDPCh9vPkIiC4u0vf6FR8L7Bn-hRLsGlyOEHY-6Hlv-rCEaTV7XaW-5WNKZnuhe95pX-iXKhvxE57qFDQ5fowkZYZyT8OxJe7nPelr635hzffwIaLwTFV3FL5ln11-vtKW0DS8-GlZqkY6teHVIU_6AazcwLmf-v3C35HqKWSZrRLq1mEINdoar6yT23xje5EbnvZPkYAOVo1bDISmZQ4LASdzh7_2uL4dYK0yxLNvoh4A9Vsd5LGKjdQhlnpsabzYudwrWSj30pPhucfwuo7i","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_lUxWcMyT09d4FXf2xtYYInO3zVrW9CXu2_hAr37cOUxtfohcMPTs2Y9omIe33OdX6oc0ZSbr4kWqSjIYCqupKmb09lkFqCc29_bzQaa8U65l25Y0v8SUzcZGzlMnW5GXFGHuWLUQKOUHi_A6wnfDPCh9vPkIiC4u0vf6FR8L7Bn-hRLsGlyOEHY-6Hlv-rCEaTV7XaW-5WNKZnuhe95pX-iXKhvxE57qFDQ5fowkZYZyT8OxJe7nPelr635hzffwIaLwTFV3FL5ln11-vtKW0DS8-GlZqkY6teHVIU_6AazcwLmf-v3C35HqKWSZrRLq1mEINdoar6yT23xje5EbnvZPkYAOVo1bDISmZQ4LASdzh7_2uL4dYK0yxLNvoh4A9Vsd5LGKjdQhlnpsabzYudwrWSj30pPhucfwuo7i","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_1b7fe2cd125058f9e263ffc3","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":38,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"text":"Musing kimi sim about answer think wants and about it about wants let what then me think and and think and me the well best user to it it wants me best to how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":39,"item_id":"rs_1b7fe2cd125058f9e263ffc3","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim about answer think wants and about it about wants let what then me think and and think and me the well best user to it it wants me best to how"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":40,"item":{"type":"reasoning","id":"rs_1b7fe2cd125058f9e263ffc3","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim about answer think wants and about it about wants let what then me think and and think and me the well best user to it it wants me best to how"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_476ee996d3f4847c48e5519b","status":"in_progress","call_id":"get_weather_0","name":"get_weather","arguments":""},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"{","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"\"","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"city","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"\"","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":":","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"\"","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"Paris","sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"\"","sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"delta":"}","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_476ee996d3f4847c48e5519b","output_index":1,"arguments":"{\"city\":\"Paris\"}","sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":52,"item":{"type":"function_call","id":"fc_476ee996d3f4847c48e5519b","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_lUxWcMyT09d4FXf2xtYYInO3zVrW9CXu2_hAr37cOUxtfohcMPTs2Y9omIe33OdX6oc0ZSbr4kWqSjIYCqupKmb09lkFqCc29_bzQaa8U65l25Y0v8SUzcZGzlMnW5GXFGHuWLUQKOUHi_A6wnfDPCh9vPkIiC4u0vf6FR8L7Bn-hRLsGlyOEHY-6Hlv-rCEaTV7XaW-5WNKZnuhe95pX-iXKhvxE57qFDQ5fowkZYZyT8OxJe7nPelr635hzffwIaLwTFV3FL5ln11-vtKW0DS8-GlZqkY6teHVIU_6AazcwLmf-v3C35HqKWSZrRLq1mEINdoar6yT23xje5EbnvZPkYAOVo1bDISmZQ4LASdzh7_2uL4dYK0yxLNvoh4A9Vsd5LGKjdQhlnpsabzYudwrWSj30pPhucfwuo7i","created_at":1799404462,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_1b7fe2cd125058f9e263ffc3","summary":[{"text":"Musing kimi sim about answer think wants and about it about wants let what then me think and and think and me the well best user to it it wants me best to how","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_476ee996d3f4847c48e5519b","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":151,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":62,"output_tokens_details":{"reasoning_tokens":34},"total_tokens":213},"store":false,"completed_at":1799404462,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":53,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.218,"first_delta":0.101},"sender":"suite","probe":{"about":"an additional_tools item","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404462.729,"conversation":"kcmmhoppapmf"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"type":"additional_tools","role":"developer","tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]},{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_1b7fe2cd125058f9e263ffc3","summary":[{"text":"Musing kimi sim about answer think wants and about it about wants let what then me think and and think and me the well best user to it it wants me best to how","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_476ee996d3f4847c48e5519b","status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Y5QK3yFoOuq4Xp33dc4uwngF5dUM1SqMWqyvEaEg_c6LiYeBV7Vl8DAxsDFJb79inM6YS05DvlJO9DHH9ppvIOgT1vT55jF6A6xyEMhme-P4-gHU2f-qIyE8tHgpp9FJGT5mayFrLHMP9wyIrKHzUEEBEUBOZMeWigp7UrLbmdX1l77j0BmYnR9fR3MHh7NJ51qgvbBVv_P4-M0uRNPVchDlN9Km7oskXk_meJwdlJsEcgGRZDVg439S7MuLiRQtab_xY4rF-2n8oRZGJk8W3vwHomJmC_mwgz1o4Ny4x623o0RWUjhmS8zjfFQZNgMuJc0v-W_SGqQ9qig0UmySTDOka3anENAKyc-7CRBFai7iK96xiltPw_TtUxxhL62Di4T6OMngGXD8w6IdnuzgbfrOBIdAPKean19cfkhf","created_at":1799404463,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_Y5QK3yFoOuq4Xp33dc4uwngF5dUM1SqMWqyvEaEg_c6LiYeBV7Vl8DAxsDFJb79inM6YS05DvlJO9DHH9ppvIOgT1vT55jF6A6xyEMhme-P4-gHU2f-qIyE8tHgpp9FJGT5mayFrLHMP9wyIrKHzUEEBEUBOZMeWigp7UrLbmdX1l77j0BmYnR9fR3MHh7NJ51qgvbBVv_P4-M0uRNPVchDlN9Km7oskXk_meJwdlJsEcgGRZDVg439S7MuLiRQtab_xY4rF-2n8oRZGJk8W3vwHomJmC_mwgz1o4Ny4x623o0RWUjhmS8zjfFQZNgMuJc0v-W_SGqQ9qig0UmySTDOka3anENAKyc-7CRBFai7iK96xiltPw_TtUxxhL62Di4T6OMngGXD8w6IdnuzgbfrOBIdAPKean19cfkhf","created_at":1799404463,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_ef51beb473c3e43c39a13fd4","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"text":"Musing kimi sim answer it and me wants me it about the user to to me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_ef51beb473c3e43c39a13fd4","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim answer it and me wants me it about the user to to me"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_ef51beb473c3e43c39a13fd4","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim answer it and me wants me it about the user to to me"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_Y5QK3yFoOuq4Xp33dc4uwngF5dUM1SqMWqyvEaEg_c6LiYeBV7Vl8DAxsDFJb79inM6YS05DvlJO9DHH9ppvIOgT1vT55jF6A6xyEMhme-P4-gHU2f-qIyE8tHgpp9FJGT5mayFrLHMP9wyIrKHzUEEBEUBOZMeWigp7UrLbmdX1l77j0BmYnR9fR3MHh7NJ51qgvbBVv_P4-M0uRNPVchDlN9Km7oskXk_meJwdlJsEcgGRZDVg439S7MuLiRQtab_xY4rF-2n8oRZGJk8W3vwHomJmC_mwgz1o4Ny4x623o0RWUjhmS8zjfFQZNgMuJc0v-W_SGqQ9qig0UmySTDOka3anENAKyc-7CRBFai7iK96xiltPw_TtUxxhL62Di4T6OMngGXD8w6IdnuzgbfrOBIdAPKean19cfkhf","created_at":1799404463,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_ef51beb473c3e43c39a13fd4","summary":[{"text":"Musing kimi sim answer it and me wants me it about the user to to me","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":197,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":216},"store":false,"completed_at":1799404463,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.188,"first_delta":0.11},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404462.961,"conversation":"kcmmhoppapmf"}'
    status:
      code: 200
      message: ''
...
