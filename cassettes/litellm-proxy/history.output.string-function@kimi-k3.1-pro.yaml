version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_TBfOPOBlxkU2b7WCjgqDvJ8FjDs7lDrxOW1hRkhm0ot2k5p1wtt5iyIjdyH22DOD4RypUldPcOzVOHK7kE9bszKZTJRY2UbmNIKSvv5UhZB6ZKj7pYrbpM-o4kYrlcW-J8v2o0qNT80YvPJjnfZpjH5l8i57au6JKssRwOGC7Wtl9U-xXD8Fn3YfyQ9ovpfdgqFxK9OLNXPfjKyoLLjL5-7n_gVKI1QDZA6Tx5BwcViVRBqHf920EClK-0DFZdsBIKq-4UIr9_5OYVSLjR8J9PHFDTHbA_7KVW4fpzgs5OHbWTlsh2GeWgzDlk52O9Waezgl3n4XvzRRZaxpbr0fweIvxPA3DS8yVQSKKp9tgfCLM7nyXAhhNDjxNpZRwhpHaapaPB7Hhz3Avlz594fhsKYWtdSZeJGAcB7RMcG_","created_at":1799404475,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_TBfOPOBlxkU2b7WCjgqDvJ8FjDs7lDrxOW1hRkhm0ot2k5p1wtt5iyIjdyH22DOD4RypUldPcOzVOHK7kE9bszKZTJRY2UbmNIKSvv5UhZB6ZKj7pYrbpM-o4kYrlcW-J8v2o0qNT80YvPJjnfZpjH5l8i57au6JKssRwOGC7Wtl9U-xXD8Fn3YfyQ9ovpfdgqFxK9OLNXPfjKyoLLjL5-7n_gVKI1QDZA6Tx5BwcViVRBqHf920EClK-0DFZdsBIKq-4UIr9_5OYVSLjR8J9PHFDTHbA_7KVW4fpzgs5OHbWTlsh2GeWgzDlk52O9Waezgl3n4XvzRRZaxpbr0fweIvxPA3DS8yVQSKKp9tgfCLM7nyXAhhNDjxNpZRwhpHaapaPB7Hhz3Avlz594fhsKYWtdSZeJGAcB7RMcG_","created_at":1799404475,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_3bcfb9c45efa5610f22f1515","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" DOPAPOVE","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":35,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"text":"I see the code word DOPAPOVE. Musing kimi sim to think the wants what well the user best answer how check to to it answer answer me to think and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":36,"item_id":"rs_3bcfb9c45efa5610f22f1515","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word DOPAPOVE. Musing kimi sim to think the wants what well the user best answer how check to to it answer answer me to think and"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":37,"item":{"type":"reasoning","id":"rs_3bcfb9c45efa5610f22f1515","status":"completed","summary":[{"type":"summary_text","text":"I see the code word DOPAPOVE. Musing kimi sim to think the wants what well the user best answer how check to to it answer answer me to think and"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_45a89109c1044c4c1459f36d","status":"in_progress","role":"assistant","content":[]},"sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"delta":"*","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"delta":"*","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"delta":"DOPAPOVE","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"delta":"*","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"delta":"*","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"text":"**DOPAPOVE**","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_45a89109c1044c4c1459f36d","output_index":1,"content_index":0,"part":{"type":"output_text","text":"**DOPAPOVE**","annotations":[]},"sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":47,"item":{"type":"message","id":"msg_45a89109c1044c4c1459f36d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"**DOPAPOVE**","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_TBfOPOBlxkU2b7WCjgqDvJ8FjDs7lDrxOW1hRkhm0ot2k5p1wtt5iyIjdyH22DOD4RypUldPcOzVOHK7kE9bszKZTJRY2UbmNIKSvv5UhZB6ZKj7pYrbpM-o4kYrlcW-J8v2o0qNT80YvPJjnfZpjH5l8i57au6JKssRwOGC7Wtl9U-xXD8Fn3YfyQ9ovpfdgqFxK9OLNXPfjKyoLLjL5-7n_gVKI1QDZA6Tx5BwcViVRBqHf920EClK-0DFZdsBIKq-4UIr9_5OYVSLjR8J9PHFDTHbA_7KVW4fpzgs5OHbWTlsh2GeWgzDlk52O9Waezgl3n4XvzRRZaxpbr0fweIvxPA3DS8yVQSKKp9tgfCLM7nyXAhhNDjxNpZRwhpHaapaPB7Hhz3Avlz594fhsKYWtdSZeJGAcB7RMcG_","created_at":1799404475,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_3bcfb9c45efa5610f22f1515","summary":[{"text":"I see the code word DOPAPOVE. Musing kimi sim to think the wants what well the user best answer how check to to it answer answer me to think and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_45a89109c1044c4c1459f36d","content":[{"annotations":[],"text":"**DOPAPOVE**","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":141,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":49,"output_tokens_details":{"reasoning_tokens":31},"total_tokens":190},"store":false,"completed_at":1799404475,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.249,"first_delta":0.112},"sender":"suite","probe":{"about":"the output of one of three calls","claim":{"type":"HiddenWords","words":["DOPAPOVE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404475.197,"conversation":"kcmojpalelei"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_fc1FpC1w1HlS8bQFVXYl__zR8i7owRFdG0EXY44SyfNwVFVAZuDsG3JTFdzJ0pt9s8UOvZ61ebdMLguyOV4qrN9-Fvzftvz4vZz_5xv2ihV8HEkLujbtH1ihVPMUYgrxAlqcFMAEmo76L67pCnA3yll9_bNXCmymLjeZg0OW_ji-WocG9PwN6SRyN2LX6MQwtFQPBPYwMBP9mSiJHzbkY9oumQJvY1tOHHm1SAh4J9u6rJyZLxcUNNJPmUYc0qHqF7BbtN363J4IsTApjVuNG9w5rd4H53gZqF3VZZQviwQARjxwHdFi3Zj4wnh70P7ALVeCwRjd6CJJvn1nh_JfwXuQ_WAM9Yt8jnNsjn7DwZ15BDUt-poYdn7n2Qot2HBf2Ma3IPXtmxvxwqWYLVpKUPiCSaPblTfmUplzfpoy","created_at":1799404475,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_86d6806f9b9bbf5816ed71c4","summary":[{"text":"I see the code word DOPAPOVE. Musing kimi sim check best user then what it it about to what about about me check check me to well best wants what the think user let user","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_ce6f9ff37aba7a1a798f8d2c","content":[{"annotations":[],"text":"DOPAPOVE","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Look something up in the user''s notes.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":141,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":52,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":36,"text_tokens":null},"total_tokens":193,"cost":null},"user":null,"store":false,"completed_at":1799404475,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.12},"sender":"suite","probe":{"about":"the output of one of three calls","claim":{"type":"HiddenWords","words":["DOPAPOVE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404475.469,"conversation":"kcmojpalelei"}'
    status:
      code: 200
      message: ''
...
