version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call get_weather for Paris and for Tokyo, both at once.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_raNKN_UaOOUa8oGDs2lU2PWOftLwPQLJnD62_yxQMwypMu3iL5wZzvUg-1zGp0Sb-T_kMlz-9KOoYEtz2eVT_Ql6I_cvn5bKDWgL5a9UB-jkSfrkIrVPunChCIYGlqhRQgdqA0kF0bSEMDqkbAth6B1iThr-0Oq3tal_W-FVYll8xAnIjj_lOlWQLMUiC9_CCAJ4VE90SewpUWMDnDETu2UV4XqQpw3Jjdzfp6Fi3gZ-6LwO9YYr6TvY1exMUzMG2DFvlXX1XhbptQtTO9S7OCvO_h8tv8R4GGipjqtV9XknRuiZLEwJjlsqUi3kHV-ia1FDUoeAcQRGG_kE8ODzge44BVnoBw2q0q_Odn8emc7IUTN8cg__Jt3RWCVf9C2o6eJbOgxlGuOJCVA5KWroCZSU6RaI3SoFm_A1j8Wf7vq9z_VFA_lAzOllybXcjQ==","created_at":1798988397,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_raNKN_UaOOUa8oGDs2lU2PWOftLwPQLJnD62_yxQMwypMu3iL5wZzvUg-1zGp0Sb-T_kMlz-9KOoYEtz2eVT_Ql6I_cvn5bKDWgL5a9UB-jkSfrkIrVPunChCIYGlqhRQgdqA0kF0bSEMDqkbAth6B1iThr-0Oq3tal_W-FVYll8xAnIjj_lOlWQLMUiC9_CCAJ4VE90SewpUWMDnDETu2UV4XqQpw3Jjdzfp6Fi3gZ-6LwO9YYr6TvY1exMUzMG2DFvlXX1XhbptQtTO9S7OCvO_h8tv8R4GGipjqtV9XknRuiZLEwJjlsqUi3kHV-ia1FDUoeAcQRGG_kE8ODzge44BVnoBw2q0q_Odn8emc7IUTN8cg__Jt3RWCVf9C2o6eJbOgxlGuOJCVA5KWroCZSU6RaI3SoFm_A1j8Wf7vq9z_VFA_lAzOllybXcjQ==","created_at":1798988397,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","call_id":"2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":" \"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":"Paris","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":"\"","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"delta":"}","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output_index":1,"arguments":"{\"city\": \"Paris\"}","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"type":"function_call","id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","call_id":"2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_raNKN_UaOOUa8oGDs2lU2PWOftLwPQLJnD62_yxQMwypMu3iL5wZzvUg-1zGp0Sb-T_kMlz-9KOoYEtz2eVT_Ql6I_cvn5bKDWgL5a9UB-jkSfrkIrVPunChCIYGlqhRQgdqA0kF0bSEMDqkbAth6B1iThr-0Oq3tal_W-FVYll8xAnIjj_lOlWQLMUiC9_CCAJ4VE90SewpUWMDnDETu2UV4XqQpw3Jjdzfp6Fi3gZ-6LwO9YYr6TvY1exMUzMG2DFvlXX1XhbptQtTO9S7OCvO_h8tv8R4GGipjqtV9XknRuiZLEwJjlsqUi3kHV-ia1FDUoeAcQRGG_kE8ODzge44BVnoBw2q0q_Odn8emc7IUTN8cg__Jt3RWCVf9C2o6eJbOgxlGuOJCVA5KWroCZSU6RaI3SoFm_A1j8Wf7vq9z_VFA_lAzOllybXcjQ==","created_at":1798988397,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"Paris\"}","call_id":"2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","name":"get_weather","type":"function_call","id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":214,"input_tokens_details":{"cached_tokens":196},"output_tokens":44,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":39},"total_tokens":258}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.038,"first_delta":1.698},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call get_weather for Paris and for Tokyo, both at once."},{"id":"rs_2f97c647-e20f-4954-9545-4997fccc0ba5","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"function_call","id":"fc_2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","call_id":"2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}"},{"type":"function_call_output","call_id":"2yueGpO0DuROdbRMTVyq3ySmmT9gmQVC","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_ayEu56iNCDxVurIos86wLJqUBjCxmvPSpuKyLYJMP_X9MFqFv-uD_mh8WuBQlpUZ5L39JS9hcNnJ207g_dnVhqQT1y4W06D6poaBL5Hm8lkzk-6bDdkI9e6lld0EB3HjKtitXHh_9K5rh7GQex2nbhz6BvbTF0dRDOmOpwOhigi7dxHkfLk0qUvAr6e9bVSkmSboo_YdQxA-uH16Q1QMfwM-Qo_rxvug1PlzsiWEAhYD7bHycGtcTI5ZMFfpLuyqsJeBd8KOFEcLoFZJ9W0GiTAdZbb-YGBj6KYhNhdjU1qtMV_Ak114Y_c9ZS6pi3nFffPA9apZr9p5ZiaQK_QhzDv4ZP5ZRNwcqhJO7_agudKvfBsF6trTaBjXoC-BWLVK9LK7vgn3ID0Acjc473PPxp0173wF4cBjWr37qkzKNubrRbjFkBZG35pd_L5log==","created_at":1798988401,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_ayEu56iNCDxVurIos86wLJqUBjCxmvPSpuKyLYJMP_X9MFqFv-uD_mh8WuBQlpUZ5L39JS9hcNnJ207g_dnVhqQT1y4W06D6poaBL5Hm8lkzk-6bDdkI9e6lld0EB3HjKtitXHh_9K5rh7GQex2nbhz6BvbTF0dRDOmOpwOhigi7dxHkfLk0qUvAr6e9bVSkmSboo_YdQxA-uH16Q1QMfwM-Qo_rxvug1PlzsiWEAhYD7bHycGtcTI5ZMFfpLuyqsJeBd8KOFEcLoFZJ9W0GiTAdZbb-YGBj6KYhNhdjU1qtMV_Ak114Y_c9ZS6pi3nFffPA9apZr9p5ZiaQK_QhzDv4ZP5ZRNwcqhJO7_agudKvfBsF6trTaBjXoC-BWLVK9LK7vgn3ID0Acjc473PPxp0173wF4cBjWr37qkzKNubrRbjFkBZG35pd_L5log==","created_at":1798988401,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_ayEu56iNCDxVurIos86wLJqUBjCxmvPSpuKyLYJMP_X9MFqFv-uD_mh8WuBQlpUZ5L39JS9hcNnJ207g_dnVhqQT1y4W06D6poaBL5Hm8lkzk-6bDdkI9e6lld0EB3HjKtitXHh_9K5rh7GQex2nbhz6BvbTF0dRDOmOpwOhigi7dxHkfLk0qUvAr6e9bVSkmSboo_YdQxA-uH16Q1QMfwM-Qo_rxvug1PlzsiWEAhYD7bHycGtcTI5ZMFfpLuyqsJeBd8KOFEcLoFZJ9W0GiTAdZbb-YGBj6KYhNhdjU1qtMV_Ak114Y_c9ZS6pi3nFffPA9apZr9p5ZiaQK_QhzDv4ZP5ZRNwcqhJO7_agudKvfBsF6trTaBjXoC-BWLVK9LK7vgn3ID0Acjc473PPxp0173wF4cBjWr37qkzKNubrRbjFkBZG35pd_L5log==","created_at":1798988401,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_1f1f4ae5-c9a9-4e17-8954-a07340e5bc6f","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":287,"input_tokens_details":{"cached_tokens":196},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":11},"total_tokens":303}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.57,"first_delta":2.95},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_raNKN_UaOOUa8oGDs2lU2PWOftLwPQLJnD62_yxQMwypMu3iL5wZzvUg-1zGp0Sb-T_kMlz-9KOoYEtz2eVT_Ql6I_cvn5bKDWgL5a9UB-jkSfrkIrVPunChCIYGlqhRQgdqA0kF0bSEMDqkbAth6B1iThr-0Oq3tal_W-FVYll8xAnIjj_lOlWQLMUiC9_CCAJ4VE90SewpUWMDnDETu2UV4XqQpw3Jjdzfp6Fi3gZ-6LwO9YYr6TvY1exMUzMG2DFvlXX1XhbptQtTO9S7OCvO_h8tv8R4GGipjqtV9XknRuiZLEwJjlsqUi3kHV-ia1FDUoeAcQRGG_kE8ODzge44BVnoBw2q0q_Odn8emc7IUTN8cg__Jt3RWCVf9C2o6eJbOgxlGuOJCVA5KWroCZSU6RaI3SoFm_A1j8Wf7vq9z_VFA_lAzOllybXcjQ=="}}'
    status:
      code: 200
      message: ''
...
