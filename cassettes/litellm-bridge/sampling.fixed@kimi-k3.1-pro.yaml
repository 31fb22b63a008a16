version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"temperature":1,"top_p":0.95}'
  response:
    body:
      string: '{"id":"resp_F-bED7yHaHE5YxyIe-TJ69TAfIr6nQrkSSiY5lwl5y_gRw5t6zNWoEtCogozl0SKbVMS5qLg949PD1wFOzBqRPm-uJQatw3kYTH5YzIXtKkJuITpyEWRNuXMEB3Stxgf5usUYcd_IEa8UVASm_MSqLx_RtOiYVt41X2fhjehBJ5Nxb6euZfn-mmAzPVD_m6jgeG-t1mPCa9y4xv3IWJUqpqH5b3xTv2AosZnvKWfOInR1iyUmdt40P7kV_d5qdvodhCntMtSio8pdbWsGl2V0Z77wv6hawKxBa5Pt6XPGH488qsttZ303XkYL_1VTnfWUpNXeaUTWTa_NNPDgwzlyAhbUITNc5jqp0rByluLjYMbB5YJaGSBdvVfvfeIlGmde4cDGVf7IL833-Y9e2UM8S1CDYUP19GWqWUrCKl-Stcd_I1sCo9-blnd0znqnA==","created_at":1798988532,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_dbb9adfb-1e8b-4406-bcd2-736ea03f0c89","status":"completed","role":"assistant","content":[{"type":"output_text","text":"That''s right.","annotations":[]}],"phase":null},{"type":"message","id":"msg_8a911551-79b6-4785-becd-d57b30fed07d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":5,"output_tokens_details":null,"total_tokens":62,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.478},"expectation":{"model":"kimi-k3.1-pro","about":"temperature and top_p"}}'
    status:
      code: 200
      message: ''
