version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true}],"stream":true,"tool_choice":"auto"}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_HMo5QkUWDJtmj9k472TkBTomLpw3FXlOdHZpJzsG2SxmfAoUIgRCtkZ9rTbu3WCA40oadzg7h4akZdm7aTYEegqRWluaPfo6uNJTn_pxgTbX_7ztAVswDs6KKJnoehX9eJk4g54pWPdAc4sFSR86CHM0EjNy4tSH2-hwOxTezsrs1MFHV1P-ZpC1Wt51s6mKG_XW2iHbOY4hJQ_yMuKrYNSwTkvW_j6cIpAxSdUUnCOIJC0MHF5VMRBaB4_lFfTf3OACC5rnmxxNsupz7_IgOLP3fgim9F9S1xUqThUFwaDc1iIZDYD9cKfXXOtLNmIXH-jHh_o9einADU-M1jwZ5lxYzSh5Mek1r-bn4p_mcDxDks_UOvTXY0lVtmtJ8XF8XOb8nKkCDCwDKfy3IUhbiJEJ-WI8E7lgi1pvYHyI","created_at":1799404464,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_HMo5QkUWDJtmj9k472TkBTomLpw3FXlOdHZpJzsG2SxmfAoUIgRCtkZ9rTbu3WCA40oadzg7h4akZdm7aTYEegqRWluaPfo6uNJTn_pxgTbX_7ztAVswDs6KKJnoehX9eJk4g54pWPdAc4sFSR86CHM0EjNy4tSH2-hwOxTezsrs1MFHV1P-ZpC1Wt51s6mKG_XW2iHbOY4hJQ_yMuKrYNSwTkvW_j6cIpAxSdUUnCOIJC0MHF5VMRBaB4_lFfTf3OACC5rnmxxNsupz7_IgOLP3fgim9F9S1xUqThUFwaDc1iIZDYD9cKfXXOtLNmIXH-jHh_o9einADU-M1jwZ5lxYzSh5Mek1r-bn4p_mcDxDks_UOvTXY0lVtmtJ8XF8XOb8nKkCDCwDKfy3IUhbiJEJ-WI8E7lgi1pvYHyI","created_at":1799404464,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_3b16949ac61d2b9470579214","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"text":"Musing kimi sim think check answer check wants wants wants wants me check the user best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_3b16949ac61d2b9470579214","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim think check answer check wants wants wants wants me check the user best"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_3b16949ac61d2b9470579214","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim think check answer check wants wants wants wants me check the user best"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_HMo5QkUWDJtmj9k472TkBTomLpw3FXlOdHZpJzsG2SxmfAoUIgRCtkZ9rTbu3WCA40oadzg7h4akZdm7aTYEegqRWluaPfo6uNJTn_pxgTbX_7ztAVswDs6KKJnoehX9eJk4g54pWPdAc4sFSR86CHM0EjNy4tSH2-hwOxTezsrs1MFHV1P-ZpC1Wt51s6mKG_XW2iHbOY4hJQ_yMuKrYNSwTkvW_j6cIpAxSdUUnCOIJC0MHF5VMRBaB4_lFfTf3OACC5rnmxxNsupz7_IgOLP3fgim9F9S1xUqThUFwaDc1iIZDYD9cKfXXOtLNmIXH-jHh_o9einADU-M1jwZ5lxYzSh5Mek1r-bn4p_mcDxDks_UOvTXY0lVtmtJ8XF8XOb8nKkCDCwDKfy3IUhbiJEJ-WI8E7lgi1pvYHyI","created_at":1799404464,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_3b16949ac61d2b9470579214","summary":[{"text":"Musing kimi sim think check answer check wants wants wants wants me check the user best","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":81,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":100},"store":false,"completed_at":1799404464,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.22,"first_delta":0.136},"sender":"suite","probe":{"about":"the shape of pydantic-ai","claim":{"type":"ClientShaped","client":"pydantic-ai"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404464.589,"conversation":"kcmiabnopdgj"}'
    status:
      code: 200
      message: ''
...
