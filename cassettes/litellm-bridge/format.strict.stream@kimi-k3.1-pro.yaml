version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_5ivrugqFqrflZW9TuAWGW2oz55udFY2ia8sG6Ts0rkNPsPOmRSUTjmmdYTVBiULevtVlqWTAkrGaDO9lgmytJvp8Gmi3at_LH4URefs1nWx16iwDC2J6H8krwL_vhANO1wm7qu6nqrT8hJxka3DTnSk8OsMzfajjdC1CUZGNxFUkEpYO9RTba-NUydKttk2rdMw1o9B3vr3kwPCnJwCs9jCDp7MFf97X3i-sqZUpB7IKNK0F5-HHUqttHRhw7hoyidc9QBKVnv7qtWwb6qKHAjPZ6C-_V4r0VpqGJnBtw0JjUGatw2J6D5dRYacSx0bgxM0AB2AqIlwBIVLABFMhCc1G1PYKDLJF9-SmlsMdcN34_AYjJ_NtcCBIzMSMpP2TWjH5tW-ASJRyZpzqmlJaFQyjDof-kbMaBUcLGGzUOUtB670SUiXejYNjah9_qg==","created_at":1798988490,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_5ivrugqFqrflZW9TuAWGW2oz55udFY2ia8sG6Ts0rkNPsPOmRSUTjmmdYTVBiULevtVlqWTAkrGaDO9lgmytJvp8Gmi3at_LH4URefs1nWx16iwDC2J6H8krwL_vhANO1wm7qu6nqrT8hJxka3DTnSk8OsMzfajjdC1CUZGNxFUkEpYO9RTba-NUydKttk2rdMw1o9B3vr3kwPCnJwCs9jCDp7MFf97X3i-sqZUpB7IKNK0F5-HHUqttHRhw7hoyidc9QBKVnv7qtWwb6qKHAjPZ6C-_V4r0VpqGJnBtw0JjUGatw2J6D5dRYacSx0bgxM0AB2AqIlwBIVLABFMhCc1G1PYKDLJF9-SmlsMdcN34_AYjJ_NtcCBIzMSMpP2TWjH5tW-ASJRyZpzqmlJaFQyjDof-kbMaBUcLGGzUOUtB670SUiXejYNjah9_qg==","created_at":1798988490,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","output_index":0,"delta":"Hello","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","output_index":0,"delta":".","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","output_index":0,"delta":"\n","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","output_index":0,"sequence_number":6,"summary_index":0,"text":"Hello.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","output_index":0,"sequence_number":7,"summary_index":0,"part":{"type":"summary_text","text":"Hello.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":8,"item":{"id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","type":"reasoning","summary":[{"type":"summary_text","text":"Hello.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":9,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":10,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"{","sequence_number":11,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"\n ","sequence_number":12,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":" \"","sequence_number":13,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"s","sequence_number":14,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"alu","sequence_number":15,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"ta","sequence_number":16,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"ti","sequence_number":17,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"on","sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"_","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"text","sequence_number":20,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"\":","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":" \"","sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"Hello","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":",","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":" world","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"!","sequence_number":26,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":" How","sequence_number":27,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":" are","sequence_number":28,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":" you","sequence_number":29,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"?\"","sequence_number":30,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"\n","sequence_number":31,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"}","sequence_number":32,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"delta":"\n","sequence_number":33,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","sequence_number":34,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","output_index":1,"content_index":0,"part":{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","annotations":[]},"sequence_number":35,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":36,"item":{"id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_5ivrugqFqrflZW9TuAWGW2oz55udFY2ia8sG6Ts0rkNPsPOmRSUTjmmdYTVBiULevtVlqWTAkrGaDO9lgmytJvp8Gmi3at_LH4URefs1nWx16iwDC2J6H8krwL_vhANO1wm7qu6nqrT8hJxka3DTnSk8OsMzfajjdC1CUZGNxFUkEpYO9RTba-NUydKttk2rdMw1o9B3vr3kwPCnJwCs9jCDp7MFf97X3i-sqZUpB7IKNK0F5-HHUqttHRhw7hoyidc9QBKVnv7qtWwb6qKHAjPZ6C-_V4r0VpqGJnBtw0JjUGatw2J6D5dRYacSx0bgxM0AB2AqIlwBIVLABFMhCc1G1PYKDLJF9-SmlsMdcN34_AYjJ_NtcCBIzMSMpP2TWjH5tW-ASJRyZpzqmlJaFQyjDof-kbMaBUcLGGzUOUtB670SUiXejYNjah9_qg==","created_at":1798988490,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_b2032c31-00c4-4f5e-b573-29e1bcab9fa0","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello.\n","annotations":[]}]},{"type":"message","id":"msg_0762a7ec-7bad-4eae-b832-14b8ff901b4f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"usage":{"input_tokens":59,"input_tokens_details":{"cached_tokens":58},"output_tokens":36,"output_tokens_details":{"reasoning_tokens":2,"text_tokens":34},"total_tokens":95}},"sequence_number":37,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.928,"first_delta":1.084},"expectation":{"model":"kimi-k3.1-pro","about":"a strict text.format"}}'
    status:
      code: 200
      message: ''
...
