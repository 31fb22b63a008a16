version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}]}'
  response:
    body:
      string: '{"id":"resp_zQheFQXcW4uhLSinEevt7AXpmnzBbLxh35uQgOeG64YD4icEMUJJUVjy--HtfGLGNikf-YabhQ8kd8n_NcqUQKINyViBp2IC-as-wEUtRmJojw3oKpSp4mqf60HK3UYIy2lixUl4mcEC3OLblPVUtphks7CuV37HMVy9vrSSfajwI_mdgN6sm1r-3XnSxe8NR4Qcp19zf1-TuNl5ADM97fAzuuLNf7BmiygCKOdsF7B0K8FwoLnTJh30YznLfT1U1RZa281VZ1EkYf7upxJ4FWMtVRnL4NTqNDGG47dJ6YYdW_0RKMtQn_JHWgI6cIyAD7OfgSR79PFrqLW39fT5fd_P9Li_7pCVJLzrOVfjp76WTVSoqT16DsFck4S30Y6FTJ5WeeDAdFT8nwWbLxwHtQOBLqXCFlHDj-UIng6I","created_at":1798913624,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_dd8e3b4ceeee46125f8e8b6f","summary":[{"text":"answer think user answer what check wants me what about best and about wants me user think let what about and then to wants then best let think what to me and how think and to user answer check wants about what to answer to it user","type":"summary_text"}],"type":"reasoning","status":"completed"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n","name":"apply_patch","type":"custom_tool_call","id":"ctc_525856ff5735b682bdae9d50","async":null,"caller":null,"namespace":"errands","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":198,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":92,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":47,"text_tokens":null},"total_tokens":290,"cost":null},"user":null,"store":false,"completed_at":1798913624,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.017},"expectation":{"model":"kimi-k3.1-pro","about":"a custom tool in a namespace"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"id":"rs_dd8e3b4ceeee46125f8e8b6f","summary":[{"text":"answer think user answer what check wants me what about best and about wants me user think let what about and then to wants then best let think what to me and how think and to user answer check wants about what to answer to it user","type":"summary_text"}],"type":"reasoning","status":"completed"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: hello.txt\n+hello\n*** End Patch\n","name":"apply_patch","type":"custom_tool_call","id":"ctc_525856ff5735b682bdae9d50","async":null,"caller":null,"namespace":"errands","status":"completed"},{"type":"custom_tool_call_output","call_id":"apply_patch_0","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}]}'
  response:
    body:
      string: '{"id":"resp_V2aVTvXG5dfagocGrLvWFDZ8xYfAyr_gWkcM0bZbfTrIIljKObzMqGT7XTyVV_DkO-q6YwDW3gHvGlq52w2R2FQMxYCkGUtDpqDlVIZsL_R7Xu11Dy9RBvmdJ2EXI2QM95lHi1-nlJU3n-QZyBr7X7ra0K2yIbFcnyG8iDHbU56lNYI4xU1xGwEEbVf6iYDQM0-og8jOjxaqQykqtxgcO32ZiVEvUgU1QN711COC38GvoZNz9xUdAynObWoIUbUhKe8Dc2g015NnVz7fmCQpdMX1pigGn_lZtk1tbNUXKUqawDpIqeVAetrSFHA20XM8bjQXiPzHB0dRChoBrtUwWlZsF9j0r26ab6Bb_P2gEuv8Ly6c8CtmFKgQtjHTOSMrOA_q8SaI2lmhA-nHLu8qxm7_rTP_8P1dObGVahaY","created_at":1798913624,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_2918746256739309b601f3d3","summary":[{"text":"it and answer answer me and about the well how well to to and wants best","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"type":"namespace"}],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":275,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":256},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":294,"cost":null},"user":null,"store":false,"completed_at":1798913624,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.011},"expectation":{"model":"kimi-k3.1-pro","own_output":true}}'
    status:
      code: 200
      message: ''
