version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"include\":[],\"input\":[{\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"role\":\"user\"}],\"instructions\":\"Be brief.\",\"tools\":[{\"name\":\"get_weather\",\"parameters\":{\"properties\":{\"city\":{\"title\":\"City\",\"type\":\"string\"}},\"required\":[\"city\"],\"title\":\"get_weather_args\",\"type\":\"object\",\"additionalProperties\":false},\"strict\":true,\"type\":\"function\",\"description\":\"Get the current weather in one city.\"}]}"
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327810,"error":null,"frequency_penalty":0,"id":"resp_799187","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327810,"error":null,"frequency_penalty":0,"id":"resp_799187","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_305887","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Hello","item_id":"rs_305887","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_305887","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" goodbye","item_id":"rs_305887","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_305887","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Hi","item_id":"rs_305887","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_305887","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" hi","item_id":"rs_305887","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"!","item_id":"rs_305887","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" I","item_id":"rs_305887","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"’","item_id":"rs_305887","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"m","item_id":"rs_305887","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" happy","item_id":"rs_305887","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_305887","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" meet","item_id":"rs_305887","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_305887","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_305887","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_305887","output_index":0,"sequence_number":19,"summary_index":0,"text":"Hello, goodbye. Hi, hi! I’m happy to meet you.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Hello, goodbye. Hi, hi! I’m happy to meet you.","id":"rs_305887","summary":[{"text":"Hello, goodbye. Hi, hi! I’m happy to meet you.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":20,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327811,"created_at":1799327811,"error":null,"frequency_penalty":0,"id":"resp_799187","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"Hello, goodbye. Hi, hi! I’m happy to meet you.","id":"rs_305887","summary":[{"text":"Hello, goodbye. Hi, hi! I’m happy to meet you.","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":186,"input_tokens_details":{"cached_tokens":0},"output_tokens":17,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":203}},"sequence_number":21,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":1.878,"first_delta":0.913},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327809.253,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"include":[],"input":[{"content":"You must call get_weather for Paris.","role":"user"}],"instructions":"Be brief.","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327811,"error":null,"frequency_penalty":0,"id":"resp_732435","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327811,"error":null,"frequency_penalty":0,"id":"resp_732435","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_988160","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Call","item_id":"rs_988160","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ing","item_id":"rs_988160","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_988160","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_988160","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" get","item_id":"rs_988160","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_988160","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"weather","item_id":"rs_988160","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" would","item_id":"rs_988160","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" work","item_id":"rs_988160","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" just","item_id":"rs_988160","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" fine","item_id":"rs_988160","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_988160","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" this","item_id":"rs_988160","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" case","item_id":"rs_988160","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_988160","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_988160","output_index":0,"sequence_number":18,"summary_index":0,"text":"Calling the function get_weather would work just fine in this case.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Calling the function get_weather would work just fine in this case.","id":"rs_988160","summary":[{"text":"Calling the function get_weather would work just fine in this case.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":19,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327813,"created_at":1799327813,"error":null,"frequency_penalty":0,"id":"resp_732435","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"Calling the function get_weather would work just fine in this case.","id":"rs_988160","summary":[{"text":"Calling the function get_weather would work just fine in this case.","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":174,"input_tokens_details":{"cached_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":193}},"sequence_number":20,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":2.156,"first_delta":0.599},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327811.239,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"include":[],"input":[{"content":"You must call get_weather for Paris.","role":"user"},{"id":"rs_988160","summary":[{"text":"Calling the function get_weather would work just fine in this case.","type":"summary_text"}],"type":"reasoning","encrypted_content":"Calling the function get_weather would work just fine in this case."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"instructions":"Be brief.","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327814,"error":null,"frequency_penalty":0,"id":"resp_190831","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327814,"error":null,"frequency_penalty":0,"id":"resp_190831","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_402978","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Paris","item_id":"rs_402978","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"'","item_id":"rs_402978","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" weather","item_id":"rs_402978","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_402978","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_402978","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" great","item_id":"rs_402978","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" example","item_id":"rs_402978","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_402978","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_402978","output_index":0,"sequence_number":11,"summary_index":0,"text":"Paris' weather is a great example.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"Paris' weather is a great example.","id":"rs_402978","summary":[{"text":"Paris' weather is a great example.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":12,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327816,"created_at":1799327816,"error":null,"frequency_penalty":0,"id":"resp_190831","incomplete_details":null,"instructions":"Be brief.","max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"Paris' weather is a great example.","id":"rs_402978","summary":[{"text":"Paris' weather is a great example.","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object"},"strict":true,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":216,"input_tokens_details":{"cached_tokens":0},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":229}},"sequence_number":13,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":2.593,"first_delta":1.432},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327813.427,"conversation":"7253e0cd7c41","client_report":{"client":"openai-agents","streamed":""}}'
    status:
      code: 200
      message: ''
...
