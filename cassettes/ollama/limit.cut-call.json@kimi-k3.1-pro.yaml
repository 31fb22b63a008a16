version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"You must call save_text with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"save_text","description":"Save a text of any length.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_157313","object":"response","created_at":1798987447,"completed_at":1798987447,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_157313","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\u003c/thought\u003e\n\u003ctool_call\u003e\n{\"name\":  \"save_text\",  \"arguments\":  {\"data\" : [ \"1 \", \"2 \", ... , \"5000 \", \"5001 \", ... ]}}\n}"}],"encrypted_content":"A function is needed.\u003c/thought\u003e\n\u003ctool_call\u003e\n{\"name\":  \"save_text\",  \"arguments\":  {\"data\" : [ \"1 \", \"2 \", ... , \"5000 \", \"5001 \", ... ]}}\n}"},{"id":"msg_301821","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"save_text","description":"Save a text of any length.","strict":null,"parameters":{"additionalProperties":false,"properties":{"text":{"description":"The whole text.","type":"string"}},"required":["text"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":199,"output_tokens":60,"total_tokens":259,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":12.588},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
