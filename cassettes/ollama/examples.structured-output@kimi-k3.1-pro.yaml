version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Return a JSON object with result equal to OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"text":{"format":{"type":"json_schema","name":"result","strict":true,"schema":{"type":"object","properties":{"result":{"type":"string"}},"required":["result"],"additionalProperties":false}}}}'
  response:
    body:
      string: |
        {"id":"resp_924537","object":"response","created_at":1798987540,"completed_at":1798987540,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_924537","type":"reasoning","summary":[{"type":"summary_text","text":"Here is the JSON object:}"}],"encrypted_content":"Here is the JSON object:}"},{"id":"msg_774591","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n    \"result\": \"OK\"\n}","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"json_schema","name":"result","schema":{"type":"object","properties":{"result":{"type":"string"}},"required":["result"],"additionalProperties":false},"strict":true}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":109,"output_tokens":11,"total_tokens":120,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.915},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
