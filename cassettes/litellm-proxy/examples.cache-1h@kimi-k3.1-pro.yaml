version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
  response:
    body:
      string: '{"id":"resp_7JC67N3GUCH28v-LDqZPQYKxLeBoRZcx31aKVA0qQsybKeC7AWTIcVn5iFSFFI-9dr_EtYdJnf6wUIJgGgB4FagZf-6LSoI8HvoYBkmkw60YwdlNR83RXN9CUke42XUF8DKZsqzq0CzZKUB8B1vyO_gR_aQoZvxgrZFiQdvESPP_8sg6f_aoU_gPmgkQ-lxiC9Xz4oJByX_4lUhTqFA-S2il1SA1Zk851sOkx0SAz8E-aFDS5ZJ4sxybvYpdAwWfLBdWUm_jWDpUx9t8ljdpL5OiQpj0-FkV8EnlcrsFSFYyPbYOCVWlfTRgqc5RJCa7_HKnJY58VjTfeWEDSS-_lfOlvIeW5SyF8U1NSDi6tNxKGssdfOMfDLMMOKa22l9f4QKJuucyRwP2Z2IcXceyxIvUQstjVtUDI0W3iLhF","created_at":1799404470,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_50eba3e33570b3ffb09aa693","summary":[{"text":"Musing kimi sim check user best user me best about then well the to think wants and best the and check let and check check let to about me it and check and check it it what best best and me the about well about me wants to and and user it let what to answer me to","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_132eb4b8c3d32915f3c6265f","content":[{"annotations":[],"text":"OK","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":74,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":58,"text_tokens":null},"total_tokens":79,"cost":null},"user":null,"store":false,"completed_at":1799404470,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.124},"sender":"suite","probe":{"about":"the page''s own example","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404470.753,"conversation":"kcmkncigekcg"}'
    status:
      code: 200
      message: ''
