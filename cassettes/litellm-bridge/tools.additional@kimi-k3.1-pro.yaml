version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"type":"additional_tools","role":"developer","tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]},{"role":"user","content":"Call get_weather for Paris."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_f2Jxvifovt3jAaUow78L2vGtxhdgvpF4hPzjDD8j_aZRsNcfCkse97lEytLPWPPcU5EmOHzhl3VwLo-0CHICLmNbTbEaineUBc1k11y3VpFBSszfrQq9nV_VfClazCQSCopce8Afnd3_b7lZstOtRnT3ouMvm3myQ5vYy_HsJKFOtk6qCYhBp8Nq6QAyNhBiLt0b2OmlKJVKGuoVEbcAf_vLvMaifvSqlnwA8KIJRLNfGUI-bcwaGgGI0Kr22voxNknCsW5rLZM3g3tGYN8_k1rYppxlBrwxEkLvbJ1hK0cgdkick_avJQt-x1oR0m5ZvYjaBpl2seqPBOiIZrjhTI_FbM3TTByWU7j6-FR2K2ppkydp8eQ3ndVsYjhhXrqThl44zl38n1MYdaxmbLqQ0HIzNrgTyL9aBk8qmE-d6URWWQ0S-xotUtycd3IrSQ==","created_at":1798988420,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_f2Jxvifovt3jAaUow78L2vGtxhdgvpF4hPzjDD8j_aZRsNcfCkse97lEytLPWPPcU5EmOHzhl3VwLo-0CHICLmNbTbEaineUBc1k11y3VpFBSszfrQq9nV_VfClazCQSCopce8Afnd3_b7lZstOtRnT3ouMvm3myQ5vYy_HsJKFOtk6qCYhBp8Nq6QAyNhBiLt0b2OmlKJVKGuoVEbcAf_vLvMaifvSqlnwA8KIJRLNfGUI-bcwaGgGI0Kr22voxNknCsW5rLZM3g3tGYN8_k1rYppxlBrwxEkLvbJ1hK0cgdkick_avJQt-x1oR0m5ZvYjaBpl2seqPBOiIZrjhTI_FbM3TTByWU7j6-FR2K2ppkydp8eQ3ndVsYjhhXrqThl44zl38n1MYdaxmbLqQ0HIzNrgTyL9aBk8qmE-d6URWWQ0S-xotUtycd3IrSQ==","created_at":1798988420,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","call_id":"3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":" \"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":"Paris","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":"\"","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"delta":"}","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output_index":1,"arguments":"{\"city\": \"Paris\"}","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"type":"function_call","id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","call_id":"3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_f2Jxvifovt3jAaUow78L2vGtxhdgvpF4hPzjDD8j_aZRsNcfCkse97lEytLPWPPcU5EmOHzhl3VwLo-0CHICLmNbTbEaineUBc1k11y3VpFBSszfrQq9nV_VfClazCQSCopce8Afnd3_b7lZstOtRnT3ouMvm3myQ5vYy_HsJKFOtk6qCYhBp8Nq6QAyNhBiLt0b2OmlKJVKGuoVEbcAf_vLvMaifvSqlnwA8KIJRLNfGUI-bcwaGgGI0Kr22voxNknCsW5rLZM3g3tGYN8_k1rYppxlBrwxEkLvbJ1hK0cgdkick_avJQt-x1oR0m5ZvYjaBpl2seqPBOiIZrjhTI_FbM3TTByWU7j6-FR2K2ppkydp8eQ3ndVsYjhhXrqThl44zl38n1MYdaxmbLqQ0HIzNrgTyL9aBk8qmE-d6URWWQ0S-xotUtycd3IrSQ==","created_at":1798988420,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"Paris\"}","call_id":"3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","name":"get_weather","type":"function_call","id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":383,"input_tokens_details":{"cached_tokens":195},"output_tokens":45,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":40},"total_tokens":428}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":4.727,"first_delta":2.878},"expectation":{"model":"kimi-k3.1-pro","about":"an additional_tools item"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"type":"additional_tools","role":"developer","tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]},{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_5ff287a0-c3e0-4e10-813e-95e05f5b85f5","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"function_call","id":"fc_3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","call_id":"3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}"},{"type":"function_call_output","call_id":"3GBfHgvVjsJ7oht4b35mb4AMY2uh4qmx","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_dEUbKtyWdM_JkMA6aQSvjc2saNDJo09KZyCUXIxN-iwGI5jGg6DptTs2rELckP9_jPLzRF-KV7UEHr2FiJ8kRJc55LZUQrXrrUn2h3aOTqwojj8pZ4pETxZdPC2l3U4X5ziJWnK9IoiZN7ytcPhFv-Qjge_ni1A0vtSwrEqTsBTDu6adckQeKfHA8rw07x53kIowrcN1DKrhKOiY4XCImtNrNiliZq0g8-tVwYfceX3FUCzxCv99T6egREc6CRzHIT2ED2gi_fueFil8tPmCitVFYmnwL9Avu7Z1zHXBhh8Jxjh63KyyT6oRfqZbiaQds1dpfEeyjWgMvcrtFGjgtzz38dDQsJKgsmo_bQz9jV0oO6eDp5yu-HlmHYmNPPV905nOMrz_fPNcNPtt8afChV4ur2IhY6UB2jNfLMbFDvte23tQpmd6Nejf1ZDVNg==","created_at":1798988424,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_dEUbKtyWdM_JkMA6aQSvjc2saNDJo09KZyCUXIxN-iwGI5jGg6DptTs2rELckP9_jPLzRF-KV7UEHr2FiJ8kRJc55LZUQrXrrUn2h3aOTqwojj8pZ4pETxZdPC2l3U4X5ziJWnK9IoiZN7ytcPhFv-Qjge_ni1A0vtSwrEqTsBTDu6adckQeKfHA8rw07x53kIowrcN1DKrhKOiY4XCImtNrNiliZq0g8-tVwYfceX3FUCzxCv99T6egREc6CRzHIT2ED2gi_fueFil8tPmCitVFYmnwL9Avu7Z1zHXBhh8Jxjh63KyyT6oRfqZbiaQds1dpfEeyjWgMvcrtFGjgtzz38dDQsJKgsmo_bQz9jV0oO6eDp5yu-HlmHYmNPPV905nOMrz_fPNcNPtt8afChV4ur2IhY6UB2jNfLMbFDvte23tQpmd6Nejf1ZDVNg==","created_at":1798988424,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_dEUbKtyWdM_JkMA6aQSvjc2saNDJo09KZyCUXIxN-iwGI5jGg6DptTs2rELckP9_jPLzRF-KV7UEHr2FiJ8kRJc55LZUQrXrrUn2h3aOTqwojj8pZ4pETxZdPC2l3U4X5ziJWnK9IoiZN7ytcPhFv-Qjge_ni1A0vtSwrEqTsBTDu6adckQeKfHA8rw07x53kIowrcN1DKrhKOiY4XCImtNrNiliZq0g8-tVwYfceX3FUCzxCv99T6egREc6CRzHIT2ED2gi_fueFil8tPmCitVFYmnwL9Avu7Z1zHXBhh8Jxjh63KyyT6oRfqZbiaQds1dpfEeyjWgMvcrtFGjgtzz38dDQsJKgsmo_bQz9jV0oO6eDp5yu-HlmHYmNPPV905nOMrz_fPNcNPtt8afChV4ur2IhY6UB2jNfLMbFDvte23tQpmd6Nejf1ZDVNg==","created_at":1798988424,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_919476f1-d2f4-4ed6-acbc-84bad730a95d","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":456,"input_tokens_details":{"cached_tokens":427},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":11},"total_tokens":472}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.933,"first_delta":1.293},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_f2Jxvifovt3jAaUow78L2vGtxhdgvpF4hPzjDD8j_aZRsNcfCkse97lEytLPWPPcU5EmOHzhl3VwLo-0CHICLmNbTbEaineUBc1k11y3VpFBSszfrQq9nV_VfClazCQSCopce8Afnd3_b7lZstOtRnT3ouMvm3myQ5vYy_HsJKFOtk6qCYhBp8Nq6QAyNhBiLt0b2OmlKJVKGuoVEbcAf_vLvMaifvSqlnwA8KIJRLNfGUI-bcwaGgGI0Kr22voxNknCsW5rLZM3g3tGYN8_k1rYppxlBrwxEkLvbJ1hK0cgdkick_avJQt-x1oR0m5ZvYjaBpl2seqPBOiIZrjhTI_FbM3TTByWU7j6-FR2K2ppkydp8eQ3ndVsYjhhXrqThl44zl38n1MYdaxmbLqQ0HIzNrgTyL9aBk8qmE-d6URWWQ0S-xotUtycd3IrSQ=="}}'
    status:
      code: 200
      message: ''
...
