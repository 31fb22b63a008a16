version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"developer","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is REGIFOKE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"Be brief."}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_d2KUQhpcqmJS7hHaMoaQdZIfWCrJMRBr","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_d2KUQhpcqmJS7hHaMoaQdZIfWCrJMRBr","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" code","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" REG","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"IF","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"O","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"KE","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" It","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" was","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" chosen","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" for","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" this","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" conversation","item_id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix","summary":[],"type":"reasoning","content":[{"text":"The code word is REGIFOKE. It was chosen for this conversation","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_d2KUQhpcqmJS7hHaMoaQdZIfWCrJMRBr","object":"response","created_at":1798987998,"status":"completed","model":"smol","output":[{"id":"rs_8dwysPblJhI0GiuHw4JBpjY6BsslOOix","summary":[],"type":"reasoning","content":[{"text":"The code word is REGIFOKE. It was chosen for this conversation","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":144,"output_tokens":19,"total_tokens":163,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.298,"first_delta":0.82},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-parts","words":["REGIFOKE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"developer","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is REGIFOKE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"instructions":"Be brief."}'
  response:
    body:
      string: '{"completed_at":1798987999,"created_at":1798987999,"id":"resp_2cb6zO5Jy45699qT9lmbAIvVC1n4MBjy","model":"smol","object":"response","output":[{"id":"rs_e9PQj05MdNzx2Zhhr2zktHLdYYoosfZt","summary":[],"type":"reasoning","content":[{"text":"The code word is REGIFOKE. It was chosen for this conversation","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":144,"output_tokens":19,"total_tokens":163,"input_tokens_details":{"cached_tokens":143}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.341},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-parts","words":["REGIFOKE"],"other_id":"resp_d2KUQhpcqmJS7hHaMoaQdZIfWCrJMRBr"}}'
    status:
      code: 200
      message: ''
...
