version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_tQzILdxwCRmVyQQvhO07gUX9ADXS1FQA","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_tQzILdxwCRmVyQQvhO07gUX9ADXS1FQA","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_tQzILdxwCRmVyQQvhO07gUX9ADXS1FQA","object":"response","created_at":1798987826,"status":"completed","model":"smol","output":[{"id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961","name":"get_weather"}],"usage":{"input_tokens":207,"output_tokens":45,"total_tokens":252,"input_tokens_details":{"cached_tokens":3}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":3.025,"first_delta":1.751},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_zsH5jm7LoOpoPG8tPrpfB56G6bL2iFNt","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961","name":"get_weather"},{"type":"function_call_output","call_id":"fc_ncBipMfg5pyEmTb8wW0beFM5l5Yo6961","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_AgTVGSGvHsPTVWnEZF6wPVk3EBisoQBX","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_AgTVGSGvHsPTVWnEZF6wPVk3EBisoQBX","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"\"","item_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"\"}","call_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_AgTVGSGvHsPTVWnEZF6wPVk3EBisoQBX","object":"response","created_at":1798987829,"status":"completed","model":"smol","output":[{"id":"rs_O88MqY6YGC78bMTXf1zkOL0ptmiiD8M8","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"\"}","call_id":"fc_35EXeuzvLOv3JBO5eWnrhFa59prwWdpn","name":"get_weather"}],"usage":{"input_tokens":280,"output_tokens":43,"total_tokens":323,"input_tokens_details":{"cached_tokens":212}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.803,"first_delta":1.088},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_tQzILdxwCRmVyQQvhO07gUX9ADXS1FQA"}}'
    status:
      code: 200
      message: ''
...
