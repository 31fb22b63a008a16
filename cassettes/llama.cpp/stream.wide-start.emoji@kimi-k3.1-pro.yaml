version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"input\":\"Repeat exactly: \U0001F98A\U0001F319 hello\",\"max_output_tokens\":1024,\"reasoning\":{\"effort\":\"low\"},\"stream\":true}"
  response:
    body:
      string: "event: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"id\":\"rs_snJJ5EtdO4w0VFPdZ3bZPyFzxzf7QVUM\",\"summary\":[],\"type\":\"reasoning\",\"content\":[],\"encrypted_content\":\"\",\"status\":\"in_progress\"}}\n\nevent: response.reasoning_text.delta\ndata: {\"type\":\"response.reasoning_text.delta\",\"delta\":\"\U0001F98A\",\"item_id\":\"rs_snJJ5EtdO4w0VFPdZ3bZPyFzxzf7QVUM\"}\n\nevent: response.reasoning_text.delta\ndata: {\"type\":\"response.reasoning_text.delta\",\"delta\":\"\U0001F319\",\"item_id\":\"rs_snJJ5EtdO4w0VFPdZ3bZPyFzxzf7QVUM\"}\n\nevent: response.reasoning_text.delta\ndata: {\"type\":\"response.reasoning_text.delta\",\"delta\":\" hello\",\"item_id\":\"rs_snJJ5EtdO4w0VFPdZ3bZPyFzxzf7QVUM\"}\n\nevent: response.reasoning_text.delta\ndata: {\"type\":\"response.reasoning_text.delta\",\"delta\":\".\",\"item_id\":\"rs_snJJ5EtdO4w0VFPdZ3bZPyFzxzf7QVUM\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"id\":\"rs_snJJ5EtdO4w0VFPdZ3bZPyFzxzf7QVUM\",\"summary\":[],\"type\":\"reasoning\",\"content\":[{\"text\":\"\U0001F98A\U0001F319 hello.\",\"type\":\"reasoning_text\"}],\"encrypted_content\":\"\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_tDwY2KFMJncI9K4u1AErv2UBN7rkEYJz\",\"object\":\"response\",\"created_at\":1798988038,\"status\":\"completed\",\"model\":\"smol\",\"output\":[{\"id\":\"rs_snJJ5EtdO4w0VFPdZ3bZPyFzxzf7QVUM\",\"summary\":[],\"type\":\"reasoning\",\"content\":[{\"text\":\"\U0001F98A\U0001F319 hello.\",\"type\":\"reasoning_text\"}],\"encrypted_content\":\"\"}],\"usage\":{\"input_tokens\":62,\"output_tokens\":9,\"total_tokens\":71,\"input_tokens_details\":{\"cached_tokens\":42}}}}\n\n"
    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - "{\"timing\":{\"total\":5.315,\"first_delta\":4.988},\"expectation\":{\"model\":\"kimi-k3.1-pro\",\"verbatim\":\"\U0001F98A\U0001F319 hello\"}}"
    status:
      code: 200
      message: ''
