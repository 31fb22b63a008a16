version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44111/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: '{"id":"resp_6c1e6b46cfccaddd1d11dd8a","object":"response","created_at":1798988555,"completed_at":1798988555,"status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_8375ecd4d8bcb0af96742869","status":"completed","summary":[{"type":"summary_text","text":"about well well how and the the and answer how how well the answer user about best to the check about how how well what how let answer how answer and answer answer wants how think what and about think best wants best then think about the to it then think the think then to how best well"}],"encrypted_content":null},{"type":"message","id":"msg_0c63ee38c2e350eda1460076","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\"salutation_text\":\"OK\"}","annotations":[]}]}],"usage":{"input_tokens":8,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":85,"output_tokens_details":{"reasoning_tokens":58},"total_tokens":93},"store":false,"background":false,"previous_response_id":null,"conversation":null,"instructions":null,"reasoning":{"effort":"low"},"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":1024,"model":"kimi-k3.1-pro","temperature":1,"top_p":0.95,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format"}}'
    status:
      code: 200
      message: ''
