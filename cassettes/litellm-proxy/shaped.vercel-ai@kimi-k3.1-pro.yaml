version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false}],"stream":true,"tool_choice":"auto","store":false}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_43W0Tn1qp6xwcNM-EhMUSV_tnFUSznZpoyJwiPh2s1bQ4W7RGw4Io6D4pYiZEs4LNLe56gB1Y-iWYB1VIeE8fDZjEbGMLCfKZYFGYljxAUzzc8h_Cfc4H9hH7ZNRmFso7LCVkWbaXbe2zowVTlupJgwAcf4G1TUPQRvGz2X3oGJFXZiOrpjHXG51hfT666Y6v0Dh_TY-Bj0Ei9uCnxt5Jd1UjzDQWPIwGLjo3LQX72LvUF2p6wH9CUle9ma2eykIM_WyMwMRtUgsCLLCIhu-hBSF1VjcV2yAosEMm8kF8dvz3HGdlItS1Vhr8kXL4A8c4MuwvKlXD4xIKVBZDKu6wCtM59Et2INH1Fyrj4E3ON6crzE1Ek5qS9hjb7mwYM_vNLJ-L9LcWtpL-mTQXDjmSzFczUXyQxtQLrWzqHMw","created_at":1799404464,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_43W0Tn1qp6xwcNM-EhMUSV_tnFUSznZpoyJwiPh2s1bQ4W7RGw4Io6D4pYiZEs4LNLe56gB1Y-iWYB1VIeE8fDZjEbGMLCfKZYFGYljxAUzzc8h_Cfc4H9hH7ZNRmFso7LCVkWbaXbe2zowVTlupJgwAcf4G1TUPQRvGz2X3oGJFXZiOrpjHXG51hfT666Y6v0Dh_TY-Bj0Ei9uCnxt5Jd1UjzDQWPIwGLjo3LQX72LvUF2p6wH9CUle9ma2eykIM_WyMwMRtUgsCLLCIhu-hBSF1VjcV2yAosEMm8kF8dvz3HGdlItS1Vhr8kXL4A8c4MuwvKlXD4xIKVBZDKu6wCtM59Et2INH1Fyrj4E3ON6crzE1Ek5qS9hjb7mwYM_vNLJ-L9LcWtpL-mTQXDjmSzFczUXyQxtQLrWzqHMw","created_at":1799404464,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_7ed4d78223cadcf379ba7ee4","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"text":"Musing kimi sim answer best then answer user and what me answer user what answer to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_7ed4d78223cadcf379ba7ee4","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim answer best then answer user and what me answer user what answer to"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_7ed4d78223cadcf379ba7ee4","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim answer best then answer user and what me answer user what answer to"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_43W0Tn1qp6xwcNM-EhMUSV_tnFUSznZpoyJwiPh2s1bQ4W7RGw4Io6D4pYiZEs4LNLe56gB1Y-iWYB1VIeE8fDZjEbGMLCfKZYFGYljxAUzzc8h_Cfc4H9hH7ZNRmFso7LCVkWbaXbe2zowVTlupJgwAcf4G1TUPQRvGz2X3oGJFXZiOrpjHXG51hfT666Y6v0Dh_TY-Bj0Ei9uCnxt5Jd1UjzDQWPIwGLjo3LQX72LvUF2p6wH9CUle9ma2eykIM_WyMwMRtUgsCLLCIhu-hBSF1VjcV2yAosEMm8kF8dvz3HGdlItS1Vhr8kXL4A8c4MuwvKlXD4xIKVBZDKu6wCtM59Et2INH1Fyrj4E3ON6crzE1Ek5qS9hjb7mwYM_vNLJ-L9LcWtpL-mTQXDjmSzFczUXyQxtQLrWzqHMw","created_at":1799404464,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_7ed4d78223cadcf379ba7ee4","summary":[{"text":"Musing kimi sim answer best then answer user and what me answer user what answer to","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":93,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":112},"store":false,"completed_at":1799404464,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.235,"first_delta":0.157},"sender":"suite","probe":{"about":"the shape of vercel-ai","claim":{"type":"ClientShaped","client":"vercel-ai"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404464.329,"conversation":"kcmebigjbhil"}'
    status:
      code: 200
      message: ''
...
