version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}}}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912838,"error":null,"frequency_penalty":0,"id":"resp_208958","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798912838,"error":null,"frequency_penalty":0,"id":"resp_208958","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_126268","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"You","item_id":"rs_126268","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" can","item_id":"rs_126268","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" try","item_id":"rs_126268","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" again","item_id":"rs_126268","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_126268","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" please","item_id":"rs_126268","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_126268","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" I","item_id":"rs_126268","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"'m","item_id":"rs_126268","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" afraid","item_id":"rs_126268","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" my","item_id":"rs_126268","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ability","item_id":"rs_126268","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_126268","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" respond","item_id":"rs_126268","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_126268","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" not","item_id":"rs_126268","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" well","item_id":"rs_126268","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_126268","output_index":0,"sequence_number":20,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"suited","item_id":"rs_126268","output_index":0,"sequence_number":21,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" for","item_id":"rs_126268","output_index":0,"sequence_number":22,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" conversations","item_id":"rs_126268","output_index":0,"sequence_number":23,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" like","item_id":"rs_126268","output_index":0,"sequence_number":24,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" that","item_id":"rs_126268","output_index":0,"sequence_number":25,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_126268","output_index":0,"sequence_number":26,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" However","item_id":"rs_126268","output_index":0,"sequence_number":27,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_126268","output_index":0,"sequence_number":28,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" if","item_id":"rs_126268","output_index":0,"sequence_number":29,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_126268","output_index":0,"sequence_number":30,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" have","item_id":"rs_126268","output_index":0,"sequence_number":31,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_126268","output_index":0,"sequence_number":32,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" specific","item_id":"rs_126268","output_index":0,"sequence_number":33,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" language","item_id":"rs_126268","output_index":0,"sequence_number":34,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_126268","output_index":0,"sequence_number":35,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" dialect","item_id":"rs_126268","output_index":0,"sequence_number":36,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_126268","output_index":0,"sequence_number":37,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"'d","item_id":"rs_126268","output_index":0,"sequence_number":38,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" like","item_id":"rs_126268","output_index":0,"sequence_number":39,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" me","item_id":"rs_126268","output_index":0,"sequence_number":40,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_126268","output_index":0,"sequence_number":41,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" speak","item_id":"rs_126268","output_index":0,"sequence_number":42,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" from","item_id":"rs_126268","output_index":0,"sequence_number":43,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_126268","output_index":0,"sequence_number":44,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" feel","item_id":"rs_126268","output_index":0,"sequence_number":45,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" free","item_id":"rs_126268","output_index":0,"sequence_number":46,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_126268","output_index":0,"sequence_number":47,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ask","item_id":"rs_126268","output_index":0,"sequence_number":48,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" me","item_id":"rs_126268","output_index":0,"sequence_number":49,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_126268","output_index":0,"sequence_number":50,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\u003c/thought","item_id":"rs_126268","output_index":0,"sequence_number":51,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\u003e","item_id":"rs_126268","output_index":0,"sequence_number":52,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" You","item_id":"rs_126268","output_index":0,"sequence_number":53,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" can","item_id":"rs_126268","output_index":0,"sequence_number":54,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" say","item_id":"rs_126268","output_index":0,"sequence_number":55,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" hello","item_id":"rs_126268","output_index":0,"sequence_number":56,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_126268","output_index":0,"sequence_number":57,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_126268","output_index":0,"sequence_number":58,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" English","item_id":"rs_126268","output_index":0,"sequence_number":59,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" language","item_id":"rs_126268","output_index":0,"sequence_number":60,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" by","item_id":"rs_126268","output_index":0,"sequence_number":61,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" saying","item_id":"rs_126268","output_index":0,"sequence_number":62,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_126268","output_index":0,"sequence_number":63,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" \"","item_id":"rs_126268","output_index":0,"sequence_number":64,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Hello","item_id":"rs_126268","output_index":0,"sequence_number":65,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\"","item_id":"rs_126268","output_index":0,"sequence_number":66,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_126268","output_index":0,"sequence_number":67,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" yourself","item_id":"rs_126268","output_index":0,"sequence_number":68,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_126268","output_index":0,"sequence_number":69,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" repeating","item_id":"rs_126268","output_index":0,"sequence_number":70,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" it","item_id":"rs_126268","output_index":0,"sequence_number":71,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" out","item_id":"rs_126268","output_index":0,"sequence_number":72,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" loud","item_id":"rs_126268","output_index":0,"sequence_number":73,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_126268","output_index":0,"sequence_number":74,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_126268","output_index":0,"sequence_number":75,"summary_index":0,"text":"You can try again, please. I'm afraid my ability to respond is not well-suited for conversations like that. However, if you have a specific language or dialect you'd like me to speak from, feel free to ask me.\u003c/thought\u003e You can say hello in the English language by saying, \"Hello\" to yourself or repeating it out loud.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"You can try again, please. I'm afraid my ability to respond is not well-suited for conversations like that. However, if you have a specific language or dialect you'd like me to speak from, feel free to ask me.\u003c/thought\u003e You can say hello in the English language by saying, \"Hello\" to yourself or repeating it out loud.","id":"rs_126268","summary":[{"text":"You can try again, please. I'm afraid my ability to respond is not well-suited for conversations like that. However, if you have a specific language or dialect you'd like me to speak from, feel free to ask me.\u003c/thought\u003e You can say hello in the English language by saying, \"Hello\" to yourself or repeating it out loud.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":76,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798912840,"created_at":1798912840,"error":null,"frequency_penalty":0,"id":"resp_208958","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"You can try again, please. I'm afraid my ability to respond is not well-suited for conversations like that. However, if you have a specific language or dialect you'd like me to speak from, feel free to ask me.\u003c/thought\u003e You can say hello in the English language by saying, \"Hello\" to yourself or repeating it out loud.","id":"rs_126268","summary":[{"text":"You can try again, please. I'm afraid my ability to respond is not well-suited for conversations like that. However, if you have a specific language or dialect you'd like me to speak from, feel free to ask me.\u003c/thought\u003e You can say hello in the English language by saying, \"Hello\" to yourself or repeating it out loud.","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":86,"input_tokens_details":{"cached_tokens":0},"output_tokens":74,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":160}},"sequence_number":77,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.492,"first_delta":0.377},"expectation":{"model":"kimi-k3.1-pro","about":"a text.format with only a schema"}}'
    status:
      code: 200
      message: ''
...
