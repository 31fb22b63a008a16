version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_BIsNaAJO3rDr0ddkAut9ozQZCFZ4NzKDFTD_TzCAAXOwEtMxvEvDzIz_YHFHl4vwT1f9AvvgjRVWPWjXFP7HI2ZDHE5aEV7E0BMEr-Pmdmvh5z5eeInHOQzcuX1DZah6IIqT0zMS1sw6wHOEopdZG189ENeS8ShJy6KVOPRP-33zjCPSTLUh7vIp-Ykg_eIi80E9Q4N6Bj0w8FZCpmKVq9vZKlaU5Kv6DXbYGXfKTRZXC7JfXoCASua3rRKf0X6zxCSVCoFSzjREJ3obgKFaMaG40WItybxXBfl0ZMkwVUEbOFcsCZ8GaUFG-8XXsY_lIzXOnWvEOrnel-c2FKiyo_MK1daJKL-7OrQQOKEEQ8a1kZLy6agVyRz0BrE3AydTN9eYLyrEtq5_-K8vP8seeJsENk0aNSo-r7Ghld2C","created_at":1799404462,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_2d48cc419781ebfba40ea53c","summary":[{"text":"Musing kimi sim best and to let let well well it it the it about it what to let what and what how then the me then and answer then me what what best user then to user me best let about then well to think me what check let user the to best well think let answer about how","type":"summary_text"}],"type":"reasoning","status":"completed"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n","name":"apply_patch","type":"custom_tool_call","id":"ctc_697a7be58ac6fdaf641c611b","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":80,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":100,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":60,"text_tokens":null},"total_tokens":180,"cost":null},"user":null,"store":false,"completed_at":1799404462,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.079},"sender":"suite","probe":{"about":"the apply_patch tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404462.014,"conversation":"kcmbillndflb"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"id":"rs_2d48cc419781ebfba40ea53c","summary":[{"text":"Musing kimi sim best and to let let well well it it the it about it what to let what and what how then the me then and answer then me what what best user then to user me best let about then well to think me what check let user the to best well think let answer about how","type":"summary_text"}],"type":"reasoning","status":"completed"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n","name":"apply_patch","type":"custom_tool_call","id":"ctc_697a7be58ac6fdaf641c611b","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"custom_tool_call_output","call_id":"apply_patch_0","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp__evQ2_m9PQQM-mDEwXm8XDIP_UIaq1NqACXI4zqK4cEDl9vIEzjeB988UBhExt4Q9RJ8Vp57_cXCf64biGHsQJbl9lVmy5hI0RLR19dxekIWhxJ5NycTT7c08k30O0D2VazE1ZrvGVUk3kne_cfX3psSspZAdq5pwsMmpLe4h1sN6WC0-wYN_E1TxTztaliPFVp-qE9suXykCCjOECuKIvlajfKmsAbNWf1dPWztm4mPM8vzeLJoEmjE5umEElmUOnD5R04h9QRlaMH52RVB_JzgyM8AWOVsJbJgRZ_TFtRBQeBZI5tykxozt_Uvo71l1h6GgviLLARRbD5VN-BUl-gKpGIWG1tGfg_3hzhvwn2haYpUQnDS1c7StMoYoZQKrgeorWJ7nEEaecqNm7Rn090L4DXjGLzx9RHMALmy","created_at":1799404462,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_30d9a9d976f325d89afa9fc4","summary":[{"text":"Musing kimi sim the about well it and best answer what to best check wants about","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":164,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":183,"cost":null},"user":null,"store":false,"completed_at":1799404462,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.096},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404462.107,"conversation":"kcmbillndflb"}'
    status:
      code: 200
      message: ''
