version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"bridge\",\"stream\":true,\"include\":[],\"input\":[{\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"role\":\"user\"}],\"instructions\":\"Be brief.\",\"tools\":[{\"name\":\"get_weather\",\"parameters\":{\"properties\":{\"city\":{\"title\":\"City\",\"type\":\"string\"}},\"required\":[\"city\"],\"title\":\"get_weather_args\",\"type\":\"object\",\"additionalProperties\":false},\"strict\":true,\"type\":\"function\",\"description\":\"Get the current weather in one city.\"}]}"
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_VukTwqt5XFU97z0_mtowqXj50z4j1nSD-aGF0lQinN1SSn2UYXT3Qu7iRtBYKsoZQHkyKem3hqj42DQek5Mf0Ok5tILY3OxFsxwrXFZAgNhpfQbcBWBNqLbEyP_G3X4-t1p2lTaVPsSKjhrdCBuNfmGQ5cHVWvWOMQNs5V6tz-f4iu0RK4R9C7pQlJMLNLNJS5kog3VbPt5orq21gCT0Of_lfQnYJn5hyc2HziYLo-UNvpYmJEa6s-plBcQ-7Ji5yYWnJK3hZJR-Jv4rETYtHMQ_f5ILKHn9_9ihKtWB6ciyT9JaDIauk9-qYnto-Bcz9MLGgzrueBDV7V1V2EjlIr4xmEa3qb3YrYTOovuZfBXM6l4MhTOVqeVTvGF_rHoHneby4bu1fq3TIiy0WmuFQ8lBy4RktkiWN3XhbRdQbTXZMuujsRuGMKjk0IRi8A==","created_at":1799405346,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_VukTwqt5XFU97z0_mtowqXj50z4j1nSD-aGF0lQinN1SSn2UYXT3Qu7iRtBYKsoZQHkyKem3hqj42DQek5Mf0Ok5tILY3OxFsxwrXFZAgNhpfQbcBWBNqLbEyP_G3X4-t1p2lTaVPsSKjhrdCBuNfmGQ5cHVWvWOMQNs5V6tz-f4iu0RK4R9C7pQlJMLNLNJS5kog3VbPt5orq21gCT0Of_lfQnYJn5hyc2HziYLo-UNvpYmJEa6s-plBcQ-7Ji5yYWnJK3hZJR-Jv4rETYtHMQ_f5ILKHn9_9ihKtWB6ciyT9JaDIauk9-qYnto-Bcz9MLGgzrueBDV7V1V2EjlIr4xmEa3qb3YrYTOovuZfBXM6l4MhTOVqeVTvGF_rHoHneby4bu1fq3TIiy0WmuFQ8lBy4RktkiWN3XhbRdQbTXZMuujsRuGMKjk0IRi8A==","created_at":1799405346,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"delta":" greeting","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"sequence_number":9,"summary_index":0,"text":"A greeting is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A greeting is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","type":"reasoning","summary":[{"type":"summary_text","text":"A greeting is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_VukTwqt5XFU97z0_mtowqXj50z4j1nSD-aGF0lQinN1SSn2UYXT3Qu7iRtBYKsoZQHkyKem3hqj42DQek5Mf0Ok5tILY3OxFsxwrXFZAgNhpfQbcBWBNqLbEyP_G3X4-t1p2lTaVPsSKjhrdCBuNfmGQ5cHVWvWOMQNs5V6tz-f4iu0RK4R9C7pQlJMLNLNJS5kog3VbPt5orq21gCT0Of_lfQnYJn5hyc2HziYLo-UNvpYmJEa6s-plBcQ-7Ji5yYWnJK3hZJR-Jv4rETYtHMQ_f5ILKHn9_9ihKtWB6ciyT9JaDIauk9-qYnto-Bcz9MLGgzrueBDV7V1V2EjlIr4xmEa3qb3YrYTOovuZfBXM6l4MhTOVqeVTvGF_rHoHneby4bu1fq3TIiy0WmuFQ8lBy4RktkiWN3XhbRdQbTXZMuujsRuGMKjk0IRi8A==","created_at":1799405346,"instructions":"Be brief.","metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_4af633f5-b458-41e2-9f79-5382323d9bbd","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A greeting is needed.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":236,"input_tokens_details":{"cached_tokens":68},"output_tokens":10,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":5},"total_tokens":246}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":12.472,"first_delta":8.521},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405337.78,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":true,"include":[],"input":[{"content":"You must call get_weather for Paris.","role":"user"}],"instructions":"Be brief.","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_h0DAJjEHH2wnivsIAQu_8GPzN33S3VPvprFKCjIpY8iRqXECaJp0kHyiUVKYRskIuc94ZjVu1jIGOqFeSOJzCaX33auhODi4_VgfAcdYUFnHBmUYK02WQcaA8ngLIOXcviE8E8NqHw6ei8sTer_OhpoDE_KHZ8Lj5FfoRMNwpt2jlpkUTzQXwnIT5CXBkfN9djIti3C-CwxfpDwChjc5l35XauRVGKYT6VUzfgwUo3NdUlV9vwQvVWWEoS67u5OFK0jN8vW3Dyw5Pr7HHWn2AP1rj_B689jU6J7eVOKtEbq8DEKDCMAcKl3RbbCE4Rnt6MIGBV9JDUHFEWXTg-OP8XJ-k6q5i0gqh2mwr7977q4onyKLT0GPvv6ORgo3tCtKqHKzKLc-E7euiJfoPsZVXytEfTGi5J1p02sAaTy6YqWQ81RsApmVebCxYI7TPQ==","created_at":1799405357,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_h0DAJjEHH2wnivsIAQu_8GPzN33S3VPvprFKCjIpY8iRqXECaJp0kHyiUVKYRskIuc94ZjVu1jIGOqFeSOJzCaX33auhODi4_VgfAcdYUFnHBmUYK02WQcaA8ngLIOXcviE8E8NqHw6ei8sTer_OhpoDE_KHZ8Lj5FfoRMNwpt2jlpkUTzQXwnIT5CXBkfN9djIti3C-CwxfpDwChjc5l35XauRVGKYT6VUzfgwUo3NdUlV9vwQvVWWEoS67u5OFK0jN8vW3Dyw5Pr7HHWn2AP1rj_B689jU6J7eVOKtEbq8DEKDCMAcKl3RbbCE4Rnt6MIGBV9JDUHFEWXTg-OP8XJ-k6q5i0gqh2mwr7977q4onyKLT0GPvv6ORgo3tCtKqHKzKLc-E7euiJfoPsZVXytEfTGi5J1p02sAaTy6YqWQ81RsApmVebCxYI7TPQ==","created_at":1799405357,"instructions":"Be brief.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_0843d99c-8645-4df8-805e-c8454d679842","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_0843d99c-8645-4df8-805e-c8454d679842","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_0843d99c-8645-4df8-805e-c8454d679842","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_h0DAJjEHH2wnivsIAQu_8GPzN33S3VPvprFKCjIpY8iRqXECaJp0kHyiUVKYRskIuc94ZjVu1jIGOqFeSOJzCaX33auhODi4_VgfAcdYUFnHBmUYK02WQcaA8ngLIOXcviE8E8NqHw6ei8sTer_OhpoDE_KHZ8Lj5FfoRMNwpt2jlpkUTzQXwnIT5CXBkfN9djIti3C-CwxfpDwChjc5l35XauRVGKYT6VUzfgwUo3NdUlV9vwQvVWWEoS67u5OFK0jN8vW3Dyw5Pr7HHWn2AP1rj_B689jU6J7eVOKtEbq8DEKDCMAcKl3RbbCE4Rnt6MIGBV9JDUHFEWXTg-OP8XJ-k6q5i0gqh2mwr7977q4onyKLT0GPvv6ORgo3tCtKqHKzKLc-E7euiJfoPsZVXytEfTGi5J1p02sAaTy6YqWQ81RsApmVebCxYI7TPQ==","created_at":1799405357,"instructions":"Be brief.","metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_0843d99c-8645-4df8-805e-c8454d679842","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":224,"input_tokens_details":{"cached_tokens":205},"output_tokens":10,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":5},"total_tokens":234}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":11.513,"first_delta":6.635},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405350.441,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":true,"include":[],"input":[{"content":"You must call get_weather for Paris.","role":"user"},{"id":"rs_0843d99c-8645-4df8-805e-c8454d679842","type":"reasoning","content":[{"text":"A function is needed.\n","type":"output_text","annotations":[]}],"status":"completed","role":"assistant"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"instructions":"Be brief.","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - Assistant message must contain either ''content'' or ''tool_calls''!\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.435},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405361.978,"conversation":"7253e0cd7c41","client_report":{"client":"openai-agents","crash":"BadRequestError: Error code: 400 - litellm.BadRequestError: OpenAIException - Assistant message must contain either ''content'' or ''tool_calls''!\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","streamed":""}}'
    status:
      code: 400
      message: ''
...
