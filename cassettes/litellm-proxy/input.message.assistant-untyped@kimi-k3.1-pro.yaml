version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Pick a code word."},{"role":"assistant","content":"The code word is LENANEBA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_yDumJ3n0bsNcLPY_yCT219WqV1FfOIFeBeLK28KEgdLXy7KvdfBIw07SSThGmPpmh6b4mQA1Wri96uWWFNAfQzKypqC6ulj-DdXAgmZroPju56kzUAXBF2Ht2Kl4ka0c3AFncaOy9YvGFz6YwA3tZy4IK3Vugc7UiF-MmZZv-NEWjSZ4Lod2d132gAYRTPLqxro5cFBjQsjOBrAZxgTTEdixEdm36q_b0G1par5n1_ULHj3MfmKk03rGm8R1ceY9RBXLR5om5Eh8dwrg4AG_fag9KbEyardBM5oiAGb3AKh3rfZJbSNlNnGhwRiOCXW8WAnV5cY1Mq9EYjSw90wE86sLuH-lQ8FnTKmM605cHKakFgJEQERxNIqYK4abGLFxHjh6bArugXvXL7VGxxdGoM346Rl83dg5ICL5ZwQc","created_at":1799404482,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_29068d45457463c92c6be11f","summary":[{"text":"I see the code word LENANEBA. Musing kimi sim wants it it about and to user about answer well wants about best what it user to answer me me best what how it and it it let well answer the wants to think","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_d40c4a82fffaa970e6771804","content":[{"annotations":[],"text":"**LENANEBA**","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":61,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":62,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":44,"text_tokens":null},"total_tokens":123,"cost":null},"user":null,"store":false,"completed_at":1799404482,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.188},"sender":"suite","probe":{"about":"a message of the form assistant-untyped","claim":{"type":"HiddenWords","words":["LENANEBA"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404482.55,"conversation":"kcmhnckihdme"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Pick a code word."},{"role":"assistant","content":"The code word is LENANEBA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_ZS-QXi24OR5keqxIMllK94eZb6uMvzh69HTXRyT9T_UgKvDmm6JX5ovlFYvLdYU6rvIs-pUUSN1ZixLVBlp3ieQt92EdacpDO_6-kpA71iuVbMRKfBkT3Yrswk2z3Gc7Z-248hSoGkDvKxfIsRCkb8gLVkSX8CSk-RqQkKRvnn5lJJjRJS0lcjCnkLwHahdoXvSSSnhvkLyoVAkY0gYcKhOoaVvDRcpIdX90UziiL4JO43l_ti7i3yHDM0kbTRlq2sYI39avy0hAjngnQvzJml6UoOr6y9INPPHyK3Fmdq7VXGfkFWZvNScHqzmiYo8__blqkzIuKEEvcz_-PhVLKYr2dGAaXfsPMYsdqz03_Wd7iHInIXq9Fs7XUwaWwVuctaWHBBGGJjRWxytltOso3jZASJx5MEAGvuQWlpPO","created_at":1799404482,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_ZS-QXi24OR5keqxIMllK94eZb6uMvzh69HTXRyT9T_UgKvDmm6JX5ovlFYvLdYU6rvIs-pUUSN1ZixLVBlp3ieQt92EdacpDO_6-kpA71iuVbMRKfBkT3Yrswk2z3Gc7Z-248hSoGkDvKxfIsRCkb8gLVkSX8CSk-RqQkKRvnn5lJJjRJS0lcjCnkLwHahdoXvSSSnhvkLyoVAkY0gYcKhOoaVvDRcpIdX90UziiL4JO43l_ti7i3yHDM0kbTRlq2sYI39avy0hAjngnQvzJml6UoOr6y9INPPHyK3Fmdq7VXGfkFWZvNScHqzmiYo8__blqkzIuKEEvcz_-PhVLKYr2dGAaXfsPMYsdqz03_Wd7iHInIXq9Fs7XUwaWwVuctaWHBBGGJjRWxytltOso3jZASJx5MEAGvuQWlpPO","created_at":1799404482,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_0bdc53bf9ce9bc35f758d986","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" LENANEBA","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":35,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"text":"I see the code word LENANEBA. Musing kimi sim and wants best and check check let best me think wants best how the think what it about about how and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":36,"item_id":"rs_0bdc53bf9ce9bc35f758d986","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word LENANEBA. Musing kimi sim and wants best and check check let best me think wants best how the think what it about about how and"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":37,"item":{"type":"reasoning","id":"rs_0bdc53bf9ce9bc35f758d986","status":"completed","summary":[{"type":"summary_text","text":"I see the code word LENANEBA. Musing kimi sim and wants best and check check let best me think wants best how the think what it about about how and"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_7a0de6c7b74512cfb80981c4","status":"in_progress","role":"assistant","content":[]},"sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"delta":"*","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"delta":"*","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"delta":"LENANEBA","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"delta":"*","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"delta":"*","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"text":"**LENANEBA**","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_7a0de6c7b74512cfb80981c4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"**LENANEBA**","annotations":[]},"sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":47,"item":{"type":"message","id":"msg_7a0de6c7b74512cfb80981c4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"**LENANEBA**","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_ZS-QXi24OR5keqxIMllK94eZb6uMvzh69HTXRyT9T_UgKvDmm6JX5ovlFYvLdYU6rvIs-pUUSN1ZixLVBlp3ieQt92EdacpDO_6-kpA71iuVbMRKfBkT3Yrswk2z3Gc7Z-248hSoGkDvKxfIsRCkb8gLVkSX8CSk-RqQkKRvnn5lJJjRJS0lcjCnkLwHahdoXvSSSnhvkLyoVAkY0gYcKhOoaVvDRcpIdX90UziiL4JO43l_ti7i3yHDM0kbTRlq2sYI39avy0hAjngnQvzJml6UoOr6y9INPPHyK3Fmdq7VXGfkFWZvNScHqzmiYo8__blqkzIuKEEvcz_-PhVLKYr2dGAaXfsPMYsdqz03_Wd7iHInIXq9Fs7XUwaWwVuctaWHBBGGJjRWxytltOso3jZASJx5MEAGvuQWlpPO","created_at":1799404482,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_0bdc53bf9ce9bc35f758d986","summary":[{"text":"I see the code word LENANEBA. Musing kimi sim and wants best and check check let best me think wants best how the think what it about about how and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_7a0de6c7b74512cfb80981c4","content":[{"annotations":[],"text":"**LENANEBA**","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":61,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":49,"output_tokens_details":{"reasoning_tokens":31},"total_tokens":110},"store":false,"completed_at":1799404482,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.352,"first_delta":0.122},"sender":"suite","probe":{"about":"a message of the form assistant-untyped","claim":{"type":"HiddenWords","words":["LENANEBA"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404482.771,"conversation":"kcmhnckihdme"}'
    status:
      code: 200
      message: ''
...
