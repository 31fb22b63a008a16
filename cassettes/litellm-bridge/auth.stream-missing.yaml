version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.022},"expectation":{"model":"kimi-k3.1-pro","about":"a missing key","unauthorised":true,"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.025},"expectation":{"model":"kimi-k3.1-pro","about":"a missing key","unauthorised":true,"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_sZXo38DCr5P-QSOWFTgNrJIXZ8hWMtinqvBY8NUO7MXU8DNrRBKDmHHB5OKVRIo3O7TjkNs-bO_tV08K1GBQG39hChiaOpKdCBw8-2K0qrqHttX-W4aTAmv6NWUtb6Sm48oMrFCJQEE4XnOGXLH-B0_0cxzpw9TNJodX5OhS5x3gHRr1GCwcvIOrxPk0q5QqS5cXmZTOR0buu3DfdZOnK9whTPjfLKDjm3Hrexvwu8Hngi5EIcnv_JrP1jTAAWRbWO2Ple-qNZfZ6Mzc8Rfe4WxYMwy7Dihc6AngXYVzTwDsvT0MjZS8pFaWcU7b9yKqzcV2_4rBFv40JrhuM1kPb4uGP5YPMCwrcNnHyYGH8n0SJggw_Zu3qs7LZyAgIEqMogfsEAD7v1UtYdB73gEvPdW_XLgpo79-ndMkTFDkA9_r9PLVkETkTPBhKlXieA==","created_at":1798988426,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_7276dfea-4d49-42f2-85fb-a5b6fcbac929","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_58734e3c-e0ca-421b-8d0f-555c893594e1","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.108},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.02},"expectation":{"model":"kimi-k3.1-pro","about":"a missing key","unauthorised":true,"outage":"persistent"}}'
    status:
      code: 500
      message: ''
