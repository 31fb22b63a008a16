version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true}],"tool_choice":"auto"}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_PEMpJUgMESeD4VbYJPV6kkPk8s21f42tv0MIvsH1xe6SOFKbU1csRoWwYhEJR3HlLqMNhRj11XGssK_IX4XbyrtOpn_a0lw3MDeCvx6xfH3PAN96Ug643cc7J0iXBPcCtn9KlgyKwXuyv3-n54Lz4P3jXeYTu-MN3kg5EJ_-a-uiKMxGsFbJThaN_Am_0D7j4q5EcDCplmrcPtbJOe77ZSl8DtUE4glXk_vpWRHLcnqZ8ZLEFMudT_MGVL0ZLH8-Wge6zlRagolxmi3bAyf16whOAD0D6sutqWvjo_IZwHI-leffBMTqKhM2TSJaTk_i7BhSrSKUEzmbNLRigGYH6RXXtsP9lc9AK4zqglaSh3h9K1EWwOwnMFnLd_1hHEI_AHU5_aIt7SzKvBTbZbFY7cFMTFtAvjL4i95F5zMO","created_at":1799404492,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_PEMpJUgMESeD4VbYJPV6kkPk8s21f42tv0MIvsH1xe6SOFKbU1csRoWwYhEJR3HlLqMNhRj11XGssK_IX4XbyrtOpn_a0lw3MDeCvx6xfH3PAN96Ug643cc7J0iXBPcCtn9KlgyKwXuyv3-n54Lz4P3jXeYTu-MN3kg5EJ_-a-uiKMxGsFbJThaN_Am_0D7j4q5EcDCplmrcPtbJOe77ZSl8DtUE4glXk_vpWRHLcnqZ8ZLEFMudT_MGVL0ZLH8-Wge6zlRagolxmi3bAyf16whOAD0D6sutqWvjo_IZwHI-leffBMTqKhM2TSJaTk_i7BhSrSKUEzmbNLRigGYH6RXXtsP9lc9AK4zqglaSh3h9K1EWwOwnMFnLd_1hHEI_AHU5_aIt7SzKvBTbZbFY7cFMTFtAvjL4i95F5zMO","created_at":1799404492,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_fc0a8ee3d85fa69e636647bd","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":24,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"text":"Musing kimi sim check and to best and it then it then wants then well and me wants about it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":25,"item_id":"rs_fc0a8ee3d85fa69e636647bd","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim check and to best and it then it then wants then well and me wants about it"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":26,"item":{"type":"reasoning","id":"rs_fc0a8ee3d85fa69e636647bd","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim check and to best and it then it then wants then well and me wants about it"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_ed6106f6789457b6726ef0dc","status":"in_progress","call_id":"get_weather_0","name":"get_weather","arguments":""},"sequence_number":27,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"{","sequence_number":28,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"\"","sequence_number":29,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"city","sequence_number":30,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"\"","sequence_number":31,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":":","sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"\"","sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"PAR","sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"\"","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"delta":"}","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_ed6106f6789457b6726ef0dc","output_index":1,"arguments":"{\"city\":\"PAR\"}","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":38,"item":{"type":"function_call","id":"fc_ed6106f6789457b6726ef0dc","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"PAR\"}"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_PEMpJUgMESeD4VbYJPV6kkPk8s21f42tv0MIvsH1xe6SOFKbU1csRoWwYhEJR3HlLqMNhRj11XGssK_IX4XbyrtOpn_a0lw3MDeCvx6xfH3PAN96Ug643cc7J0iXBPcCtn9KlgyKwXuyv3-n54Lz4P3jXeYTu-MN3kg5EJ_-a-uiKMxGsFbJThaN_Am_0D7j4q5EcDCplmrcPtbJOe77ZSl8DtUE4glXk_vpWRHLcnqZ8ZLEFMudT_MGVL0ZLH8-Wge6zlRagolxmi3bAyf16whOAD0D6sutqWvjo_IZwHI-leffBMTqKhM2TSJaTk_i7BhSrSKUEzmbNLRigGYH6RXXtsP9lc9AK4zqglaSh3h9K1EWwOwnMFnLd_1hHEI_AHU5_aIt7SzKvBTbZbFY7cFMTFtAvjL4i95F5zMO","created_at":1799404492,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_fc0a8ee3d85fa69e636647bd","summary":[{"text":"Musing kimi sim check and to best and it then it then wants then well and me wants about it","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"PAR\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_ed6106f6789457b6726ef0dc","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":61,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":48,"output_tokens_details":{"reasoning_tokens":20},"total_tokens":109},"store":false,"completed_at":1799404492,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.517,"first_delta":0.331},"sender":"suite","probe":{"about":"a strict function tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404492.66,"conversation":"kcmehgaadigm"}'
    status:
      code: 200
      message: ''
...
