version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENUlEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOyGxdXuXF1BAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAQACEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCAAUQBAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkBAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAACEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCAhAEAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAPr5AdYYMSzh1P4CAAAAAElFTkSuQmCC","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.05},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","words":["yellow","black","green"],"outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENUlEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOyGxdXuXF1BAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAQACEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCAAUQBAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkBAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAACEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCAhAEAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAPr5AdYYMSzh1P4CAAAAAElFTkSuQmCC","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.055},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","words":["yellow","black","green"],"outage":"retried"}}'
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
      string: '{"id":"resp_KzGNqHeoHZhaUff89EGfyZgDBDg5W1nys-bp6d3CFgz9PT0mz933uvtu0Dbd0UC-pd79bv9EPQZHFzNiVlFGpC_jAWDTO-SEhWpj4-xHtC1j6Esc7q0g8s9SwS-Z8Alf2c8VlnJoY2rY4mKLBe7qKojm2C1QfSBnQbow57p-ZRwCH1vJDZxnalY8ptPtus93-m7EOc5i1VdfQzDyjHH55IMHGIlWVRrc6DyUsuOZAKs0jQPUB4iZyANv0ehKzcTw6FfF7tRhoU_S2iFNfNbObVJJsX5Ug5JckpAGpSz11Kcu9AGDAshK6_LrOrxK3TrfexFOodxgpQUwDM5ndSB6FLXclfgAL9d4XPWKq4EZaq_LE5x3bZYhSgDP_fi8amEmw-gtAo1gMkCQVSdxVD9DmbScGudqMcX8UNpR7F_mC3TRv7dOyAH2nKnnSEySfA==","created_at":1798988512,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_a6520a13-934e-4dac-87e2-81bc0695d92b","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_cbb4bb83-957f-4d2c-a7d0-99adb56e8a85","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.266},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENUlEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOyGxdXuXF1BAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAQACEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCAAUQBAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkBAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAACEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCAhAEAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAPr5AdYYMSzh1P4CAAAAAElFTkSuQmCC","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - image input is not supported - hint: if this is unexpected, you may need to provide the mmproj\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.048},"expectation":{"model":"kimi-k3.1-pro","about":"an image with detail auto, between two others","words":["yellow","black","green"],"outage":"persistent"}}'
    status:
      code: 500
      message: ''
