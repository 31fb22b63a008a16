version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.05},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","words":["green","black","red"],"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.049},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","words":["green","black","red"],"outage":"retried"}}'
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
      string: '{"id":"resp_mvO3ofSjPWn2vBXJRFOOs-sSDA6wRNZlMCKSVD2Lppl1Hsx2SaVfv6hvw1kumGFyGi4r3wZpBXnmzB_1O2tt-MjWqjM637iaA9Zw96Z5K0LdeVzwUEfpNMs-HvP5R3OHlgYG60rJW8FDAdUJHDKNtd0njAt13X5S9cGzLCrqb9sD4G2g6GUIAgwQFLE-APM5chZD1Y40vVG_KTlwvIX9a-UZT4CdLffSUqObcCADbY7ysPKUKg8uI8dAhCfV3ryBh8xgY57pkeqXsU4eBKyVZcHwxOYSQR3_fFKxsHQMtsyzT69WXudeX0OTUsVHqV5dJSH0xXd7UtbI5-ioM4IdqKzYo1h3uAlVo2kMuEWUySjpd8ZTP6J4Qy2uoyq1YAdbndDm5c_Wouv4rpK8uBgYkzjT-O79FrVi-BwA0Xh00eRg_SKkBv3OH3ufouZfAg==","created_at":1798988514,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_9dafdd34-1dd4-4786-bcd3-0746374ab6c0","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_5450ec65-82b6-408c-8bf8-0048253e6e71","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.633},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.047},"expectation":{"model":"kimi-k3.1-pro","about":"an image in the output of a function call","words":["green","black","red"],"outage":"persistent"}}'
    status:
      code: 500
      message: ''
