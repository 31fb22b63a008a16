version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"kcmmmgedbkca Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_05b4b85f752745ffb83d3e0426556848","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_fe18a03093034bb3903830de0929057c","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Musing kimi sim and answer check how about","item_id":"rs_fe18a03093034bb3903830de0929057c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" wants wants user wants how me then about","item_id":"rs_fe18a03093034bb3903830de0929057c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" it what answer me then user wants then","item_id":"rs_fe18a03093034bb3903830de0929057c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the let answer well and let wants answer","item_id":"rs_fe18a03093034bb3903830de0929057c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" wants wants best then about wants and wants","item_id":"rs_fe18a03093034bb3903830de0929057c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to well","item_id":"rs_fe18a03093034bb3903830de0929057c","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_41d8162524be4d06ad2c31d1ea87f17e","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"OK","item_id":"msg_41d8162524be4d06ad2c31d1ea87f17e","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_fe18a03093034bb3903830de0929057c","summary":[{"text":"Musing kimi sim and answer check how about wants wants user wants how me then about it what answer me then user wants then the let answer well and let wants answer wants wants best then about wants and wants to well","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"OK","type":"output_text"}],"id":"msg_41d8162524be4d06ad2c31d1ea87f17e","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_05b4b85f752745ffb83d3e0426556848","model":"kimi-k3.1-pro","output":[{"id":"rs_fe18a03093034bb3903830de0929057c","summary":[{"text":"Musing kimi sim and answer check how about wants wants user wants how me then about it what answer me then user wants then the let answer well and let wants answer wants wants best then about wants and wants to well","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"OK","type":"output_text"}],"id":"msg_41d8162524be4d06ad2c31d1ea87f17e","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":6,"input_tokens_details":{"cached_tokens":0},"output_tokens":58,"total_tokens":64}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.088,"first_delta":0.088},"sender":"suite","probe":{"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327351.103,"conversation":"kcmmmgedbkca"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":1024,"messages":[{"content":"kcmmmgedbkca Reply with OK.","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true}}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim and answer check how about"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" wants wants user wants how me then about"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" it what answer me then user wants then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" the let answer well and let wants answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" wants wants best then about wants and wants"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" to well"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"OK"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":6,"completion_tokens":58,"total_tokens":64,"completion_tokens_details":{"reasoning_tokens":42},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-9079002d5093c08aed2d0a58","object":"chat.completion.chunk","created":1799327351,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":6,"completion_tokens":58,"total_tokens":64,"completion_tokens_details":{"reasoning_tokens":42},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327351.135,"conversation":"kcmmmgedbkca"}'
    status:
      code: 200
      message: ''
...
