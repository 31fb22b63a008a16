version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","status":"completed"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1","status":"completed","parsed_arguments":null},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is not an array","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.008},"sender":"suite","probe":{"about":"the shape of openai-node","claim":{"type":"ClientShaped","client":"openai-node"},"model":"kimi-k3.1-pro"},"sent_at":1799404858.646,"conversation":"kcmchlgfdhhd"}'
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
      string: '{"completed_at":1799404862,"created_at":1799404862,"id":"resp_89Tk6uVWyETfgPKTvb771HUCkA7uspL7","model":"smol","object":"response","output":[{"id":"rs_Xzow2hv1aQTfJAmJIhHZ4jm17Or8qUF5","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_KXxI98CIuYHuUHmK1rVEdu9dtTrAjOWC","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":4.324},"sender":"suite","probe":{"purpose":"health check","model":"kimi-k3.1-pro"},"sent_at":1799404858.655,"conversation":"kcmchlgfdhhd"}'
    status:
      code: 200
      message: ''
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
      - '{"format":3,"timing":{"total":0.012},"sender":"suite","probe":{"about":"the shape of openai-node","claim":{"type":"ClientShaped","client":"openai-node","without":"parsed_arguments: null"},"model":"kimi-k3.1-pro"},"sent_at":1799404862.988,"conversation":"kcmchlgfdhhd"}'
    status:
      code: 400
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
      - '{"format":3,"timing":{"total":0.001},"sender":"suite","probe":{"about":"the shape of openai-node","claim":{"type":"ClientShaped","client":"openai-node","without":"the id and status of a replayed call"},"model":"kimi-k3.1-pro"},"sent_at":1799404863.006,"conversation":"kcmchlgfdhhd"}'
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
      - '{"format":3,"timing":{"total":0.005},"sender":"suite","probe":{"about":"the shape of openai-node","claim":{"type":"ClientShaped","client":"openai-node","without":"the id and status of replayed reasoning"},"model":"kimi-k3.1-pro"},"sent_at":1799404863.013,"conversation":"kcmchlgfdhhd"}'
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
      - '{"format":3,"timing":{"total":0.001},"sender":"suite","probe":{"about":"the shape of openai-node","claim":{"type":"ClientShaped","client":"openai-node","without":"encrypted_content: null"},"model":"kimi-k3.1-pro"},"sent_at":1799404863.029,"conversation":"kcmchlgfdhhd"}'
    status:
      code: 400
      message: ''
