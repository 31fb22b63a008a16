version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"input\":[{\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"role\":\"user\",\"type\":\"message\"}],\"tools\":[{\"type\":\"function\",\"name\":\"get_weather\",\"description\":\"Get the current weather in one city.\",\"parameters\":{\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false}]}"
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_rW0phTOqVIlmWTlzbD4smKCcMUERnAv1","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_rW0phTOqVIlmWTlzbD4smKCcMUERnAv1","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"\"","item_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"\"}","call_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_rW0phTOqVIlmWTlzbD4smKCcMUERnAv1","object":"response","created_at":1799404713,"status":"completed","model":"smol","output":[{"id":"rs_7sDbajj0VJTCnawY1VLg3MlOAzJ3PLim","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"\"}","call_id":"fc_zTfV3tZDDLXtBiVXGkqnfI5rC7FztCJh","name":"get_weather"}],"usage":{"input_tokens":202,"output_tokens":43,"total_tokens":245,"input_tokens_details":{"cached_tokens":60}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":53.004,"first_delta":14.777},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404660.625,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"input":[{"content":"Be brief.","role":"system","type":"message"},{"content":"You must call get_weather for Paris.","role":"user","type":"message"}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Dn3mITwKxIMNMZprrTZj1PwgvjkJlvfT","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Dn3mITwKxIMNMZprrTZj1PwgvjkJlvfT","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Dn3mITwKxIMNMZprrTZj1PwgvjkJlvfT","object":"response","created_at":1799404752,"status":"completed","model":"smol","output":[{"id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri","name":"get_weather"}],"usage":{"input_tokens":198,"output_tokens":43,"total_tokens":241,"input_tokens_details":{"cached_tokens":169}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":38.818,"first_delta":14.869},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404714.009,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"input":[{"content":"Be brief.","role":"system","type":"message"},{"content":"You must call get_weather for Paris.","role":"user","type":"message"},{"id":"rs_yqEQOZcCIatwOEWvazUfAZ7KQL766UUE","summary":[],"type":"reasoning","content":[],"status":"in_progress","name":"get_weather","arguments":"{\"city\": \"Paris\"}{\"city\": \"Paris\"}","call_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"Paris\"}","call_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"fc_YAQOOs5oH0e9WfviQtUBvz21tipEP5ri"}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
  response:
    body:
      string: '{"error":{"code":400,"message":"item[''content''] is empty","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.008},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404752.864,"conversation":"7253e0cd7c41","client_report":{"client":"langchain","crash":"OpenAIInvalidRequestError: Error code: 400 - item[''content''] is empty","streamed":"","tool_inputs":["Paris"]}}'
    status:
      code: 400
      message: ''
...
