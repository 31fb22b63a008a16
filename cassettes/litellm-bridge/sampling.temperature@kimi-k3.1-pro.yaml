version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"temperature":0.5}'
  response:
    body:
      string: '{"id":"resp_CdU_QaSAjyYAXEKSTo41pwF4bALbbNgi4VWXqai1V1_xo0997dgcu3Iv1oIr768eSeT2AHLYJS1qzOFv7OLoKF_Jdq8x4Kq-8FJ1upRAmSvCVTy1GVWWkgVG9cJxa-Jj_jeuIz_kqLLe7CwiFMk8a34GihA8avCUB1Z5ZZm4Uw6sC2ewrssywmDuWZlZNeieJyiAfl40n4BxmJHQIotcJmNJdi4mfH36DOe-q0qag5ioPgoMtdbOWNJxufGeyQkFczNtB-wM1cCGE21TOTxKGP9gr07K7fXhKo9TvD2wRwlyIpThmOxoPmK3xMNx-j4eUsRdg-HiJPEAt-8VRkTroyJvTduCORUNBhk7bD51Pi1tEQE-t8VL7YS_no-rfMjuUyMhta-I0C88vaJhEKliF4vN-5dExTSUGMJlQHJBg5AnE5UpsLt5-yV3qfKmVw==","created_at":1798988531,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_42161559-487b-4935-867a-28f9969cbb4d","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of plant that grows in a bud or in a","annotations":[]}],"phase":null},{"type":"message","id":"msg_2262762a-b1f2-4f2c-8145-215ed0c472f8","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":0.5,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.76},"expectation":{"model":"kimi-k3.1-pro","about":"temperature"}}'
    status:
      code: 200
      message: ''
