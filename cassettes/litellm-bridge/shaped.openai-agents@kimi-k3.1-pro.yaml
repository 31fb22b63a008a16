version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","max_output_tokens":16,"input":[{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","status":"completed"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1","status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true}],"stream":true,"instructions":"Be brief.","include":[]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_IBYWKpAy5KZh5H6itKJ4ueSZk2ZxPUFRjNtNE6Jab4ZzIdUfHQa-GKolzoli2-yI51ReWSI4xaO0OFzYZcCJ_VsiTFN6sGpgz6h8sLXUjy5uKFf1F4H76f_nEMys6aztYFiui_5stKJGZSh5oD_5fBkWec2m236D21EVVT4sN1ibodg4z0-gGZd1LwsKvxptTrKjpP9q_cKQK0QgoJOJI8s7KBhJsWPlYjXv9T8N8w6vz5lvuo3pwuqJ-COmc8P1m-F6JgfMtaM4T1u4SW89NI7-kayPjCbmiq-LoU4OP_BN2j0iZyssbJbQJQVO7MQnkC3yaoqzRrWOn4oKVC4fUmLDCvLKA0qrRVAlrRat9tAF__0ThrA1pSqt_XAk6hnpxK1kjnLsvMmOi6O91qFieGi2dYYJhVDAM5-Cj5mHh4aEdl2P1xWuQSe2202b6A==","created_at":1799405467,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_IBYWKpAy5KZh5H6itKJ4ueSZk2ZxPUFRjNtNE6Jab4ZzIdUfHQa-GKolzoli2-yI51ReWSI4xaO0OFzYZcCJ_VsiTFN6sGpgz6h8sLXUjy5uKFf1F4H76f_nEMys6aztYFiui_5stKJGZSh5oD_5fBkWec2m236D21EVVT4sN1ibodg4z0-gGZd1LwsKvxptTrKjpP9q_cKQK0QgoJOJI8s7KBhJsWPlYjXv9T8N8w6vz5lvuo3pwuqJ-COmc8P1m-F6JgfMtaM4T1u4SW89NI7-kayPjCbmiq-LoU4OP_BN2j0iZyssbJbQJQVO7MQnkC3yaoqzRrWOn4oKVC4fUmLDCvLKA0qrRVAlrRat9tAF__0ThrA1pSqt_XAk6hnpxK1kjnLsvMmOi6O91qFieGi2dYYJhVDAM5-Cj5mHh4aEdl2P1xWuQSe2202b6A==","created_at":1799405467,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"delta":"I","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"delta":" will","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"delta":" look","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"delta":" it","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"delta":" up","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"delta":"\n","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"sequence_number":10,"summary_index":0,"text":"I will look it up.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","output_index":0,"sequence_number":11,"summary_index":0,"part":{"type":"summary_text","text":"I will look it up.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":12,"item":{"id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_IBYWKpAy5KZh5H6itKJ4ueSZk2ZxPUFRjNtNE6Jab4ZzIdUfHQa-GKolzoli2-yI51ReWSI4xaO0OFzYZcCJ_VsiTFN6sGpgz6h8sLXUjy5uKFf1F4H76f_nEMys6aztYFiui_5stKJGZSh5oD_5fBkWec2m236D21EVVT4sN1ibodg4z0-gGZd1LwsKvxptTrKjpP9q_cKQK0QgoJOJI8s7KBhJsWPlYjXv9T8N8w6vz5lvuo3pwuqJ-COmc8P1m-F6JgfMtaM4T1u4SW89NI7-kayPjCbmiq-LoU4OP_BN2j0iZyssbJbQJQVO7MQnkC3yaoqzRrWOn4oKVC4fUmLDCvLKA0qrRVAlrRat9tAF__0ThrA1pSqt_XAk6hnpxK1kjnLsvMmOi6O91qFieGi2dYYJhVDAM5-Cj5mHh4aEdl2P1xWuQSe2202b6A==","created_at":1799405467,"incomplete_details":{"reason":"max_output_tokens"},"instructions":"Be brief.","metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_31ae68fc-59e8-4540-a37b-79f593aaf368","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"I will look it up.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"status":"incomplete","text":{},"usage":{"input_tokens":291,"input_tokens_details":{"cached_tokens":290},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":10},"total_tokens":307}},"sequence_number":13,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":7.388,"first_delta":0.71},"sender":"suite","probe":{"about":"the shape of openai-agents","claim":{"type":"ClientShaped","client":"openai-agents"},"model":"kimi-k3.1-pro"},"sent_at":1799405466.382,"conversation":"kcmimklibgjc"}'
    status:
      code: 200
      message: ''
...
