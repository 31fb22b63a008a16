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
      string: "event: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"content\":[],\"id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"role\":\"assistant\",\"status\":\"in_progress\",\"type\":\"message\"}}\n\nevent: response.content_part.added\ndata: {\"type\":\"response.content_part.added\",\"item_id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"part\":{\"type\":\"output_text\",\"text\":\"\"}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"delta\":\"\U0001F98A\"}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"delta\":\"\U0001F319\"}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"delta\":\" hello\"}\n\nevent: response.output_text.done\ndata: {\"type\":\"response.output_text.done\",\"item_id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"text\":\"\U0001F98A\U0001F319 hello\"}\n\nevent: response.content_part.done\ndata: {\"type\":\"response.content_part.done\",\"item_id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"\U0001F98A\U0001F319 hello\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"status\":\"completed\",\"id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"content\":[{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"\U0001F98A\U0001F319 hello\"}],\"role\":\"assistant\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_OkOLvo4hNT5K2XfUdrIPSu1kj8bE59Ls\",\"object\":\"response\",\"created_at\":1798987656,\"status\":\"completed\",\"model\":\"smol\",\"output\":[{\"type\":\"message\",\"status\":\"completed\",\"id\":\"msg_SmaJBo4d20l8cDTWiYfsIl68V0wvyh1H\",\"content\":[{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"\U0001F98A\U0001F319 hello\"}],\"role\":\"assistant\"}],\"usage\":{\"input_tokens\":27,\"output_tokens\":8,\"total_tokens\":35,\"input_tokens_details\":{\"cached_tokens\":14}}}}\n\n"
    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - "{\"timing\":{\"total\":0.843,\"first_delta\":0.744},\"expectation\":{\"model\":\"kimi-k3.1-pro\",\"verbatim\":\"\U0001F98A\U0001F319 hello\"}}"
    status:
      code: 200
      message: ''
