version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","max_output_tokens":16,"input":[{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"encrypted_content":null,"id":"rs_1","status":"completed"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1","status":"completed","parsed_arguments":null},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_1oFQCzgBZAKQxFMEWRPdbToTKlrbl1Rx7_Yumb5-b8kHWs5fOm3lEuLS18i9JFzIaoKhXSRewR6b9_9tkAOquAcH6R-pcJdiOY6joH6PjLri4C_yh8FAwdcy5OF6dnsBAT7VtSfVpz47Y4FSSmxiLtrCi9CszVNEbDC_xLZ-YXX-EhBc_OUN-uYCppxjbrFFGkxQIYfU69xthzPwUv7YzABHB3LnBqkR0-kuDJ_GbXdiiIOQOQW-VjXtIpO0sFn1JzFeEkr6jBoYI3wyxal7BcjS0DDkrCFEGtUcmjragUcTglkoSDSqvZaHdR46KWJMoQi39Xhk3pqTrEWmCeFdaZjLGmBiUh4KZTY4hT-3YSd1xlLWtqpvglyYPfT5dHJ1NAAR9JQD-fD7KH-BnQ92ZOl4Ry0RnqIM3ORQyUS6LadELLwOnz6Vb18HxwBwsA==","created_at":1799405414,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_1oFQCzgBZAKQxFMEWRPdbToTKlrbl1Rx7_Yumb5-b8kHWs5fOm3lEuLS18i9JFzIaoKhXSRewR6b9_9tkAOquAcH6R-pcJdiOY6joH6PjLri4C_yh8FAwdcy5OF6dnsBAT7VtSfVpz47Y4FSSmxiLtrCi9CszVNEbDC_xLZ-YXX-EhBc_OUN-uYCppxjbrFFGkxQIYfU69xthzPwUv7YzABHB3LnBqkR0-kuDJ_GbXdiiIOQOQW-VjXtIpO0sFn1JzFeEkr6jBoYI3wyxal7BcjS0DDkrCFEGtUcmjragUcTglkoSDSqvZaHdR46KWJMoQi39Xhk3pqTrEWmCeFdaZjLGmBiUh4KZTY4hT-3YSd1xlLWtqpvglyYPfT5dHJ1NAAR9JQD-fD7KH-BnQ92ZOl4Ry0RnqIM3ORQyUS6LadELLwOnz6Vb18HxwBwsA==","created_at":1799405414,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"delta":"I","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"delta":" will","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"delta":" look","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"delta":" it","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"delta":" up","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"delta":"\n","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"sequence_number":10,"summary_index":0,"text":"I will look it up.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","output_index":0,"sequence_number":11,"summary_index":0,"part":{"type":"summary_text","text":"I will look it up.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":12,"item":{"id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_1oFQCzgBZAKQxFMEWRPdbToTKlrbl1Rx7_Yumb5-b8kHWs5fOm3lEuLS18i9JFzIaoKhXSRewR6b9_9tkAOquAcH6R-pcJdiOY6joH6PjLri4C_yh8FAwdcy5OF6dnsBAT7VtSfVpz47Y4FSSmxiLtrCi9CszVNEbDC_xLZ-YXX-EhBc_OUN-uYCppxjbrFFGkxQIYfU69xthzPwUv7YzABHB3LnBqkR0-kuDJ_GbXdiiIOQOQW-VjXtIpO0sFn1JzFeEkr6jBoYI3wyxal7BcjS0DDkrCFEGtUcmjragUcTglkoSDSqvZaHdR46KWJMoQi39Xhk3pqTrEWmCeFdaZjLGmBiUh4KZTY4hT-3YSd1xlLWtqpvglyYPfT5dHJ1NAAR9JQD-fD7KH-BnQ92ZOl4Ry0RnqIM3ORQyUS6LadELLwOnz6Vb18HxwBwsA==","created_at":1799405414,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_f0bf2833-893c-4e4e-9350-d740b2312345","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"I will look it up.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"status":"incomplete","text":{},"usage":{"input_tokens":283,"input_tokens_details":{"cached_tokens":282},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":10},"total_tokens":299}},"sequence_number":13,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":8.983,"first_delta":0.948},"sender":"suite","probe":{"about":"the shape of openai-node","claim":{"type":"ClientShaped","client":"openai-node"},"model":"kimi-k3.1-pro"},"sent_at":1799405414.029,"conversation":"kcmoeofjhmie"}'
    status:
      code: 200
      message: ''
...
