version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_aLnCRYuk0svDzvjzKcx-cUzBg-mxJTeyB6M7fE9FeIO_korRQ8eOKO7EAEbSkddBFV4qrNFZXjYPZs51JbuWNP8HhlRIRh2WpLu0coTc6FC8Fau6K_6z09JBMCmShVLdUhOS5uK-yWQ4VTqUBUNtsUz65yHAdJTr218yS_YZeV0jwgjAY5E_uetPmXDTKoXKDnHlKaKSfVh1mkouf7PMBGBMQ2QO--YqS-Ppptrqf1TC0euWIUF9E7E89hCxQc0V_Ywozabra7ALzRM6_kfuBtjWPApOeKRarB6LpIDF_SdIHiWlYPLWR4o-2DX2d-DDb2nTRztL7TgxsF1B-sdR803Y8fVxj11rfxu4v5jCM241_m-c2ZmSFccAmH9-0Vns71KbYIZEueVW3LbPnz7mKBl9McZfx6-yhKsG7KZnOYmhh8x5g5ECwVpEae26Ww==","created_at":1798988525,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_dd335b07-0de6-4914-80ae-c5c5d8e12a15","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_8fc0c03d-40bb-4292-9bd7-a5afc45383e6","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":79,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":95,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.03},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
