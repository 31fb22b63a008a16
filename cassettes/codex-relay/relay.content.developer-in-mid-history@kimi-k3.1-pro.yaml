version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Hello. kcmdfopnmaha"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Greet. kcmdfopnmaha"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello! kcmdfopnmaha"}]},{"role":"developer","content":"From now on, answer in French. kcmdfopnmaha"},{"role":"user","content":"Go on. kcmdfopnmaha"}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true,"instructions":"Be brief. kcmdfopnmaha"}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_754774815b524d83888aa1e238ee92a0","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_8082969990f14dddb040a557801a4f0a","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Musing kimi sim","item_id":"rs_8082969990f14dddb040a557801a4f0a","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" about answer about","item_id":"rs_8082969990f14dddb040a557801a4f0a","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" best to check","item_id":"rs_8082969990f14dddb040a557801a4f0a","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" well what answer","item_id":"rs_8082969990f14dddb040a557801a4f0a","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_15f3758364a545dfa8452f3cd85faa7f","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"Oui","item_id":"msg_15f3758364a545dfa8452f3cd85faa7f","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":".","item_id":"msg_15f3758364a545dfa8452f3cd85faa7f","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" kcmdfopn","item_id":"msg_15f3758364a545dfa8452f3cd85faa7f","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"maha","item_id":"msg_15f3758364a545dfa8452f3cd85faa7f","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_8082969990f14dddb040a557801a4f0a","summary":[{"text":"Musing kimi sim about answer about best to check well what answer","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"Oui. kcmdfopnmaha","type":"output_text"}],"id":"msg_15f3758364a545dfa8452f3cd85faa7f","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_754774815b524d83888aa1e238ee92a0","model":"kimi-k3.1-pro","output":[{"id":"rs_8082969990f14dddb040a557801a4f0a","summary":[{"text":"Musing kimi sim about answer about best to check well what answer","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"Oui. kcmdfopnmaha","type":"output_text"}],"id":"msg_15f3758364a545dfa8452f3cd85faa7f","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":23,"input_tokens_details":{"cached_tokens":0},"output_tokens":30,"total_tokens":53}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.074,"first_delta":0.074},"sender":"suite","probe":{"about":"a developer message in mid-history","claim":{"type":"Scripted","marker":"kcmdfopnmaha"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327350.857,"conversation":"kcmdfopnmaha"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"From now on, answer in French. kcmdfopnmaha","role":"system"},{"content":"Hello. kcmdfopnmaha","role":"user"},{"content":"Hello! kcmdfopnmaha","role":"assistant"},{"content":"Go on. kcmdfopnmaha","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true}}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" about answer about"},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" best to check"},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" well what answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"Oui"},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmdfopn"},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"maha"},"finish_reason":null}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":23,"completion_tokens":30,"total_tokens":53,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-abab379f0f804455bf4355fa","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":23,"completion_tokens":30,"total_tokens":53,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327350.881,"conversation":"kcmdfopnmaha"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Hello. kcmdfopnmaha"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Greet. kcmdfopnmaha"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello! kcmdfopnmaha"}]},{"role":"developer","content":"From now on, answer in French. kcmdfopnmaha"},{"role":"user","content":"Go on. kcmdfopnmaha"}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false,"instructions":"Be brief. kcmdfopnmaha"}'
  response:
    body:
      string: '{"id":"resp_ba173d6bf12648aea3d97a01ff25bd8f","object":"response","model":"kimi-k3.1-pro","output":[{"id":"rs_51585fe597444cf1b2a4af8829bf60b6","summary":[{"text":"Musing kimi sim to answer user wants user and best well think","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"Oui. kcmdfopnmaha","type":"output_text"}],"role":"assistant","type":"message"}],"usage":{"input_tokens":23,"output_tokens":30,"total_tokens":53,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.065},"sender":"suite","probe":{"about":"a developer message in mid-history","claim":{"type":"Scripted","marker":"kcmdfopnmaha"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327350.96,"conversation":"kcmdfopnmaha"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"From now on, answer in French. kcmdfopnmaha","role":"system"},{"content":"Hello. kcmdfopnmaha","role":"user"},{"content":"Hello! kcmdfopnmaha","role":"assistant"},{"content":"Go on. kcmdfopnmaha","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false}'
  response:
    body:
      string: '{"id":"chatcmpl-f7f75d7eaa2c6855b9779ff5","object":"chat.completion","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"message":{"role":"assistant","content":"Oui. kcmdfopnmaha","reasoning_content":"Musing kimi sim to answer user wants user and best well think"},"finish_reason":"stop"}],"usage":{"prompt_tokens":23,"completion_tokens":30,"total_tokens":53,"completion_tokens_details":{"reasoning_tokens":12}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327350.987,"conversation":"kcmdfopnmaha"}'
    status:
      code: 200
      message: ''
...
