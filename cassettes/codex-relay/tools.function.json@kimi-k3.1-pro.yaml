version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"kcmhfnnifjbe Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_23186f92a8e8471ea5055438de1abd19","object":"response","model":"kimi-k3.1-pro","output":[{"id":"rs_32989dae955f4ab0915aee9a7c9a549e","summary":[{"text":"Musing kimi sim about wants how best and let how think me me then me what think me what what wants how then what about about user it user user about user and then best about about about and","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","id":"fc_9aecbd600c8a40478beb8a69fc44b815","name":"get_weather","status":"completed","type":"function_call"}],"usage":{"input_tokens":60,"output_tokens":67,"total_tokens":127,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.003},"sender":"suite","probe":{"about":"a function tool","model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327348.56,"conversation":"kcmhfnnifjbe"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":1024,"messages":[{"content":"kcmhfnnifjbe Call get_weather for Paris.","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false,"tools":[{"function":{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: '{"id":"chatcmpl-7da6a59e5fafd4128ae4f97a","object":"chat.completion","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning_content":"Musing kimi sim about wants how best and let how think me me then me what think me what what wants how then what about about user it user user about user and then best about about about and","tool_calls":[{"index":0,"id":"get_weather_0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":60,"completion_tokens":67,"total_tokens":127,"completion_tokens_details":{"reasoning_tokens":39}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327348.563,"conversation":"kcmhfnnifjbe"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"kcmhfnnifjbe Call get_weather for Paris."},{"id":"rs_32989dae955f4ab0915aee9a7c9a549e","summary":[{"text":"Musing kimi sim about wants how best and let how think me me then me what think me what what wants how then what about about user it user user about user and then best about about about and","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","id":"fc_9aecbd600c8a40478beb8a69fc44b815","name":"get_weather","status":"completed","type":"function_call"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_3d189763e6ac440190ac750f8338a22d","object":"response","model":"kimi-k3.1-pro","output":[{"id":"rs_9c131dfc1f5445c993f197de6ce5368d","summary":[{"text":"Musing kimi sim check best user user then to well well well what wants the it answer answer and it think check me think think wants it how wants wants user then let and to what","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"Here is what I can tell you.","type":"output_text"}],"role":"assistant","type":"message"}],"usage":{"input_tokens":112,"output_tokens":59,"total_tokens":171,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.005},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327348.566,"conversation":"kcmhfnnifjbe"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":1024,"messages":[{"content":"kcmhfnnifjbe Call get_weather for Paris.","role":"user"},{"content":null,"reasoning_content":"Musing kimi sim about wants how best and let how think me me then me what think me what what wants how then what about about user it user user about user and then best about about about and","role":"assistant","tool_calls":[{"function":{"arguments":"{\"city\":\"Paris\"}","name":"get_weather"},"id":"get_weather_0","type":"function"}]},{"content":"Done.","role":"tool","tool_call_id":"get_weather_0"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false,"tools":[{"function":{"description":"Get the current weather in one city.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The name of the city.","type":"string"}},"required":["city"],"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: '{"id":"chatcmpl-aae575d3c1d6a8072b97bab0","object":"chat.completion","created":1799327348,"model":"kimi-k3.1-pro","choices":[{"index":0,"message":{"role":"assistant","content":"Here is what I can tell you.","reasoning_content":"Musing kimi sim check best user user then to well well well what wants the it answer answer and it think check me think think wants it how wants wants user then let and to what"},"finish_reason":"stop"}],"usage":{"prompt_tokens":112,"completion_tokens":59,"total_tokens":171,"completion_tokens_details":{"reasoning_tokens":36}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327348.568,"conversation":"kcmhfnnifjbe"}'
    status:
      code: 200
      message: ''
