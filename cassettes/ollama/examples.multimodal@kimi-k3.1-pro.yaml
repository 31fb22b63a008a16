version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAAS0lEQVR42u3PQQkAAAgAsetfWiP4FgYrsGqeExAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA4LMf88OL0EKXAAAAAAElFTkSuQmCC"},{"type":"input_text","text":"この画像を説明してください。"}]}],"reasoning":{"effort":"low"},"max_output_tokens":1024}'
  response:
    body:
      string: |
        {"id":"resp_720289","object":"response","created_at":1798987536,"completed_at":1798987536,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_720289","type":"reasoning","summary":[{"type":"summary_text","text":"I will provide a description of the image."}],"encrypted_content":"I will provide a description of the image."},{"id":"msg_570378","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A river, with its winding paths and shimmering waters, flows gently through a lush valley on this planet. As one follows its banks for miles, they would be met by vibrant gardens filled with exotic flowers and lush greenery.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":109,"output_tokens":59,"total_tokens":168,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.125},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
