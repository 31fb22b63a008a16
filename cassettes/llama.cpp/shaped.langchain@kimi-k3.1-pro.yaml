version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"id":"rs_1","status":"in_progress"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.002},"sender":"suite","probe":{"about":"the shape of langchain","claim":{"type":"ClientShaped","client":"langchain"},"model":"kimi-k3.1-pro"},"sent_at":1799404889.065,"conversation":"kcmbgbgdlmgm"}'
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
      string: '{"completed_at":1799404892,"created_at":1799404892,"id":"resp_ORo2rPB4z8rWBBzthQpJiWdF3oTCBEOb","model":"smol","object":"response","output":[{"id":"rs_dbPihkrzzX2V3iKIZP5s562bLzzupZXw","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_I3KZKs2dQ6TH7a0yqqBGlGVorKbI1IiU","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":3.206},"sender":"suite","probe":{"purpose":"health check","model":"kimi-k3.1-pro"},"sent_at":1799404889.072,"conversation":"kcmbgbgdlmgm"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}]},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.001},"sender":"suite","probe":{"about":"the shape of langchain","claim":{"type":"ClientShaped","client":"langchain","without":"replayed reasoning with the status in_progress"},"model":"kimi-k3.1-pro"},"sent_at":1799404892.29,"conversation":"kcmbgbgdlmgm"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}]},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.002},"sender":"suite","probe":{"about":"the shape of langchain","claim":{"type":"ClientShaped","client":"langchain","without":"the id of a replayed call"},"model":"kimi-k3.1-pro"},"sent_at":1799404892.292,"conversation":"kcmbgbgdlmgm"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}]},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.001},"sender":"suite","probe":{"about":"the shape of langchain","claim":{"type":"ClientShaped","client":"langchain","without":"strict: false"},"model":"kimi-k3.1-pro"},"sent_at":1799404892.3,"conversation":"kcmbgbgdlmgm"}'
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
      - '{"format":3,"timing":{"total":0.005},"sender":"suite","probe":{"about":"the shape of langchain","claim":{"type":"ClientShaped","client":"langchain","without":"the role system"},"model":"kimi-k3.1-pro"},"sent_at":1799404892.312,"conversation":"kcmbgbgdlmgm"}'
    status:
      code: 400
      message: ''
