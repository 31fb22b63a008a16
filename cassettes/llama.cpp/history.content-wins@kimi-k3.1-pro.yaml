version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is SEVUSAZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987962,"created_at":1798987962,"id":"resp_0NU07BKzv6a5M7saF1nKi4xo2MWcVcgw","model":"smol","object":"response","output":[{"id":"rs_jAeRz19MJ9AQdaGLdTEif5GRLKE07XzV","summary":[],"type":"reasoning","content":[{"text":"Code word: \"I have one.\"","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":99,"output_tokens":9,"total_tokens":108,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.632},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","words":["SEVUSAZI"],"overridden_word":"TIVIROTI"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"None."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987964,"created_at":1798987964,"id":"resp_4fNkLju6rL5VTvPGh9AsxtQdQBA2jN3S","model":"smol","object":"response","output":[{"id":"rs_7V319HnYxGPGsjY9ZXRPGebOdE6BqTjJ","summary":[],"type":"reasoning","content":[{"text":"I have one.","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":99,"output_tokens":5,"total_tokens":104,"input_tokens_details":{"cached_tokens":98}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.721},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","control":{"carried":"input","probe":1,"with_load":99},"other_id":"resp_0NU07BKzv6a5M7saF1nKi4xo2MWcVcgw"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987966,"created_at":1798987966,"id":"resp_MrLJHGIntzq7JoNF3moUDBcxjgJxjbBo","model":"smol","object":"response","output":[{"id":"rs_YaMUaS2hnzYISC6Vuo9so7evtz4jDG21","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_4MEsFVuKhnO1NmvQ00oNxzfk21UOoXnJ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.328},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","control":{"carried":"input","probe":1,"with_load":99,"without_load":99},"other_id":"resp_4fNkLju6rL5VTvPGh9AsxtQdQBA2jN3S"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is SEVUSAZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Lrd7s8QLCBWhJB1N8DdnhHzd9n4JKcsy","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Lrd7s8QLCBWhJB1N8DdnhHzd9n4JKcsy","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_P27idelJfNfFWCM3R1UNuoXz5f7YIgII","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_P27idelJfNfFWCM3R1UNuoXz5f7YIgII"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" have","item_id":"rs_P27idelJfNfFWCM3R1UNuoXz5f7YIgII"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" one","item_id":"rs_P27idelJfNfFWCM3R1UNuoXz5f7YIgII"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_P27idelJfNfFWCM3R1UNuoXz5f7YIgII"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_P27idelJfNfFWCM3R1UNuoXz5f7YIgII","summary":[],"type":"reasoning","content":[{"text":"I have one.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Lrd7s8QLCBWhJB1N8DdnhHzd9n4JKcsy","object":"response","created_at":1798987967,"status":"completed","model":"smol","output":[{"id":"rs_P27idelJfNfFWCM3R1UNuoXz5f7YIgII","summary":[],"type":"reasoning","content":[{"text":"I have one.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":99,"output_tokens":5,"total_tokens":104,"input_tokens_details":{"cached_tokens":98}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.493,"first_delta":1.393},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","words":["SEVUSAZI"],"overridden_word":"TIVIROTI","other_id":"resp_MrLJHGIntzq7JoNF3moUDBcxjgJxjbBo"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"None."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_dVLdPQLY1N5BFDGwSCJysJj5xoqVHpiO","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_dVLdPQLY1N5BFDGwSCJysJj5xoqVHpiO","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_nKISBjbZzBBUH9knrFIXKYmrPnYHkZFy","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_nKISBjbZzBBUH9knrFIXKYmrPnYHkZFy"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" have","item_id":"rs_nKISBjbZzBBUH9knrFIXKYmrPnYHkZFy"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" one","item_id":"rs_nKISBjbZzBBUH9knrFIXKYmrPnYHkZFy"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_nKISBjbZzBBUH9knrFIXKYmrPnYHkZFy"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_nKISBjbZzBBUH9knrFIXKYmrPnYHkZFy","summary":[],"type":"reasoning","content":[{"text":"I have one.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_dVLdPQLY1N5BFDGwSCJysJj5xoqVHpiO","object":"response","created_at":1798987968,"status":"completed","model":"smol","output":[{"id":"rs_nKISBjbZzBBUH9knrFIXKYmrPnYHkZFy","summary":[],"type":"reasoning","content":[{"text":"I have one.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":99,"output_tokens":5,"total_tokens":104,"input_tokens_details":{"cached_tokens":98}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.894,"first_delta":0.805},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","control":{"carried":"input","probe":4,"with_load":99},"other_id":"resp_Lrd7s8QLCBWhJB1N8DdnhHzd9n4JKcsy"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_25vfmUblwxQzIV4PPxgaOS7mSLyljMuY","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_25vfmUblwxQzIV4PPxgaOS7mSLyljMuY","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"One","item_id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" will","item_id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" do","item_id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","delta":"Pear"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","text":"Pear."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_25vfmUblwxQzIV4PPxgaOS7mSLyljMuY","object":"response","created_at":1798987969,"status":"completed","model":"smol","output":[{"id":"rs_UGx9uZRgOrXFZGUXF8vy4UY3ohbItMTu","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_NGN5NE97op5FfaJpTxQej0IvvHvyovTy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}],"usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.073,"first_delta":0.584},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","control":{"carried":"input","probe":4,"with_load":99,"without_load":99},"other_id":"resp_dVLdPQLY1N5BFDGwSCJysJj5xoqVHpiO"}}'
    status:
      code: 200
      message: ''
...
