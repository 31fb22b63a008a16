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
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.156},"sender":"suite","probe":{"about":"a missing key","model":"kimi-k3.1-pro","credentials":"missing","exact_model":true},"sent_at":1799404465.285,"conversation":"kcmiddeamikh"}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.117},"sender":"suite","probe":{"about":"a missing key","model":"kimi-k3.1-pro","credentials":"missing","exact_model":true},"sent_at":1799404465.55,"conversation":"kcmiddeamikh"}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_MJI4NOnoH_MMXebVuGqsred_nQi-OZH6e77K6J6Vb5GfWVY1_E0ayDo7J7XAFh4gmon1HHBr217NfymnPZ58nowk-3S_Wi93s7pqxZ8_nihDQm2ZDe_ueGW5HUN2OfYTtEcskYWqLjyUAcByfuNucF0v47Xa8PhhMO0DwVDxmzmEgKeonCGUD718CulMI5gZlNJF55h4s2pqZXYN58bkXkk32ksyZL55i5w6pXw4LC1a5TvmqXImpOoJkfKIgn8yHcCGcwS6T6eTYNVyO80lc1fGbds4z37UuUGJAZ4ZTdnloCvwFHQoba4QSln1zfaDAIJ7XHHyNiaLkBD5tCDxZ-pcMKRo6Sf4KsPifS9F7y1qTyMiYpgCq6vwSnjTJM_VGnESqKnYLUOYkfPWZWxTyKXJzDDeycYX9LH-R71i","created_at":1799404465,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_54e5a42bd9e137624e897c81","summary":[{"text":"Musing kimi sim think the the me best to and then let best about best it","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404465,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.111},"sender":"suite","probe":{"purpose":"health check","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404465.671,"conversation":"kcmiddeamikh"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: Internal Server Error
    headers:
      content-type:
      - text/plain; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.132},"sender":"suite","probe":{"about":"a missing key","model":"kimi-k3.1-pro","credentials":"missing","confirms":true,"exact_model":true},"sent_at":1799404465.803,"conversation":"kcmiddeamikh"}'
    status:
      code: 500
      message: ''
