version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"include\":[],\"input\":[{\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"role\":\"user\"}],\"instructions\":\"Be brief.\",\"tools\":[{\"name\":\"get_weather\",\"parameters\":{\"properties\":{\"city\":{\"title\":\"City\",\"type\":\"string\"}},\"required\":[\"city\"],\"title\":\"get_weather_args\",\"type\":\"object\",\"additionalProperties\":false},\"strict\":true,\"type\":\"function\",\"description\":\"Get the current weather in one city.\"}]}"
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_rEeJAIiQA1azLBPR9R54HmazMhPaBRJH","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_rEeJAIiQA1azLBPR9R54HmazMhPaBRJH","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" greeting","item_id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733","summary":[],"type":"reasoning","content":[{"text":"A greeting is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_rEeJAIiQA1azLBPR9R54HmazMhPaBRJH","object":"response","created_at":1799404798,"status":"completed","model":"smol","output":[{"id":"rs_QpFTxPmqY2rrws1kg9aGze0QU36eQ733","summary":[],"type":"reasoning","content":[{"text":"A greeting is needed.\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":236,"output_tokens":10,"total_tokens":246,"input_tokens_details":{"cached_tokens":68}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":37.293,"first_delta":27.474},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404761.365,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"include":[],"input":[{"content":"You must call get_weather for Paris.","role":"user"}],"instructions":"Be brief.","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_jtK5xc7TQRC7IyB4VPtJJwonNUtfLGre","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_jtK5xc7TQRC7IyB4VPtJJwonNUtfLGre","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" function","item_id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_jtK5xc7TQRC7IyB4VPtJJwonNUtfLGre","object":"response","created_at":1799404816,"status":"completed","model":"smol","output":[{"id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":224,"output_tokens":10,"total_tokens":234,"input_tokens_details":{"cached_tokens":205}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":17.53,"first_delta":11.018},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404798.722,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"include":[],"input":[{"content":"You must call get_weather for Paris.","role":"user"},{"id":"rs_8g44QaSLGCDHqfVksTQp0oiXuYF8vk9c","summary":[],"type":"reasoning","content":[{"text":"A function is needed.\n","type":"reasoning_text"}],"encrypted_content":""},{"role":"user","content":"What is the code word? Answer with that word alone."}],"instructions":"Be brief.","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"title":"City","type":"string"}},"required":["city"],"title":"get_weather_args","type":"object","additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_j5pKHknOxc3dtjA4tpOC3UI3H4Aprcpr","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_j5pKHknOxc3dtjA4tpOC3UI3H4Aprcpr","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_C7wNW6o1fnlxhydzqLdS4B0HDlEcSZ6y","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"get","item_id":"rs_C7wNW6o1fnlxhydzqLdS4B0HDlEcSZ6y"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_C7wNW6o1fnlxhydzqLdS4B0HDlEcSZ6y"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"weather","item_id":"rs_C7wNW6o1fnlxhydzqLdS4B0HDlEcSZ6y"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_C7wNW6o1fnlxhydzqLdS4B0HDlEcSZ6y","summary":[],"type":"reasoning","content":[{"text":"get_weather","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_j5pKHknOxc3dtjA4tpOC3UI3H4Aprcpr","object":"response","created_at":1799404835,"status":"completed","model":"smol","output":[{"id":"rs_C7wNW6o1fnlxhydzqLdS4B0HDlEcSZ6y","summary":[],"type":"reasoning","content":[{"text":"get_weather","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":261,"output_tokens":4,"total_tokens":265,"input_tokens_details":{"cached_tokens":229}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":19.072,"first_delta":17.036},"sender":"openai-agents","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404816.306,"conversation":"7253e0cd7c41","client_report":{"client":"openai-agents","streamed":""}}'
    status:
      code: 200
      message: ''
...
