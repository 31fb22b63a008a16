version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_173141","object":"response","created_at":1798987614,"completed_at":1798987614,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_173141","type":"reasoning","summary":[{"type":"summary_text","text":"Here it is: KELASAZE"}],"encrypted_content":"Here it is: KELASAZE"},{"id":"msg_815151","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":271,"output_tokens":13,"total_tokens":284,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.157},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-parts","words":["KELASAZE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987617,"error":null,"frequency_penalty":0,"id":"resp_123401","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987617,"error":null,"frequency_penalty":0,"id":"resp_123401","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_400099","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"The","item_id":"rs_400099","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" code","item_id":"rs_400099","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_400099","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_400099","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" K","item_id":"rs_400099","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"EL","item_id":"rs_400099","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"AS","item_id":"rs_400099","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"A","item_id":"rs_400099","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ZE","item_id":"rs_400099","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_400099","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_400099","output_index":0,"sequence_number":13,"summary_index":0,"text":"The code word is KELASAZE.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"The code word is KELASAZE.","id":"rs_400099","summary":[{"text":"The code word is KELASAZE.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_822344","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":15,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_822344","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":16,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_822344","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_822344","logprobs":[],"output_index":1,"sequence_number":18,"text":".","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_822344","output_index":1,"part":{"annotations":[],"logprobs":[],"text":".","type":"output_text"},"sequence_number":19,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":".","type":"output_text"}],"id":"msg_822344","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":20,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987630,"created_at":1798987630,"error":null,"frequency_penalty":0,"id":"resp_123401","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"The code word is KELASAZE.","id":"rs_400099","summary":[{"text":"The code word is KELASAZE.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":".","type":"output_text"}],"id":"msg_822344","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":271,"input_tokens_details":{"cached_tokens":0},"output_tokens":14,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":285}},"sequence_number":21,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":15.271,"first_delta":2.546},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-parts","words":["KELASAZE"],"other_id":"resp_173141"}}'
    status:
      code: 200
      message: ''
...
