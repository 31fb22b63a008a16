version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Use web search to find the official Kimi homepage URL.","reasoning":{"effort":"low"},"max_output_tokens":1024,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"id":"resp_F0SZWIKeMnUlf9uulDuwiGGkfWg9uiZCX4Y3lQq8U4PUOmJemLQMhCBkrjUkZZR5kJtmBV0Hl4WRyuCBRbrj5YERdA0WXVJnEMt3OKFsHTNBBJlCYHulk5RBz_9Tt-ewf8Ox3pyqN3DDUTiBICl5U2llJ3rluC2PV6-DiE8IWU70pZ4wktFTVywMK7vlEinrHdKK79vqNuhHIDxk3GKtYg0qpUVMFi1w-YJ8EmKmdBKGmlw0eRQJxx2H5w8L-g4mi5rdDivYRUKwoHFqgMW0z6zr-KpLBd4SMh6xp7qEA35UQ0TaW_PxvYRXeaa1z3ECONLnstSY7mMJBuESlpoV-mr9j5Z3lnN7rTtkSDp0F0DObwmfn1g5wdIn4aaoIoSGEnYMs2IGUClKiIak1Ycj5Kmp6qw_Kdp49mre-Poc","created_at":1799404470,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"ws_5c2c79ed0857e032e778ea33","action":{"type":"search","queries":null,"query":"Use web search to find the official Kimi homepage URL.","sources":null},"status":"completed","type":"web_search_call","results":null},{"id":"rs_30cd00eff951c238badf8051","summary":[{"text":"Musing kimi sim then user answer how the and check how best what and then what me think it about about think think let best well the then it it and answer about to answer","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_84a2cf08f2e2d7d310428134","content":[{"annotations":[],"text":"Here is what I can tell you.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":null,"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":19,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":58,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":35,"text_tokens":null},"total_tokens":77,"cost":null},"user":null,"store":false,"completed_at":1799404470,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.157},"sender":"suite","probe":{"about":"the page''s own example","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404470.408,"conversation":"kcmmjmjfdmnn"}'
    status:
      code: 200
      message: ''
