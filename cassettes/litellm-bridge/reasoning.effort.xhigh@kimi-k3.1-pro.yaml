version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"xhigh"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_upQgmNb2x3Gl5Nb7bGxrAMYPBps2YSGkWALm09l9qQkb3_MNuzBFAVsgJ1OERdGXFFT1kqezL08NxyEDijQiaU9Nj7dqTxR6tF0fHF-oFSz_uoBw71pNYuJl0DXXInqIjxeT36CDDMLX7T3Of_--xVRZVLoV_trysJvXXDqI3kI8AAKg2YwVopw08FUVh_k7y_uAfLXe7EtKE3P76dniZK6ojVysQIOQxPLw0gMAiRR8fOHhgURYgXmatfNg-qEBijT_9mDOe8uB8oR1OepMghUwrYXFcNsR3-QH8PqRLefQxWLgOVRdmXuVbYGA8lDCIpylAHJKVuWV68SUX9AyO_LpnacZLFraXcPC3rQ2EOqb2R8ZJUMhWrbCQa-Z1APsFIwMP-ZVfrupPqYNi70MK0DVjx_Co5IDnjzznlGYPgjoofNnbrQnzUelI-4TNQ==","created_at":1798988530,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_56a5d465-8a11-4d39-9a97-264facd4e298","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_a4f9cddc-bebd-4861-ab68-3a8644626dd8","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":32,"previous_response_id":null,"reasoning":{"effort":"xhigh"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":18,"output_tokens_details":null,"total_tokens":75,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.831},"expectation":{"model":"kimi-k3.1-pro","about":"the effort xhigh"}}'
    status:
      code: 200
      message: ''
