version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Return a JSON object with result equal to OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"text":{"format":{"type":"json_schema","name":"result","strict":true,"schema":{"type":"object","properties":{"result":{"type":"string"}},"required":["result"],"additionalProperties":false}}}}'
  response:
    body:
      string: '{"id":"resp_WB99OZw_kl4IfrXd8a9eLqzK7IpzvEvkdMqJdrh1yv4amaHTAv9jEe6tmg1dYJfczd6-2Kx9lITeNFMcElD989TVkb0y4Z1OMdnB7ettHATyQEuCllecaIckhqxO_gbFh4hW1wAUyZzmGSN_ltR807nNCB_eW_J9Db2qoKQypox_Lstku2PoeWJcCX1EZo-1m-5zLjwArCGMDRuA78l0h1Oa_ioqcdP8pYJQ6geX2dJPuWDEJRiOaY5-NtxvE8sg-d2svenra-_rDDOY6WwjzVkjVQYOYqbda9UzOonebUAVbnE323RVPgwRUHaR8iBjOLwmU3IvMC7YtwFz65CmwYSkXm896wu5rvT2g-2YaOZ9FZ7V8qDqdbVH78AUc6RKpM2wUvno5oLYm5OKvCo3_06zVNezjc2C-fdyTUJO","created_at":1799404470,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_0291e6628343a269b1fbc8ea","summary":[{"text":"Musing kimi sim what answer me check best well me well user well to answer best answer and think to it what let it user best me best the think check think about check to let wants it me what user the the to answer best to about think wants me","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_4e36b026379c43d12edf0b63","content":[{"annotations":[],"text":"{\"result\":\"OK\"}","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"result","schema":{"type":"object","properties":{"result":{"type":"string"}},"required":["result"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":null,"usage":{"input_tokens":11,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":71,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":51,"text_tokens":null},"total_tokens":82,"cost":null},"user":null,"store":false,"completed_at":1799404470,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.139},"sender":"suite","probe":{"about":"the page''s own example","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404470.6,"conversation":"kcmdpmeplhec"}'
    status:
      code: 200
      message: ''
