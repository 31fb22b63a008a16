version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false}],"stream":true,"tool_choice":"auto","store":false}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_g2tmIzE4Db0JduIP6PDoTMjgLVfMuj0u","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_g2tmIzE4Db0JduIP6PDoTMjgLVfMuj0u","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" weather","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" in","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Paris","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" sunny","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp","summary":[],"type":"reasoning","content":[{"text":"The weather in Paris is sunny.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_g2tmIzE4Db0JduIP6PDoTMjgLVfMuj0u","object":"response","created_at":1799404876,"status":"completed","model":"smol","output":[{"id":"rs_5cqZFCb8Oo2ztwiI5m541a9HFPzpHLpp","summary":[],"type":"reasoning","content":[{"text":"The weather in Paris is sunny.\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":300,"output_tokens":12,"total_tokens":312,"input_tokens_details":{"cached_tokens":60}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":13.903,"first_delta":9.333},"sender":"suite","probe":{"about":"the shape of vercel-ai","claim":{"type":"ClientShaped","client":"vercel-ai"},"model":"kimi-k3.1-pro"},"sent_at":1799404863.057,"conversation":"kcmblfnlcbcl"}'
    status:
      code: 200
      message: ''
...
