version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}],"include":["web_search_call.action.sources","web_search_call.results"]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_rXyMvq2ZFpYJ3exfF2LOpyYxJvfzAOg1d0U3RYk-ogE3SXKe6kNyfz-K6eB7ecqaTU35a0UtMsiz8mAJEkfujlabh_WCbzN-WpNa8qtKew81j4m3nTCTWiUTFmdQOWuJBn0ZmUeXYbH04cVMbQL_sBYO0-F8XKX1OszrPBeH8-J0bdKXoWXG7DzcBALa8U7swXkDfn3Mg4FpZN5haZS87saa4nK1bI3QH_McsKtHgE9QhCliRlan4lbCj9HkGf2Owkxsq8QQrRESWQPTuO6YaIYJwvIW1q9xW9KhZFREEqwpkkm5v1fVCGMHafa79oEdAPxq64jSw4y93hriKHh7e-enUZSBLzMKUoImGxOigYUuGFpOtDQihExzT8roiRxhQXWuXZjIHjRE-eU5xb8ds47bKU437WCqpFyWk5xi","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_rXyMvq2ZFpYJ3exfF2LOpyYxJvfzAOg1d0U3RYk-ogE3SXKe6kNyfz-K6eB7ecqaTU35a0UtMsiz8mAJEkfujlabh_WCbzN-WpNa8qtKew81j4m3nTCTWiUTFmdQOWuJBn0ZmUeXYbH04cVMbQL_sBYO0-F8XKX1OszrPBeH8-J0bdKXoWXG7DzcBALa8U7swXkDfn3Mg4FpZN5haZS87saa4nK1bI3QH_McsKtHgE9QhCliRlan4lbCj9HkGf2Owkxsq8QQrRESWQPTuO6YaIYJwvIW1q9xW9KhZFREEqwpkkm5v1fVCGMHafa79oEdAPxq64jSw4y93hriKHh7e-enUZSBLzMKUoImGxOigYUuGFpOtDQihExzT8roiRxhQXWuXZjIHjRE-eU5xb8ds47bKU437WCqpFyWk5xi","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"web_search_call","id":"ws_2f564adf0130a5a32a0a1306","status":"in_progress"},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.web_search_call.in_progress","output_index":0,"item_id":"ws_2f564adf0130a5a32a0a1306","sequence_number":3,"model":"kimi-k3.1-pro"}

        data: {"type":"response.web_search_call.searching","output_index":0,"item_id":"ws_2f564adf0130a5a32a0a1306","sequence_number":4,"model":"kimi-k3.1-pro"}

        data: {"type":"response.web_search_call.completed","output_index":0,"item_id":"ws_2f564adf0130a5a32a0a1306","sequence_number":5,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"type":"web_search_call","id":"ws_2f564adf0130a5a32a0a1306","status":"completed","action":{"type":"search","query":"Use web search to find the official Kimi homepage, and give only its address.","sources":[{"type":"url","url":"https://example.com/page","title":"A page"},{"type":"url","url":"https://example.net/page","title":"A page"}]}},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"reasoning","id":"rs_1412367fc3d145478ba3e570","status":"in_progress","summary":[]},"sequence_number":7,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":8,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":36,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"text":"Musing kimi sim how user check then well let think about then to it wants check best best then what how user then what user best user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":37,"item_id":"rs_1412367fc3d145478ba3e570","output_index":1,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim how user check then well let think about then to it wants check best best then what how user then what user best user"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":38,"item":{"type":"reasoning","id":"rs_1412367fc3d145478ba3e570","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim how user check then well let think about then to it wants check best best then what how user then what user best user"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":2,"item":{"type":"message","id":"msg_730c73378cf52946fc28e176","status":"in_progress","role":"assistant","content":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"delta":"That","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"delta":" is","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"delta":" all","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"delta":" done","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"delta":".","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"text":"That is all done.","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_730c73378cf52946fc28e176","output_index":2,"content_index":0,"part":{"type":"output_text","text":"That is all done.","annotations":[]},"sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":2,"sequence_number":48,"item":{"type":"message","id":"msg_730c73378cf52946fc28e176","status":"completed","role":"assistant","content":[{"type":"output_text","text":"That is all done.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_rXyMvq2ZFpYJ3exfF2LOpyYxJvfzAOg1d0U3RYk-ogE3SXKe6kNyfz-K6eB7ecqaTU35a0UtMsiz8mAJEkfujlabh_WCbzN-WpNa8qtKew81j4m3nTCTWiUTFmdQOWuJBn0ZmUeXYbH04cVMbQL_sBYO0-F8XKX1OszrPBeH8-J0bdKXoWXG7DzcBALa8U7swXkDfn3Mg4FpZN5haZS87saa4nK1bI3QH_McsKtHgE9QhCliRlan4lbCj9HkGf2Owkxsq8QQrRESWQPTuO6YaIYJwvIW1q9xW9KhZFREEqwpkkm5v1fVCGMHafa79oEdAPxq64jSw4y93hriKHh7e-enUZSBLzMKUoImGxOigYUuGFpOtDQihExzT8roiRxhQXWuXZjIHjRE-eU5xb8ds47bKU437WCqpFyWk5xi","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"ws_2f564adf0130a5a32a0a1306","action":{"type":"search","query":"Use web search to find the official Kimi homepage, and give only its address.","sources":[{"type":"url","url":"https://example.com/page","title":"A page"},{"type":"url","url":"https://example.net/page","title":"A page"}]},"status":"completed","type":"web_search_call"},{"id":"rs_1412367fc3d145478ba3e570","summary":[{"text":"Musing kimi sim how user check then well let think about then to it wants check best best then what how user then what user best user","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_730c73378cf52946fc28e176","content":[{"annotations":[],"text":"That is all done.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":24,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":27},"total_tokens":71},"store":false,"completed_at":1799404459,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":49,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.232,"first_delta":0.106},"sender":"suite","probe":{"about":"web_search with include","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404459.122,"conversation":"kcmoifnahkfd"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Use web search to find the official Kimi homepage, and give only its address."},{"id":"ws_2f564adf0130a5a32a0a1306","action":{"type":"search","query":"Use web search to find the official Kimi homepage, and give only its address.","sources":[{"type":"url","url":"https://example.com/page","title":"A page"},{"type":"url","url":"https://example.net/page","title":"A page"}]},"status":"completed","type":"web_search_call"},{"id":"rs_1412367fc3d145478ba3e570","summary":[{"text":"Musing kimi sim how user check then well let think about then to it wants check best best then what how user then what user best user","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_730c73378cf52946fc28e176","content":[{"annotations":[],"text":"That is all done.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}],"include":["web_search_call.action.sources","web_search_call.results"]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_b9VAeuelBc5HSVpT7xiRQfQaK30z5Dk-wyuDBCZTXsWaTYxuzblK1C6Nj2jfKgnQ7Xp51hQc5WL3tiw-rcOcjnawH4ZqSt2EiSDz2GH1OIjfr46uWTEIB6x0G5tEChtxsA-Om32oUnvHeVMUzbj_SZPQ_Ngd8ecY6VW5WTLlaCNXPLrPo0BW1qrMslwhZASVlFgDAOIWymllAx4OUx4lNWvLWkYg4AoE398kF_dHarg5i3DoRpBK0DU2hoHh3MbDeMAtyKKlr8Uzt4GaUwLOux-VgWfQbw17yXRoTVdweryemUuOVtLjrH4Z6uUg7L9Y0xTX1hHZiBYmaI0UzFUy293wjIh1YxEqCNXZ7CnM1-Ao6WSncCTO3CvD0VY4U-F5L28c8h1FdX4U1P73zaKiOu6QbyMwK9mkDEktU6h5","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_b9VAeuelBc5HSVpT7xiRQfQaK30z5Dk-wyuDBCZTXsWaTYxuzblK1C6Nj2jfKgnQ7Xp51hQc5WL3tiw-rcOcjnawH4ZqSt2EiSDz2GH1OIjfr46uWTEIB6x0G5tEChtxsA-Om32oUnvHeVMUzbj_SZPQ_Ngd8ecY6VW5WTLlaCNXPLrPo0BW1qrMslwhZASVlFgDAOIWymllAx4OUx4lNWvLWkYg4AoE398kF_dHarg5i3DoRpBK0DU2hoHh3MbDeMAtyKKlr8Uzt4GaUwLOux-VgWfQbw17yXRoTVdweryemUuOVtLjrH4Z6uUg7L9Y0xTX1hHZiBYmaI0UzFUy293wjIh1YxEqCNXZ7CnM1-Ao6WSncCTO3CvD0VY4U-F5L28c8h1FdX4U1P73zaKiOu6QbyMwK9mkDEktU6h5","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_e3d43f88da08abcb7584a134","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"text":"Musing kimi sim about let it then think check to wants think think wants it answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_e3d43f88da08abcb7584a134","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim about let it then think check to wants think think wants it answer"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_e3d43f88da08abcb7584a134","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim about let it then think check to wants think think wants it answer"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_b9VAeuelBc5HSVpT7xiRQfQaK30z5Dk-wyuDBCZTXsWaTYxuzblK1C6Nj2jfKgnQ7Xp51hQc5WL3tiw-rcOcjnawH4ZqSt2EiSDz2GH1OIjfr46uWTEIB6x0G5tEChtxsA-Om32oUnvHeVMUzbj_SZPQ_Ngd8ecY6VW5WTLlaCNXPLrPo0BW1qrMslwhZASVlFgDAOIWymllAx4OUx4lNWvLWkYg4AoE398kF_dHarg5i3DoRpBK0DU2hoHh3MbDeMAtyKKlr8Uzt4GaUwLOux-VgWfQbw17yXRoTVdweryemUuOVtLjrH4Z6uUg7L9Y0xTX1hHZiBYmaI0UzFUy293wjIh1YxEqCNXZ7CnM1-Ao6WSncCTO3CvD0VY4U-F5L28c8h1FdX4U1P73zaKiOu6QbyMwK9mkDEktU6h5","created_at":1799404459,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_e3d43f88da08abcb7584a134","summary":[{"text":"Musing kimi sim about let it then think check to wants think think wants it answer","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":68,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":87},"store":false,"completed_at":1799404459,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.17,"first_delta":0.102},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404459.364,"conversation":"kcmoifnahkfd"}'
    status:
      code: 200
      message: ''
...
