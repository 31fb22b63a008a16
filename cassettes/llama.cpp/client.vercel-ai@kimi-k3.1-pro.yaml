version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"input\":[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}]}],\"store\":false,\"tools\":[{\"type\":\"function\",\"name\":\"get_weather\",\"description\":\"Get the weather.\",\"parameters\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"additionalProperties\":false},\"strict\":false}],\"tool_choice\":\"auto\",\"stream\":true}"
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_X6jpiOF79961eAyoKM3DlDEBDnQONk0N","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_X6jpiOF79961eAyoKM3DlDEBDnQONk0N","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_KfQTL4tIGqoHa3KRBnpxbNavlfgxwJ2s","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_KfQTL4tIGqoHa3KRBnpxbNavlfgxwJ2s"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":17.624,"first_delta":17.624},"sender":"vercel-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404561.947,"conversation":"b5600c1cc08a","client_report":{"client":"vercel-ai","crash":"Type validation failed: Value: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_X6jpiOF79961eAyoKM3DlDEBDnQONk0N\",\"object\":\"response\",\"status\":\"in_progress\"}}.\nError message: [\n  {\n    \"code\": \"invalid_union\",\n    \"errors\": [\n      [\n        {\n          \"code\": \"invalid_value\",\n          \"values\": [\n            \"response.output_text.delta\"\n          ],\n          \"path\": [\n            \"type\"\n    …"}}'
    status:
      code: 200
      message: ''
...
