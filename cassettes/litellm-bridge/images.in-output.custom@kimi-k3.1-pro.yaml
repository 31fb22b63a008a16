version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAERklEQVR42u3UwQ0AMAwCMfZfOhkDHkY3QdQ6yamYE3Sz+jxCAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAkgEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApB5hAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAQhArgAgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAAJITAAhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIPMIAQQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSH4/gAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAIQgJwAQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABaHEPI5gtEgcs3G8AAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.049},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a custom call","words":["blue","red","black"],"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAERklEQVR42u3UwQ0AMAwCMfZfOhkDHkY3QdQ6yamYE3Sz+jxCAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAkgEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApB5hAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAQhArgAgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAAJITAAhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIPMIAQQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSH4/gAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAIQgJwAQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABaHEPI5gtEgcs3G8AAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.066},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a custom call","words":["blue","red","black"],"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_9bw7E0ISfIupS5Wd8Yj3MbnFp-fx224nZDwYVhcHWMxouqut9uYMAspQ1LQfUCzbfPByrh11neXsWcqhpVEds-G7408H4rR8DexNS3-NcrMvGtVtvAYRedmnDrphCnSjvIPYdBEBawWI5TGHfGayMz56CiG08YuBqFS3hq8zi_-GRnx2TTZr91yriGDo9A4w5hpvv1F6_FygFRhZti-6WBa0fiFAlHZ74VeO6leTIKIEN5_v3xTKzoxYu2IMqcY5H4bV9i_g47zd6hEnzPnR5xhWSPm_x9wmSDYvdIAxa4vxdFrDYjU7jqOLJ5C_vJ_piMGaV4qqGZU0dX-Ma9j4xmRjGvcKwn-XAOeBl0-juh7qmeXe75CbxiqPtutgaPG61BRLBWFtpisbymG2G12atCh49ChGSsslNpcqtkdCb6yfkBEAW33RbrPMMqy6ow==","created_at":1798988514,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_c38b61ed-3903-4919-a7f4-89b7d31cba91","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_cbd097cf-b6ed-443f-91c7-087ed43bb725","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.574},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAERklEQVR42u3UwQ0AMAwCMfZfOhkDHkY3QdQ6yamYE3Sz+jxCAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAkgEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApB5hAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAQhArgAgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAAJITAAhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIPMIAQQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSH4/gAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAIQgJwAQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABaHEPI5gtEgcs3G8AAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.051},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a custom call","words":["blue","red","black"],"outage":"persistent"}}'
    status:
      code: 500
      message: ''
