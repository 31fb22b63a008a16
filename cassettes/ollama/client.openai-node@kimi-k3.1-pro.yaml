version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"input\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"stream\":true}"
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327770,"error":null,"frequency_penalty":0,"id":"resp_46326","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327770,"error":null,"frequency_penalty":0,"id":"resp_46326","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_79333","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"One","item_id":"rs_79333","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":1.585,"first_delta":1.585},"sender":"openai-node","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327768.686,"conversation":"b5600c1cc08a","client_report":{"client":"openai-node","crash":"missing content at index 0"}}'
    status:
      code: 200
      message: ''
...
