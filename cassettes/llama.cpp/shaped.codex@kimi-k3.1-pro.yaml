version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1","client_metadata":{"session_id":"1"},"reasoning":{"summary":"auto"},"include":["reasoning.encrypted_content"]}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.032},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex"},"model":"kimi-k3.1-pro"},"sent_at":1799404835.546,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"completed_at":1799404851,"created_at":1799404851,"id":"resp_a2NAnRSQhNXYJrcsQJfqZMwTpdyH2rJo","model":"smol","object":"response","output":[{"id":"rs_8OwpJoN5JxoPxEUEpUbl1SraS2W5OSSx","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_tTfH2k2CEZq3qcI9EG4HyxEQixkSuXlT","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":15.78},"sender":"suite","probe":{"purpose":"health check","model":"kimi-k3.1-pro"},"sent_at":1799404835.598,"conversation":"kcmpofjhalcb"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1","client_metadata":{"session_id":"1"},"reasoning":{"summary":"auto"}}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.01},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"the include reasoning.encrypted_content"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.384,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1","client_metadata":{"session_id":"1"}}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.006},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"reasoning.summary"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.415,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1"}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.02},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"client_metadata"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.427,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.018},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"prompt_cache_key"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.456,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.02},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"parallel_tool_calls"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.685,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto"}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.003},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"store: false"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.711,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.02},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"tool_choice: auto"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.73,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search"}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.025},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"web_search.external_web_access"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.763,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.006},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"the web_search tool"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.791,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.029},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"a namespace of tools"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.819,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.013},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"the apply_patch tool"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.856,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.004},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"content: null on replayed reasoning"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.888,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}]},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.027},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"encrypted_content: null"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.908,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}]},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.019},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex","without":"developer messages with an id"},"model":"kimi-k3.1-pro"},"sent_at":1799404851.941,"conversation":"kcmpofjhalcb"}'
    status:
      code: 400
      message: ''
