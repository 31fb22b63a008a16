version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Again. kcmappgeodno"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Try 0. kcmappgeodno"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"try 0\"}"},{"type":"function_call_output","call_id":"note_0","output":"Got 0. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Try 1. kcmappgeodno"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"try 1\"}"},{"type":"function_call_output","call_id":"note_0","output":"Got 1. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Try 2. kcmappgeodno"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"try 2\"}"},{"type":"function_call_output","call_id":"note_0","output":"Got 2. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"note","description":"The tool (note) of kcmappgeodno.","parameters":{"type":"object","properties":{"text":{"type":"string"}}}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_2b1b55ea50ff43288e54b2d3758508ef","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_55490e0440804f779169bab7d5dde624","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Musing kimi sim","item_id":"rs_55490e0440804f779169bab7d5dde624","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" how think it","item_id":"rs_55490e0440804f779169bab7d5dde624","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the answer how","item_id":"rs_55490e0440804f779169bab7d5dde624","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" let let to","item_id":"rs_55490e0440804f779169bab7d5dde624","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_3dcfc31710134351a7a5dd422664fc06","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":"Done","item_id":"msg_3dcfc31710134351a7a5dd422664fc06","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":".","item_id":"msg_3dcfc31710134351a7a5dd422664fc06","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" kcmappge","item_id":"msg_3dcfc31710134351a7a5dd422664fc06","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"odno","item_id":"msg_3dcfc31710134351a7a5dd422664fc06","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_55490e0440804f779169bab7d5dde624","summary":[{"text":"Musing kimi sim how think it the answer how let let to","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"Done. kcmappgeodno","type":"output_text"}],"id":"msg_3dcfc31710134351a7a5dd422664fc06","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_2b1b55ea50ff43288e54b2d3758508ef","model":"kimi-k3.1-pro","output":[{"id":"rs_55490e0440804f779169bab7d5dde624","summary":[{"text":"Musing kimi sim how think it the answer how let let to","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"Done. kcmappgeodno","type":"output_text"}],"id":"msg_3dcfc31710134351a7a5dd422664fc06","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":97,"input_tokens_details":{"cached_tokens":0},"output_tokens":30,"total_tokens":127}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.045,"first_delta":0.045},"sender":"suite","probe":{"about":"call ids that repeat","claim":{"type":"Scripted","marker":"kcmappgeodno"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327350.69,"conversation":"kcmappgeodno"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Again. kcmappgeodno","role":"user"},{"content":null,"reasoning_content":"  \t two  spaces, a hard one, and a tab\t \nR kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"assistant","tool_calls":[{"function":{"arguments":"{\"text\":\"try 0\"}","name":"note"},"id":"note_0","type":"function"}]},{"content":"Got 0. kcmappgeodno","role":"tool","tool_call_id":"note_0"},{"content":"Again. kcmappgeodno","role":"user"},{"content":"Again. kcmappgeodno","role":"user"},{"content":"Again. kcmappgeodno","role":"user"},{"content":"Again. kcmappgeodno","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true},"tools":[{"function":{"description":"The tool (note) of kcmappgeodno.","name":"note","parameters":{"properties":{"text":{"type":"string"}},"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"Musing kimi sim"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" how think it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" the answer how"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" let let to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"Done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" kcmappge"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"odno"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"stop","usage":{"prompt_tokens":97,"completion_tokens":30,"total_tokens":127,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}]}

        data: {"id":"chatcmpl-dabe359f410dc166fd7689b3","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":97,"completion_tokens":30,"total_tokens":127,"completion_tokens_details":{"reasoning_tokens":12},"prompt_tokens_details":{}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327350.694,"conversation":"kcmappgeodno"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Again. kcmappgeodno"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Try 0. kcmappgeodno"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"try 0\"}"},{"type":"function_call_output","call_id":"note_0","output":"Got 0. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Try 1. kcmappgeodno"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"try 1\"}"},{"type":"function_call_output","call_id":"note_0","output":"Got 1. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"},{"type":"reasoning","summary":[{"type":"summary_text","text":"Try 2. kcmappgeodno"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"try 2\"}"},{"type":"function_call_output","call_id":"note_0","output":"Got 2. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"},{"role":"user","content":"Again. kcmappgeodno"}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"note","description":"The tool (note) of kcmappgeodno.","parameters":{"type":"object","properties":{"text":{"type":"string"}}}}]}'
  response:
    body:
      string: '{"id":"resp_4d3cd7011f2c41aea4892cb0cca1e85f","object":"response","model":"kimi-k3.1-pro","output":[{"id":"rs_48d586463cf644e797daabbb7e9547b1","summary":[{"text":"Musing kimi sim answer well best how and best user think me","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"Done. kcmappgeodno","type":"output_text"}],"role":"assistant","type":"message"}],"usage":{"input_tokens":97,"output_tokens":30,"total_tokens":127,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.033},"sender":"suite","probe":{"about":"call ids that repeat","claim":{"type":"Scripted","marker":"kcmappgeodno"},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327350.742,"conversation":"kcmappgeodno"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"Again. kcmappgeodno","role":"user"},{"content":null,"reasoning_content":"  \t two  spaces, a hard one, and a tab\t \nR kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"assistant","tool_calls":[{"function":{"arguments":"{\"text\":\"try 0\"}","name":"note"},"id":"note_0","type":"function"}]},{"content":"Got 0. kcmappgeodno","role":"tool","tool_call_id":"note_0"},{"content":"Again. kcmappgeodno","role":"user"},{"content":"Again. kcmappgeodno","role":"user"},{"content":"Again. kcmappgeodno","role":"user"},{"content":"Again. kcmappgeodno","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false,"tools":[{"function":{"description":"The tool (note) of kcmappgeodno.","name":"note","parameters":{"properties":{"text":{"type":"string"}},"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: '{"id":"chatcmpl-16251bca851b284ca5e103ea","object":"chat.completion","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"message":{"role":"assistant","content":"Done. kcmappgeodno","reasoning_content":"Musing kimi sim answer well best how and best user think me"},"finish_reason":"stop"}],"usage":{"prompt_tokens":97,"completion_tokens":30,"total_tokens":127,"completion_tokens_details":{"reasoning_tokens":12}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327350.759,"conversation":"kcmappgeodno"}'
    status:
      code: 200
      message: ''
...
