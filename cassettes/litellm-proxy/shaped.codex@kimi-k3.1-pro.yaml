version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1","client_metadata":{"session_id":"1"},"reasoning":{"summary":"auto"},"include":["reasoning.encrypted_content"]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_KdkVv_wV4xDAtUmeZAAjgvwaiE8fMZUSRxFI4-ofVrSw0SOiFxRZzjM3lX5gKxn6cNbaIqdOtnQJnLUhNWlgyfbVPB2-NpGP54D5_qNRtPzHtoLVgLO7DYR4mlLmejGcQOvHc6G15XTjStV4nKlaDS5NRKzxAYUdgJ7Y5r1LGPtS3TYl1bjhvQmA76pCbuInziWxWlEG2A3MVCpCRfILcReldKz-TOdFg4HU0QQV19hqmbmhCqBZ2BsNcdw1C4FDswW4iBzWkVkNBPxiW8DTUAKLhaGyVOp9eLmObyS9YjXAxm1Zm-NyZ0YMyRX9Wmdfs-qohJHmx1xB-QVZ5xuP73eI48Q4IPHJ_9KUodaKLu6-GWMdtws63C_kzgICa-mT3pSQM2CmVy6toAeU4ikYnTDqOE1m1a_mT-psjEvV","created_at":1799404463,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."},{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}},{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"ask_user","type":"function","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}],"type":"namespace"},{"type":"web_search","external_web_access":false}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"summary":"auto"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_KdkVv_wV4xDAtUmeZAAjgvwaiE8fMZUSRxFI4-ofVrSw0SOiFxRZzjM3lX5gKxn6cNbaIqdOtnQJnLUhNWlgyfbVPB2-NpGP54D5_qNRtPzHtoLVgLO7DYR4mlLmejGcQOvHc6G15XTjStV4nKlaDS5NRKzxAYUdgJ7Y5r1LGPtS3TYl1bjhvQmA76pCbuInziWxWlEG2A3MVCpCRfILcReldKz-TOdFg4HU0QQV19hqmbmhCqBZ2BsNcdw1C4FDswW4iBzWkVkNBPxiW8DTUAKLhaGyVOp9eLmObyS9YjXAxm1Zm-NyZ0YMyRX9Wmdfs-qohJHmx1xB-QVZ5xuP73eI48Q4IPHJ_9KUodaKLu6-GWMdtws63C_kzgICa-mT3pSQM2CmVy6toAeU4ikYnTDqOE1m1a_mT-psjEvV","created_at":1799404463,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."},{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}},{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"ask_user","type":"function","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}],"type":"namespace"},{"type":"web_search","external_web_access":false}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"summary":"auto"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_c20b72e0b15d2b5da6ca67f7","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"text":"Musing kimi sim let answer then user best let about about well best what what about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_c20b72e0b15d2b5da6ca67f7","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim let answer then user best let about about well best what what about"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_c20b72e0b15d2b5da6ca67f7","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim let answer then user best let about about well best what what about"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_KdkVv_wV4xDAtUmeZAAjgvwaiE8fMZUSRxFI4-ofVrSw0SOiFxRZzjM3lX5gKxn6cNbaIqdOtnQJnLUhNWlgyfbVPB2-NpGP54D5_qNRtPzHtoLVgLO7DYR4mlLmejGcQOvHc6G15XTjStV4nKlaDS5NRKzxAYUdgJ7Y5r1LGPtS3TYl1bjhvQmA76pCbuInziWxWlEG2A3MVCpCRfILcReldKz-TOdFg4HU0QQV19hqmbmhCqBZ2BsNcdw1C4FDswW4iBzWkVkNBPxiW8DTUAKLhaGyVOp9eLmObyS9YjXAxm1Zm-NyZ0YMyRX9Wmdfs-qohJHmx1xB-QVZ5xuP73eI48Q4IPHJ_9KUodaKLu6-GWMdtws63C_kzgICa-mT3pSQM2CmVy6toAeU4ikYnTDqOE1m1a_mT-psjEvV","created_at":1799404463,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_c20b72e0b15d2b5da6ca67f7","summary":[{"text":"Musing kimi sim let answer then user best let about about well best what what about","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."},{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}},{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"ask_user","type":"function","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}],"type":"namespace"},{"type":"web_search","external_web_access":false}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"summary":"auto"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":230,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":249},"store":false,"completed_at":1799404463,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.181,"first_delta":0.133},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404463.595,"conversation":"kcmgdkigofkc"}'
    status:
      code: 200
      message: ''
...
