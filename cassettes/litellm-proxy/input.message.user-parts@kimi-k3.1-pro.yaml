version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is SENANIKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_EYUMtNURUYyNN-OAAeDFKZS02cz4beemXLnjEbJdOdRajm7OCULsmBxAIdzhs8u0-n1derlQi3FOOH0QHPsVznD6sPg2OVKFt25q-zgIKzKS6ntbOWZ8b5kzeosTeZChmZhvOVjlMIPyDzW9yx1ZY8OqWq_OYRPH1Lgq7Q6BL8JUGbaHDrvB_Fimpzqm-nJ9xq6ay3sjozTRUDD-UrTSsd9aRuThes_oXIcNnz609AW7AVqllrVYwZGNe0-7M57PfvDWCoMjwPWKoZRbKZsjdCXV__1YHlIodKyT2Q19RBM5tIyh2o5F6ACWXbjx8u2JXBy0JVdWWpWia7sn-IYttTkxGblr6sCLbpe3SHHCN3i51wcYreR-JHMm8HlNdKj0QygTL9MEPm5DFE5jMmlES6gWVpxDkY9IfnmIs9ll","created_at":1799404480,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_0e89c8f8b66afff98c4be550","summary":[{"text":"I see the code word SENANIKU. Musing kimi sim answer it to the then about user let user let about it answer user think about","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_e7d6f5178f454a2079e2c166","content":[{"annotations":[],"text":"SENANIKU","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":66,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":42,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":26,"text_tokens":null},"total_tokens":108,"cost":null},"user":null,"store":false,"completed_at":1799404480,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.143},"sender":"suite","probe":{"about":"a message of the form user-parts","claim":{"type":"HiddenWords","words":["SENANIKU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404480.609,"conversation":"kcmncpgfconb"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is SENANIKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_WdJmNz99k-kM7FXzvXxowkwYv9uxPJJ3Wi9ugXzV99fd5sGfrp9bNe2woxupGbw6MqCHnGkr9pNm4UJZ3Zy8gy-yikq4uB5APrEpLSuEFabGnaydIbPkthLcfnn2nF5gbCHnIxvQTFMM-gQhXbLVN-ZfoqBBdduzwteiqtuWzWjgKyQhQ-Gg2JsCLZZSyvDRjx60ud3o0gHZQ_OsKFqIFjfChnlhJlrNU1lBvzfNoLcRYs2IHfd1ITM6FveV3L-ht-hSPyYALXxxyNb1CYcOxhdC3Q0toYaTHyO2KZIK-2PxdX9CJOQcEWi7SMznxPtt3xepqXLReugZTQ5vXE48WrK7YXxLYCrn5gZZSIorRnVsaTh0djMyAZMfWXKnWndDx_6cJzBc2a41aJvo5F18EjPKD187Ak7p5kQjwFIx","created_at":1799404480,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_WdJmNz99k-kM7FXzvXxowkwYv9uxPJJ3Wi9ugXzV99fd5sGfrp9bNe2woxupGbw6MqCHnGkr9pNm4UJZ3Zy8gy-yikq4uB5APrEpLSuEFabGnaydIbPkthLcfnn2nF5gbCHnIxvQTFMM-gQhXbLVN-ZfoqBBdduzwteiqtuWzWjgKyQhQ-Gg2JsCLZZSyvDRjx60ud3o0gHZQ_OsKFqIFjfChnlhJlrNU1lBvzfNoLcRYs2IHfd1ITM6FveV3L-ht-hSPyYALXxxyNb1CYcOxhdC3Q0toYaTHyO2KZIK-2PxdX9CJOQcEWi7SMznxPtt3xepqXLReugZTQ5vXE48WrK7YXxLYCrn5gZZSIorRnVsaTh0djMyAZMfWXKnWndDx_6cJzBc2a41aJvo5F18EjPKD187Ak7p5kQjwFIx","created_at":1799404480,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_354a0e9092c8a0f6f17e7d08","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" SENANIKU","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":24,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"text":"I see the code word SENANIKU. Musing kimi sim let what the let about wants answer me what wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":25,"item_id":"rs_354a0e9092c8a0f6f17e7d08","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word SENANIKU. Musing kimi sim let what the let about wants answer me what wants"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":26,"item":{"type":"reasoning","id":"rs_354a0e9092c8a0f6f17e7d08","status":"completed","summary":[{"type":"summary_text","text":"I see the code word SENANIKU. Musing kimi sim let what the let about wants answer me what wants"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_b660ec103ebfffe585cbf176","status":"in_progress","role":"assistant","content":[]},"sequence_number":27,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_b660ec103ebfffe585cbf176","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":28,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b660ec103ebfffe585cbf176","output_index":1,"content_index":0,"delta":"It","sequence_number":29,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b660ec103ebfffe585cbf176","output_index":1,"content_index":0,"delta":" is","sequence_number":30,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b660ec103ebfffe585cbf176","output_index":1,"content_index":0,"delta":" SENANIKU","sequence_number":31,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_b660ec103ebfffe585cbf176","output_index":1,"content_index":0,"delta":".","sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_b660ec103ebfffe585cbf176","output_index":1,"content_index":0,"text":"It is SENANIKU.","sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_b660ec103ebfffe585cbf176","output_index":1,"content_index":0,"part":{"type":"output_text","text":"It is SENANIKU.","annotations":[]},"sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":35,"item":{"type":"message","id":"msg_b660ec103ebfffe585cbf176","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is SENANIKU.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_WdJmNz99k-kM7FXzvXxowkwYv9uxPJJ3Wi9ugXzV99fd5sGfrp9bNe2woxupGbw6MqCHnGkr9pNm4UJZ3Zy8gy-yikq4uB5APrEpLSuEFabGnaydIbPkthLcfnn2nF5gbCHnIxvQTFMM-gQhXbLVN-ZfoqBBdduzwteiqtuWzWjgKyQhQ-Gg2JsCLZZSyvDRjx60ud3o0gHZQ_OsKFqIFjfChnlhJlrNU1lBvzfNoLcRYs2IHfd1ITM6FveV3L-ht-hSPyYALXxxyNb1CYcOxhdC3Q0toYaTHyO2KZIK-2PxdX9CJOQcEWi7SMznxPtt3xepqXLReugZTQ5vXE48WrK7YXxLYCrn5gZZSIorRnVsaTh0djMyAZMfWXKnWndDx_6cJzBc2a41aJvo5F18EjPKD187Ak7p5kQjwFIx","created_at":1799404480,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_354a0e9092c8a0f6f17e7d08","summary":[{"text":"I see the code word SENANIKU. Musing kimi sim let what the let about wants answer me what wants","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_b660ec103ebfffe585cbf176","content":[{"annotations":[],"text":"It is SENANIKU.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":66,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":39,"output_tokens_details":{"reasoning_tokens":20},"total_tokens":105},"store":false,"completed_at":1799404480,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":36,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.416,"first_delta":0.192},"sender":"suite","probe":{"about":"a message of the form user-parts","claim":{"type":"HiddenWords","words":["SENANIKU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404480.782,"conversation":"kcmncpgfconb"}'
    status:
      code: 200
      message: ''
...
