version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"The code word is KATUZAZU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_X8bPWSoIZhOZDmI2_sKGUkDEfCBqedkIDG3AivcttyIWWv89R9FuQ3Diqb5BqIXxhJTEtaiAAr95SXzhRbkyaPNq6v4BxWwLV9QfhZA2uCP6e0IVffK8zYnDQo9ySjW0Oup9-SQOxqg7e1EmyVVdeK-rguY284IPMfkGb_GIZwZ5qkO-ra74qvYGdZhJxioPu-eLXKuNaLII5lUmWMghuyRjglnzfCBJurElELzWdFrl5g0XnYOsnKjuF6wYmifO4toCtE_7amS3iBjvy9VpdbtLkw-qz2K7vIfgKaT9-pv8Lvs69VBjhM2YW61GZmifcHtyGQSxldzmMXtnMxmp2S3zWr1z6i4fmfa58vIZjTkcRpPm-v4DoiGvjQfCCbjpbISjh-pewKm8OzYG6Pje7k9n32NyUGHFXKJBLP65","created_at":1799404480,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_X8bPWSoIZhOZDmI2_sKGUkDEfCBqedkIDG3AivcttyIWWv89R9FuQ3Diqb5BqIXxhJTEtaiAAr95SXzhRbkyaPNq6v4BxWwLV9QfhZA2uCP6e0IVffK8zYnDQo9ySjW0Oup9-SQOxqg7e1EmyVVdeK-rguY284IPMfkGb_GIZwZ5qkO-ra74qvYGdZhJxioPu-eLXKuNaLII5lUmWMghuyRjglnzfCBJurElELzWdFrl5g0XnYOsnKjuF6wYmifO4toCtE_7amS3iBjvy9VpdbtLkw-qz2K7vIfgKaT9-pv8Lvs69VBjhM2YW61GZmifcHtyGQSxldzmMXtnMxmp2S3zWr1z6i4fmfa58vIZjTkcRpPm-v4DoiGvjQfCCbjpbISjh-pewKm8OzYG6Pje7k9n32NyUGHFXKJBLP65","created_at":1799404480,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_70afd3d6b8393c0cd594ea51","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" KATUZAZU","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":28,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"text":"I see the code word KATUZAZU. Musing kimi sim answer think answer me about the what and to it user let and the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":29,"item_id":"rs_70afd3d6b8393c0cd594ea51","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word KATUZAZU. Musing kimi sim answer think answer me about the what and to it user let and the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":30,"item":{"type":"reasoning","id":"rs_70afd3d6b8393c0cd594ea51","status":"completed","summary":[{"type":"summary_text","text":"I see the code word KATUZAZU. Musing kimi sim answer think answer me about the what and to it user let and the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_9885c535e49e25f86d4885a1","status":"in_progress","role":"assistant","content":[]},"sequence_number":31,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_9885c535e49e25f86d4885a1","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_9885c535e49e25f86d4885a1","output_index":1,"content_index":0,"delta":"It","sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_9885c535e49e25f86d4885a1","output_index":1,"content_index":0,"delta":" is","sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_9885c535e49e25f86d4885a1","output_index":1,"content_index":0,"delta":" KATUZAZU","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_9885c535e49e25f86d4885a1","output_index":1,"content_index":0,"delta":".","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_9885c535e49e25f86d4885a1","output_index":1,"content_index":0,"text":"It is KATUZAZU.","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_9885c535e49e25f86d4885a1","output_index":1,"content_index":0,"part":{"type":"output_text","text":"It is KATUZAZU.","annotations":[]},"sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":39,"item":{"type":"message","id":"msg_9885c535e49e25f86d4885a1","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is KATUZAZU.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_X8bPWSoIZhOZDmI2_sKGUkDEfCBqedkIDG3AivcttyIWWv89R9FuQ3Diqb5BqIXxhJTEtaiAAr95SXzhRbkyaPNq6v4BxWwLV9QfhZA2uCP6e0IVffK8zYnDQo9ySjW0Oup9-SQOxqg7e1EmyVVdeK-rguY284IPMfkGb_GIZwZ5qkO-ra74qvYGdZhJxioPu-eLXKuNaLII5lUmWMghuyRjglnzfCBJurElELzWdFrl5g0XnYOsnKjuF6wYmifO4toCtE_7amS3iBjvy9VpdbtLkw-qz2K7vIfgKaT9-pv8Lvs69VBjhM2YW61GZmifcHtyGQSxldzmMXtnMxmp2S3zWr1z6i4fmfa58vIZjTkcRpPm-v4DoiGvjQfCCbjpbISjh-pewKm8OzYG6Pje7k9n32NyUGHFXKJBLP65","created_at":1799404480,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_70afd3d6b8393c0cd594ea51","summary":[{"text":"I see the code word KATUZAZU. Musing kimi sim answer think answer me about the what and to it user let and the","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_9885c535e49e25f86d4885a1","content":[{"annotations":[],"text":"It is KATUZAZU.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":55,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":24},"total_tokens":98},"store":false,"completed_at":1799404480,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":40,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.33,"first_delta":0.154},"sender":"suite","probe":{"about":"a message of the form user-untyped","claim":{"type":"HiddenWords","words":["KATUZAZU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404480.041,"conversation":"kcmocmmgioim"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"The code word is KATUZAZU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_2O4YOZ0g5e7uGf5cVjBH7zvBQojQ2kTzxx-lHvpVQUPESurp-nQngAGPU4Ioio5jY9FCv3F2y0CmfT09GluXh5BK1ZzNgy5tcNdilq9kgJOIjSJAVMNLD7_6a3lntbgtWWgXMR4NoBLzRZMFgc9aeEK-XZEmASqw-_GkF3nC0z2q4vNCmxGxlq13lcqmZcX2DM0AcXBPi1fLMqq1HzODTE8xSlSr_lbbasCC5Hin7kgIzJQ8ZSl5-KS6PDy3Sbn-ycqor5ykPY9SsmRjh4DHj244z97QKc7epTYoXVgNvQOOI389j7Q_TRf-YiziB1VdHZ-TEAV8GyUk_hjrXSScqfxpa6VdA6ATkHCbrnPd1RTSanADr4ibXtQDdFopcGW5ZPLPqTn8POLOeNg97MtxIjea59OluTphPng7NHHg","created_at":1799404480,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_0d63962a8ecf3561a1085cb0","summary":[{"text":"I see the code word KATUZAZU. Musing kimi sim what to how let wants and me and let to answer well check think the then think and how check user to about wants the it best answer well the the well let let let it then","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_4d45b7167602865323674405","content":[{"annotations":[],"text":"**KATUZAZU**","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":55,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":65,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":47,"text_tokens":null},"total_tokens":120,"cost":null},"user":null,"store":false,"completed_at":1799404480,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.15},"sender":"suite","probe":{"about":"a message of the form user-untyped","claim":{"type":"HiddenWords","words":["KATUZAZU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404480.397,"conversation":"kcmocmmgioim"}'
    status:
      code: 200
      message: ''
...
