version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENUlEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOyGxdXuXF1BAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAQACEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCAAUQBAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkBAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAACEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCAhAEAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAPr5AdYYMSzh1P4CAAAAAElFTkSuQmCC","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_317571","object":"response","created_at":1798987569,"completed_at":1798987569,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_317571","type":"reasoning","summary":[{"type":"summary_text","text":"A single colour is required."}],"encrypted_content":"A single colour is required."},{"id":"msg_480038","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Black.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":109,"output_tokens":13,"total_tokens":122,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.707},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","words":["yellow","black","green"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"(The image was left out of this request.)"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_344851","object":"response","created_at":1798987570,"completed_at":1798987570,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_344851","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do."}],"encrypted_content":"One word will do."},{"id":"msg_353047","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Three: Blue, Green,","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":114,"output_tokens":16,"total_tokens":130,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.706},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","control":{"carried":"input","probe":1,"with_load":109,"image_characters":1534},"other_id":"resp_317571"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_281783","object":"response","created_at":1798987572,"completed_at":1798987572,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_281783","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do."}],"encrypted_content":"One word will do."},{"id":"msg_233717","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":499,"output_tokens":12,"total_tokens":511,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.782},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","control":{"carried":"input","probe":1,"with_load":109,"without_load":114},"other_id":"resp_344851"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENUlEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOyGxdXuXF1BAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAQACEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCAAUQBAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkBAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAACEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCAhAEAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAPr5AdYYMSzh1P4CAAAAAElFTkSuQmCC","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987572,"error":null,"frequency_penalty":0,"id":"resp_325647","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987572,"error":null,"frequency_penalty":0,"id":"resp_325647","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_521156","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"One","item_id":"rs_521156","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_521156","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_521156","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_521156","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_521156","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_521156","output_index":0,"sequence_number":8,"summary_index":0,"text":"One word will do.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"One word will do.","id":"rs_521156","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_195216","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":10,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_195216","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":11,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Green","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" -","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"rd","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" row","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" second","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" color","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" from","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" top","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Purple","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" -","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"nd","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" row","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" second","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" color","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" from","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" bottom","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" (","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":37,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"with","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":39,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" blue","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":40,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" band","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":41,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" behind","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":42,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" it","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":43,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":")","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":44,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":45,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"-","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":46,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Yellow","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":47,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" -","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":48,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":49,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":50,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"st","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":51,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" column","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":52,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":53,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":54,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":55,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"th","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":56,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" row","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":57,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":58,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" third","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":59,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" color","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":60,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" from","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":61,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" left","item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":62,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_195216","logprobs":[],"output_index":1,"sequence_number":63,"text":"- Green - 3rd row, second color from top\n- Purple - 2nd row, second color from bottom (with the blue band behind it)\n- Yellow - 1st column, 4th row, third color from left","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_195216","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"- Green - 3rd row, second color from top\n- Purple - 2nd row, second color from bottom (with the blue band behind it)\n- Yellow - 1st column, 4th row, third color from left","type":"output_text"},"sequence_number":64,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"- Green - 3rd row, second color from top\n- Purple - 2nd row, second color from bottom (with the blue band behind it)\n- Yellow - 1st column, 4th row, third color from left","type":"output_text"}],"id":"msg_195216","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":65,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987573,"created_at":1798987573,"error":null,"frequency_penalty":0,"id":"resp_325647","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"One word will do.","id":"rs_521156","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"- Green - 3rd row, second color from top\n- Purple - 2nd row, second color from bottom (with the blue band behind it)\n- Yellow - 1st column, 4th row, third color from left","type":"output_text"}],"id":"msg_195216","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":109,"input_tokens_details":{"cached_tokens":0},"output_tokens":62,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":171}},"sequence_number":66,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.308,"first_delta":0.453},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","words":["yellow","black","green"],"other_id":"resp_281783"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"(The image was left out of this request.)"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987574,"error":null,"frequency_penalty":0,"id":"resp_294901","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987574,"error":null,"frequency_penalty":0,"id":"resp_294901","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_178930","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"One","item_id":"rs_178930","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_178930","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_178930","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_178930","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_178930","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_178930","output_index":0,"sequence_number":8,"summary_index":0,"text":"One word will do.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"One word will do.","id":"rs_178930","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_191453","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":10,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_191453","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":11,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Red","item_id":"msg_191453","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_191453","logprobs":[],"output_index":1,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Blue","item_id":"msg_191453","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_191453","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_191453","logprobs":[],"output_index":1,"sequence_number":16,"text":"Red and Blue.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_191453","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"Red and Blue.","type":"output_text"},"sequence_number":17,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"Red and Blue.","type":"output_text"}],"id":"msg_191453","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":18,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987574,"created_at":1798987574,"error":null,"frequency_penalty":0,"id":"resp_294901","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"One word will do.","id":"rs_178930","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"Red and Blue.","type":"output_text"}],"id":"msg_191453","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":114,"input_tokens_details":{"cached_tokens":0},"output_tokens":14,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":128}},"sequence_number":19,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.658,"first_delta":0.479},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","control":{"carried":"input","probe":4,"with_load":109,"image_characters":1534},"other_id":"resp_325647"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987575,"error":null,"frequency_penalty":0,"id":"resp_463106","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987575,"error":null,"frequency_penalty":0,"id":"resp_463106","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_366117","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"One","item_id":"rs_366117","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_366117","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_366117","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_366117","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_366117","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_366117","output_index":0,"sequence_number":8,"summary_index":0,"text":"One word will do.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"One word will do.","id":"rs_366117","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_869748","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":10,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_869748","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":11,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Pear","item_id":"msg_869748","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_869748","logprobs":[],"output_index":1,"sequence_number":13,"text":"Pear","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_869748","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"Pear","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"Pear","type":"output_text"}],"id":"msg_869748","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":15,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987575,"created_at":1798987575,"error":null,"frequency_penalty":0,"id":"resp_463106","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"One word will do.","id":"rs_366117","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"Pear","type":"output_text"}],"id":"msg_869748","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":499,"input_tokens_details":{"cached_tokens":0},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":510}},"sequence_number":16,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.765,"first_delta":1.589},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","control":{"carried":"input","probe":4,"with_load":109,"without_load":114},"other_id":"resp_294901"}}'
    status:
      code: 200
      message: ''
...
