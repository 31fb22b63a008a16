version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"type":"message","id":"msg_developer","role":"developer","content":[{"type":"input_text","text":"Be brief."}]},{"type":"message","id":"msg_user","role":"user","content":[{"type":"input_text","text":"Hello."}]},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"ask_user","description":"Ask.","parameters":{"type":"object","properties":{"question":{"type":"string","description":"What."}},"required":["question"],"additionalProperties":false},"strict":false}]},{"type":"web_search","external_web_access":false}],"stream":true,"tool_choice":"auto","store":false,"parallel_tool_calls":true,"prompt_cache_key":"1","client_metadata":{"session_id":"1"},"reasoning":{"summary":"auto"},"include":["reasoning.encrypted_content"]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799328006,"error":null,"frequency_penalty":0,"id":"resp_941967","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Create a file by giving a patch.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":"Tools for everyday errands.","name":"errands","parameters":null,"strict":null,"type":"namespace"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799328006,"error":null,"frequency_penalty":0,"id":"resp_941967","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Create a file by giving a patch.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":"Tools for everyday errands.","name":"errands","parameters":null,"strict":null,"type":"namespace"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_65627","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Now","item_id":"rs_65627","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_65627","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" what","item_id":"rs_65627","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" would","item_id":"rs_65627","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_65627","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" like","item_id":"rs_65627","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" me","item_id":"rs_65627","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_65627","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_65627","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" with","item_id":"rs_65627","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_65627","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" weather","item_id":"rs_65627","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" data","item_id":"rs_65627","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"?","item_id":"rs_65627","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" A","item_id":"rs_65627","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" simple","item_id":"rs_65627","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_65627","output_index":0,"sequence_number":19,"summary_index":0,"text":"Now, what would you like me to do with the weather data? A simple","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Now, what would you like me to do with the weather data? A simple","id":"rs_65627","summary":[{"text":"Now, what would you like me to do with the weather data? A simple","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":20,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799328007,"created_at":1799328007,"error":null,"frequency_penalty":0,"id":"resp_941967","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"Now, what would you like me to do with the weather data? A simple","id":"rs_65627","summary":[{"text":"Now, what would you like me to do with the weather data? A simple","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Create a file by giving a patch.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":"Tools for everyday errands.","name":"errands","parameters":null,"strict":null,"type":"namespace"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":352,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":368}},"sequence_number":21,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":5.551,"first_delta":4.754},"sender":"suite","probe":{"about":"the shape of codex","claim":{"type":"ClientShaped","client":"codex"},"model":"kimi-k3.1-pro"},"sent_at":1799328001.522,"conversation":"kcmdpocafkcn"}'
    status:
      code: 200
      message: ''
...
