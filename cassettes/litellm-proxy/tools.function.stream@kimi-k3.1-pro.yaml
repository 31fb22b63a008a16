version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_v3vpBnbg0HsUYYwIaCoSnixgDTQUfGM4ZLnhVvBhMu-j2j4oaY-T_93u-mNmxbU6Y35EHBg7zPjdIs63AinjjWT4LXuH1ewGZ_FlzTfLDp8akveXpYB7F_kHSAVXA1ebE0ekyIrHVAToSuCcg3Y5uJQY7RMsXbGwxveG5gToUG4gd-AaGkaFz9XDbP7BeZv7CK5ln0o3w2OL3vZ7CCnYneK9uPKSE-vQzULArqr5afrmhCrI1UAJwqKqgfz1h6WinjSReBEE8vFrMjXDkJuFdQBfmCzQauyoJ2-iPx6r604SGDSDbwpOjubjbT_bqn6EvfVYhG43HVBNTVn-PeyivIcJpSa7X5d9feH8SYo9FTw6WZwHygOLyUnZ4Yb57NhVLYwt-wTbvNSmRT5qaM0EiGc1GF6gPALcsxVyinAP","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_v3vpBnbg0HsUYYwIaCoSnixgDTQUfGM4ZLnhVvBhMu-j2j4oaY-T_93u-mNmxbU6Y35EHBg7zPjdIs63AinjjWT4LXuH1ewGZ_FlzTfLDp8akveXpYB7F_kHSAVXA1ebE0ekyIrHVAToSuCcg3Y5uJQY7RMsXbGwxveG5gToUG4gd-AaGkaFz9XDbP7BeZv7CK5ln0o3w2OL3vZ7CCnYneK9uPKSE-vQzULArqr5afrmhCrI1UAJwqKqgfz1h6WinjSReBEE8vFrMjXDkJuFdQBfmCzQauyoJ2-iPx6r604SGDSDbwpOjubjbT_bqn6EvfVYhG43HVBNTVn-PeyivIcJpSa7X5d9feH8SYo9FTw6WZwHygOLyUnZ4Yb57NhVLYwt-wTbvNSmRT5qaM0EiGc1GF6gPALcsxVyinAP","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_5a9bf2190b1ffa47bc72cd9f","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":"Musing kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" sim me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" to me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" user then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" what how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" how best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" it answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" answer how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" check me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" it it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" then to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" how let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" best wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" me user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" about me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" check it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" about wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" think the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" how think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" to the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" what the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" answer about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" check wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" wants think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" about and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" and answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":31,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"text":"Musing kimi sim me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":32,"item_id":"rs_5a9bf2190b1ffa47bc72cd9f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":33,"item":{"type":"reasoning","id":"rs_5a9bf2190b1ffa47bc72cd9f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_3f3f53ed634659580edd4d1d","status":"in_progress","role":"assistant","content":[]},"sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"delta":"I","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"delta":" will","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"delta":" look","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"delta":" into","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"delta":" it","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"delta":".","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"text":"I will look into it.","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_3f3f53ed634659580edd4d1d","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I will look into it.","annotations":[]},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":44,"item":{"type":"message","id":"msg_3f3f53ed634659580edd4d1d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I will look into it.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":2,"item":{"type":"function_call","id":"fc_8584cd0213ecb3c3a64b0a00","status":"in_progress","call_id":"get_weather_0","name":"get_weather","arguments":""},"sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"{","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"\"","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"city","sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"\"","sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":":","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"\"","sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"Paris","sequence_number":52,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"\"","sequence_number":53,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"delta":"}","sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_8584cd0213ecb3c3a64b0a00","output_index":2,"arguments":"{\"city\":\"Paris\"}","sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":2,"sequence_number":56,"item":{"type":"function_call","id":"fc_8584cd0213ecb3c3a64b0a00","status":"completed","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_v3vpBnbg0HsUYYwIaCoSnixgDTQUfGM4ZLnhVvBhMu-j2j4oaY-T_93u-mNmxbU6Y35EHBg7zPjdIs63AinjjWT4LXuH1ewGZ_FlzTfLDp8akveXpYB7F_kHSAVXA1ebE0ekyIrHVAToSuCcg3Y5uJQY7RMsXbGwxveG5gToUG4gd-AaGkaFz9XDbP7BeZv7CK5ln0o3w2OL3vZ7CCnYneK9uPKSE-vQzULArqr5afrmhCrI1UAJwqKqgfz1h6WinjSReBEE8vFrMjXDkJuFdQBfmCzQauyoJ2-iPx6r604SGDSDbwpOjubjbT_bqn6EvfVYhG43HVBNTVn-PeyivIcJpSa7X5d9feH8SYo9FTw6WZwHygOLyUnZ4Yb57NhVLYwt-wTbvNSmRT5qaM0EiGc1GF6gPALcsxVyinAP","created_at":1799404459,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_5a9bf2190b1ffa47bc72cd9f","summary":[{"text":"Musing kimi sim me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_3f3f53ed634659580edd4d1d","content":[{"annotations":[],"text":"I will look into it.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_8584cd0213ecb3c3a64b0a00","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":59,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":99,"output_tokens_details":{"reasoning_tokens":53},"total_tokens":158},"store":false,"completed_at":1799404459,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":57,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.241,"first_delta":0.097},"sender":"suite","probe":{"about":"a function tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404459.754,"conversation":"kcmadhohkocd"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_5a9bf2190b1ffa47bc72cd9f","summary":[{"text":"Musing kimi sim me to me user then what how how best it answer answer how check me it it then to how let best wants me user about me check it about wants think the how think to the what the answer about check wants wants think about and and answer me","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_3f3f53ed634659580edd4d1d","content":[{"annotations":[],"text":"I will look into it.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_8584cd0213ecb3c3a64b0a00","status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_MA_tmsScIo_6V8iTlbAyJ-T3vciiuhxA4COtiYEV_9cJj-N2jJs9WOtkHVM3PZWCU46_ypk80nxkaoF0ZjmQi7J4A_Ckd2LqocvMbbG7tJ1sEmfQNdvJ7EciBnR4ez1aFQOvZvirHRgHdc_1y61JM_4FvNAhg27qoDKsDlMZa9a2GAEJOCF0KeVSVqsNj1XzchwT8XBDM_dujUtFOzMcydov0XeOGgvAlMSu9xUQgLx9YWsG2bnmh4aPBrNli_sJlpdy8MzWMWnxkrbnFrCJBi6SbFC5bKPaoZUUSrqQbz8_1e_SH1JpB2qPb0NdVoRNWte7mWmECQhs1KidiOnxFJnu24A_QQVySJvlu2irGxQoUtjk7SYsErrxMQcE77iuL8ywurdjz_C9RCkOWu2NR1VPASyviq0Ei5dd2fZh","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_MA_tmsScIo_6V8iTlbAyJ-T3vciiuhxA4COtiYEV_9cJj-N2jJs9WOtkHVM3PZWCU46_ypk80nxkaoF0ZjmQi7J4A_Ckd2LqocvMbbG7tJ1sEmfQNdvJ7EciBnR4ez1aFQOvZvirHRgHdc_1y61JM_4FvNAhg27qoDKsDlMZa9a2GAEJOCF0KeVSVqsNj1XzchwT8XBDM_dujUtFOzMcydov0XeOGgvAlMSu9xUQgLx9YWsG2bnmh4aPBrNli_sJlpdy8MzWMWnxkrbnFrCJBi6SbFC5bKPaoZUUSrqQbz8_1e_SH1JpB2qPb0NdVoRNWte7mWmECQhs1KidiOnxFJnu24A_QQVySJvlu2irGxQoUtjk7SYsErrxMQcE77iuL8ywurdjz_C9RCkOWu2NR1VPASyviq0Ei5dd2fZh","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_9705862d0eaeb9d9f6c81ba6","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":44,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":45,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":46,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":47,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"text":"Musing kimi sim it user and answer let me wants to about to and the me think let then and well think how think check me well well best well it check answer the think it wants what check wants think and check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":48,"item_id":"rs_9705862d0eaeb9d9f6c81ba6","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim it user and answer let me wants to about to and the me think let then and well think how think check me well well best well it check answer the think it wants what check wants think and check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":49,"item":{"type":"reasoning","id":"rs_9705862d0eaeb9d9f6c81ba6","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it user and answer let me wants to about to and the me think let then and well think how think check me well well best well it check answer the think it wants what check wants think and check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_ad8cb385bbe9e02d5d7fd077","status":"in_progress","role":"assistant","content":[]},"sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_ad8cb385bbe9e02d5d7fd077","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_ad8cb385bbe9e02d5d7fd077","output_index":1,"content_index":0,"delta":"Hello","sequence_number":52,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_ad8cb385bbe9e02d5d7fd077","output_index":1,"content_index":0,"delta":"!","sequence_number":53,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_ad8cb385bbe9e02d5d7fd077","output_index":1,"content_index":0,"text":"Hello!","sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_ad8cb385bbe9e02d5d7fd077","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Hello!","annotations":[]},"sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":56,"item":{"type":"message","id":"msg_ad8cb385bbe9e02d5d7fd077","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello!","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_MA_tmsScIo_6V8iTlbAyJ-T3vciiuhxA4COtiYEV_9cJj-N2jJs9WOtkHVM3PZWCU46_ypk80nxkaoF0ZjmQi7J4A_Ckd2LqocvMbbG7tJ1sEmfQNdvJ7EciBnR4ez1aFQOvZvirHRgHdc_1y61JM_4FvNAhg27qoDKsDlMZa9a2GAEJOCF0KeVSVqsNj1XzchwT8XBDM_dujUtFOzMcydov0XeOGgvAlMSu9xUQgLx9YWsG2bnmh4aPBrNli_sJlpdy8MzWMWnxkrbnFrCJBi6SbFC5bKPaoZUUSrqQbz8_1e_SH1JpB2qPb0NdVoRNWte7mWmECQhs1KidiOnxFJnu24A_QQVySJvlu2irGxQoUtjk7SYsErrxMQcE77iuL8ywurdjz_C9RCkOWu2NR1VPASyviq0Ei5dd2fZh","created_at":1799404460,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_9705862d0eaeb9d9f6c81ba6","summary":[{"text":"Musing kimi sim it user and answer let me wants to about to and the me think let then and well think how think check me well well best well it check answer the think it wants what check wants think and check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_ad8cb385bbe9e02d5d7fd077","content":[{"annotations":[],"text":"Hello!","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":131,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":60,"output_tokens_details":{"reasoning_tokens":43},"total_tokens":191},"store":false,"completed_at":1799404460,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":57,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.288,"first_delta":0.099},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404460.001,"conversation":"kcmadhohkocd"}'
    status:
      code: 200
      message: ''
...
