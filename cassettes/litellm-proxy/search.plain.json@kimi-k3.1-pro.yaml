version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"id":"resp_hkrmY-opHllwEQSts3h2HkIzY1d9jKWKnHbZ8MSKr5cjR-Dn5aJslGxtnSdRfX5H_1Dmgxj8Gdh0caV1Zwp4EJpy0TP6slze7ibpeOM5_8N8PPAStI5Jz7wjEaJDfRgksngIpsLxIpmIXoZY1Dc1gWi1jm_ZGE1Kh8S0eU11EG3sT-t-FuJpXNcWvxAPeLUX2CV4NUR5oXy--LFWlUdv9XecFZD-JICLyuSvYV2hMoVoJ8K_Bf3UXLVsASIhqlm7K7haR84RNBDI-LS5YjDObBhtV_yryfF-c8SbkYuFU3MYeTS_8G6A2iMNYke3FV_ZS09F2EkVICBgI00jC4cOqWnVXLtVr_aYHofzKANUmzEWJGrFLNmC4VTkdPd-L2qOU4F9tiUMhWqnwJ0OD9dqoJsk_g4IhMvdDKbRfKME","created_at":1799404458,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"ws_e3ce02e5d04c3c9dd03d0af7","action":{"type":"search","queries":null,"query":"Use web search to find the official Kimi homepage, and give only its address.","sources":null},"status":"completed","type":"web_search_call","results":null},{"id":"rs_561ced2b826d888d2b3a7d9a","summary":[{"text":"Musing kimi sim and how what how to me think answer to me then well best it me what it best and it well the wants answer about how the check the well think about it it about the and well think check let to about and the and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_b5173ac563eade2b5e635f2b","content":[{"annotations":[],"text":"Here is what I can tell you.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":null,"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":24,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":72,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":49,"text_tokens":null},"total_tokens":96,"cost":null},"user":null,"store":false,"completed_at":1799404458,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.082},"sender":"suite","probe":{"about":"the web_search tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404458.417,"conversation":"kcmnnddglmgk"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Use web search to find the official Kimi homepage, and give only its address."},{"id":"ws_e3ce02e5d04c3c9dd03d0af7","action":{"type":"search","queries":null,"query":"Use web search to find the official Kimi homepage, and give only its address.","sources":null},"status":"completed","type":"web_search_call","results":null},{"id":"rs_561ced2b826d888d2b3a7d9a","summary":[{"text":"Musing kimi sim and how what how to me think answer to me then well best it me what it best and it well the wants answer about how the check the well think about it it about the and well think check let to about and the and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_b5173ac563eade2b5e635f2b","content":[{"annotations":[],"text":"Here is what I can tell you.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"id":"resp_6-iqCl-7Fe3CUYplxytrxdVrt_sDleJJAB4EqM0aonQMmaXDmUBtf5FapU-CUk974P2xB5UVm8Bzagr4iyMoAYIrke1fY3scPjLF8jSZgLf0ia0FJit18HD6rQlArXMQVBUUlsNk6vmTAwDWpXYCiX3X89ODwQPX-Ja4pZ797TvDxNJ9jWzrNrOQ4SpC9YvjSZ7K3101ChHRF5uG-b_KRImfOoq09Zo7zS5jenw-qYWtJhiKkEbkDmm8CllqcaNNxHqlsblxDIfppQlWYbrvup6TclDEk8NZhvfTWPnOiwVJXoV17iCtQL3WM-DkYqTfPbKYnUcwti_vdQVUTEvY4lmbJ_RrOPk3VHCMVNBACT3W9NfNXJl7GXRXCRssf1c8VXuIkMiGYQnapPX4D4IuRuouSXt6ZH10KlFQSDaO","created_at":1799404458,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_ee067e7c8e7de4966f912204","summary":[{"text":"Musing kimi sim think the user and answer best me me well me user me well","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":null,"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":93,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":112,"cost":null},"user":null,"store":false,"completed_at":1799404458,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.099},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404458.524,"conversation":"kcmnnddglmgk"}'
    status:
      code: 200
      message: ''
