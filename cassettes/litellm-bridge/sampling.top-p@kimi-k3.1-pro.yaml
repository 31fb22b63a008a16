version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"top_p":0.5}'
  response:
    body:
      string: '{"id":"resp_5fmppZ9cl-WMgV__LAJvnnrY98OOQ0MQGP7YQMM6-OYNuLq26elrwXACw6oIkDuKyqK8Oth5H6kq320MVa2Vm1ULZ31sgJAI6Nc2_3HjljIqeWNFij0VomObJF6GgR7GHWUPvRHJwqXoauNSnfqCKk9P5E6NmWyTKoRqvbgaAtT0MQ73QzuY0E2nmUyU7kwofOBv7lrkVm9EkeXCmH01r71lkx386q-8hGgR6OBnhsAmoxrO_Zyx9F56CMD0oor3_-XT45_tiNIrpkbUgpXpdDjyvumMePIMAiW3332Itdk1axx-Hsx4B6XBNhzwVxgUEXUV4rsIm-nHyFaBj7DMjmBQlc-G8PpygtNKevWVg1CCW5UFRPa6qPYkIN845vJM0ojq98IrFvCnDZBLH4OyIKhXe8CMJYRTZae-J9b1rcgc82sGJ4sTfSh2v7NHhA==","created_at":1798988532,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_e9e3d954-7306-4727-afcb-caae1b9345da","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_dd698c4c-bec6-4146-b309-86e534f879e1","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":0.5,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.697},"expectation":{"model":"kimi-k3.1-pro","about":"top_p"}}'
    status:
      code: 200
      message: ''
