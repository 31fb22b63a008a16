version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"北京の今日の天気を調べてください。","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"function","name":"get_weather","description":"指定した都市の天気を取得","parameters":{"type":"object","properties":{"city":{"type":"string","description":"都市名"}},"required":["city"]}}]}'
  response:
    body:
      string: '{"id":"resp_w-4qT6tqMp1nofA4QRc0oVIrt_1ttHSbUSC407U3YWKZtruPiy6eHrg2TMtzLhPdSnHMFnGgCVs2NY4KIZedcC6Tq6_4owNH-hTC8Zgkpj1Xb7DzUB0dXvkNEAPj5iGdgkyfzFAm92zY8KhVpjJRLY-GnTCu7l0HIWg1LWR-ouzwzqmSbbue9b1e1xxQi9Zke5r8v7jnyjNYgjhC9bdDbw6Dpn2wreeAnm7yPsYW1Kx-0eqtaNbmQG6P-bS3EIyb3UCo620wtIumZ5EdTVY0YzKGQFi3-wulwY2rXAiMOgYMBFL5MrTgi2RVm90qGNcBAn5E_EInEmMG7b74B28RTAhCJyw2gBFZr2WnHpdCNqvrJW6LtyT4HrPvdrsSmVlunepEAWFe_uVWkN0FWg5h3J0UDHGISGZiWCQmwJN-","created_at":1799404470,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_af0469e825e28282e05e6ea3","summary":[{"text":"Musing kimi sim and how to me to think about user user and how answer wants user the wants it me what wants and user let wants answer about user it it the answer to me what well answer how check think it best me","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_3f86d132bef61bc1dc582338","content":[{"annotations":[],"text":"Hello!","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"都市名"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"指定した都市の天気を取得","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":42,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":62,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":45,"text_tokens":null},"total_tokens":104,"cost":null},"user":null,"store":false,"completed_at":1799404470,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.114},"sender":"suite","probe":{"about":"the page''s own example","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404470.254,"conversation":"kcmdhlpleaid"}'
    status:
      code: 200
      message: ''
