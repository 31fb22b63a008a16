version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"The code word is NIVOZIDO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\"}"},{"type":"function_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"completed_at":1798987971,"created_at":1798987971,"id":"resp_EkHF9vU4T7zKKbYjq1Ajs0NuhJ5I2Q56","model":"smol","object":"response","output":[{"id":"rs_IkbRnlsTTvWCY6Xr0IOMr8idHNskgo3B","summary":[],"type":"reasoning","content":[{"text":"The code word is NIVOZIDO. It was chosen for","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":316,"output_tokens":19,"total_tokens":335,"input_tokens_details":{"cached_tokens":234}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.677},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed function call","words":["NIVOZIDO"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"The code word is NIVOZIDO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\"}"},{"type":"function_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Rrr0VIQ6S6wffMvudZLfB5QNn1iWED2j","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Rrr0VIQ6S6wffMvudZLfB5QNn1iWED2j","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" code","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" N","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"IV","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"O","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Z","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"ID","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"O","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" It","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" was","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" chosen","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" for","item_id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j","summary":[],"type":"reasoning","content":[{"text":"The code word is NIVOZIDO. It was chosen for","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Rrr0VIQ6S6wffMvudZLfB5QNn1iWED2j","object":"response","created_at":1798987972,"status":"completed","model":"smol","output":[{"id":"rs_ngudoTnM5iqoJ8xjlmPNeohfX0tOla6j","summary":[],"type":"reasoning","content":[{"text":"The code word is NIVOZIDO. It was chosen for","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":316,"output_tokens":19,"total_tokens":335,"input_tokens_details":{"cached_tokens":315}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.143,"first_delta":0.388},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed function call","words":["NIVOZIDO"],"other_id":"resp_EkHF9vU4T7zKKbYjq1Ajs0NuhJ5I2Q56"}}'
    status:
      code: 200
      message: ''
...
