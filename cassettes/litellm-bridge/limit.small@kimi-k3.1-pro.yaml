version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_PPBIJUIz50VYXR8ODDTdyVDn2K0fa1JNrKUfvT20F-XXwR31J80iE3wrqVK8JGh9wpV2KaGXaCWaAXZvez0tfCVcrmK8z5uEgexPEtxrX_QaCqnL6akuVsL1cGaEBbVE0NnX_B3dLCcY99KNyDI-44giJxIzTymMl119bIglHHsFRaPRKXdLoZjCkiOU7-NFjijOliHmcn9edFF-_K86sGLjAna70IhsOoIVlksGJbvq368si6QvhRRbEs6nDO1ceP-HAmAKR4IeP89ckmh3N1sdXMfq7hnSfllhlR42k1uQSZcxGZaA6FGDxRx8SSknjhBqaTLb0paenCNHThJhASdtRdtxDSVjuFSkQCEyvfMVe5vQk1O6Nq-mbD1J1s1waCB4trtnDZkcJf4W_Mbt7dzbtYHGlDN_wMfW8p6hXiFZacypcd65p9hN6ME7fA==","created_at":1798988526,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_PPBIJUIz50VYXR8ODDTdyVDn2K0fa1JNrKUfvT20F-XXwR31J80iE3wrqVK8JGh9wpV2KaGXaCWaAXZvez0tfCVcrmK8z5uEgexPEtxrX_QaCqnL6akuVsL1cGaEBbVE0NnX_B3dLCcY99KNyDI-44giJxIzTymMl119bIglHHsFRaPRKXdLoZjCkiOU7-NFjijOliHmcn9edFF-_K86sGLjAna70IhsOoIVlksGJbvq368si6QvhRRbEs6nDO1ceP-HAmAKR4IeP89ckmh3N1sdXMfq7hnSfllhlR42k1uQSZcxGZaA6FGDxRx8SSknjhBqaTLb0paenCNHThJhASdtRdtxDSVjuFSkQCEyvfMVe5vQk1O6Nq-mbD1J1s1waCB4trtnDZkcJf4W_Mbt7dzbtYHGlDN_wMfW8p6hXiFZacypcd65p9hN6ME7fA==","created_at":1798988526,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_05a5c7e0-0d15-49a0-ad66-1a6aa05f009b","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_05a5c7e0-0d15-49a0-ad66-1a6aa05f009b","output_index":0,"delta":"1","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_05a5c7e0-0d15-49a0-ad66-1a6aa05f009b","output_index":0,"sequence_number":4,"summary_index":0,"text":"1","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_05a5c7e0-0d15-49a0-ad66-1a6aa05f009b","output_index":0,"sequence_number":5,"summary_index":0,"part":{"type":"summary_text","text":"1"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"id":"rs_05a5c7e0-0d15-49a0-ad66-1a6aa05f009b","type":"reasoning","summary":[{"type":"summary_text","text":"1"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_PPBIJUIz50VYXR8ODDTdyVDn2K0fa1JNrKUfvT20F-XXwR31J80iE3wrqVK8JGh9wpV2KaGXaCWaAXZvez0tfCVcrmK8z5uEgexPEtxrX_QaCqnL6akuVsL1cGaEBbVE0NnX_B3dLCcY99KNyDI-44giJxIzTymMl119bIglHHsFRaPRKXdLoZjCkiOU7-NFjijOliHmcn9edFF-_K86sGLjAna70IhsOoIVlksGJbvq368si6QvhRRbEs6nDO1ceP-HAmAKR4IeP89ckmh3N1sdXMfq7hnSfllhlR42k1uQSZcxGZaA6FGDxRx8SSknjhBqaTLb0paenCNHThJhASdtRdtxDSVjuFSkQCEyvfMVe5vQk1O6Nq-mbD1J1s1waCB4trtnDZkcJf4W_Mbt7dzbtYHGlDN_wMfW8p6hXiFZacypcd65p9hN6ME7fA==","created_at":1798988526,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_05a5c7e0-0d15-49a0-ad66-1a6aa05f009b","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":79,"input_tokens_details":{"cached_tokens":78},"output_tokens":1,"output_tokens_details":{"reasoning_tokens":1,"text_tokens":0},"total_tokens":80}},"sequence_number":7,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.431,"first_delta":0.407},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":12,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_UdS_KenVH_W0AYfv26QqOcJO7cvClQGFc4C2p_GhpPMyEYA5mlGrHx4TSPsaxxgrRM2k7VcU9ebg5L7WOUY8om8qKPMp6IlMQkvYhWGrkc5OB4yMieYFu0psLaAtfPCkQN1pSXGOObG3leTN4PPyuCA3zTZO0RrcKcB8BmskdzWeF8VL_3SxOPxr-3AlQ0bBnYIVh-3Ffm1RyPSmP4kP0jU0CVVfpYbKT_VMte7p-PVJTMSJNywpgH8th-899BOH2BS-JnfvVCdQq4863nbYZN7oR1t2wyoiH9v4-9pdQCGPS0Z32Ctq2itAnsBcGBe30fxGmi9kXj1T8jMVYot9naQU9loTRJoidGQb9VmoMZNXojUgzBRawUf2m-plROmFehCsRJEzreojupcnbNAQOwRQU7YJIb_VPolw5gEEcSSHdZ_6zbLNeNE-jZE2WA==","created_at":1798988527,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_UdS_KenVH_W0AYfv26QqOcJO7cvClQGFc4C2p_GhpPMyEYA5mlGrHx4TSPsaxxgrRM2k7VcU9ebg5L7WOUY8om8qKPMp6IlMQkvYhWGrkc5OB4yMieYFu0psLaAtfPCkQN1pSXGOObG3leTN4PPyuCA3zTZO0RrcKcB8BmskdzWeF8VL_3SxOPxr-3AlQ0bBnYIVh-3Ffm1RyPSmP4kP0jU0CVVfpYbKT_VMte7p-PVJTMSJNywpgH8th-899BOH2BS-JnfvVCdQq4863nbYZN7oR1t2wyoiH9v4-9pdQCGPS0Z32Ctq2itAnsBcGBe30fxGmi9kXj1T8jMVYot9naQU9loTRJoidGQb9VmoMZNXojUgzBRawUf2m-plROmFehCsRJEzreojupcnbNAQOwRQU7YJIb_VPolw5gEEcSSHdZ_6zbLNeNE-jZE2WA==","created_at":1798988527,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":"1","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":".","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":" ","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":"1","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":"\n","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":"2","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":".","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":" ","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":"2","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":"3","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"delta":".","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"sequence_number":15,"summary_index":0,"text":"1. 1\n2. 2\n3.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","output_index":0,"sequence_number":16,"summary_index":0,"part":{"type":"summary_text","text":"1. 1\n2. 2\n3."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":17,"item":{"id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","type":"reasoning","summary":[{"type":"summary_text","text":"1. 1\n2. 2\n3."}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_UdS_KenVH_W0AYfv26QqOcJO7cvClQGFc4C2p_GhpPMyEYA5mlGrHx4TSPsaxxgrRM2k7VcU9ebg5L7WOUY8om8qKPMp6IlMQkvYhWGrkc5OB4yMieYFu0psLaAtfPCkQN1pSXGOObG3leTN4PPyuCA3zTZO0RrcKcB8BmskdzWeF8VL_3SxOPxr-3AlQ0bBnYIVh-3Ffm1RyPSmP4kP0jU0CVVfpYbKT_VMte7p-PVJTMSJNywpgH8th-899BOH2BS-JnfvVCdQq4863nbYZN7oR1t2wyoiH9v4-9pdQCGPS0Z32Ctq2itAnsBcGBe30fxGmi9kXj1T8jMVYot9naQU9loTRJoidGQb9VmoMZNXojUgzBRawUf2m-plROmFehCsRJEzreojupcnbNAQOwRQU7YJIb_VPolw5gEEcSSHdZ_6zbLNeNE-jZE2WA==","created_at":1798988527,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_6abf2d05-3317-4256-83af-5a01feb8675d","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":12,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":79,"input_tokens_details":{"cached_tokens":42},"output_tokens":12,"output_tokens_details":{"reasoning_tokens":12,"text_tokens":0},"total_tokens":91}},"sequence_number":18,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.284,"first_delta":0.995},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true,"output_tokens_above":1,"input_and_reasoning":[79,1],"other_id":"resp_PPBIJUIz50VYXR8ODDTdyVDn2K0fa1JNrKUfvT20F-XXwR31J80iE3wrqVK8JGh9wpV2KaGXaCWaAXZvez0tfCVcrmK8z5uEgexPEtxrX_QaCqnL6akuVsL1cGaEBbVE0NnX_B3dLCcY99KNyDI-44giJxIzTymMl119bIglHHsFRaPRKXdLoZjCkiOU7-NFjijOliHmcn9edFF-_K86sGLjAna70IhsOoIVlksGJbvq368si6QvhRRbEs6nDO1ceP-HAmAKR4IeP89ckmh3N1sdXMfq7hnSfllhlR42k1uQSZcxGZaA6FGDxRx8SSknjhBqaTLb0paenCNHThJhASdtRdtxDSVjuFSkQCEyvfMVe5vQk1O6Nq-mbD1J1s1waCB4trtnDZkcJf4W_Mbt7dzbtYHGlDN_wMfW8p6hXiFZacypcd65p9hN6ME7fA=="}}'
    status:
      code: 200
      message: ''
...
