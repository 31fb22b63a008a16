version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris and for Tokyo, both at once.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_ADqx6X0lpqQql1zx0jsPEVAlUyfxdi1V","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ADqx6X0lpqQql1zx0jsPEVAlUyfxdi1V","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ADqx6X0lpqQql1zx0jsPEVAlUyfxdi1V","object":"response","created_at":1798987832,"status":"completed","model":"smol","output":[{"id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y","name":"get_weather"}],"usage":{"input_tokens":214,"output_tokens":44,"total_tokens":258,"input_tokens_details":{"cached_tokens":196}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":3.0,"first_delta":1.7},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Call get_weather for Paris and for Tokyo, both at once."},{"id":"rs_c6HfVYMVKzTp32ruau6f7khwarzxBFxz","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y","name":"get_weather"},{"type":"function_call_output","call_id":"fc_uT53rr4GH1sf8gJq4a8PpbWVLz2Ppk5y","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_4HiEKmsmMVVBTE1AONEfgIdV084IFAGe","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_4HiEKmsmMVVBTE1AONEfgIdV084IFAGe","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n\n","item_id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_4HiEKmsmMVVBTE1AONEfgIdV084IFAGe","object":"response","created_at":1798987836,"status":"completed","model":"smol","output":[{"id":"rs_zMWkG3tDf7r2hOPJRzIfYzZAfS6jjT4a","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":287,"output_tokens":16,"total_tokens":303,"input_tokens_details":{"cached_tokens":196}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":3.514,"first_delta":2.908},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_ADqx6X0lpqQql1zx0jsPEVAlUyfxdi1V"}}'
    status:
      code: 200
      message: ''
...
