version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_HzzvG2AzmoUveOO7Eo02I5dm5SfKZ3NU","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_HzzvG2AzmoUveOO7Eo02I5dm5SfKZ3NU","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" code","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" D","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"OP","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"AP","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"O","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"VE","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" It","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" was","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" chosen","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" for","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" this","item_id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz","summary":[],"type":"reasoning","content":[{"text":"The code word is DOPAPOVE. It was chosen for this","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_HzzvG2AzmoUveOO7Eo02I5dm5SfKZ3NU","object":"response","created_at":1798987964,"status":"completed","model":"smol","output":[{"id":"rs_qXWoog2PNyfvYI40zw1ixjO2S9u02prz","summary":[],"type":"reasoning","content":[{"text":"The code word is DOPAPOVE. It was chosen for this","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":421,"output_tokens":19,"total_tokens":440,"input_tokens_details":{"cached_tokens":3}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":3.349,"first_delta":2.592},"expectation":{"model":"kimi-k3.1-pro","about":"the output of one of three calls","words":["DOPAPOVE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_maps","name":"look_up","arguments":"{\"topic\": \"maps\"}"},{"type":"function_call","call_id":"call_notes","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call","call_id":"call_letters","name":"look_up","arguments":"{\"topic\": \"letters\"}"},{"type":"function_call_output","call_id":"call_maps","output":"Nothing found."},{"type":"function_call_output","call_id":"call_notes","output":"The code word is DOPAPOVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"function_call_output","call_id":"call_letters","output":"Nothing found."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"completed_at":1798987965,"created_at":1798987965,"id":"resp_7H2Y5srOG0c9HO57KZZjlF6orYkRiG6S","model":"smol","object":"response","output":[{"id":"rs_FP6NK9ZxJ9TaqNMQrDpurF9A5M1QGZNc","summary":[],"type":"reasoning","content":[{"text":"The code word is DOPAPOVE. It was chosen for this","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":421,"output_tokens":19,"total_tokens":440,"input_tokens_details":{"cached_tokens":420}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.946},"expectation":{"model":"kimi-k3.1-pro","about":"the output of one of three calls","words":["DOPAPOVE"],"other_id":"resp_HzzvG2AzmoUveOO7Eo02I5dm5SfKZ3NU"}}'
    status:
      code: 200
      message: ''
...
