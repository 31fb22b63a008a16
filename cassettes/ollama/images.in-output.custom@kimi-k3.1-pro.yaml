version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAERklEQVR42u3UwQ0AMAwCMfZfOhkDHkY3QdQ6yamYE3Sz+jxCAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAkgEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApB5hAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAQhArgAgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAAJITAAhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIPMIAQQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSH4/gAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAIQgJwAQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABaHEPI5gtEgcs3G8AAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"error":{"message":"input[1]: unknown input item type: \"custom_tool_call\"","type":"invalid_request_error","param":null,"code":null}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.001},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a custom call","words":["blue","red","black"]}}'
    status:
      code: 400
      message: ''
