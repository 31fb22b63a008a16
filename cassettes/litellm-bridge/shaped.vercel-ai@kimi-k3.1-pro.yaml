version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false}],"stream":true,"tool_choice":"auto","store":false}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_oN1FLwKaJOwot6iGw_LNiMKFeV6AW1FKZlaH6q5ydq6Dg0ATsqqfweE0eQ9sS8oKlErw6xXM4p6il1nTeXfzeIFPyC0wmPZAnh7yIWCExSiUfmGMt_LmZcldbV0EoW5Pj5qdaK9RkF68EqAq5JOWHloVlQ2-D5r2UXzYawSOXSv_WGDYKcEMhqn5w0Pn5gbwOr2cy5_xbyBla2PYl5skswEiqnkTeyX7x6CWjIvqAanEcGEAgnG5gL6US9aejUCIwp0kIREL0lEGF1r4GFjbwPGFwaYwK67RuGpiR2sIDZKrw1d4ed14iD2vB89X6SozpY4zzZLqCjGCbhOTyqCUr2AUoolyCJYFXZMTU27QeiOWbPZlaF_pTLon9JScokgh17_qky4XFpHtBqpJx4TVqxmpv4dkmNPMVHPo7tXwQf1AlbQrdSE1q24Isw0J_Q==","created_at":1799405424,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_oN1FLwKaJOwot6iGw_LNiMKFeV6AW1FKZlaH6q5ydq6Dg0ATsqqfweE0eQ9sS8oKlErw6xXM4p6il1nTeXfzeIFPyC0wmPZAnh7yIWCExSiUfmGMt_LmZcldbV0EoW5Pj5qdaK9RkF68EqAq5JOWHloVlQ2-D5r2UXzYawSOXSv_WGDYKcEMhqn5w0Pn5gbwOr2cy5_xbyBla2PYl5skswEiqnkTeyX7x6CWjIvqAanEcGEAgnG5gL6US9aejUCIwp0kIREL0lEGF1r4GFjbwPGFwaYwK67RuGpiR2sIDZKrw1d4ed14iD2vB89X6SozpY4zzZLqCjGCbhOTyqCUr2AUoolyCJYFXZMTU27QeiOWbPZlaF_pTLon9JScokgh17_qky4XFpHtBqpJx4TVqxmpv4dkmNPMVHPo7tXwQf1AlbQrdSE1q24Isw0J_Q==","created_at":1799405424,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":" weather","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":" in","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":" Paris","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":" is","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":" sunny","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":".","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"delta":"\n","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"sequence_number":11,"summary_index":0,"text":"The weather in Paris is sunny.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","output_index":0,"sequence_number":12,"summary_index":0,"part":{"type":"summary_text","text":"The weather in Paris is sunny.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","type":"reasoning","summary":[{"type":"summary_text","text":"The weather in Paris is sunny.\n"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_oN1FLwKaJOwot6iGw_LNiMKFeV6AW1FKZlaH6q5ydq6Dg0ATsqqfweE0eQ9sS8oKlErw6xXM4p6il1nTeXfzeIFPyC0wmPZAnh7yIWCExSiUfmGMt_LmZcldbV0EoW5Pj5qdaK9RkF68EqAq5JOWHloVlQ2-D5r2UXzYawSOXSv_WGDYKcEMhqn5w0Pn5gbwOr2cy5_xbyBla2PYl5skswEiqnkTeyX7x6CWjIvqAanEcGEAgnG5gL6US9aejUCIwp0kIREL0lEGF1r4GFjbwPGFwaYwK67RuGpiR2sIDZKrw1d4ed14iD2vB89X6SozpY4zzZLqCjGCbhOTyqCUr2AUoolyCJYFXZMTU27QeiOWbPZlaF_pTLon9JScokgh17_qky4XFpHtBqpJx4TVqxmpv4dkmNPMVHPo7tXwQf1AlbQrdSE1q24Isw0J_Q==","created_at":1799405424,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_445b2459-cffd-4c42-9d73-47a4e19927d2","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The weather in Paris is sunny.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false,"$schema":"http://json-schema.org/draft-07/schema#"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"status":"completed","text":{},"usage":{"input_tokens":300,"input_tokens_details":{"cached_tokens":299},"output_tokens":12,"output_tokens_details":{"reasoning_tokens":7,"text_tokens":5},"total_tokens":312},"store":false},"sequence_number":14,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":10.918,"first_delta":1.059},"sender":"suite","probe":{"about":"the shape of vercel-ai","claim":{"type":"ClientShaped","client":"vercel-ai"},"model":"kimi-k3.1-pro"},"sent_at":1799405423.031,"conversation":"kcmkciehoijh"}'
    status:
      code: 200
      message: ''
...
