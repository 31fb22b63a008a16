version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1","client_metadata":{"session_id":"1"},"reasoning":{"summary":"auto"},"include":["reasoning.encrypted_content"]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_gdpfne8zXA6WSeH7mYzW4dMLJmJ5Xk34grtmtR07qlPVDqLg2TloIKZEnTW2H_eHCuWbJhqDuksixuq_TdUhe-eVEYmsvxK1WXCuJacN-ciMQc0N9h5cSaSDJPPnX4jc81edm-g5vl8qD4GrlvObaDjrTRqWFT3d5qrycDWYGwOkHROS6-nkcblNvhg-eb9kMI2giwX2sjlDhSq0cieJLywLmxCPGuEcQU-JXfsLraz2nV7efHJx6wMbQCaf70a8lmbI0xwOW9Ci1KR2pTHQsqrX-kM1GWvIQ9zfCRJM4L6sW1zD5q0xtlHx2ucLwySAuUwLM8bPoWRaZXA6_b-O4KuQMxHmTslvA0TPOMJbe0CyAQd6bfxwDXb1Szd9eSZXP0GXajIcmQl1Yq2s0TCJG8k62QqYbCtb76m8qWsy3cQD8yyPYMw3u5xpiFsGrg==","created_at":1799405393,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."},{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}},{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"ask_user","type":"function","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}],"type":"namespace"},{"type":"web_search","external_web_access":false}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_gdpfne8zXA6WSeH7mYzW4dMLJmJ5Xk34grtmtR07qlPVDqLg2TloIKZEnTW2H_eHCuWbJhqDuksixuq_TdUhe-eVEYmsvxK1WXCuJacN-ciMQc0N9h5cSaSDJPPnX4jc81edm-g5vl8qD4GrlvObaDjrTRqWFT3d5qrycDWYGwOkHROS6-nkcblNvhg-eb9kMI2giwX2sjlDhSq0cieJLywLmxCPGuEcQU-JXfsLraz2nV7efHJx6wMbQCaf70a8lmbI0xwOW9Ci1KR2pTHQsqrX-kM1GWvIQ9zfCRJM4L6sW1zD5q0xtlHx2ucLwySAuUwLM8bPoWRaZXA6_b-O4KuQMxHmTslvA0TPOMJbe0CyAQd6bfxwDXb1Szd9eSZXP0GXajIcmQl1Yq2s0TCJG8k62QqYbCtb76m8qWsy3cQD8yyPYMw3u5xpiFsGrg==","created_at":1799405393,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."},{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}},{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"ask_user","type":"function","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}],"type":"namespace"},{"type":"web_search","external_web_access":false}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"delta":"I","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"delta":" will","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"delta":" look","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"delta":" it","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"delta":" up","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"delta":"\n","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"sequence_number":10,"summary_index":0,"text":"I will look it up.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","output_index":0,"sequence_number":11,"summary_index":0,"part":{"type":"summary_text","text":"I will look it up.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":12,"item":{"id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_gdpfne8zXA6WSeH7mYzW4dMLJmJ5Xk34grtmtR07qlPVDqLg2TloIKZEnTW2H_eHCuWbJhqDuksixuq_TdUhe-eVEYmsvxK1WXCuJacN-ciMQc0N9h5cSaSDJPPnX4jc81edm-g5vl8qD4GrlvObaDjrTRqWFT3d5qrycDWYGwOkHROS6-nkcblNvhg-eb9kMI2giwX2sjlDhSq0cieJLywLmxCPGuEcQU-JXfsLraz2nV7efHJx6wMbQCaf70a8lmbI0xwOW9Ci1KR2pTHQsqrX-kM1GWvIQ9zfCRJM4L6sW1zD5q0xtlHx2ucLwySAuUwLM8bPoWRaZXA6_b-O4KuQMxHmTslvA0TPOMJbe0CyAQd6bfxwDXb1Szd9eSZXP0GXajIcmQl1Yq2s0TCJG8k62QqYbCtb76m8qWsy3cQD8yyPYMw3u5xpiFsGrg==","created_at":1799405393,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_ea6c98b6-7e5d-4786-afb1-5141bd614a00","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"I will look it up.\n","annotations":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."},{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}},{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"ask_user","type":"function","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}],"type":"namespace"},{"type":"web_search","external_web_access":false}],"max_output_tokens":16,"reasoning":{"summary":"auto"},"status":"incomplete","text":{},"usage":{"input_tokens":563,"input_tokens_details":{"cached_tokens":113},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":10},"total_tokens":579},"store":false},"sequence_number":13,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":39.034,"first_delta":30.954},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex"},"model":"kimi-k3.1-pro"},"sent_at":1799405362.552,"conversation":"kcmhefbhmgmb"}'
    status:
      code: 200
      message: ''
...
