version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true}],"tool_choice":"auto"}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_GJ8rWgXDwmZyC0NOgoUiutqairBmwn9b65pNTCXRpwV9Ns79IbRYEpohlVmzPG28a1LvDaDYqNrVIf1ZGS4e9r13_GhIi6euhCas3v7761QO8wUYdYCIB1J6c5_lKqNVA2Cryp7Nl1L8tYjovXSjdOovnLKsiT7vfR5csEqM1YGkD7TK3zPYHp2AVGREeIKX1eepd0BWsz2wgVBqRc2xKPp646iz_2RdWSPsNXEprddjBL8H-JdnYRTdtqLxJ0wc3VLiyaubZfd7KRV-peiKcqSQcv71pti5hKW9k9UoreL4-l03w9ukWWjxKvCIN8mgxkmrDIANNPThmkWkpjD_V4ue_DXFzh4hWbql5bNZnGHY2-0lYpu_UIZDumyjthZOGdwIYbD-90bEIvJMK0TVIh0HzYOqbrJGxMBWyO0bXnhjHVsNLliOGZSnQn_ULQ==","created_at":1798988536,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_GJ8rWgXDwmZyC0NOgoUiutqairBmwn9b65pNTCXRpwV9Ns79IbRYEpohlVmzPG28a1LvDaDYqNrVIf1ZGS4e9r13_GhIi6euhCas3v7761QO8wUYdYCIB1J6c5_lKqNVA2Cryp7Nl1L8tYjovXSjdOovnLKsiT7vfR5csEqM1YGkD7TK3zPYHp2AVGREeIKX1eepd0BWsz2wgVBqRc2xKPp646iz_2RdWSPsNXEprddjBL8H-JdnYRTdtqLxJ0wc3VLiyaubZfd7KRV-peiKcqSQcv71pti5hKW9k9UoreL4-l03w9ukWWjxKvCIN8mgxkmrDIANNPThmkWkpjD_V4ue_DXFzh4hWbql5bNZnGHY2-0lYpu_UIZDumyjthZOGdwIYbD-90bEIvJMK0TVIh0HzYOqbrJGxMBWyO0bXnhjHVsNLliOGZSnQn_ULQ==","created_at":1798988536,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","call_id":"Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":" \"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":"PAR","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":"\"","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"delta":"}","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","output_index":1,"arguments":"{\"city\": \"PAR\"}","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"type":"function_call","id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","call_id":"Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","name":"get_weather","status":"completed","arguments":"{\"city\": \"PAR\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_GJ8rWgXDwmZyC0NOgoUiutqairBmwn9b65pNTCXRpwV9Ns79IbRYEpohlVmzPG28a1LvDaDYqNrVIf1ZGS4e9r13_GhIi6euhCas3v7761QO8wUYdYCIB1J6c5_lKqNVA2Cryp7Nl1L8tYjovXSjdOovnLKsiT7vfR5csEqM1YGkD7TK3zPYHp2AVGREeIKX1eepd0BWsz2wgVBqRc2xKPp646iz_2RdWSPsNXEprddjBL8H-JdnYRTdtqLxJ0wc3VLiyaubZfd7KRV-peiKcqSQcv71pti5hKW9k9UoreL4-l03w9ukWWjxKvCIN8mgxkmrDIANNPThmkWkpjD_V4ue_DXFzh4hWbql5bNZnGHY2-0lYpu_UIZDumyjthZOGdwIYbD-90bEIvJMK0TVIh0HzYOqbrJGxMBWyO0bXnhjHVsNLliOGZSnQn_ULQ==","created_at":1798988536,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_332cb511-0621-42ce-92b2-a8cab5d306d8","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"PAR\"}","call_id":"Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","name":"get_weather","type":"function_call","id":"fc_Ddea2PrT8JUYztXxE2WzlQ8xGnuz79jy","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["PAR","TYO"]}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":208,"input_tokens_details":{"cached_tokens":84},"output_tokens":45,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":40},"total_tokens":253}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.878,"first_delta":1.529},"expectation":{"model":"kimi-k3.1-pro","about":"a strict function tool"}}'
    status:
      code: 200
      message: ''
...
