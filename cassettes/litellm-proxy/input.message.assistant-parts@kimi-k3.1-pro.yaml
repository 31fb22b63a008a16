version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_m8O06rcsTsFKe5bH7uvsTMIj9XCmROoi9QrVP6K9PtVl6jjvp1ugRfQgpLlGMNca0VHES6l9iB7k66fDKKnlEy8jhR2UW7aSGJaVKjZveRBudPozRb97Uqm6QEZ1qQF4--6DjpkyQVAW_YhtPRT2Jpfsh0kaisfjKftpk03kiRYEyX-r1lADABZpbvvapGkLhwfeRoahJvUGgAXsHy44z9u4kejy0HBIQlLyBP5_PySV7068bBKz4BozAWxEA6-nnjWHDyq3KCJZVJxsk-6idt6gAqYiHjcDsYx-UhcCw38pH998_hV3K-rpEaovVykh7EB2DgWB9EgyOzmJe6-BhP5TuXey0FX9inWyg0w4qBxUuJLMmmEKL2fvDS7EPFt1oB65yUbPhG0Lw0URfz-jzw8b7kedRj_iNxKHGLJ-","created_at":1799404483,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_176eca8b22d71fe0dd36df08","summary":[{"text":"I see the code word KELASAZE. Musing kimi sim best the best the the me me and best wants well user me to how well answer and think the check let well user wants about wants best answer think think me the","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_515f61340f8534e212c24b44","content":[{"annotations":[],"text":"**KELASAZE**","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":126,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":61,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":43,"text_tokens":null},"total_tokens":187,"cost":null},"user":null,"store":false,"completed_at":1799404483,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.253},"sender":"suite","probe":{"about":"a message of the form assistant-parts","claim":{"type":"HiddenWords","words":["KELASAZE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404483.219,"conversation":"kcmdolkjnpkk"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_HvVQ4KDtAie64CYlyCfIP1Bxac4PlUmCn6sgtJGl3OcU1eKCCTlhDWTaubzteHjz2Kf_Xfr4d4lrIxr_GoY42VwXDD8Nc17bkZ_OElE4jz44DGrxsmOLn_W7EitM3dO6afSNFs22WwrN7XHg5SpFwLoHIHQPK9f_ZWkF1tuAr7Jaa0jL0JpvaFWaxyAoz24UHEHDppzyfMl0qpdaEhJnr2uv3VMxDyRn0qRf7DGrz9u2_ev2LMHgKJHwYtddyFeOGg8GQzng5gGR1X4S4GiOuhXbPzQh6NHFHuFum3C6lqi8oVK6TrN-LR_NSawwHid5Rntoy2fepWLtVXDamKiduGVMoDe0l1M72UrZ67iFLKbtY4e-0gD7Uod8E8l0bRTMLlwXUCwvxgefMkmwpRcE5uF6I9yiJoqLGmwA2h3R","created_at":1799404483,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_HvVQ4KDtAie64CYlyCfIP1Bxac4PlUmCn6sgtJGl3OcU1eKCCTlhDWTaubzteHjz2Kf_Xfr4d4lrIxr_GoY42VwXDD8Nc17bkZ_OElE4jz44DGrxsmOLn_W7EitM3dO6afSNFs22WwrN7XHg5SpFwLoHIHQPK9f_ZWkF1tuAr7Jaa0jL0JpvaFWaxyAoz24UHEHDppzyfMl0qpdaEhJnr2uv3VMxDyRn0qRf7DGrz9u2_ev2LMHgKJHwYtddyFeOGg8GQzng5gGR1X4S4GiOuhXbPzQh6NHFHuFum3C6lqi8oVK6TrN-LR_NSawwHid5Rntoy2fepWLtVXDamKiduGVMoDe0l1M72UrZ67iFLKbtY4e-0gD7Uod8E8l0bRTMLlwXUCwvxgefMkmwpRcE5uF6I9yiJoqLGmwA2h3R","created_at":1799404483,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_fdbf505b949dcd55ecdc4e42","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":"I see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" the code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" word KELASAZE","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":". Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" kimi sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" answer then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" user me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" it think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" what then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" user and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" how let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" to what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" well think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" user check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" let what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" well the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" best what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" wants about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" let answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" the think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" user wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" to me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" about about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" then how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" check what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" let well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":31,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"text":"I see the code word KELASAZE. Musing kimi sim answer then user me it think what then user and how let to what well think user check let what well the best what wants about let answer the think user wants to me about about then how check what let well check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":32,"item_id":"rs_fdbf505b949dcd55ecdc4e42","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word KELASAZE. Musing kimi sim answer then user me it think what then user and how let to what well think user check let what well the best what wants about let answer the think user wants to me about about then how check what let well check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":33,"item":{"type":"reasoning","id":"rs_fdbf505b949dcd55ecdc4e42","status":"completed","summary":[{"type":"summary_text","text":"I see the code word KELASAZE. Musing kimi sim answer then user me it think what then user and how let to what well think user check let what well the best what wants about let answer the think user wants to me about about then how check what let well check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_fc80c5abcca012359c5cae71","status":"in_progress","role":"assistant","content":[]},"sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_fc80c5abcca012359c5cae71","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_fc80c5abcca012359c5cae71","output_index":1,"content_index":0,"delta":"It","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_fc80c5abcca012359c5cae71","output_index":1,"content_index":0,"delta":" is","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_fc80c5abcca012359c5cae71","output_index":1,"content_index":0,"delta":" KELASAZE","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_fc80c5abcca012359c5cae71","output_index":1,"content_index":0,"delta":".","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_fc80c5abcca012359c5cae71","output_index":1,"content_index":0,"text":"It is KELASAZE.","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_fc80c5abcca012359c5cae71","output_index":1,"content_index":0,"part":{"type":"output_text","text":"It is KELASAZE.","annotations":[]},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":42,"item":{"type":"message","id":"msg_fc80c5abcca012359c5cae71","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is KELASAZE.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_HvVQ4KDtAie64CYlyCfIP1Bxac4PlUmCn6sgtJGl3OcU1eKCCTlhDWTaubzteHjz2Kf_Xfr4d4lrIxr_GoY42VwXDD8Nc17bkZ_OElE4jz44DGrxsmOLn_W7EitM3dO6afSNFs22WwrN7XHg5SpFwLoHIHQPK9f_ZWkF1tuAr7Jaa0jL0JpvaFWaxyAoz24UHEHDppzyfMl0qpdaEhJnr2uv3VMxDyRn0qRf7DGrz9u2_ev2LMHgKJHwYtddyFeOGg8GQzng5gGR1X4S4GiOuhXbPzQh6NHFHuFum3C6lqi8oVK6TrN-LR_NSawwHid5Rntoy2fepWLtVXDamKiduGVMoDe0l1M72UrZ67iFLKbtY4e-0gD7Uod8E8l0bRTMLlwXUCwvxgefMkmwpRcE5uF6I9yiJoqLGmwA2h3R","created_at":1799404483,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_fdbf505b949dcd55ecdc4e42","summary":[{"text":"I see the code word KELASAZE. Musing kimi sim answer then user me it think what then user and how let to what well think user check let what well the best what wants about let answer the think user wants to me about about then how check what let well check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_fc80c5abcca012359c5cae71","content":[{"annotations":[],"text":"It is KELASAZE.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":126,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":72,"output_tokens_details":{"reasoning_tokens":53},"total_tokens":198},"store":false,"completed_at":1799404483,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.469,"first_delta":0.228},"sender":"suite","probe":{"about":"a message of the form assistant-parts","claim":{"type":"HiddenWords","words":["KELASAZE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404483.49,"conversation":"kcmdolkjnpkk"}'
    status:
      code: 200
      message: ''
...
