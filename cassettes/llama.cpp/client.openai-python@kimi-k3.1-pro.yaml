version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"input\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}"
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_hws1Iu8JeIEUWz01tMfZaEYWXc7Bmpur","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_hws1Iu8JeIEUWz01tMfZaEYWXc7Bmpur","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_mqDsq4gUJc3p4ObYQvQSebT3fY7OZB3F","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"One","item_id":"rs_mqDsq4gUJc3p4ObYQvQSebT3fY7OZB3F"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_mqDsq4gUJc3p4ObYQvQSebT3fY7OZB3F"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" will","item_id":"rs_mqDsq4gUJc3p4ObYQvQSebT3fY7OZB3F"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" do","item_id":"rs_mqDsq4gUJc3p4ObYQvQSebT3fY7OZB3F"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_mqDsq4gUJc3p4ObYQvQSebT3fY7OZB3F"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_mqDsq4gUJc3p4ObYQvQSebT3fY7OZB3F"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_AI9IQj0ue5icSSj1Os8pY7aMyLW3nhGN","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_AI9IQj0ue5icSSj1Os8pY7aMyLW3nhGN","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_AI9IQj0ue5icSSj1Os8pY7aMyLW3nhGN","delta":"Hello"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":20.493,"first_delta":16.566},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404536.572,"conversation":"b5600c1cc08a","client_report":{"client":"openai-python","crash":"RuntimeError: Duplicate response output index None."}}'
    status:
      code: 200
      message: ''
...
