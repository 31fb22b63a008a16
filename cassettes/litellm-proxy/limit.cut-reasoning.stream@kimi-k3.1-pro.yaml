version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_QVTC886vwVTMY8fuiGKWaGv2r3c4BJ61_EkMDMrF2ZC4pZxik6tY-0IyQ0XH1Ul2hrOBLlG-ytWyeB-yo1yfCD6Syg38oIlZdRVX6tYxW3P0cd7th-pNdeUQ28xLBnFq_VmlE24waTD9aowl73uV1AlYnHYtcONSRkiRsnT90mq6MwDHe2CX3Vyv2xtAq7wUNSphgMKgtnJNNmrzBtG9aXq36ikDOaLjmW-zpHRcj8_sp2RpZW_3omY8moMT0LA62n4uwP8HSwI5OvAh2LF_f26v4oxrl1-XP7CSHAW6vyVKlcze5KJvp-SzDdYXEq36bSBlNzmJfu4Tyd49PRr6R_GC9anGjCrxbVOkAWtZ3pMcyPvcs_5GLeAW1Zdx7bQ5szXeDF5dtC_RBwG7Y5dee_x7Se7V1BFNOkUiq2n3","created_at":1799404484,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_QVTC886vwVTMY8fuiGKWaGv2r3c4BJ61_EkMDMrF2ZC4pZxik6tY-0IyQ0XH1Ul2hrOBLlG-ytWyeB-yo1yfCD6Syg38oIlZdRVX6tYxW3P0cd7th-pNdeUQ28xLBnFq_VmlE24waTD9aowl73uV1AlYnHYtcONSRkiRsnT90mq6MwDHe2CX3Vyv2xtAq7wUNSphgMKgtnJNNmrzBtG9aXq36ikDOaLjmW-zpHRcj8_sp2RpZW_3omY8moMT0LA62n4uwP8HSwI5OvAh2LF_f26v4oxrl1-XP7CSHAW6vyVKlcze5KJvp-SzDdYXEq36bSBlNzmJfu4Tyd49PRr6R_GC9anGjCrxbVOkAWtZ3pMcyPvcs_5GLeAW1Zdx7bQ5szXeDF5dtC_RBwG7Y5dee_x7Se7V1BFNOkUiq2n3","created_at":1799404484,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_c9c05fb0f46f7d143df724d4","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"text":"Musing kimi sim think how about check and it how how best the answer well what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_c9c05fb0f46f7d143df724d4","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim think how about check and it how how best the answer well what"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_c9c05fb0f46f7d143df724d4","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim think how about check and it how how best the answer well what"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_QVTC886vwVTMY8fuiGKWaGv2r3c4BJ61_EkMDMrF2ZC4pZxik6tY-0IyQ0XH1Ul2hrOBLlG-ytWyeB-yo1yfCD6Syg38oIlZdRVX6tYxW3P0cd7th-pNdeUQ28xLBnFq_VmlE24waTD9aowl73uV1AlYnHYtcONSRkiRsnT90mq6MwDHe2CX3Vyv2xtAq7wUNSphgMKgtnJNNmrzBtG9aXq36ikDOaLjmW-zpHRcj8_sp2RpZW_3omY8moMT0LA62n4uwP8HSwI5OvAh2LF_f26v4oxrl1-XP7CSHAW6vyVKlcze5KJvp-SzDdYXEq36bSBlNzmJfu4Tyd49PRr6R_GC9anGjCrxbVOkAWtZ3pMcyPvcs_5GLeAW1Zdx7bQ5szXeDF5dtC_RBwG7Y5dee_x7Se7V1BFNOkUiq2n3","created_at":1799404484,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_c9c05fb0f46f7d143df724d4","summary":[{"text":"Musing kimi sim think how about check and it how how best the answer well what","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":44},"store":false,"completed_at":1799404484,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.544,"first_delta":0.394},"sender":"suite","probe":{"about":"a small max_output_tokens","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404484.402,"conversation":"kcmdjmjpgbpp"}'
    status:
      code: 200
      message: ''
...
