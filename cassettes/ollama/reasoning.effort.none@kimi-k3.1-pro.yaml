version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"none"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987634,"error":null,"frequency_penalty":0,"id":"resp_460801","incomplete_details":null,"instructions":null,"max_output_tokens":32,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"none","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987634,"error":null,"frequency_penalty":0,"id":"resp_460801","incomplete_details":null,"instructions":null,"max_output_tokens":32,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"none","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_255126","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_255126","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" One","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" word","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" will","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" do","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\u003c/","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"think","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\u003e","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"N","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"ile","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_255126","logprobs":[],"output_index":0,"sequence_number":16,"text":" One word will do.\u003c/think\u003e\nNile.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_255126","output_index":0,"part":{"annotations":[],"logprobs":[],"text":" One word will do.\u003c/think\u003e\nNile.","type":"output_text"},"sequence_number":17,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":" One word will do.\u003c/think\u003e\nNile.","type":"output_text"}],"id":"msg_255126","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":18,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987634,"created_at":1798987634,"error":null,"frequency_penalty":0,"id":"resp_460801","incomplete_details":null,"instructions":null,"max_output_tokens":32,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":" One word will do.\u003c/think\u003e\nNile.","type":"output_text"}],"id":"msg_255126","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"none","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":84,"input_tokens_details":{"cached_tokens":0},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":97}},"sequence_number":19,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.54,"first_delta":0.351},"expectation":{"model":"kimi-k3.1-pro","about":"the effort none"}}'
    status:
      code: 200
      message: ''
...
