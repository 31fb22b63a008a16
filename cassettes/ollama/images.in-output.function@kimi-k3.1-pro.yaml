version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_794938","object":"response","created_at":1798987579,"completed_at":1798987579,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_794938","type":"reasoning","summary":[{"type":"summary_text","text":"The file named \"img-0\" exists in the current directory with an image called \"img-0\"."}],"encrypted_content":"The file named \"img-0\" exists in the current directory with an image called \"img-0\"."},{"id":"msg_749359","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user's notes.","strict":null,"parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":235,"output_tokens":26,"total_tokens":261,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.215},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","words":["green","black","red"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_text","text":"(The image was left out of this request.)"}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_665642","object":"response","created_at":1798987581,"completed_at":1798987581,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_665642","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed."}],"encrypted_content":"A function is needed."},{"id":"msg_155427","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user's notes.","strict":null,"parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":239,"output_tokens":16,"total_tokens":255,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.421},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","control":{"carried":"input","probe":1,"with_load":235,"image_characters":1534},"other_id":"resp_794938"}}'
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
        {"id":"resp_852592","object":"response","created_at":1798987583,"completed_at":1798987583,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_852592","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do."}],"encrypted_content":"One word will do."},{"id":"msg_189560","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Nile.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":499,"output_tokens":13,"total_tokens":512,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.991},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","control":{"carried":"input","probe":1,"with_load":235,"without_load":239},"other_id":"resp_665642"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987584,"error":null,"frequency_penalty":0,"id":"resp_764400","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987584,"error":null,"frequency_penalty":0,"id":"resp_764400","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_677836","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"A","item_id":"rs_677836","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_677836","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_677836","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" needed","item_id":"rs_677836","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_677836","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" display","item_id":"rs_677836","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_677836","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" image","item_id":"rs_677836","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" of","item_id":"rs_677836","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Qu","item_id":"rs_677836","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ito","item_id":"rs_677836","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_677836","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_677836","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" URL","item_id":"rs_677836","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" form","item_id":"rs_677836","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ated","item_id":"rs_677836","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" way","item_id":"rs_677836","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" suitable","item_id":"rs_677836","output_index":0,"sequence_number":20,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" for","item_id":"rs_677836","output_index":0,"sequence_number":21,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" sending","item_id":"rs_677836","output_index":0,"sequence_number":22,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_677836","output_index":0,"sequence_number":23,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" an","item_id":"rs_677836","output_index":0,"sequence_number":24,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" image","item_id":"rs_677836","output_index":0,"sequence_number":25,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" hosting","item_id":"rs_677836","output_index":0,"sequence_number":26,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" service","item_id":"rs_677836","output_index":0,"sequence_number":27,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_677836","output_index":0,"sequence_number":28,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_677836","output_index":0,"sequence_number":29,"summary_index":0,"text":"A function is needed to display the image of Quito in a URL formated way suitable for sending to an image hosting service.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"A function is needed to display the image of Quito in a URL formated way suitable for sending to an image hosting service.","id":"rs_677836","summary":[{"text":"A function is needed to display the image of Quito in a URL formated way suitable for sending to an image hosting service.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":30,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987585,"created_at":1798987585,"error":null,"frequency_penalty":0,"id":"resp_764400","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"A function is needed to display the image of Quito in a URL formated way suitable for sending to an image hosting service.","id":"rs_677836","summary":[{"text":"A function is needed to display the image of Quito in a URL formated way suitable for sending to an image hosting service.","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":235,"input_tokens_details":{"cached_tokens":0},"output_tokens":63,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":298}},"sequence_number":31,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.808,"first_delta":0.87},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","words":["green","black","red"],"other_id":"resp_852592"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_text","text":"(The image was left out of this request.)"}]}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987586,"error":null,"frequency_penalty":0,"id":"resp_257514","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987586,"error":null,"frequency_penalty":0,"id":"resp_257514","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_582358","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_582358","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" see","item_id":"rs_582358","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_582358","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" want","item_id":"rs_582358","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" me","item_id":"rs_582358","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_582358","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" look","item_id":"rs_582358","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" up","item_id":"rs_582358","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" information","item_id":"rs_582358","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" on","item_id":"rs_582358","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_582358","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" topic","item_id":"rs_582358","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_582358","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" I","item_id":"rs_582358","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"'ll","item_id":"rs_582358","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_582358","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_582358","output_index":0,"sequence_number":19,"summary_index":0,"text":"I see you want me to look up information on the topic. I'll do","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"I see you want me to look up information on the topic. I'll do","id":"rs_582358","summary":[{"text":"I see you want me to look up information on the topic. I'll do","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":20,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987586,"created_at":1798987586,"error":null,"frequency_penalty":0,"id":"resp_257514","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"I see you want me to look up information on the topic. I'll do","id":"rs_582358","summary":[{"text":"I see you want me to look up information on the topic. I'll do","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Look something up in the user's notes.","name":"look_up","parameters":{"additionalProperties":false,"properties":{"topic":{"description":"What to look for.","type":"string"}},"required":["topic"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":239,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":255}},"sequence_number":21,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.43,"first_delta":1.216},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","control":{"carried":"input","probe":4,"with_load":235,"image_characters":1534},"other_id":"resp_764400"}}'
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987588,"error":null,"frequency_penalty":0,"id":"resp_369811","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987588,"error":null,"frequency_penalty":0,"id":"resp_369811","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_230486","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"One","item_id":"rs_230486","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_230486","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_230486","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_230486","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_230486","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_230486","output_index":0,"sequence_number":8,"summary_index":0,"text":"One word will do.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"One word will do.","id":"rs_230486","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_848180","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":10,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_848180","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":11,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"P","item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"P","item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"S","item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" It","item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_848180","logprobs":[],"output_index":1,"sequence_number":19,"text":"P.P.S. It","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_848180","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"P.P.S. It","type":"output_text"},"sequence_number":20,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"P.P.S. It","type":"output_text"}],"id":"msg_848180","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":21,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987588,"created_at":1798987588,"error":null,"frequency_penalty":0,"id":"resp_369811","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"One word will do.","id":"rs_230486","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"P.P.S. It","type":"output_text"}],"id":"msg_848180","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":499,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":515}},"sequence_number":22,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.152,"first_delta":1.923},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","control":{"carried":"input","probe":4,"with_load":235,"without_load":239},"other_id":"resp_257514"}}'
    status:
      code: 200
      message: ''
...
