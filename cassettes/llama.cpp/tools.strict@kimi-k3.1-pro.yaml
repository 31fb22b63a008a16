version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true}],"tool_choice":"auto"}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_IUwxMPFLK3uXMg6YHAoF1lET3pFRBWmG","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_IUwxMPFLK3uXMg6YHAoF1lET3pFRBWmG","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"PAR","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"PAR\"}","call_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_IUwxMPFLK3uXMg6YHAoF1lET3pFRBWmG","object":"response","created_at":1798988047,"status":"completed","model":"smol","output":[{"id":"rs_IUK1J0hkCpyidamR6y3cS4h7KLnttDCz","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"PAR\"}","call_id":"fc_RBeOD1goN7txnc8xTx7TsUOP3tOIBqh8","name":"get_weather"}],"usage":{"input_tokens":208,"output_tokens":45,"total_tokens":253,"input_tokens_details":{"cached_tokens":84}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":9.509,"first_delta":3.653},"expectation":{"model":"kimi-k3.1-pro","about":"a strict function tool"}}'
    status:
      code: 200
      message: ''
...
