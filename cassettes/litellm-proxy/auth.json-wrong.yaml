version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"No connected db.","type":"no_db_connection","param":null,"code":"400"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.034},"sender":"suite","probe":{"about":"a wrong key","model":"kimi-k3.1-pro","credentials":"wrong","exact_model":true},"sent_at":1799404465.947,"conversation":"kcmdmbplagmf"}'
    status:
      code: 400
      message: ''
