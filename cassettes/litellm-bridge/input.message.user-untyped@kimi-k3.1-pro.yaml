version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"The code word is KATUZAZU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_f3-BfQLRpWU4has-3XS4tIPV4WTwqUZHX8CPYogPkwHu4FnNKViL-1sepZM5GsH5vdblSsWXRnqQjdvIZeWJv-u9FpGNxsMTa0cRB1cBgdVJyNKAGerCWPlH-azxcxI5UTyboOi-NRIDi1LpczCTFrkwr0luwNauYYtpvAnWyt8ggBzPNWi3yunfzOxU8BdUdNswqCcYDVu2P92V8mSAxn2g5-OFaFf-sDDTSEG2GuzgvzAL3NWe6ItC2MCXmX7XxF5EDJwe-ZSrUIBS6YZ0K3uxrnC_2tUDhyqtF-Csjc05Bgr3mXz37VK2pvhgVjn8Icv8Cn5qO-sOJpYtlZOCG6vvn8SBwlfP1VEHrd4LmY9JecScdERkw29eKfT2exSsun9GuT8yxSbF7JwRSuuYVu6VZ8w-hKWukBDAncn6F_z1LsX2sfyxH3lEeMWTRg==","created_at":1798988520,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_f3-BfQLRpWU4has-3XS4tIPV4WTwqUZHX8CPYogPkwHu4FnNKViL-1sepZM5GsH5vdblSsWXRnqQjdvIZeWJv-u9FpGNxsMTa0cRB1cBgdVJyNKAGerCWPlH-azxcxI5UTyboOi-NRIDi1LpczCTFrkwr0luwNauYYtpvAnWyt8ggBzPNWi3yunfzOxU8BdUdNswqCcYDVu2P92V8mSAxn2g5-OFaFf-sDDTSEG2GuzgvzAL3NWe6ItC2MCXmX7XxF5EDJwe-ZSrUIBS6YZ0K3uxrnC_2tUDhyqtF-Csjc05Bgr3mXz37VK2pvhgVjn8Icv8Cn5qO-sOJpYtlZOCG6vvn8SBwlfP1VEHrd4LmY9JecScdERkw29eKfT2exSsun9GuT8yxSbF7JwRSuuYVu6VZ8w-hKWukBDAncn6F_z1LsX2sfyxH3lEeMWTRg==","created_at":1798988520,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":"K","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":"AT","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":"U","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":"Z","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":"A","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":"Z","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":"U","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"delta":".","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"sequence_number":11,"summary_index":0,"text":"KATUZAZU.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","output_index":0,"sequence_number":12,"summary_index":0,"part":{"type":"summary_text","text":"KATUZAZU."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","type":"reasoning","summary":[{"type":"summary_text","text":"KATUZAZU."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_f3-BfQLRpWU4has-3XS4tIPV4WTwqUZHX8CPYogPkwHu4FnNKViL-1sepZM5GsH5vdblSsWXRnqQjdvIZeWJv-u9FpGNxsMTa0cRB1cBgdVJyNKAGerCWPlH-azxcxI5UTyboOi-NRIDi1LpczCTFrkwr0luwNauYYtpvAnWyt8ggBzPNWi3yunfzOxU8BdUdNswqCcYDVu2P92V8mSAxn2g5-OFaFf-sDDTSEG2GuzgvzAL3NWe6ItC2MCXmX7XxF5EDJwe-ZSrUIBS6YZ0K3uxrnC_2tUDhyqtF-Csjc05Bgr3mXz37VK2pvhgVjn8Icv8Cn5qO-sOJpYtlZOCG6vvn8SBwlfP1VEHrd4LmY9JecScdERkw29eKfT2exSsun9GuT8yxSbF7JwRSuuYVu6VZ8w-hKWukBDAncn6F_z1LsX2sfyxH3lEeMWTRg==","created_at":1798988520,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_9f783f0b-e5c2-4b48-90af-7e861cd3062b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"KATUZAZU.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":116,"input_tokens_details":{"cached_tokens":46},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":7,"text_tokens":2},"total_tokens":125}},"sequence_number":14,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.155,"first_delta":0.95},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-untyped","words":["KATUZAZU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"The code word is KATUZAZU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_Xr1SgKMN0FjWDdAwdOcVVEar20mb2siOCuo5Ztaeu4h3EI9Nn11Wy3LxDngNoXZt156CUhqL_5C-8rc08lcD-xEXUU_fvwzHmvDE20uHrVqYHWqzdz_fe0u-2bQdcWNgyiHMTlHy1T1yYW-THbNVsnRirYQTXAyTpkiI2HoiLUKVh4X3aB6dd8394KZM3GUYoRM2xfbHdzI05qrpS95ybUJC99d4vGcjvRD71Xy_8dXGSOBO03ZJTiS8naaILOsQhYGzNUlEk9hXooKkDpqRZZIuyelH7F0z4nKv2cdBzNNRJjUdVWKRbfdFV8jHhb9LGCw3Ifdzccqakq3FNaCINh7KdyoZ2tmzDNC2CHcL0BGz0AMCscOmzL1q0g30WNtCMDYuvhbITxq8QWBinAQAukTshDnKd5SnFoWf5fgVnSH3cBRN_TlNoh5a540C1Q==","created_at":1798988521,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_e2a5d6e5-c810-4118-bbfd-a3300318cfbd","status":"completed","role":"assistant","content":[{"type":"output_text","text":"KATUZAZU.","annotations":[]}],"phase":null},{"type":"message","id":"msg_403951b0-fa0d-4ed5-9a35-1bf65868a93b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":116,"input_tokens_details":{"audio_tokens":null,"cached_tokens":115,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":9,"output_tokens_details":null,"total_tokens":125,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.968},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-untyped","words":["KATUZAZU"],"other_id":"resp_f3-BfQLRpWU4has-3XS4tIPV4WTwqUZHX8CPYogPkwHu4FnNKViL-1sepZM5GsH5vdblSsWXRnqQjdvIZeWJv-u9FpGNxsMTa0cRB1cBgdVJyNKAGerCWPlH-azxcxI5UTyboOi-NRIDi1LpczCTFrkwr0luwNauYYtpvAnWyt8ggBzPNWi3yunfzOxU8BdUdNswqCcYDVu2P92V8mSAxn2g5-OFaFf-sDDTSEG2GuzgvzAL3NWe6ItC2MCXmX7XxF5EDJwe-ZSrUIBS6YZ0K3uxrnC_2tUDhyqtF-Csjc05Bgr3mXz37VK2pvhgVjn8Icv8Cn5qO-sOJpYtlZOCG6vvn8SBwlfP1VEHrd4LmY9JecScdERkw29eKfT2exSsun9GuT8yxSbF7JwRSuuYVu6VZ8w-hKWukBDAncn6F_z1LsX2sfyxH3lEeMWTRg=="}}'
    status:
      code: 200
      message: ''
...
