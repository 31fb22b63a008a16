version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris and for Tokyo, both at once.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912785,"error":null,"frequency_penalty":0,"id":"resp_543625","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912785,"error":null,"frequency_penalty":0,"id":"resp_543625","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_381730","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"A","item_id":"rs_381730","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_381730","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_381730","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" needed","item_id":"rs_381730","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_381730","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_381730","output_index":0,"sequence_number":8,"summary_index":0,"text":"A function is needed.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"A function is needed.","id":"rs_381730","summary":[{"text":"A function is needed.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798912786,"created_at":1798912786,"error":null,"frequency_penalty":0,"id":"resp_543625","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"A function is needed.","id":"rs_381730","summary":[{"text":"A function is needed.","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":179,"input_tokens_details":{"cached_tokens":0},"output_tokens":67,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":246}},"sequence_number":10,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.224,"first_delta":0.288},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris and for Tokyo, both at once. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912788,"error":null,"frequency_penalty":0,"id":"resp_141672","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912788,"error":null,"frequency_penalty":0,"id":"resp_141672","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_285303","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Now","item_id":"rs_285303","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" call","item_id":"rs_285303","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_285303","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" get","item_id":"rs_285303","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_285303","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"weather","item_id":"rs_285303","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_285303","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ask","item_id":"rs_285303","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" about","item_id":"rs_285303","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" current","item_id":"rs_285303","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" weather","item_id":"rs_285303","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" of","item_id":"rs_285303","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_285303","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" two","item_id":"rs_285303","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" cities","item_id":"rs_285303","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_285303","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_285303","output_index":0,"sequence_number":19,"summary_index":0,"text":"Now call function get_weather to ask about current weather of the two cities.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Now call function get_weather to ask about current weather of the two cities.","id":"rs_285303","summary":[{"text":"Now call function get_weather to ask about current weather of the two cities.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":20,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_h8cew6s1","id":"fc_286093_0","name":"get_weather","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":21,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\":{\"description\":\"The name of the city.\",\"type\":\"string\"}}","item_id":"fc_286093_0","output_index":1,"sequence_number":22,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\":{\"description\":\"The name of the city.\",\"type\":\"string\"}}","item_id":"fc_286093_0","output_index":1,"sequence_number":23,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\":{\"description\":\"The name of the city.\",\"type\":\"string\"}}","call_id":"call_h8cew6s1","id":"fc_286093_0","name":"get_weather","status":"completed","type":"function_call"},"output_index":1,"sequence_number":24,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798912789,"created_at":1798912789,"error":null,"frequency_penalty":0,"id":"resp_141672","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"Now call function get_weather to ask about current weather of the two cities.","id":"rs_285303","summary":[{"text":"Now call function get_weather to ask about current weather of the two cities.","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":{\"description\":\"The name of the city.\",\"type\":\"string\"}}","call_id":"call_h8cew6s1","id":"fc_286093_0","name":"get_weather","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":192,"input_tokens_details":{"cached_tokens":0},"output_tokens":69,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":261}},"sequence_number":25,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.506,"first_delta":1.512},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Call get_weather for Paris and for Tokyo, both at once. You must use the tool now, and not answer from memory."},{"encrypted_content":"Now call function get_weather to ask about current weather of the two cities.","id":"rs_285303","summary":[{"text":"Now call function get_weather to ask about current weather of the two cities.","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":{\"description\":\"The name of the city.\",\"type\":\"string\"}}","call_id":"call_h8cew6s1","id":"fc_286093_0","name":"get_weather","status":"completed","type":"function_call"},{"type":"function_call_output","call_id":"call_h8cew6s1","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912790,"error":null,"frequency_penalty":0,"id":"resp_524141","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912790,"error":null,"frequency_penalty":0,"id":"resp_524141","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_750042","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Now","item_id":"rs_750042","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" call","item_id":"rs_750042","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_750042","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" get","item_id":"rs_750042","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_750042","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"weather","item_id":"rs_750042","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_750042","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ask","item_id":"rs_750042","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" about","item_id":"rs_750042","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" current","item_id":"rs_750042","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" weather","item_id":"rs_750042","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" of","item_id":"rs_750042","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_750042","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" two","item_id":"rs_750042","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" cities","item_id":"rs_750042","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_750042","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_750042","output_index":0,"sequence_number":19,"summary_index":0,"text":"Now call function get_weather to ask about current weather of the two cities,","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Now call function get_weather to ask about current weather of the two cities,","id":"rs_750042","summary":[{"text":"Now call function get_weather to ask about current weather of the two cities,","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":20,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798912791,"created_at":1798912791,"error":null,"frequency_penalty":0,"id":"resp_524141","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"Now call function get_weather to ask about current weather of the two cities,","id":"rs_750042","summary":[{"text":"Now call function get_weather to ask about current weather of the two cities,","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":273,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":289}},"sequence_number":21,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.904,"first_delta":1.682},"expectation":{"model":"kimi-k3.1-pro","own_output":true}}'
    status:
      code: 200
      message: ''
...
