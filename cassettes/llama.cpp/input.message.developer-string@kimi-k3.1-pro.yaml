version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_QFUobdK2Hmknn0MHWByLgSgBMrB34wCV","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_QFUobdK2Hmknn0MHWByLgSgBMrB34wCV","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"F","item_id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"AG","item_id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"O","item_id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"VE","item_id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Z","item_id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF","summary":[],"type":"reasoning","content":[{"text":"FAGOVEZI","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_QFUobdK2Hmknn0MHWByLgSgBMrB34wCV","object":"response","created_at":1798987996,"status":"completed","model":"smol","output":[{"id":"rs_spRjoZ3rDZKooHNPfu78nNhNJyqFDzfF","summary":[],"type":"reasoning","content":[{"text":"FAGOVEZI","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":115,"output_tokens":7,"total_tokens":122,"input_tokens_details":{"cached_tokens":46}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.375,"first_delta":1.224},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","words":["FAGOVEZI"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987997,"created_at":1798987997,"id":"resp_aElRrhfY0dbp3xvVxH5QMPLIIYwgxXbV","model":"smol","object":"response","output":[{"id":"rs_Hqq1i7iWrJR64Wg8Pb4Qrr8uqwdm44us","summary":[],"type":"reasoning","content":[{"text":"FAGOVEZI","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":115,"output_tokens":7,"total_tokens":122,"input_tokens_details":{"cached_tokens":114}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.367},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","words":["FAGOVEZI"],"other_id":"resp_QFUobdK2Hmknn0MHWByLgSgBMrB34wCV"}}'
    status:
      code: 200
      message: ''
...
