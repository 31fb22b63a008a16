version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_cGVHHl-WLlD30Oc1OYeQfHuyFWyjigdo3LoYVV9DUwMBjfHNPIursbWKK_pyqp8MTh4dsNXeLmwDWXetIQJaCAk_U-W7uFMIKz1P7g7Xt0HiUUlIOTMts8HvXcikj8wQYFJJVj28gtSk8IU85x_wvaJe4M2R_tJ6gqxQucg6CX3yFCCjx1ulifDCIy32uFp-dQxFfLqEKwXpGB9CNoPfbe2RF69pdU2VPmWb1b7cEt0yZSWaazajSacKY7aTqbnu1IcaA6-ifd8MqYJfBHNJe9OjC_DIpvFCA70iMTzrwMBvjRL_f3uFaucpUkfZFAMaX9Z2tRTPNe7SoP5JAXS5JCj-gjop3xTD72PMHhuSe1LS3J3pijc7QUiEu0IF6RSYah_7Pvg9MZSUTwt9pMeOwaQQii-esAxSx-QNl9nM","created_at":1799404397,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_e02a743320740bd91da64c11","summary":[{"text":"Musing kimi sim and well best let user user well about answer me then to to","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404397,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":3.741},"sender":"suite","probe":{"purpose":"first contact","model":"kimi-k3.1-pro"},"sent_at":1799404395.949,"conversation":"kcmmifplikdk"}'
    status:
      code: 200
      message: ''
