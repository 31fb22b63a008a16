version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"You must call get_weather for Oslo and for Lima at once.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_w8JwGOeW1Wrx92JT7GkMWSxqiT_uGcW1KqXs_WSzXjXuUqgrVWyBWwXeOrVMhgC3ySjyxU-xhuBryx_JL1Nc6imAecZOHHGRr7xlRrSv3paMb1Fyleh0Y4-Wf-xVzZsRotsw8iBQLCa0Tu25N_s1vdzXqU_xe0U6n5OOYiCf4VTE02XzQJnnJWQjasVj2RnujwT--u2nJPQgYyYaUNnEKJVKueTIRkrYfHgcPIYtCC0frcQ9bW_fNqqJ3oQ8TZl8EOFQSoCvxIP_Hgo558Mg_NOF4hwxOlnq4rH0Nl3GcJ2Vf3w3nm2hCnj5oNw5Z8gsvON7cW9ethtckkI2OPsrZJ1hLHGEE7IMCoR-WnMf5yoj-uYfLqdLE02cbrLvWMNz3IhC2ksnyKzxNLHN6ZFi1O80TxYR2SlIsQOxVb2T","created_at":1799404499,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_ec636c2916feaf7d112cf23b","summary":[{"text":"Musing kimi sim check how to wants answer the best user me the about best what check to answer how how it best think then and wants check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"Oslo\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_dd79462ba361d79d3f3c832c","async":null,"caller":null,"namespace":null,"status":"completed"},{"arguments":"{\"city\":\"Lima\"}","call_id":"get_weather_1","name":"get_weather","type":"function_call","id":"fc_01bb6daec702a2436df43ea6","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current weather in one city.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":66,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":81,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":28,"text_tokens":null},"total_tokens":147,"cost":null},"user":null,"store":false,"completed_at":1799404499,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.283},"sender":"suite","probe":{"about":"two calls at once","claim":{"type":"Expected","kind":"calls","pieces":["Oslo","Lima"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404498.899,"conversation":"kcmaonlfeick"}'
    status:
      code: 200
      message: ''
