version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_vOxaSp9jPpErgxWOy0TfaIglKbqjkPVKos7hjDKYLXiCZ2unTtRY9lfm-EonTseQzC_qA5IEoIVapRR5B-uPc21NJhKXEqe_T5uUwlMBzOFtYK4HGpv8xB53jnK6sTYBDrjtrHFN4GXurmekJhTHy0QE8sc3VT3HZ7ZKsXuqHjvUhWaibqETGgkej6q7LoIUwfuyhCIQCDO45TV26tCJ_30_cTJUXNnoBrRu_s69RkNLke9Vb1nTcWGOWeXV6M122B86VcS-CqAPDblTrPRJvpCJLM4Fb1GsXB8bkRCupnQR2oDSBQ3Ehzle4mU5epzwT3YybQ8wKflqIlUO0NnpxNkLhXLGXEpsZGLfWxI8SZK_oF4_KXHcN031CvnM1W8gs7fEJCY5hPGbkwKfg4aJSjBpkshLj4tt5ru76WHimlax6zlpgR2PIPOH9qe4-w==","created_at":1798988542,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the weather."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_vOxaSp9jPpErgxWOy0TfaIglKbqjkPVKos7hjDKYLXiCZ2unTtRY9lfm-EonTseQzC_qA5IEoIVapRR5B-uPc21NJhKXEqe_T5uUwlMBzOFtYK4HGpv8xB53jnK6sTYBDrjtrHFN4GXurmekJhTHy0QE8sc3VT3HZ7ZKsXuqHjvUhWaibqETGgkej6q7LoIUwfuyhCIQCDO45TV26tCJ_30_cTJUXNnoBrRu_s69RkNLke9Vb1nTcWGOWeXV6M122B86VcS-CqAPDblTrPRJvpCJLM4Fb1GsXB8bkRCupnQR2oDSBQ3Ehzle4mU5epzwT3YybQ8wKflqIlUO0NnpxNkLhXLGXEpsZGLfWxI8SZK_oF4_KXHcN031CvnM1W8gs7fEJCY5hPGbkwKfg4aJSjBpkshLj4tt5ru76WHimlax6zlpgR2PIPOH9qe4-w==","created_at":1798988542,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the weather."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":" FE","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":"BU","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":"GA","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":"K","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":"U","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"sequence_number":13,"summary_index":0,"text":"The code word is FEBUGAKU.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","output_index":0,"sequence_number":14,"summary_index":0,"part":{"type":"summary_text","text":"The code word is FEBUGAKU."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":15,"item":{"id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is FEBUGAKU."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_vOxaSp9jPpErgxWOy0TfaIglKbqjkPVKos7hjDKYLXiCZ2unTtRY9lfm-EonTseQzC_qA5IEoIVapRR5B-uPc21NJhKXEqe_T5uUwlMBzOFtYK4HGpv8xB53jnK6sTYBDrjtrHFN4GXurmekJhTHy0QE8sc3VT3HZ7ZKsXuqHjvUhWaibqETGgkej6q7LoIUwfuyhCIQCDO45TV26tCJ_30_cTJUXNnoBrRu_s69RkNLke9Vb1nTcWGOWeXV6M122B86VcS-CqAPDblTrPRJvpCJLM4Fb1GsXB8bkRCupnQR2oDSBQ3Ehzle4mU5epzwT3YybQ8wKflqIlUO0NnpxNkLhXLGXEpsZGLfWxI8SZK_oF4_KXHcN031CvnM1W8gs7fEJCY5hPGbkwKfg4aJSjBpkshLj4tt5ru76WHimlax6zlpgR2PIPOH9qe4-w==","created_at":1798988542,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_1ab2934b-e5fb-4dad-a273-8a8afd61079b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is FEBUGAKU.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the weather."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":423,"input_tokens_details":{"cached_tokens":422},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":9,"text_tokens":2},"total_tokens":434}},"sequence_number":16,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.98,"first_delta":0.546},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","words":["FEBUGAKU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_WK5kO15QVkLsoLsyxhDiSnGan0ud7_b4gzI3WUa9ocTcvPnLOXCoyJ82tj4O4xBH7HOlzCU-2JG538uyweizoDa0t-O1fpsX9hRfX7zrLdAjo61hdCcgKWCMTNSmF1gO5JIig3ToTYmvsCtUbkJ-s3t74eFlW3Zk73VzSHkHT5Qk9GIJqdnwkH4sQiAHf-j4h5L-ujFErJmaORjAe3QYvI9SmlE_P-wL7L8qN6E4NUYP9gx6zp-SqPb6MoFfQ0RUdlYJiD5gdPYQrzxmiYg9WJr-_gHA7HmdUnNcMv_2kCLJMIUg3Kud52k66tvunCIkgPqFxkLvZSfkGHSKWkjOR_dwsU2jujQC8tqwPDd8lriBcOD-QKLPKWQoJq6Qyz-IEvXNBMRSCToZmWJ_1CP4S3zSRJwKV-VfNohoe_S9Bkaaxt1k3yNNvd9eXg6ciQ==","created_at":1798988543,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_a6025676-b892-460a-9711-214c256e47ba","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is FEBUGAKU.","annotations":[]}],"phase":null},{"type":"message","id":"msg_3ad159da-dbe7-4641-84d5-affe8ec2b23e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Set a timer.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather.","output_schema":null},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Play a song.","output_schema":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":423,"input_tokens_details":{"audio_tokens":null,"cached_tokens":422,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":11,"output_tokens_details":null,"total_tokens":434,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.937},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","words":["FEBUGAKU"],"other_id":"resp_vOxaSp9jPpErgxWOy0TfaIglKbqjkPVKos7hjDKYLXiCZ2unTtRY9lfm-EonTseQzC_qA5IEoIVapRR5B-uPc21NJhKXEqe_T5uUwlMBzOFtYK4HGpv8xB53jnK6sTYBDrjtrHFN4GXurmekJhTHy0QE8sc3VT3HZ7ZKsXuqHjvUhWaibqETGgkej6q7LoIUwfuyhCIQCDO45TV26tCJ_30_cTJUXNnoBrRu_s69RkNLke9Vb1nTcWGOWeXV6M122B86VcS-CqAPDblTrPRJvpCJLM4Fb1GsXB8bkRCupnQR2oDSBQ3Ehzle4mU5epzwT3YybQ8wKflqIlUO0NnpxNkLhXLGXEpsZGLfWxI8SZK_oF4_KXHcN031CvnM1W8gs7fEJCY5hPGbkwKfg4aJSjBpkshLj4tt5ru76WHimlax6zlpgR2PIPOH9qe4-w=="}}'
    status:
      code: 200
      message: ''
...
