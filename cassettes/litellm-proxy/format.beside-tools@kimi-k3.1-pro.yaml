version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with hello, in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}},"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_WZHgNKG34l3Sha2GENwYIRtt-ch0MR2FBBq10tZpvRBajzwKV39SaIyv_-AT1VqRq-75xKZba5g_shdXVtkiqLgAoHeVBbTvMDKAMKqRV7a3dOK-MSh_phkf7XVnQNPp4dF-4aIaq74mVkrUM-TP_OrCfHt8U8MUgx209ZFHtWXiljLOvfv8sufkIYRgkmCJ_XbEUd3xG71Yoi1UbBwpGa1ORGC-Qr9n0TfFjZRtSSq_Mm6He6saEC07lD9gcOi9uzAQP0IjZ-1u0qd7JDBJ64J31J4rLkGjLOnRZfy8p6ycQtXdKjLsHYsOUbsuVGJjXkEAYPs0ap8kGCUq6NOP9_BKxGn8HJqxAimFX0rfVfCotMr_Dfodc8Qq12oCdMVHCgNkFFucg3aFF1aYzWq046siPwxS3MnqR8qeEvKF","created_at":1799404472,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_WZHgNKG34l3Sha2GENwYIRtt-ch0MR2FBBq10tZpvRBajzwKV39SaIyv_-AT1VqRq-75xKZba5g_shdXVtkiqLgAoHeVBbTvMDKAMKqRV7a3dOK-MSh_phkf7XVnQNPp4dF-4aIaq74mVkrUM-TP_OrCfHt8U8MUgx209ZFHtWXiljLOvfv8sufkIYRgkmCJ_XbEUd3xG71Yoi1UbBwpGa1ORGC-Qr9n0TfFjZRtSSq_Mm6He6saEC07lD9gcOi9uzAQP0IjZ-1u0qd7JDBJ64J31J4rLkGjLOnRZfy8p6ycQtXdKjLsHYsOUbsuVGJjXkEAYPs0ap8kGCUq6NOP9_BKxGn8HJqxAimFX0rfVfCotMr_Dfodc8Qq12oCdMVHCgNkFFucg3aFF1aYzWq046siPwxS3MnqR8qeEvKF","created_at":1799404472,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_340c9fdd40c41a8ee5425ac2","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":"Musing kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" sim think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" it about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" me think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" to wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" then about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" answer well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" well it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" about how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" and and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" well the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" user about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" about user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" the about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" let let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" well the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" user answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" let best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" user the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" answer what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" and well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" wants the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" to how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" answer it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" think the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":30,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"text":"Musing kimi sim think it about me think to wants then about answer well well it about how and and well the user about about user the about let let well the user answer let best user the answer what and well wants the to how answer it think the wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":31,"item_id":"rs_340c9fdd40c41a8ee5425ac2","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim think it about me think to wants then about answer well well it about how and and well the user about about user the about let let well the user answer let best user the answer what and well wants the to how answer it think the wants"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":32,"item":{"type":"reasoning","id":"rs_340c9fdd40c41a8ee5425ac2","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim think it about me think to wants then about answer well well it about how and and well the user about about user the about let let well the user answer let best user the answer what and well wants the to how answer it think the wants"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_98c4302208337798c11e6138","status":"in_progress","role":"assistant","content":[]},"sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"{","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"\"","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"salutati","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"on","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"_","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"text","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"\"","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":":","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"\"","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"OK","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"\"","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"delta":"}","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"text":"{\"salutation_text\":\"OK\"}","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_98c4302208337798c11e6138","output_index":1,"content_index":0,"part":{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":49,"item":{"type":"message","id":"msg_98c4302208337798c11e6138","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_WZHgNKG34l3Sha2GENwYIRtt-ch0MR2FBBq10tZpvRBajzwKV39SaIyv_-AT1VqRq-75xKZba5g_shdXVtkiqLgAoHeVBbTvMDKAMKqRV7a3dOK-MSh_phkf7XVnQNPp4dF-4aIaq74mVkrUM-TP_OrCfHt8U8MUgx209ZFHtWXiljLOvfv8sufkIYRgkmCJ_XbEUd3xG71Yoi1UbBwpGa1ORGC-Qr9n0TfFjZRtSSq_Mm6He6saEC07lD9gcOi9uzAQP0IjZ-1u0qd7JDBJ64J31J4rLkGjLOnRZfy8p6ycQtXdKjLsHYsOUbsuVGJjXkEAYPs0ap8kGCUq6NOP9_BKxGn8HJqxAimFX0rfVfCotMr_Dfodc8Qq12oCdMVHCgNkFFucg3aFF1aYzWq046siPwxS3MnqR8qeEvKF","created_at":1799404472,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_340c9fdd40c41a8ee5425ac2","summary":[{"text":"Musing kimi sim think it about me think to wants then about answer well well it about how and and well the user about about user the about let let well the user answer let best user the answer what and well wants the to how answer it think the wants","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_98c4302208337798c11e6138","content":[{"annotations":[],"text":"{\"salutation_text\":\"OK\"}","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"usage":{"input_tokens":102,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":72,"output_tokens_details":{"reasoning_tokens":51},"total_tokens":174},"store":false,"completed_at":1799404472,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":50,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.314,"first_delta":0.1},"sender":"suite","probe":{"about":"a strict text.format beside tools","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404472.457,"conversation":"kcmkdicbpmaf"}'
    status:
      code: 200
      message: ''
...
