version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.04},"expectation":{"model":"kimi-k3.1-pro","about":"a missing key","unauthorised":true,"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.021},"expectation":{"model":"kimi-k3.1-pro","about":"a missing key","unauthorised":true,"outage":"retried"}}'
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
      string: '{"id":"resp_ci2sIsNKiZ8cZKWp_LUeXehExvbua8EJslxjyy4Hpxqlzi9TviEs3s_85EzAUwQHU5G5RnK7Vgp84uETE6JOBZWPPBElgjWURoR1CGu_wmafU9a1zkja9ui9t00sPNC79CsH_rsjvOGe9oW-0Z110KUhQL3-AJgQCUODt_iueliOJL3xuk9C7--IAcojwSfRIcx_NCv9CAu4Y_P__2932vICFyujEurDgB_iMe35mpqWlIwQ9VAAComWvbz82PgAMYUdVkrt9EcR3yxghhlPNz0niTniQBKfFeXvbb3fQXL9hGr706xreKo4CfPiFqCfA37oPKl4-7uVzzXUxc6yex8USNnSx-SzvkNsf8Ef00h3ZQzqysWWyxOrSy4pXY12qefRJju4HFJrSfTgRJcGvTmyylHXMsRDH7dRvvDikX35jyua9Rr8JSlyWcCl5g==","created_at":1798988425,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_c70d840e-a10f-402c-a25f-abe48cf5d90a","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_65daf60b-9973-47e1-9506-d9c3bdcd002e","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.715},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.022},"expectation":{"model":"kimi-k3.1-pro","about":"a missing key","unauthorised":true,"outage":"persistent"}}'
    status:
      code: 500
      message: ''
