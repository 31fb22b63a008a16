version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"max_output_tokens": 16, "input": '
  response:
    body:
      string: '{"error":{"code":500,"message":"[json.exception.parse_error.101] parse error at line 1, column 36: syntax error while parsing value - unexpected end of input; expected ''['', ''{'', or a literal","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.003},"expectation":{"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"max_output_tokens": 16, "input": '
  response:
    body:
      string: '{"error":{"code":500,"message":"[json.exception.parse_error.101] parse error at line 1, column 36: syntax error while parsing value - unexpected end of input; expected ''['', ''{'', or a literal","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.007},"expectation":{"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"completed_at":1798987948,"created_at":1798987948,"id":"resp_qZpxzZbNO07CvnLBrc500FuOzy1kd8Jo","model":"smol","object":"response","output":[{"id":"rs_8wwS1X2K0XgbDJAse9kBN3UJByMQgXov","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_cIdlNgsYIZL8HSvnWHEdyCOkg4WIj3JG","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":16.248},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"max_output_tokens": 16, "input": '
  response:
    body:
      string: '{"error":{"code":500,"message":"[json.exception.parse_error.101] parse error at line 1, column 36: syntax error while parsing value - unexpected end of input; expected ''['', ''{'', or a literal","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.004},"expectation":{"outage":"persistent"}}'
    status:
      code: 500
      message: ''
