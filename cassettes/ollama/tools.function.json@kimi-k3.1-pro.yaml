version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_790672","object":"response","created_at":1798987488,"completed_at":1798987488,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_790672","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed."}],"encrypted_content":"A function is needed."},{"id":"msg_816338","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","strict":null,"parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":172,"output_tokens":38,"total_tokens":210,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.693},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city. Use it whenever the user names it, at once and without asking back, since nothing else can do its work.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_602648","object":"response","created_at":1798987489,"completed_at":1798987489,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_602648","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed."}],"encrypted_content":"A function is needed."},{"id":"fc_resp_602648_0","type":"function_call","status":"completed","call_id":"call_35yr7ymf","name":"get_weather","arguments":"{\"city\":\"Paris\"}"}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city. Use it whenever the user names it, at once and without asking back, since nothing else can do its work.","strict":null,"parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":208,"output_tokens":44,"total_tokens":252,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.562},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool","other_id":"resp_790672"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Call get_weather for Paris. You must use the tool now, and not answer from memory."},{"id":"rs_resp_602648","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed."}],"encrypted_content":"A function is needed."},{"id":"fc_resp_602648_0","type":"function_call","status":"completed","call_id":"call_35yr7ymf","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"call_35yr7ymf","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city. Use it whenever the user names it, at once and without asking back, since nothing else can do its work.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_152420","object":"response","created_at":1798987490,"completed_at":1798987490,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_152420","type":"reasoning","summary":[{"type":"summary_text","text":"I'm ready to respond with the weather of Paris."}],"encrypted_content":"I'm ready to respond with the weather of Paris."},{"id":"msg_421785","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city. Use it whenever the user names it, at once and without asking back, since nothing else can do its work.","strict":null,"parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":265,"output_tokens":15,"total_tokens":280,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.73},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_602648"}}'
    status:
      code: 200
      message: ''
