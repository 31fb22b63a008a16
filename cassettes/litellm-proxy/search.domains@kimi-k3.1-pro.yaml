version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search","filters":{"allowed_domains":["wikipedia.org"]}}],"include":["web_search_call.action.sources"]}'
  response:
    body:
      string: '{"id":"resp_i2nYcsXKxaMh4Wg_lH2i4T9KjCPhSBwUXfZxoVat66f0e6VJt4aH5I-CSi9d-BMsZCH7L4PIKC9uHOB0thfUoiyKcL6ww4rebkh-ULTMXmVPe9PnaGatgY97kuD1tUr9dvp_ukf-qY39qC7JtIXoxnODkKeLdd_ISBonJVrT4qNhhZCoxJx4vV1HuFlBfQExjAVm-KynTuvZ9JaMsLLXFNyRGraCyWh4GIQclh6pmXyOWpJnCbqiBTeRx1-3NO8BdaxfVthqu2xyOj4H0x1J6i2-1ekG-YFBM5HBmvVvPkedCLp_ycqYpetAXDbFpUhhBmJ3kUopI2VUqBtV1KQ9GX2VhFMWzYyRZ3UkqVrxG0bMLYYJDS5EKac8eRZLHlkUlv4N_sD5Pynv3ZgU6vVRT7EjQLMAjVnDGT9k6G8G","created_at":1799404492,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"ws_8597b6936ded45c2ba0ebcdb","action":{"type":"search","queries":null,"query":"Use web search to find the official Kimi homepage, and give only its address.","sources":[{"type":"url","url":"https://wikipedia.org/page","title":"A page"}]},"status":"completed","type":"web_search_call","results":null},{"id":"rs_07547a04bbdc926f8ba9b794","summary":[{"text":"Musing kimi sim well it me to and best wants and let how wants me think wants well about me think to best it let and then answer about how answer it think me answer wants check how me how answer check wants user well to me how and then check to well what best about it best it answer","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_1f3c3be8f523f7404db4b0ed","content":[{"annotations":[],"text":"Here is what I can tell you.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":{"allowed_domains":["wikipedia.org"]},"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":32,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":83,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":60,"text_tokens":null},"total_tokens":115,"cost":null},"user":null,"store":false,"completed_at":1799404492,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.2},"sender":"suite","probe":{"about":"web_search with allowed_domains","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404492.406,"conversation":"kcmlijoffdga"}'
    status:
      code: 200
      message: ''
