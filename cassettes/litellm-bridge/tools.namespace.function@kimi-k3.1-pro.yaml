version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_kOFq7zGy3RX7WOwJd3q0WREqHlXvvKwl_6-8J64mZrG13C0QcUcZrC-QfbdE3R9LIm2VDpC5nLZuvvLk2o3QSY6u7Ai8zTpj_KbdIWKc0b0hEfDeLsmyC9S9l4YdO_ARYc4K2Te07rCSwYHVyEmAs4OR245_fjycRdSaT-grpZVmPg_ZKsoxJdUsVC-PGNhvJ-678oXXHcVW07a0g9k45r9eNWJ-AtTr4Kw-Gso9JhN8BiU2MwcemcPzpCdYa7HO5kA8OwcmKxcP3FTV6lV21qA2l2_13Z0Fqq3Ar7fVZass2GIJjPFDAx_UoNR7Jm_tL_JrS0A6AwwPcPOS2yW4WHdrS_BWConf6Bknw6Buo4y9v-j1cYIqAFPiN3b5M-vMGo7Cs5QuW9nAfpL99zPRbB8qDxDUuVMb0-hHDtzdNgfa05PKY9t-4fXTgJ7Hlg==","created_at":1798988405,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_kOFq7zGy3RX7WOwJd3q0WREqHlXvvKwl_6-8J64mZrG13C0QcUcZrC-QfbdE3R9LIm2VDpC5nLZuvvLk2o3QSY6u7Ai8zTpj_KbdIWKc0b0hEfDeLsmyC9S9l4YdO_ARYc4K2Te07rCSwYHVyEmAs4OR245_fjycRdSaT-grpZVmPg_ZKsoxJdUsVC-PGNhvJ-678oXXHcVW07a0g9k45r9eNWJ-AtTr4Kw-Gso9JhN8BiU2MwcemcPzpCdYa7HO5kA8OwcmKxcP3FTV6lV21qA2l2_13Z0Fqq3Ar7fVZass2GIJjPFDAx_UoNR7Jm_tL_JrS0A6AwwPcPOS2yW4WHdrS_BWConf6Bknw6Buo4y9v-j1cYIqAFPiN3b5M-vMGo7Cs5QuW9nAfpL99zPRbB8qDxDUuVMb0-hHDtzdNgfa05PKY9t-4fXTgJ7Hlg==","created_at":1798988405,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","call_id":"sSWI8MjhxDME6PTmfkk0p6H59HfljF72","name":"get_weather","status":"in_progress","arguments":"","namespace":"errands"},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":" \"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":"Paris","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":"\"","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"delta":"}","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output_index":1,"arguments":"{\"city\": \"Paris\"}","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"type":"function_call","id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","call_id":"sSWI8MjhxDME6PTmfkk0p6H59HfljF72","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}","namespace":"errands"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_kOFq7zGy3RX7WOwJd3q0WREqHlXvvKwl_6-8J64mZrG13C0QcUcZrC-QfbdE3R9LIm2VDpC5nLZuvvLk2o3QSY6u7Ai8zTpj_KbdIWKc0b0hEfDeLsmyC9S9l4YdO_ARYc4K2Te07rCSwYHVyEmAs4OR245_fjycRdSaT-grpZVmPg_ZKsoxJdUsVC-PGNhvJ-678oXXHcVW07a0g9k45r9eNWJ-AtTr4Kw-Gso9JhN8BiU2MwcemcPzpCdYa7HO5kA8OwcmKxcP3FTV6lV21qA2l2_13Z0Fqq3Ar7fVZass2GIJjPFDAx_UoNR7Jm_tL_JrS0A6AwwPcPOS2yW4WHdrS_BWConf6Bknw6Buo4y9v-j1cYIqAFPiN3b5M-vMGo7Cs5QuW9nAfpL99zPRbB8qDxDUuVMb0-hHDtzdNgfa05PKY9t-4fXTgJ7Hlg==","created_at":1798988405,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"Paris\"}","call_id":"sSWI8MjhxDME6PTmfkk0p6H59HfljF72","name":"get_weather","type":"function_call","id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","namespace":"errands","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":425,"input_tokens_details":{"cached_tokens":36},"output_tokens":49,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":44},"total_tokens":474}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":5.504,"first_delta":3.518},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool in a namespace"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_4276d5e1-47a3-4636-bafb-b2d4b5f19e3d","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"function_call","id":"fc_sSWI8MjhxDME6PTmfkk0p6H59HfljF72","call_id":"sSWI8MjhxDME6PTmfkk0p6H59HfljF72","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}","namespace":"errands"},{"type":"function_call_output","call_id":"sSWI8MjhxDME6PTmfkk0p6H59HfljF72","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_4VbaeEZV-ddfxygnSjHodjbMm511fz8VKN9oE517Bicc_821I9w8ZaPUCSDoXGtg__evVwcbRS5DuHYWYavx6-7_RwFRvyqZaPtbDI-cP0u8Guw7hs5LTNvg3wAAwONGXX0n03XOIlaNrRGVeXqbCDIE1iXjhAY4mbt6YfZOJmekfegpFKX2g7GDyS7pM44seD8CCouc1300DyWixC8SU3X76kRmQkqBJpOWau5k4JhyHBOC2keeRya5KYVfkEsWacTsPbCqrYIasRx-NXFTjwGlK3H2jCVP7e7sZqEQ9fdsYjDX0n2CL0AJFN3utfqnZNWgwzD8KwAgZdfCBn1cbghN3WU2aMWETk5w3GcKlgicB3-7lUlzY6Z0CdqtKatwTaMhEZamNinafzG90Q2UPaloSbd3ByC68aeI8_CMQ7Ypm5xKlX7wV4Gb9fubTw==","created_at":1798988409,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_4VbaeEZV-ddfxygnSjHodjbMm511fz8VKN9oE517Bicc_821I9w8ZaPUCSDoXGtg__evVwcbRS5DuHYWYavx6-7_RwFRvyqZaPtbDI-cP0u8Guw7hs5LTNvg3wAAwONGXX0n03XOIlaNrRGVeXqbCDIE1iXjhAY4mbt6YfZOJmekfegpFKX2g7GDyS7pM44seD8CCouc1300DyWixC8SU3X76kRmQkqBJpOWau5k4JhyHBOC2keeRya5KYVfkEsWacTsPbCqrYIasRx-NXFTjwGlK3H2jCVP7e7sZqEQ9fdsYjDX0n2CL0AJFN3utfqnZNWgwzD8KwAgZdfCBn1cbghN3WU2aMWETk5w3GcKlgicB3-7lUlzY6Z0CdqtKatwTaMhEZamNinafzG90Q2UPaloSbd3ByC68aeI8_CMQ7Ypm5xKlX7wV4Gb9fubTw==","created_at":1798988409,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_4VbaeEZV-ddfxygnSjHodjbMm511fz8VKN9oE517Bicc_821I9w8ZaPUCSDoXGtg__evVwcbRS5DuHYWYavx6-7_RwFRvyqZaPtbDI-cP0u8Guw7hs5LTNvg3wAAwONGXX0n03XOIlaNrRGVeXqbCDIE1iXjhAY4mbt6YfZOJmekfegpFKX2g7GDyS7pM44seD8CCouc1300DyWixC8SU3X76kRmQkqBJpOWau5k4JhyHBOC2keeRya5KYVfkEsWacTsPbCqrYIasRx-NXFTjwGlK3H2jCVP7e7sZqEQ9fdsYjDX0n2CL0AJFN3utfqnZNWgwzD8KwAgZdfCBn1cbghN3WU2aMWETk5w3GcKlgicB3-7lUlzY6Z0CdqtKatwTaMhEZamNinafzG90Q2UPaloSbd3ByC68aeI8_CMQ7Ypm5xKlX7wV4Gb9fubTw==","created_at":1798988409,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_bb6f64e5-341a-431f-9eb8-64c601842169","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"name":"get_weather","type":"function","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"name":"play_song","type":"function","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}],"type":"namespace"}],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":502,"input_tokens_details":{"cached_tokens":473},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":11},"total_tokens":518}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.69,"first_delta":2.008},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_kOFq7zGy3RX7WOwJd3q0WREqHlXvvKwl_6-8J64mZrG13C0QcUcZrC-QfbdE3R9LIm2VDpC5nLZuvvLk2o3QSY6u7Ai8zTpj_KbdIWKc0b0hEfDeLsmyC9S9l4YdO_ARYc4K2Te07rCSwYHVyEmAs4OR245_fjycRdSaT-grpZVmPg_ZKsoxJdUsVC-PGNhvJ-678oXXHcVW07a0g9k45r9eNWJ-AtTr4Kw-Gso9JhN8BiU2MwcemcPzpCdYa7HO5kA8OwcmKxcP3FTV6lV21qA2l2_13Z0Fqq3Ar7fVZass2GIJjPFDAx_UoNR7Jm_tL_JrS0A6AwwPcPOS2yW4WHdrS_BWConf6Bknw6Buo4y9v-j1cYIqAFPiN3b5M-vMGo7Cs5QuW9nAfpL99zPRbB8qDxDUuVMb0-hHDtzdNgfa05PKY9t-4fXTgJ7Hlg=="}}'
    status:
      code: 200
      message: ''
...
