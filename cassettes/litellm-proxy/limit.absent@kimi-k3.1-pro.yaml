version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_H8O-JMTdTksXuSXLlRzKEwoKfGFK9ehW_5QWAxmMRSRRepgwrkWRbkz83UA-zNAtie317fLCUE_bqSo2Ylk_-yUs440ZYNbmk4zvrJ07bIqmHQ2P_tWk4VGnt7huCuqkxFOCEGv6m2meARf8y0rbLelITOtL6Qg_94jNoVy6pxxUNDXuki91D-uCGmDCy2-Ikkuzr1x0KWF8_EQ_92ZCzAVoOvQYK4qwuSbgUxffhYUg2M3uQV39aJDFwPs7tT5uV-juQvOa14K2YnapoWdoSsA31NhqOQXNyfhNRZMteVe5hes_r-G7LVsfAPumyooYAmf3nunC2WV7jGRbkuBrIBKMR6PGGRimP0RdW4nFdUEOVla5z1UW9QjnP4IfxxiwhLwhGxb_wxGPTiBe2cElstsd-oK_PZGoKTAn7vW-","created_at":1799404487,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_H8O-JMTdTksXuSXLlRzKEwoKfGFK9ehW_5QWAxmMRSRRepgwrkWRbkz83UA-zNAtie317fLCUE_bqSo2Ylk_-yUs440ZYNbmk4zvrJ07bIqmHQ2P_tWk4VGnt7huCuqkxFOCEGv6m2meARf8y0rbLelITOtL6Qg_94jNoVy6pxxUNDXuki91D-uCGmDCy2-Ikkuzr1x0KWF8_EQ_92ZCzAVoOvQYK4qwuSbgUxffhYUg2M3uQV39aJDFwPs7tT5uV-juQvOa14K2YnapoWdoSsA31NhqOQXNyfhNRZMteVe5hes_r-G7LVsfAPumyooYAmf3nunC2WV7jGRbkuBrIBKMR6PGGRimP0RdW4nFdUEOVla5z1UW9QjnP4IfxxiwhLwhGxb_wxGPTiBe2cElstsd-oK_PZGoKTAn7vW-","created_at":1799404487,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_4fdca3cad0543416735ecfa8","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":44,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":45,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":46,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":47,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":48,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"text":"Musing kimi sim it then me me the answer to it check check it me wants well well what the me well best think best best it what about how let how well answer answer how well best user check then me what to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":49,"item_id":"rs_4fdca3cad0543416735ecfa8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim it then me me the answer to it check check it me wants well well what the me well best think best best it what about how let how well answer answer how well best user check then me what to"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":50,"item":{"type":"reasoning","id":"rs_4fdca3cad0543416735ecfa8","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it then me me the answer to it check check it me wants well well what the me well best think best best it what about how let how well answer answer how well best user check then me what to"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_31c0295034e9938b29a2bc67","status":"in_progress","role":"assistant","content":[]},"sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_31c0295034e9938b29a2bc67","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":52,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_31c0295034e9938b29a2bc67","output_index":1,"content_index":0,"delta":"OK","sequence_number":53,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_31c0295034e9938b29a2bc67","output_index":1,"content_index":0,"text":"OK","sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_31c0295034e9938b29a2bc67","output_index":1,"content_index":0,"part":{"type":"output_text","text":"OK","annotations":[]},"sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":56,"item":{"type":"message","id":"msg_31c0295034e9938b29a2bc67","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_H8O-JMTdTksXuSXLlRzKEwoKfGFK9ehW_5QWAxmMRSRRepgwrkWRbkz83UA-zNAtie317fLCUE_bqSo2Ylk_-yUs440ZYNbmk4zvrJ07bIqmHQ2P_tWk4VGnt7huCuqkxFOCEGv6m2meARf8y0rbLelITOtL6Qg_94jNoVy6pxxUNDXuki91D-uCGmDCy2-Ikkuzr1x0KWF8_EQ_92ZCzAVoOvQYK4qwuSbgUxffhYUg2M3uQV39aJDFwPs7tT5uV-juQvOa14K2YnapoWdoSsA31NhqOQXNyfhNRZMteVe5hes_r-G7LVsfAPumyooYAmf3nunC2WV7jGRbkuBrIBKMR6PGGRimP0RdW4nFdUEOVla5z1UW9QjnP4IfxxiwhLwhGxb_wxGPTiBe2cElstsd-oK_PZGoKTAn7vW-","created_at":1799404487,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_4fdca3cad0543416735ecfa8","summary":[{"text":"Musing kimi sim it then me me the answer to it check check it me wants well well what the me well best think best best it what about how let how well answer answer how well best user check then me what to","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_31c0295034e9938b29a2bc67","content":[{"annotations":[],"text":"OK","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":60,"output_tokens_details":{"reasoning_tokens":44},"total_tokens":65},"store":false,"completed_at":1799404487,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":57,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.39,"first_delta":0.131},"sender":"suite","probe":{"about":"no max_output_tokens","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404487.174,"conversation":"kcmeoldkcjce"}'
    status:
      code: 200
      message: ''
...
