version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"You must call save_text with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"save_text","description":"Save a text of any length.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_DjG3xAaLZ15ngUFaWP5Fg7lMdaFGMjxo","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_DjG3xAaLZ15ngUFaWP5Fg7lMdaFGMjxo","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp","name":"save_text","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"text","item_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"\"","item_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"\"}","call_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp","name":"save_text"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_DjG3xAaLZ15ngUFaWP5Fg7lMdaFGMjxo","object":"response","created_at":1798987806,"status":"completed","model":"smol","output":[{"id":"rs_Ldb5poDEb9R82S4ClUA8YnkPglOiTcwd","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"text\": \"\"}","call_id":"fc_WCNbu1bKjt7jwcXYvbJAawYn4c0XQsSp","name":"save_text"}],"usage":{"input_tokens":234,"output_tokens":43,"total_tokens":277,"input_tokens_details":{"cached_tokens":233}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":4.21,"first_delta":2.708},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
...
