version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmaamnmjobi","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"book","description":"The tool (book) of kcmaamnmjobi.","parameters":{"type":"object","properties":{"pattern":{"type":"string"},"format":{"type":"string"},"title":{"type":"string"},"default":{"type":"string"},"type":{"type":"string"},"items":{"type":"string"},"strict":{"type":"string"},"from":{"$ref":"#/$defs/place"},"code":{"type":"string","pattern":"^[A-Z]{3}$","minLength":3,"description":" An airport. "},"seats":{"type":"integer","minimum":0,"maximum":9,"default":1},"day":{"anyOf":[{"type":"string","format":"date"},{"type":"null"}]},"class":{"type":"string","enum":["first","First",""]},"stops":{"type":"array","items":{"$ref":"#/$defs/place"},"maxItems":3}},"required":["code"],"additionalProperties":false,"$defs":{"place":{"type":"object","properties":{"city":{"type":"string"}},"additionalProperties":false}}}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type": "response.created", "sequence_number": 0, "response": {"id": "resp_5", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "in_progress", "output": [], "error": null, "incomplete_details": null, "usage": null}}

        event: response.in_progress
        data: {"type": "response.in_progress", "sequence_number": 1, "response": {"id": "resp_5", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "in_progress", "output": [], "error": null, "incomplete_details": null, "usage": null}}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "sequence_number": 2, "output_index": 0, "item": {"type": "reasoning", "id": "item_6", "status": "in_progress", "summary": []}}

        event: response.reasoning_summary_part.added
        data: {"type": "response.reasoning_summary_part.added", "sequence_number": 3, "item_id": "item_6", "output_index": 0, "summary_index": 0, "part": {"type": "summary_text", "text": ""}}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 4, "item_id": "item_6", "output_index": 0, "summary_index": 0, "delta": "Musing kimi sim"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 5, "item_id": "item_6", "output_index": 0, "summary_index": 0, "delta": " user me best"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 6, "item_id": "item_6", "output_index": 0, "summary_index": 0, "delta": " user how user"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 7, "item_id": "item_6", "output_index": 0, "summary_index": 0, "delta": " let best me"}

        event: response.reasoning_summary_text.done
        data: {"type": "response.reasoning_summary_text.done", "sequence_number": 8, "item_id": "item_6", "output_index": 0, "summary_index": 0, "text": "Musing kimi sim user me best user how user let best me"}

        event: response.reasoning_summary_part.done
        data: {"type": "response.reasoning_summary_part.done", "sequence_number": 9, "item_id": "item_6", "output_index": 0, "summary_index": 0, "part": {"type": "summary_text", "text": "Musing kimi sim user me best user how user let best me"}}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "sequence_number": 10, "output_index": 0, "item": {"type": "reasoning", "id": "item_6", "status": "completed", "summary": [{"type": "summary_text", "text": "Musing kimi sim user me best user how user let best me"}]}}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "sequence_number": 11, "output_index": 1, "item": {"type": "function_call", "id": "item_7", "call_id": "book_0", "name": "book", "status": "in_progress", "arguments": ""}}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "sequence_number": 12, "item_id": "item_7", "output_index": 1, "delta": "{\"code\":\"OSL\",\"pattern\":\"window\"}"}

        event: response.function_call_arguments.done
        data: {"type": "response.function_call_arguments.done", "sequence_number": 13, "item_id": "item_7", "output_index": 1, "arguments": "{\"code\":\"OSL\",\"pattern\":\"window\"}"}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "sequence_number": 14, "output_index": 1, "item": {"type": "function_call", "id": "item_7", "call_id": "book_0", "name": "book", "status": "completed", "arguments": "{\"code\":\"OSL\",\"pattern\":\"window\"}"}}

        event: response.completed
        data: {"type": "response.completed", "sequence_number": 15, "response": {"id": "resp_5", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "completed", "output": [{"type": "reasoning", "id": "item_6", "status": "completed", "summary": [{"type": "summary_text", "text": "Musing kimi sim user me best user how user let best me"}]}, {"type": "function_call", "id": "item_7", "call_id": "book_0", "name": "book", "status": "completed", "arguments": "{\"code\":\"OSL\",\"pattern\":\"window\"}"}], "error": null, "incomplete_details": null, "usage": {"input_tokens": 200, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 44, "output_tokens_details": {"reasoning_tokens": 12}, "total_tokens": 244}, "completed_at": 1799427401}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.02,"first_delta":0.02},"sender":"suite","probe":{"about":"a schema with $ref and anyOf","claim":{"type":"Scripted","marker":"kcmaamnmjobi"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799427401.027,"conversation":"kcmaamnmjobi"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Go on. kcmaamnmjobi"}], "tools": [{"type": "function", "function": {"name": "book", "description": "The tool (book) of kcmaamnmjobi. ", "strict": false, "parameters": {"type": "object", "properties": {"format": {"type": "string"}, "title": {"type": "string"}, "default": {"type": "string"}, "type": {"type": "string"}, "items": {"type": "string"}, "strict": {"type": "string"}, "from": {"$ref": "#/$defs/place"}, "code": {"type": "string", "minLength": 3, "description": " An airport. "}, "seats": {"type": "integer", "minimum": 0, "maximum": 9, "default": 1}, "day": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]}, "class": {"type": "string", "enum": ["first", "First", ""]}, "stops": {"type": "array", "items": {"$ref": "#/$defs/place"}, "maxItems": 3}}, "required": ["code"], "additionalProperties": false, "$defs": {"place": {"type": "object", "properties": {"city": {"type": "string"}}, "additionalProperties": false}}}}}], "max_completion_tokens": 100000, "reasoning_effort": "low"}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" user me best"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" user how user"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" let best me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"book_0","type":"function","function":{"name":"book","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"code"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"OSL\","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"pattern\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\"window"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","usage":{"prompt_tokens":193,"completion_tokens":44,"total_tokens":237,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-2a0e31ede73ea6568b2dba8b","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":193,"completion_tokens":44,"total_tokens":237,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427401.041,"conversation":"kcmaamnmjobi"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Go on. kcmaamnmjobi","max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"book","description":"The tool (book) of kcmaamnmjobi.","parameters":{"type":"object","properties":{"pattern":{"type":"string"},"format":{"type":"string"},"title":{"type":"string"},"default":{"type":"string"},"type":{"type":"string"},"items":{"type":"string"},"strict":{"type":"string"},"from":{"$ref":"#/$defs/place"},"code":{"type":"string","pattern":"^[A-Z]{3}$","minLength":3,"description":" An airport. "},"seats":{"type":"integer","minimum":0,"maximum":9,"default":1},"day":{"anyOf":[{"type":"string","format":"date"},{"type":"null"}]},"class":{"type":"string","enum":["first","First",""]},"stops":{"type":"array","items":{"$ref":"#/$defs/place"},"maxItems":3}},"required":["code"],"additionalProperties":false,"$defs":{"place":{"type":"object","properties":{"city":{"type":"string"}},"additionalProperties":false}}}}]}'
  response:
    body:
      string: '{"id": "resp_15", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "completed", "output": [{"type": "reasoning", "id": "item_16", "status": "completed", "summary": [{"type": "summary_text", "text": "Musing kimi sim best me check what what wants check how answer"}]}, {"type": "function_call", "id": "item_17", "call_id": "book_0", "name": "book", "status": "completed", "arguments": "{\"code\":\"OSL\",\"pattern\":\"window\"}"}], "error": null, "incomplete_details": null, "usage": {"input_tokens": 200, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens": 44, "output_tokens_details": {"reasoning_tokens": 12}, "total_tokens": 244}, "completed_at": 1799427401}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.022},"sender":"suite","probe":{"about":"a schema with $ref and anyOf","claim":{"type":"Scripted","marker":"kcmaamnmjobi"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799427401.083,"conversation":"kcmaamnmjobi"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Go on. kcmaamnmjobi"}], "tools": [{"type": "function", "function": {"name": "book", "description": "The tool (book) of kcmaamnmjobi. ", "strict": false, "parameters": {"type": "object", "properties": {"format": {"type": "string"}, "title": {"type": "string"}, "default": {"type": "string"}, "type": {"type": "string"}, "items": {"type": "string"}, "strict": {"type": "string"}, "from": {"$ref": "#/$defs/place"}, "code": {"type": "string", "minLength": 3, "description": " An airport. "}, "seats": {"type": "integer", "minimum": 0, "maximum": 9, "default": 1}, "day": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]}, "class": {"type": "string", "enum": ["first", "First", ""]}, "stops": {"type": "array", "items": {"$ref": "#/$defs/place"}, "maxItems": 3}}, "required": ["code"], "additionalProperties": false, "$defs": {"place": {"type": "object", "properties": {"city": {"type": "string"}}, "additionalProperties": false}}}}}], "max_completion_tokens": 100000, "reasoning_effort": "low"}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" best me check"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" what what wants"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" check how answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"book_0","type":"function","function":{"name":"book","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"code"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"OSL\","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"pattern\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":\"window"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","usage":{"prompt_tokens":193,"completion_tokens":44,"total_tokens":237,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-f7e39050a2da72f1c3bf30a9","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":193,"completion_tokens":44,"total_tokens":237,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427401.1,"conversation":"kcmaamnmjobi"}'
    status:
      code: 200
      message: ''
...
