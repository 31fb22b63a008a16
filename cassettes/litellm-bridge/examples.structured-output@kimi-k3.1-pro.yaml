version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Return a JSON object with result equal to OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"text":{"format":{"type":"json_schema","name":"result","strict":true,"schema":{"type":"object","properties":{"result":{"type":"string"}},"required":["result"],"additionalProperties":false}}}}'
  response:
    body:
      string: '{"id":"resp_Ck-NBnnMbiPwSbHwCd4FxQb5kLJzkrG9vywHtcwVV9VtlLyyHYjgH7D0WzxS8eXBlR5jq_clJF452rVN2JbW8He3R5X0b0DmVFyufGwtxoyUGb6cqj9b_4-LmYgUpzGoFLPa4nBTbw4d0cInmzdoTyJA7Um0CcuI3zO5z6ZVdAGvrCBj_GsJ-yhuUe4nvMZIlEf7PuYlFS-NJa9nvFuXjJyoMsMoYWKzkvX9CrxUVs8IyBBHsNRbX7hogPeIb_JtYaPuhcqukScoZi7L4uNEHgVfUbHZ0x3CCyGPq1t-UtIemYnqRzvtrOVedsVXpbL4m3mXCCmmCXEKpt51jhFCw6QEn5T3xikkAocmPbA1avNda2eXvdX5uzVHgYtpFPlFD285mx_quVs5AYVN2CvEGUV4VbAF-f7tUJq0NqGp6SbIpKz60UrpPoxI3kHD9Q==","created_at":1798988489,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_d3a6ea40-2dd4-4d85-959a-e6c890f188b3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n  \"result\": \"OK\"\n}\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_fb5de931-80e2-456e-b669-cf0fa7622807","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n  \"result\": \"OK\"\n}","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"result","schema":{"type":"object","properties":{"result":{"type":"string"}},"required":["result"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":null,"usage":{"input_tokens":62,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":26,"output_tokens_details":null,"total_tokens":88,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":50.735},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
