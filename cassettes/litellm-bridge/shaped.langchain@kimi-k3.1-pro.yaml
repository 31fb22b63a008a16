version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"id":"rs_1","status":"in_progress"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false}],"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_qvIgZT38Ip9HHlGsJM0XCID2tqrySAfvyfRZpPQkkxUnHjqlZ4Ix-ziRDp-7WqKhWS1KGBINSVZYwfS3WLlN4bQV4fYahiSL4JG-CPQ-1hIPivI0G43V0SnST2X1TdJ0vn9jQ2MGDuzWytlTqScBQXlacUJbmGKUIcjLZdHWaTFO_hXeuaYd6AgRdP8ICDvdvZNMrtPt2d4EsoVAKajA5qEDkBizTU1RvNPUYW10q75vFryxZoTR4hp_mBHukhGwfzzS96Yv3S8lG4Jyngz2yNjMVKmi7y--CnjE-xdpVHx-IRNBkzBsguxV-ovvWj5UPVfkIPOZLJ0e5gdhSvH09UdfORwYlitSBdByX282jG0yvBzyzGp65ftKQQ36ioXJPjgiVyBO1QhDxBHAochqRjcbSrEwE-OGSw4lSwX5YVepMDGxprdPusFkGe3E-g==","created_at":1799405457,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_qvIgZT38Ip9HHlGsJM0XCID2tqrySAfvyfRZpPQkkxUnHjqlZ4Ix-ziRDp-7WqKhWS1KGBINSVZYwfS3WLlN4bQV4fYahiSL4JG-CPQ-1hIPivI0G43V0SnST2X1TdJ0vn9jQ2MGDuzWytlTqScBQXlacUJbmGKUIcjLZdHWaTFO_hXeuaYd6AgRdP8ICDvdvZNMrtPt2d4EsoVAKajA5qEDkBizTU1RvNPUYW10q75vFryxZoTR4hp_mBHukhGwfzzS96Yv3S8lG4Jyngz2yNjMVKmi7y--CnjE-xdpVHx-IRNBkzBsguxV-ovvWj5UPVfkIPOZLJ0e5gdhSvH09UdfORwYlitSBdByX282jG0yvBzyzGp65ftKQQ36ioXJPjgiVyBO1QhDxBHAochqRjcbSrEwE-OGSw4lSwX5YVepMDGxprdPusFkGe3E-g==","created_at":1799405457,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"delta":"I","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"delta":" will","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"delta":" look","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"delta":" it","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"delta":" up","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"delta":"\n","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"sequence_number":10,"summary_index":0,"text":"I will look it up.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","output_index":0,"sequence_number":11,"summary_index":0,"part":{"type":"summary_text","text":"I will look it up.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":12,"item":{"id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_qvIgZT38Ip9HHlGsJM0XCID2tqrySAfvyfRZpPQkkxUnHjqlZ4Ix-ziRDp-7WqKhWS1KGBINSVZYwfS3WLlN4bQV4fYahiSL4JG-CPQ-1hIPivI0G43V0SnST2X1TdJ0vn9jQ2MGDuzWytlTqScBQXlacUJbmGKUIcjLZdHWaTFO_hXeuaYd6AgRdP8ICDvdvZNMrtPt2d4EsoVAKajA5qEDkBizTU1RvNPUYW10q75vFryxZoTR4hp_mBHukhGwfzzS96Yv3S8lG4Jyngz2yNjMVKmi7y--CnjE-xdpVHx-IRNBkzBsguxV-ovvWj5UPVfkIPOZLJ0e5gdhSvH09UdfORwYlitSBdByX282jG0yvBzyzGp65ftKQQ36ioXJPjgiVyBO1QhDxBHAochqRjcbSrEwE-OGSw4lSwX5YVepMDGxprdPusFkGe3E-g==","created_at":1799405457,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_5f8cab34-61d8-4589-b78f-fc25d322d4cc","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"I will look it up.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"status":"incomplete","text":{},"usage":{"input_tokens":291,"input_tokens_details":{"cached_tokens":212},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":10},"total_tokens":307}},"sequence_number":13,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":16.343,"first_delta":7.943},"sender":"suite","probe":{"about":"the shape of langchain","claim":{"type":"ClientShaped","client":"langchain"},"model":"kimi-k3.1-pro"},"sent_at":1799405450.018,"conversation":"kcmpimjfbcga"}'
    status:
      code: 200
      message: ''
...
