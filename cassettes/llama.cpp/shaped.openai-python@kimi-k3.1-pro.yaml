version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","status":"completed"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1","status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.012},"sender":"suite","probe":{"about":"the shape of openai-python","claim":{"type":"ClientShaped","client":"openai-python"},"model":"kimi-k3.1-pro"},"sent_at":1799404852.036,"conversation":"kcmaoabioieo"}'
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
      string: '{"completed_at":1799404858,"created_at":1799404858,"id":"resp_Y0xn5DSsxAZaZHabzUDshawLseOj5TqN","model":"smol","object":"response","output":[{"id":"rs_OEOesFk3KWxGU9oBUZLYPXWAIg1Ut2DP","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_k9rgBPPUWEpRXCmwRbVeTMdH8lmEdyrT","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":6.536},"sender":"suite","probe":{"purpose":"health check","model":"kimi-k3.1-pro"},"sent_at":1799404852.059,"conversation":"kcmaoabioieo"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","status":"completed"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.004},"sender":"suite","probe":{"about":"the shape of openai-python","claim":{"type":"ClientShaped","client":"openai-python","without":"the id and status of a replayed call"},"model":"kimi-k3.1-pro"},"sent_at":1799404858.605,"conversation":"kcmaoabioieo"}'
    status:
      code: 400
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.006},"sender":"suite","probe":{"about":"the shape of openai-python","claim":{"type":"ClientShaped","client":"openai-python","without":"the id and status of replayed reasoning"},"model":"kimi-k3.1-pro"},"sent_at":1799404858.612,"conversation":"kcmaoabioieo"}'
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
      - '{"format":3,"timing":{"total":0.007},"sender":"suite","probe":{"about":"the shape of openai-python","claim":{"type":"ClientShaped","client":"openai-python","without":"encrypted_content: null"},"model":"kimi-k3.1-pro"},"sent_at":1799404858.621,"conversation":"kcmaoabioieo"}'
    status:
      code: 400
      message: ''
