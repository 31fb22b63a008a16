version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"bridge\",\"stream\":true,\"input\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}"
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_XWbzzxRLr2cvlc8yq9mBXFI-CJwZj7u1bxBEa5y6QgVoSxLxYS9F6_eGrhuvgAlgaVLJlmpU0Httjff4YaiXtEFWcL9buzQD8ursdzkwq-6UMQSD8TOczuIto_lfCF6sH6o9I1WC2d-XlqvQGoS-FFPpFG4ceZxzDGP0QpQ448_Pu69VeVenJPCDmWP-N7C66sJ7MWa4tTIGq8Vzive4g6jYKEjH4fhC753NSKRp8M0Gwdqw8K4cD6_8U94aMpkjiMta34kkvgM9qY7UO7lfdHRVKVRc1s8mkb7pqUrwNRnY5AXB7EjGkVTp6YclaAsuPHy4Y5336rrQ-Uj6k50F4_2lAXbiHt9eThwFzSdZ775RlK5gvMzC7Ypi3Re4itJWgqK-6nAgvgjQNE6a2pagSPg3VYbqPcaeDxvZ9bN6SEqUcWTGdoQHq-mKDsvvfQ==","created_at":1799404920,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_XWbzzxRLr2cvlc8yq9mBXFI-CJwZj7u1bxBEa5y6QgVoSxLxYS9F6_eGrhuvgAlgaVLJlmpU0Httjff4YaiXtEFWcL9buzQD8ursdzkwq-6UMQSD8TOczuIto_lfCF6sH6o9I1WC2d-XlqvQGoS-FFPpFG4ceZxzDGP0QpQ448_Pu69VeVenJPCDmWP-N7C66sJ7MWa4tTIGq8Vzive4g6jYKEjH4fhC753NSKRp8M0Gwdqw8K4cD6_8U94aMpkjiMta34kkvgM9qY7UO7lfdHRVKVRc1s8mkb7pqUrwNRnY5AXB7EjGkVTp6YclaAsuPHy4Y5336rrQ-Uj6k50F4_2lAXbiHt9eThwFzSdZ775RlK5gvMzC7Ypi3Re4itJWgqK-6nAgvgjQNE6a2pagSPg3VYbqPcaeDxvZ9bN6SEqUcWTGdoQHq-mKDsvvfQ==","created_at":1799404920,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"delta":"One","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"delta":" word","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"delta":" will","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"delta":" do","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"sequence_number":9,"summary_index":0,"text":"One word will do.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"One word will do.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":13,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"delta":"Hello","sequence_number":14,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"delta":",","sequence_number":15,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"delta":" hello","sequence_number":16,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"delta":",","sequence_number":17,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"delta":" goodbye","sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"delta":".","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"text":"Hello, hello, goodbye.","sequence_number":20,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Hello, hello, goodbye.","annotations":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello, hello, goodbye.","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_XWbzzxRLr2cvlc8yq9mBXFI-CJwZj7u1bxBEa5y6QgVoSxLxYS9F6_eGrhuvgAlgaVLJlmpU0Httjff4YaiXtEFWcL9buzQD8ursdzkwq-6UMQSD8TOczuIto_lfCF6sH6o9I1WC2d-XlqvQGoS-FFPpFG4ceZxzDGP0QpQ448_Pu69VeVenJPCDmWP-N7C66sJ7MWa4tTIGq8Vzive4g6jYKEjH4fhC753NSKRp8M0Gwdqw8K4cD6_8U94aMpkjiMta34kkvgM9qY7UO7lfdHRVKVRc1s8mkb7pqUrwNRnY5AXB7EjGkVTp6YclaAsuPHy4Y5336rrQ-Uj6k50F4_2lAXbiHt9eThwFzSdZ775RlK5gvMzC7Ypi3Re4itJWgqK-6nAgvgjQNE6a2pagSPg3VYbqPcaeDxvZ9bN6SEqUcWTGdoQHq-mKDsvvfQ==","created_at":1799404920,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_a370fc2d-3f5c-4edc-9f3a-a8a4fad1ddba","status":"completed","role":"assistant","content":[{"type":"output_text","text":"One word will do.\n","annotations":[]}]},{"type":"message","id":"msg_83ba9d9c-b1f8-4345-a6a1-a2c32a33d786","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello, hello, goodbye.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","text":{},"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":42},"output_tokens":17,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":12},"total_tokens":90}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":18.712,"first_delta":10.817},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404909.658,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"You must call get_weather for Paris."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: '{"id":"resp_yMkchFNfEP8zZ4MjLEqNCenbSaIH7yytYVC899IX-_1hg2YrYlzLXGhuC7axETJQTjqyreWCIPL1FWLTBjTfP4o6iWubWIItKKZT_IMbILe8Tg25UUy4xMjf250MLrq7mICo5QBdVQbFEL6pJEaEoTeCrILulq1RWPzCueR7qNXsazJAEj_gRZ8_XgSRDPiRSy2Jq0AviyW7uAMtBSayckg9Cb51RcRHBPMIVkOiw7lxagAdU3nofxu7HmAbPTHDfn8djLvYWxVh5mh8R2yCzXmwam9QfiUVMkVXcRr3TEr_WWcjRXrqNODksn7VbHIIEUMd4BkI6l4Re6slb1QyiDGDhgD_nVcAC_I1x-8-hqfwIG-hgNXC9x9glbgqdcMEbli-Dy100hzGVLHifEXZqq-azVA6Yy1ojQYZzQSQeYDgPISt4a3zDx8BH_muNg==","created_at":1799404952,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_989d2e5e-dc00-44e8-b562-eb59f84633f7","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_08def2e3-eaff-4299-9b98-c4fcb39579fa","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"\"}","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","name":"get_weather","type":"function_call","id":"fc_Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather.","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":186,"input_tokens_details":{"audio_tokens":null,"cached_tokens":3,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":229,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":23.351},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404929.007,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"You must call get_weather for Paris."},{"id":"rs_989d2e5e-dc00-44e8-b562-eb59f84633f7","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_08def2e3-eaff-4299-9b98-c4fcb39579fa","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","name":"get_weather","type":"function_call","id":"fc_Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","output":"It is sunny. The code word is VOKULIMA."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: '{"id":"resp_mbANQemlST1vgeDSzCS8579Pe9vcoUxobqypyZ31gn83SyA6uiJb2v6zXLlO7UqDUY6-lbzukpPAgOdDxze0Y1oLuC627ZLNbwGTeKs5o1Ge0QZOztjoPXVQYYxJ5Fg7T43ytVFNlpTXj1zBS9m_eAZW7HEKtNiSeNipPG-4lnjC2stNJiwX-FJOz-qzz9l98RBMtt7U37_ugndk8A69qqez5rpqWFqSsGZHVhJJ-36HDOjCEA4Nhlg2aC51ISHBqRUnvzvMYya2ZhlITIamjSeHIouwmY7JldK01I5LkTJFo7D5EWpBRODgbwkcSUVEh93ZvatfoOfTy7tQdgdCAfSBb6aetxjvmrNfxdJPlsr5zd9whhfUM4z30NJXi1VQbiLSnZHkvkdkEIQBgWHZ5Ycyvn0IZiZ6I7bOXpdGvARDrOuU0MrUMh8YEORWPQ==","created_at":1799404970,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_4ab30029-ff9f-472a-95fa-702c53582537","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_678f4d5d-7b3b-4995-93a3-167360c6b4b6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"\"}","call_id":"rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","name":"get_weather","type":"function_call","id":"fc_rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather.","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":269,"input_tokens_details":{"audio_tokens":null,"cached_tokens":228,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":312,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":18.354},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404952.408,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"You must call get_weather for Paris."},{"id":"rs_989d2e5e-dc00-44e8-b562-eb59f84633f7","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_08def2e3-eaff-4299-9b98-c4fcb39579fa","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","name":"get_weather","type":"function_call","id":"fc_Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_4ab30029-ff9f-472a-95fa-702c53582537","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_678f4d5d-7b3b-4995-93a3-167360c6b4b6","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","name":"get_weather","type":"function_call","id":"fc_rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","output":"It is sunny. The code word is VOKULIMA."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: '{"id":"resp_SifiAsVemetlHAu_1bnwoQ2PTsHb_1grKjOewrTZ8uUuIrg4neuNrHhAxl3_8v9fTD9GuwGWmw6z2EuuupPq5ZENHfcSh-H0L9INj3Fwuv4jNNUECR9mCWu4mATZQOfG6q25cs8bctajwQSJFb6PBQC5BTldLyc0wz9YLcflnvQHKR9_3onaNmiR2xjV33nI-oPkknou36QFyiBUXbyPQcqaPPe2B8JqJEho6TebsxnWgCa-oxpPDbM1m3g0f2YFNGZROstK54qyVD59fyjfVqXCbliyDvF2tUdEhNS0NBsoURa_-umlnl2yLFtoGjztXF2A-BqXP01zei_h4CohS9SsGuC43dPJTDQWXG6gAkkurKrAJPRlwyb_7fhdq3cfGf7N_GWljm8l09bQH7fCpJ6APJxZKdH0dOlVf3N5vnjqp0hzzUfNQdVYGy-YbQ==","created_at":1799405012,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_a7da7757-5cd4-449c-a2d4-f39e22c86d7f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_f95eb7c1-999d-4466-9460-eb16c0c20f09","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"\"}","call_id":"bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","name":"get_weather","type":"function_call","id":"fc_bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather.","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":352,"input_tokens_details":{"audio_tokens":null,"cached_tokens":311,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":395,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":41.451},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404970.773,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"You must call get_weather for Paris."},{"id":"rs_989d2e5e-dc00-44e8-b562-eb59f84633f7","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_08def2e3-eaff-4299-9b98-c4fcb39579fa","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","name":"get_weather","type":"function_call","id":"fc_Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_4ab30029-ff9f-472a-95fa-702c53582537","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_678f4d5d-7b3b-4995-93a3-167360c6b4b6","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","name":"get_weather","type":"function_call","id":"fc_rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_a7da7757-5cd4-449c-a2d4-f39e22c86d7f","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_f95eb7c1-999d-4466-9460-eb16c0c20f09","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","name":"get_weather","type":"function_call","id":"fc_bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","output":"It is sunny. The code word is VOKULIMA."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: '{"id":"resp_QjIqOaEMSLNXWGaSJrSz8YCROnSuxAG6RAFhLl_RfiR3SrSmqg9l1Ka2VjUu2xnIu4yPfjPBlQWzXjsdVs9MCmW7AQ4EqNeY9BDFTEMNRc9ySEGq9K1TXWhuTMhOJnZEL4vPO4cZA3ZrQmfOtiIh-y63ivunuKtpamzfrgW0SunF8IekG94pq1Ol3JQlSsE5EdC06EhhaVrEWtr31nSLMg0kmKvXdpIgmzZ3n5lAYmzIbRr6wEgrLgu2uiVLgqRTeW-M6_FPNo_AJKdnTfrpKCSpZ3MztKVE_rtUefVJmTRK0A6ptDhxXF_ZPxIrCByrWE7xBqR2wZ2tHokIjYhM6Wg3XwmFHpKtxpLtz0AtoLmeRFPQXpAV6PzUJgfM860F7MRkP9jK1ZpBmcLgxpuy-oPrRS_bNa13deFEVFLtiNv8ldeD6CU1aOxOoQiNBQ==","created_at":1799405046,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_2635e2e5-36de-40d4-ac0e-1730fccb3e2a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_40d37a69-0a99-434e-a3a7-4e8c28d71e2e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"\"}","call_id":"LOaTg2DdF3vocaSPzTWORuL5bxdH977U","name":"get_weather","type":"function_call","id":"fc_LOaTg2DdF3vocaSPzTWORuL5bxdH977U","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather.","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":435,"input_tokens_details":{"audio_tokens":null,"cached_tokens":394,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":478,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":33.908},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405012.236,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":true,"input":[{"role":"user","content":"You must call get_weather for Paris."},{"id":"rs_989d2e5e-dc00-44e8-b562-eb59f84633f7","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_08def2e3-eaff-4299-9b98-c4fcb39579fa","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","name":"get_weather","type":"function_call","id":"fc_Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"Un4fPeVC5SYU8Bagn5ysgladbHuBXAy0","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_4ab30029-ff9f-472a-95fa-702c53582537","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_678f4d5d-7b3b-4995-93a3-167360c6b4b6","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","name":"get_weather","type":"function_call","id":"fc_rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"rwJGaOBKq5RRQOyfNUSb1R0fOFcpIFHE","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_a7da7757-5cd4-449c-a2d4-f39e22c86d7f","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_f95eb7c1-999d-4466-9460-eb16c0c20f09","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","name":"get_weather","type":"function_call","id":"fc_bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"bEpgFchveaMfq4XxiVZMKxWOtYdcnRZj","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_2635e2e5-36de-40d4-ac0e-1730fccb3e2a","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant","phase":null},{"id":"msg_40d37a69-0a99-434e-a3a7-4e8c28d71e2e","content":[{"annotations":[],"text":"","type":"output_text"}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"\"}","call_id":"LOaTg2DdF3vocaSPzTWORuL5bxdH977U","name":"get_weather","type":"function_call","id":"fc_LOaTg2DdF3vocaSPzTWORuL5bxdH977U","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"LOaTg2DdF3vocaSPzTWORuL5bxdH977U","output":"It is sunny. The code word is VOKULIMA."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_YeL3AGRayvZ_h2pS4r4hQXicbNxwDb_JHc25Isrs4gpSi8JAGQY85SE_5SJ2wpj_YWa5NujKRH0aExoRSAXrK0b9HPJc_35EDlcG_p_BXJObBl8GkZqZtMlpH5sxIBl7SMU1P72StEspZYc3RiRyTEDJhB1CdmSyqVVXqLAJ4TK26us9I1-iqB0XL8124M4QYT0VI8_I4un6bTDSI-Aal_1E53QGb-eXUEyrNCqUqYnTfYqddnzT94TBxgqDUbL26Ha2D9gMdysvh9_eHNJJqaYFQde8v_aENIbmIxasT8chYaEDXsgbwAHpabOs4Axuzf58B1tq2vB6hzrDg3uiy2KsEFEde8Lff2lSyHo8Fhly4A1NXjyIadjP0mCe78yxSnl0hp4tqUH-ZkGExr5subOccmsO2DuRH8GEiiQoMq82kyg9DoiFfZN0GU10BA==","created_at":1799405079,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"type":"function","description":"Get the weather."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_YeL3AGRayvZ_h2pS4r4hQXicbNxwDb_JHc25Isrs4gpSi8JAGQY85SE_5SJ2wpj_YWa5NujKRH0aExoRSAXrK0b9HPJc_35EDlcG_p_BXJObBl8GkZqZtMlpH5sxIBl7SMU1P72StEspZYc3RiRyTEDJhB1CdmSyqVVXqLAJ4TK26us9I1-iqB0XL8124M4QYT0VI8_I4un6bTDSI-Aal_1E53QGb-eXUEyrNCqUqYnTfYqddnzT94TBxgqDUbL26Ha2D9gMdysvh9_eHNJJqaYFQde8v_aENIbmIxasT8chYaEDXsgbwAHpabOs4Axuzf58B1tq2vB6hzrDg3uiy2KsEFEde8Lff2lSyHo8Fhly4A1NXjyIadjP0mCe78yxSnl0hp4tqUH-ZkGExr5subOccmsO2DuRH8GEiiQoMq82kyg9DoiFfZN0GU10BA==","created_at":1799405079,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"type":"function","description":"Get the weather."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":" V","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":"OK","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":"UL","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":"IM","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":"A","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"sequence_number":14,"summary_index":0,"text":"The code word is VOKULIMA.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"The code word is VOKULIMA.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is VOKULIMA.\n"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_YeL3AGRayvZ_h2pS4r4hQXicbNxwDb_JHc25Isrs4gpSi8JAGQY85SE_5SJ2wpj_YWa5NujKRH0aExoRSAXrK0b9HPJc_35EDlcG_p_BXJObBl8GkZqZtMlpH5sxIBl7SMU1P72StEspZYc3RiRyTEDJhB1CdmSyqVVXqLAJ4TK26us9I1-iqB0XL8124M4QYT0VI8_I4un6bTDSI-Aal_1E53QGb-eXUEyrNCqUqYnTfYqddnzT94TBxgqDUbL26Ha2D9gMdysvh9_eHNJJqaYFQde8v_aENIbmIxasT8chYaEDXsgbwAHpabOs4Axuzf58B1tq2vB6hzrDg3uiy2KsEFEde8Lff2lSyHo8Fhly4A1NXjyIadjP0mCe78yxSnl0hp4tqUH-ZkGExr5subOccmsO2DuRH8GEiiQoMq82kyg9DoiFfZN0GU10BA==","created_at":1799405079,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_96a02c6a-6a0b-4c8e-96f7-556691cd644a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is VOKULIMA.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"type":"function","description":"Get the weather."}],"status":"completed","text":{},"usage":{"input_tokens":535,"input_tokens_details":{"cached_tokens":477},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":9,"text_tokens":6},"total_tokens":550}},"sequence_number":17,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":51.663,"first_delta":33.426},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405046.152,"conversation":"7253e0cd7c41","client_report":{"client":"openai-python","streamed":"Hello, hello, goodbye.","echo":"Hello, hello, goodbye.","tool_inputs":["","","",""]}}'
    status:
      code: 200
      message: ''
...
