version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"error":{"code":400,"message":"Output of tool call should be ''Input text''","type":"invalid_request_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.011},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","words":["green","black","red"]}}'
    status:
      code: 400
      message: ''
