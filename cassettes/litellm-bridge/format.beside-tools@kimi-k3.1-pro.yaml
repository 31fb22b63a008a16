version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with hello, in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}},"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_DZwxrDqECkez9cH2-RozkNhEv91Ke8Ex7NZm0NFelscx8DQlVDhi-nAbFd0s177Re7O8iXta5IHYj2xftRvpF8oDMvZOxDxQeVVtLtvNvBbdmgwvfHaLwPF-t18xFnk5KCaUqqfLQRyUuz1KcZgHHVtpR6TDiUwzUGoPVsQolmVls7iQmLZw4UF7tl9KLJSEC9Ktpc_5Q2PbTtkny8vfFMwgIianU32dtHqmbopPT9HAgk7mXxaZknsGrYUbBRykkEdQgjrJXOC5dBhttm6Q1-S4Q6Ux6lvhRpPnhzZtsV_zuQdJ9WqZY7fwEjpdV5C8Fmuf_yTEoqE1K_scxLMHCtLp_9hb1nJ7wmjP50zzoj7zWDsV4OXNGouNu9fCCcp8x0KopPgr8ikHcTHUl7BkhQkYwgXrVAUFCFkafO0tfghWUsN-6c0x3WvJYC61AQ==","created_at":1798988493,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_DZwxrDqECkez9cH2-RozkNhEv91Ke8Ex7NZm0NFelscx8DQlVDhi-nAbFd0s177Re7O8iXta5IHYj2xftRvpF8oDMvZOxDxQeVVtLtvNvBbdmgwvfHaLwPF-t18xFnk5KCaUqqfLQRyUuz1KcZgHHVtpR6TDiUwzUGoPVsQolmVls7iQmLZw4UF7tl9KLJSEC9Ktpc_5Q2PbTtkny8vfFMwgIianU32dtHqmbopPT9HAgk7mXxaZknsGrYUbBRykkEdQgjrJXOC5dBhttm6Q1-S4Q6Ux6lvhRpPnhzZtsV_zuQdJ9WqZY7fwEjpdV5C8Fmuf_yTEoqE1K_scxLMHCtLp_9hb1nJ7wmjP50zzoj7zWDsV4OXNGouNu9fCCcp8x0KopPgr8ikHcTHUl7BkhQkYwgXrVAUFCFkafO0tfghWUsN-6c0x3WvJYC61AQ==","created_at":1798988493,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":"Hello","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":",","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" I","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":"'m","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" here","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" to","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" help","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" you","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" with","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" your","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" programming","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" tasks","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":".","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":" What","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"delta":"'s","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"sequence_number":18,"summary_index":0,"text":"Hello, I'm here to help you with your programming tasks. What's","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"Hello, I'm here to help you with your programming tasks. What's"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","type":"reasoning","summary":[{"type":"summary_text","text":"Hello, I'm here to help you with your programming tasks. What's"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"{","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"\n ","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" \"","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"s","sequence_number":26,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"alu","sequence_number":27,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"ta","sequence_number":28,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"ti","sequence_number":29,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"on","sequence_number":30,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"_","sequence_number":31,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"t","sequence_number":32,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"ext","sequence_number":33,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"\":","sequence_number":34,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" \"","sequence_number":35,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"Hello","sequence_number":36,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":",","sequence_number":37,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" I","sequence_number":38,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"'m","sequence_number":39,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" here","sequence_number":40,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" to","sequence_number":41,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" help","sequence_number":42,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" you","sequence_number":43,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" with","sequence_number":44,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" your","sequence_number":45,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" programming","sequence_number":46,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" tasks","sequence_number":47,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":".","sequence_number":48,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" What","sequence_number":49,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"'s","sequence_number":50,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" your","sequence_number":51,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":" question","sequence_number":52,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"?\"","sequence_number":53,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"\n","sequence_number":54,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"}","sequence_number":55,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"delta":"\n","sequence_number":56,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"text":"{\n  \"salutation_text\": \"Hello, I'm here to help you with your programming tasks. What's your question?\"\n}\n","sequence_number":57,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","output_index":1,"content_index":0,"part":{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, I'm here to help you with your programming tasks. What's your question?\"\n}\n","annotations":[]},"sequence_number":58,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":59,"item":{"id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, I'm here to help you with your programming tasks. What's your question?\"\n}\n","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_DZwxrDqECkez9cH2-RozkNhEv91Ke8Ex7NZm0NFelscx8DQlVDhi-nAbFd0s177Re7O8iXta5IHYj2xftRvpF8oDMvZOxDxQeVVtLtvNvBbdmgwvfHaLwPF-t18xFnk5KCaUqqfLQRyUuz1KcZgHHVtpR6TDiUwzUGoPVsQolmVls7iQmLZw4UF7tl9KLJSEC9Ktpc_5Q2PbTtkny8vfFMwgIianU32dtHqmbopPT9HAgk7mXxaZknsGrYUbBRykkEdQgjrJXOC5dBhttm6Q1-S4Q6Ux6lvhRpPnhzZtsV_zuQdJ9WqZY7fwEjpdV5C8Fmuf_yTEoqE1K_scxLMHCtLp_9hb1nJ7wmjP50zzoj7zWDsV4OXNGouNu9fCCcp8x0KopPgr8ikHcTHUl7BkhQkYwgXrVAUFCFkafO0tfghWUsN-6c0x3WvJYC61AQ==","created_at":1798988493,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_5c7372f5-b7e4-4058-b76a-8a7996b3e3ec","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello, I'm here to help you with your programming tasks. What's","annotations":[]}]},{"type":"message","id":"msg_20fdbfac-0fcf-4732-aeb6-f766caaef67e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, I'm here to help you with your programming tasks. What's your question?\"\n}\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"usage":{"input_tokens":292,"input_tokens_details":{"cached_tokens":195},"output_tokens":59,"output_tokens_details":{"reasoning_tokens":15,"text_tokens":44},"total_tokens":351}},"sequence_number":60,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.945,"first_delta":1.507},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format beside tools"}}'
    status:
      code: 200
      message: ''
...
