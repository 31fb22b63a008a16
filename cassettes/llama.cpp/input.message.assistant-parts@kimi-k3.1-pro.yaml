version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798988003,"created_at":1798988003,"id":"resp_yer3iG1prCdkf8iiaQiEeQWjQ9PRbYNx","model":"smol","object":"response","output":[{"id":"rs_Ti9q83tfppLlGSP0ZWsVaTkWvaLhrqvP","summary":[],"type":"reasoning","content":[{"text":"KELASAZE.","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":246,"output_tokens":7,"total_tokens":253,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.366},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-parts","words":["KELASAZE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_RCv0CEnuMlSXR2OJf21Oy6sfSOfxkAI6","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_RCv0CEnuMlSXR2OJf21Oy6sfSOfxkAI6","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"K","item_id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"EL","item_id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"AS","item_id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"ZE","item_id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7","summary":[],"type":"reasoning","content":[{"text":"KELASAZE.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_RCv0CEnuMlSXR2OJf21Oy6sfSOfxkAI6","object":"response","created_at":1798988006,"status":"completed","model":"smol","output":[{"id":"rs_YR1Rpbw00hvbW1SpPwDJjczUmFdeGAI7","summary":[],"type":"reasoning","content":[{"text":"KELASAZE.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":246,"output_tokens":7,"total_tokens":253,"input_tokens_details":{"cached_tokens":245}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.927,"first_delta":1.974},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-parts","words":["KELASAZE"],"other_id":"resp_yer3iG1prCdkf8iiaQiEeQWjQ9PRbYNx"}}'
    status:
      code: 200
      message: ''
...
