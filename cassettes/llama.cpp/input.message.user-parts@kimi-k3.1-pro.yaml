version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is SENANIKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987996,"created_at":1798987996,"id":"resp_WZmaPHx8ptLm1aZj0CXAUmMPXFJalssH","model":"smol","object":"response","output":[{"id":"rs_2bx9uK0l5he9jcwZLD1GwBG5M61QzwPY","summary":[],"type":"reasoning","content":[{"text":"SENANIKU.","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":127,"output_tokens":7,"total_tokens":134,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.895},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-parts","words":["SENANIKU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is SENANIKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_93UqBf9lcA6lbZdckJp9evxWl0zcCv8O","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_93UqBf9lcA6lbZdckJp9evxWl0zcCv8O","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"SE","item_id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"NA","item_id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"N","item_id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"IK","item_id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"U","item_id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig","summary":[],"type":"reasoning","content":[{"text":"SENANIKU.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_93UqBf9lcA6lbZdckJp9evxWl0zcCv8O","object":"response","created_at":1798987997,"status":"completed","model":"smol","output":[{"id":"rs_GWDn2cIphsULSmLT14l2bBMz7BCE2tig","summary":[],"type":"reasoning","content":[{"text":"SENANIKU.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":127,"output_tokens":7,"total_tokens":134,"input_tokens_details":{"cached_tokens":126}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.843,"first_delta":0.696},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-parts","words":["SENANIKU"],"other_id":"resp_WZmaPHx8ptLm1aZj0CXAUmMPXFJalssH"}}'
    status:
      code: 200
      message: ''
...
