version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage URL.","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: |
        {"id":"resp_768047","object":"response","created_at":1798987539,"completed_at":1798987539,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_768047","type":"reasoning","summary":[{"type":"summary_text","text":"I have a tool that performs this task."}],"encrypted_content":"I have a tool that performs this task."},{"id":"fc_resp_768047_0","type":"function_call","status":"completed","call_id":"call_80yug60t","arguments":"{\"url\":\"https://www.kimicha.com/eng-de\"}"}],"error":null,"tools":[{"type":"web_search","name":"","description":null,"strict":null,"parameters":null}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":148,"output_tokens":45,"total_tokens":193,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.964},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
