version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987555,"error":null,"frequency_penalty":0,"id":"resp_373269","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987555,"error":null,"frequency_penalty":0,"id":"resp_373269","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_900952","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_900952","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"'m","item_id":"rs_900952","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" not","item_id":"rs_900952","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" finding","item_id":"rs_900952","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" anything","item_id":"rs_900952","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" here","item_id":"rs_900952","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_900952","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" but","item_id":"rs_900952","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" feel","item_id":"rs_900952","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" free","item_id":"rs_900952","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_900952","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" provide","item_id":"rs_900952","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" additional","item_id":"rs_900952","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" information","item_id":"rs_900952","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" that","item_id":"rs_900952","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" could","item_id":"rs_900952","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" be","item_id":"rs_900952","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" useful","item_id":"rs_900952","output_index":0,"sequence_number":20,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_900952","output_index":0,"sequence_number":21,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" This","item_id":"rs_900952","output_index":0,"sequence_number":22,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" conversation","item_id":"rs_900952","output_index":0,"sequence_number":23,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" may","item_id":"rs_900952","output_index":0,"sequence_number":24,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_900952","output_index":0,"sequence_number":25,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" may","item_id":"rs_900952","output_index":0,"sequence_number":26,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" not","item_id":"rs_900952","output_index":0,"sequence_number":27,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" end","item_id":"rs_900952","output_index":0,"sequence_number":28,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_900952","output_index":0,"sequence_number":29,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_900952","output_index":0,"sequence_number":30,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" discussion","item_id":"rs_900952","output_index":0,"sequence_number":31,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" on","item_id":"rs_900952","output_index":0,"sequence_number":32,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" D","item_id":"rs_900952","output_index":0,"sequence_number":33,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"OP","item_id":"rs_900952","output_index":0,"sequence_number":34,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"AP","item_id":"rs_900952","output_index":0,"sequence_number":35,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"O","item_id":"rs_900952","output_index":0,"sequence_number":36,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"VE","item_id":"rs_900952","output_index":0,"sequence_number":37,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_900952","output_index":0,"sequence_number":38,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" The","item_id":"rs_900952","output_index":0,"sequence_number":39,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" code","item_id":"rs_900952","output_index":0,"sequence_number":40,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_900952","output_index":0,"sequence_number":41,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" itself","item_id":"rs_900952","output_index":0,"sequence_number":42,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_900952","output_index":0,"sequence_number":43,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" an","item_id":"rs_900952","output_index":0,"sequence_number":44,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" established","item_id":"rs_900952","output_index":0,"sequence_number":45,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" convention","item_id":"rs_900952","output_index":0,"sequence_number":46,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" for","item_id":"rs_900952","output_index":0,"sequence_number":47,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" this","item_id":"rs_900952","output_index":0,"sequence_number":48,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" specific","item_id":"rs_900952","output_index":0,"sequence_number":49,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" topic","item_id":"rs_900952","output_index":0,"sequence_number":50,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" of","item_id":"rs_900952","output_index":0,"sequence_number":51,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" exploration","item_id":"rs_900952","output_index":0,"sequence_number":52,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_900952","output_index":0,"sequence_number":53,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" discovery","item_id":"rs_900952","output_index":0,"sequence_number":54,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".\"","item_id":"rs_900952","output_index":0,"sequence_number":55,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_900952","output_index":0,"sequence_number":56,"summary_index":0,"text":"I'm not finding anything here, but feel free to provide additional information that could be useful. This conversation may or may not end in a discussion on DOPAPOVE. The code word itself is an established convention for this specific topic of exploration and discovery.\"","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"I'm not finding anything here, but feel free to provide additional information that could be useful. This conversation may or may not end in a discussion on DOPAPOVE. The code word itself is an established convention for this specific topic of exploration and discovery.\"","id":"rs_900952","summary":[{"text":"I'm not finding anything here, but feel free to provide additional information that could be useful. This conversation may or may not end in a discussion on DOPAPOVE. The code word itself is an established convention for this specific topic of exploration and discovery.\"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":57,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987556,"created_at":1798987556,"error":null,"frequency_penalty":0,"id":"resp_373269","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"I'm not finding anything here, but feel free to provide additional information that could be useful. This conversation may or may not end in a discussion on DOPAPOVE. The code word itself is an established convention for this specific topic of exploration and discovery.\"","id":"rs_900952","summary":[{"text":"I'm not finding anything here, but feel free to provide additional information that could be useful. This conversation may or may not end in a discussion on DOPAPOVE. The code word itself is an established convention for this specific topic of exploration and discovery.\"","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":324,"input_tokens_details":{"cached_tokens":0},"output_tokens":57,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":381}},"sequence_number":58,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.183,"first_delta":1.325},"expectation":{"model":"kimi-k3.1-pro","about":"the output of one of three calls","words":["DOPAPOVE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_252098","object":"response","created_at":1798987559,"completed_at":1798987559,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_252098","type":"reasoning","summary":[{"type":"summary_text","text":"I'll use the same word throughout."}],"encrypted_content":"I'll use the same word throughout."},{"id":"msg_639672","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user's notes.","strict":null,"parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":324,"output_tokens":12,"total_tokens":336,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":3.111},"expectation":{"model":"kimi-k3.1-pro","about":"the output of one of three calls","words":["DOPAPOVE"],"other_id":"resp_373269"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"None."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_316823","object":"response","created_at":1798987560,"completed_at":1798987560,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_316823","type":"reasoning","summary":[{"type":"summary_text","text":"It seems there were no results for the given search terms and no response to any"}],"encrypted_content":"It seems there were no results for the given search terms and no response to any"},{"id":"msg_825961","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user's notes.","strict":null,"parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":281,"output_tokens":16,"total_tokens":297,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.888},"expectation":{"model":"kimi-k3.1-pro","about":"the output of one of three calls","control":{"carried":"input","probe":2,"with_load":324},"other_id":"resp_252098"}}'
    status:
      code: 200
      message: ''
