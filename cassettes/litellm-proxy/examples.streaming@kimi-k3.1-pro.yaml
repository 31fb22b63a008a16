version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_t7-GuPO5QRqTxFxfPBFw0SjWf9NQ7mPGpcdPizzgZZlpHPcioulM6XiL5yrQRb3tAWWNJK_R1cGCUBrkllXnxH_FWadGPc3GXGqNAwE5zDyeaUB_cZKLFzJ418idAUY38Y6yrHFIlevR7GjPbSsqZI_NudeM3TOemRQPy_h6N9b2kOa-Pkid83ajG5VgS1XIlbE_OCEms2Ld-T9giy0U0GeXYzwePElJP6Inv76GbijEYWaRkUmqPXh1u0Ak261nADYXuV5C2avmh2U_RZTvnPmWIVc7l4bXGMVTW3AdU0BtkR7oJmAmHzD5r13ismsTxkgcHgM79aiEZ9pg5aZ4fyu5axfplTt9w_x2hQGpUrYCDjF-ikeuHGN8IX1ieEBVn-AyyJRATen1z0PFCleUh02gQP19icZvh8PZLbnH","created_at":1799404469,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_t7-GuPO5QRqTxFxfPBFw0SjWf9NQ7mPGpcdPizzgZZlpHPcioulM6XiL5yrQRb3tAWWNJK_R1cGCUBrkllXnxH_FWadGPc3GXGqNAwE5zDyeaUB_cZKLFzJ418idAUY38Y6yrHFIlevR7GjPbSsqZI_NudeM3TOemRQPy_h6N9b2kOa-Pkid83ajG5VgS1XIlbE_OCEms2Ld-T9giy0U0GeXYzwePElJP6Inv76GbijEYWaRkUmqPXh1u0Ak261nADYXuV5C2avmh2U_RZTvnPmWIVc7l4bXGMVTW3AdU0BtkR7oJmAmHzD5r13ismsTxkgcHgM79aiEZ9pg5aZ4fyu5axfplTt9w_x2hQGpUrYCDjF-ikeuHGN8IX1ieEBVn-AyyJRATen1z0PFCleUh02gQP19icZvh8PZLbnH","created_at":1799404469,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_3e87e49abf3dd5ec9cae3152","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":35,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"text":"Musing kimi sim what answer let best me check check let about think answer user think the to best and the and best let then what wants to me answer check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":36,"item_id":"rs_3e87e49abf3dd5ec9cae3152","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim what answer let best me check check let about think answer user think the to best and the and best let then what wants to me answer check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":37,"item":{"type":"reasoning","id":"rs_3e87e49abf3dd5ec9cae3152","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim what answer let best me check check let about think answer user think the to best and the and best let then what wants to me answer check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_ca47026f18a1267c0d58ed48","status":"in_progress","role":"assistant","content":[]},"sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_ca47026f18a1267c0d58ed48","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_ca47026f18a1267c0d58ed48","output_index":1,"content_index":0,"delta":"OK","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_ca47026f18a1267c0d58ed48","output_index":1,"content_index":0,"text":"OK","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_ca47026f18a1267c0d58ed48","output_index":1,"content_index":0,"part":{"type":"output_text","text":"OK","annotations":[]},"sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":43,"item":{"type":"message","id":"msg_ca47026f18a1267c0d58ed48","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_t7-GuPO5QRqTxFxfPBFw0SjWf9NQ7mPGpcdPizzgZZlpHPcioulM6XiL5yrQRb3tAWWNJK_R1cGCUBrkllXnxH_FWadGPc3GXGqNAwE5zDyeaUB_cZKLFzJ418idAUY38Y6yrHFIlevR7GjPbSsqZI_NudeM3TOemRQPy_h6N9b2kOa-Pkid83ajG5VgS1XIlbE_OCEms2Ld-T9giy0U0GeXYzwePElJP6Inv76GbijEYWaRkUmqPXh1u0Ak261nADYXuV5C2avmh2U_RZTvnPmWIVc7l4bXGMVTW3AdU0BtkR7oJmAmHzD5r13ismsTxkgcHgM79aiEZ9pg5aZ4fyu5axfplTt9w_x2hQGpUrYCDjF-ikeuHGN8IX1ieEBVn-AyyJRATen1z0PFCleUh02gQP19icZvh8PZLbnH","created_at":1799404469,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_3e87e49abf3dd5ec9cae3152","summary":[{"text":"Musing kimi sim what answer let best me check check let about think answer user think the to best and the and best let then what wants to me answer check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_ca47026f18a1267c0d58ed48","content":[{"annotations":[],"text":"OK","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":31},"total_tokens":52},"store":false,"completed_at":1799404469,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":44,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.317,"first_delta":0.156},"sender":"suite","probe":{"about":"the page''s own example","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404469.763,"conversation":"kcmghkndodfe"}'
    status:
      code: 200
      message: ''
...
