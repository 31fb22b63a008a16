version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_n4aiaCnSbaYcn8dazy8HtCLd0_T2ODwE2wTmneptUwFvDYs6ue6ETqRgzvB_T1r6pl8ljVjHxyiG3nztBbYbEzBA_lZCuQQA4tfZ3dcVqwiSZ7p1lPz_NySYppnFtuqL6ySUSUBPA_RnZiEEah4qFXoSBdI1Xjk5wLORPIzPFy-3ELkp8uBCnq2YqMtnw6CClUX6tlRVjui30S6IFoPQKOsI-jCzU7QBVOj9uvvAbHyi6IlkhoeFVUbe4VYCOFzvzyDroe5V1gaYTsyUy0nWo3s46Ffdi6E3E1VfYl1Wwf6alI_oyHk9B_PUwvflpkdTziWXXzxxk3HePorgFlRwHlyMxwCBR9jRec9A3zRGZk5HpVeRBr8Ie2yGlBaM0lCH--0aV8ygpMqIFh4uO0U0y5qzGG1t9CVC_HF9Kk7PdssI2qRY6pOk2LrCj8lVcg==","created_at":1798988526,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_n4aiaCnSbaYcn8dazy8HtCLd0_T2ODwE2wTmneptUwFvDYs6ue6ETqRgzvB_T1r6pl8ljVjHxyiG3nztBbYbEzBA_lZCuQQA4tfZ3dcVqwiSZ7p1lPz_NySYppnFtuqL6ySUSUBPA_RnZiEEah4qFXoSBdI1Xjk5wLORPIzPFy-3ELkp8uBCnq2YqMtnw6CClUX6tlRVjui30S6IFoPQKOsI-jCzU7QBVOj9uvvAbHyi6IlkhoeFVUbe4VYCOFzvzyDroe5V1gaYTsyUy0nWo3s46Ffdi6E3E1VfYl1Wwf6alI_oyHk9B_PUwvflpkdTziWXXzxxk3HePorgFlRwHlyMxwCBR9jRec9A3zRGZk5HpVeRBr8Ie2yGlBaM0lCH--0aV8ygpMqIFh4uO0U0y5qzGG1t9CVC_HF9Kk7PdssI2qRY6pOk2LrCj8lVcg==","created_at":1798988526,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"1","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":".","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":" ","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"1","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"\n","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"2","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":".","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":" ","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"2","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"3","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":".","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":" ","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"3","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"delta":"\n","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"sequence_number":18,"summary_index":0,"text":"1. 1\n2. 2\n3. 3\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","type":"reasoning","summary":[{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_n4aiaCnSbaYcn8dazy8HtCLd0_T2ODwE2wTmneptUwFvDYs6ue6ETqRgzvB_T1r6pl8ljVjHxyiG3nztBbYbEzBA_lZCuQQA4tfZ3dcVqwiSZ7p1lPz_NySYppnFtuqL6ySUSUBPA_RnZiEEah4qFXoSBdI1Xjk5wLORPIzPFy-3ELkp8uBCnq2YqMtnw6CClUX6tlRVjui30S6IFoPQKOsI-jCzU7QBVOj9uvvAbHyi6IlkhoeFVUbe4VYCOFzvzyDroe5V1gaYTsyUy0nWo3s46Ffdi6E3E1VfYl1Wwf6alI_oyHk9B_PUwvflpkdTziWXXzxxk3HePorgFlRwHlyMxwCBR9jRec9A3zRGZk5HpVeRBr8Ie2yGlBaM0lCH--0aV8ygpMqIFh4uO0U0y5qzGG1t9CVC_HF9Kk7PdssI2qRY6pOk2LrCj8lVcg==","created_at":1798988526,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":79,"input_tokens_details":{"cached_tokens":78},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":15,"text_tokens":1},"total_tokens":95}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.812,"first_delta":0.453},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."},{"id":"rs_bc8042d0-95d6-4718-a68b-ae81d574411f","type":"reasoning","summary":[{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"}]},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - Assistant message must contain either ''content'' or ''tool_calls''!\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.044},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_n4aiaCnSbaYcn8dazy8HtCLd0_T2ODwE2wTmneptUwFvDYs6ue6ETqRgzvB_T1r6pl8ljVjHxyiG3nztBbYbEzBA_lZCuQQA4tfZ3dcVqwiSZ7p1lPz_NySYppnFtuqL6ySUSUBPA_RnZiEEah4qFXoSBdI1Xjk5wLORPIzPFy-3ELkp8uBCnq2YqMtnw6CClUX6tlRVjui30S6IFoPQKOsI-jCzU7QBVOj9uvvAbHyi6IlkhoeFVUbe4VYCOFzvzyDroe5V1gaYTsyUy0nWo3s46Ffdi6E3E1VfYl1Wwf6alI_oyHk9B_PUwvflpkdTziWXXzxxk3HePorgFlRwHlyMxwCBR9jRec9A3zRGZk5HpVeRBr8Ie2yGlBaM0lCH--0aV8ygpMqIFh4uO0U0y5qzGG1t9CVC_HF9Kk7PdssI2qRY6pOk2LrCj8lVcg=="}}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_g_9LhsU4TDzS1n_Df43tp6W_XGMQRdrTuaIpllKDN-rxpNiAVHoraz-ZgAw1vgRE09nyTFVxZ9fr1ssEOI_-Jc3x5yIcihDVNebwxb9meFW4Oq9d7j2wANaj0JUigSh0qHViCe6MKJ0ai5isgLe_BsKTf0w6TDE4a8C8eYGJjOxF_kvJr3Qrykx7gOv9qprJQ5A1EBhiwK4u7lepGWAIa3byLqNVEEJwQWv-gFfXJVZkL_2KBwFRnhrv5stKAmB68wuUmIgOoZtX2yfbPZH0Eoc34K_EO9iTrvV0bdXGaOZNRFsNK1VIpv4CXU5jJa8vKaAvCW3lfTTGNvGfJIzjqIj_PUAx9X0TaNE6HWGZ9r5X9k0GKP0rhcuWe2ufUiPnXexe53x_QN-GpbOBgFRBexRxY1kVlpONTZa-ZSYELnbd1rpjknbHzK90rigH0Q==","created_at":1798988527,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_874a33f4-5f9d-4eac-ba7a-325bf077b217","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_2e47f23a-d1bf-4a64-ae65-deb515456c5e","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.558},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
...
