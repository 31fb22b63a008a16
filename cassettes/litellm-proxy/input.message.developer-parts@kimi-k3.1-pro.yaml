version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"developer","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is REGIFOKE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"Be brief."}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_WId086vNRpBbDQNVLthTJUvG3aLBT0ZDYtDQxpL_kWyQTXkskrKF02odm6Mo_eRtOYQk6HaJ9RgZnSyKYjrgdM7GWSh3CNZRKNjY1KPuzYEQOTI1MY-eaz8uVRi-RqSrEjha4j7sPOq0jG7kbft7lOT_Mh2S9C-pkAS2217j7GwJysUgftamg0CnDZ_-1PmrpmGHGwL80TxwMgQr38YiG-DxPW1u2DziqjFdiM0xWtpLOmDmmw8LLGDwNGiM4_9VFFKVkHc0nnX0T0fULm7ydd4oiKrFtBaSWYHYUuzjG2TtlyK8LrAMiHP2Kw3HaYxCj9Ix6gcuISVs-ABrCfzsyruOJhhJpnTy57lkl1dvFm2ux4UAo12_dKrqIRjc2hEopVoiYv1qmVF3CzJhQpItgZnIflvcwnNtop8wB0xk","created_at":1799404482,"instructions":"Be brief.","model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_WId086vNRpBbDQNVLthTJUvG3aLBT0ZDYtDQxpL_kWyQTXkskrKF02odm6Mo_eRtOYQk6HaJ9RgZnSyKYjrgdM7GWSh3CNZRKNjY1KPuzYEQOTI1MY-eaz8uVRi-RqSrEjha4j7sPOq0jG7kbft7lOT_Mh2S9C-pkAS2217j7GwJysUgftamg0CnDZ_-1PmrpmGHGwL80TxwMgQr38YiG-DxPW1u2DziqjFdiM0xWtpLOmDmmw8LLGDwNGiM4_9VFFKVkHc0nnX0T0fULm7ydd4oiKrFtBaSWYHYUuzjG2TtlyK8LrAMiHP2Kw3HaYxCj9Ix6gcuISVs-ABrCfzsyruOJhhJpnTy57lkl1dvFm2ux4UAo12_dKrqIRjc2hEopVoiYv1qmVF3CzJhQpItgZnIflvcwnNtop8wB0xk","created_at":1799404482,"instructions":"Be brief.","model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_08f4ff8da6adb8175617de00","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" REGIFOKE","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":44,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":45,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":46,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":47,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":48,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":49,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":50,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":51,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"text":"I see the code word REGIFOKE. Musing kimi sim then let to to and answer user check user to what answer wants wants me let the best what wants well answer answer let best user think me about let answer it well well the wants the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":52,"item_id":"rs_08f4ff8da6adb8175617de00","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word REGIFOKE. Musing kimi sim then let to to and answer user check user to what answer wants wants me let the best what wants well answer answer let best user think me about let answer it well well the wants the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":53,"item":{"type":"reasoning","id":"rs_08f4ff8da6adb8175617de00","status":"completed","summary":[{"type":"summary_text","text":"I see the code word REGIFOKE. Musing kimi sim then let to to and answer user check user to what answer wants wants me let the best what wants well answer answer let best user think me about let answer it well well the wants the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_00004deec77141412e3a6bd6","status":"in_progress","role":"assistant","content":[]},"sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_00004deec77141412e3a6bd6","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_00004deec77141412e3a6bd6","output_index":1,"content_index":0,"delta":"It","sequence_number":56,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_00004deec77141412e3a6bd6","output_index":1,"content_index":0,"delta":" is","sequence_number":57,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_00004deec77141412e3a6bd6","output_index":1,"content_index":0,"delta":" REGIFOKE","sequence_number":58,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_00004deec77141412e3a6bd6","output_index":1,"content_index":0,"delta":".","sequence_number":59,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_00004deec77141412e3a6bd6","output_index":1,"content_index":0,"text":"It is REGIFOKE.","sequence_number":60,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_00004deec77141412e3a6bd6","output_index":1,"content_index":0,"part":{"type":"output_text","text":"It is REGIFOKE.","annotations":[]},"sequence_number":61,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":62,"item":{"type":"message","id":"msg_00004deec77141412e3a6bd6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is REGIFOKE.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_WId086vNRpBbDQNVLthTJUvG3aLBT0ZDYtDQxpL_kWyQTXkskrKF02odm6Mo_eRtOYQk6HaJ9RgZnSyKYjrgdM7GWSh3CNZRKNjY1KPuzYEQOTI1MY-eaz8uVRi-RqSrEjha4j7sPOq0jG7kbft7lOT_Mh2S9C-pkAS2217j7GwJysUgftamg0CnDZ_-1PmrpmGHGwL80TxwMgQr38YiG-DxPW1u2DziqjFdiM0xWtpLOmDmmw8LLGDwNGiM4_9VFFKVkHc0nnX0T0fULm7ydd4oiKrFtBaSWYHYUuzjG2TtlyK8LrAMiHP2Kw3HaYxCj9Ix6gcuISVs-ABrCfzsyruOJhhJpnTy57lkl1dvFm2ux4UAo12_dKrqIRjc2hEopVoiYv1qmVF3CzJhQpItgZnIflvcwnNtop8wB0xk","created_at":1799404482,"instructions":"Be brief.","model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_08f4ff8da6adb8175617de00","summary":[{"text":"I see the code word REGIFOKE. Musing kimi sim then let to to and answer user check user to what answer wants wants me let the best what wants well answer answer let best user think me about let answer it well well the wants the","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_00004deec77141412e3a6bd6","content":[{"annotations":[],"text":"It is REGIFOKE.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":76,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":66,"output_tokens_details":{"reasoning_tokens":47},"total_tokens":142},"store":false,"completed_at":1799404482,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":63,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.458,"first_delta":0.121},"sender":"suite","probe":{"about":"a message of the form developer-parts","claim":{"type":"HiddenWords","words":["REGIFOKE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404481.936,"conversation":"kcmojieeiebp"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"developer","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is REGIFOKE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"instructions":"Be brief."}'
  response:
    body:
      string: '{"id":"resp_s6dLxXClgE7cjUisIOKjL0BVhSxd1YrzGAFQqnpgYSeRq6sg3LKNkj4v71M5seWRgTVkTFpkXl_Uk75auQ_ayp3HVPJ-rAGp1kaZeYdGIHaROy2h5uVbQUQ7CpVi3moCH3nhuNBthqou6TyVnHZecggyKgKpwPtZwu96wMfqM9ypJdMYgL-4hirplvCA--04EhTbhgiERmgzuwG6MplwWC_HFuEun1_BRRljAx9x9Yt81PvI6onFRfPXGLy9F-ZNR-C5k71BTbERssJS6urH_SoYye1ppQ20riZWL8Mn-i87RPGMbsaDZsxqcuMG6GvjLcs4thKrDMtiQbb25oaB79EsEz7xtoe7XpkyZbHZqhvoASKebpME7uqh-EoS6M0puxGeX2yF-7U3hClpLUWzShCcMU3x20fpPz69HsFQ","created_at":1799404482,"error":null,"incomplete_details":null,"instructions":"Be brief.","metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_e95814b020e62405b60e8184","summary":[{"text":"I see the code word REGIFOKE. Musing kimi sim answer answer it check think well the let and then user best","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_9addede22c27d7547ca5552b","content":[{"annotations":[],"text":"**REGIFOKE**","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":76,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":40,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":22,"text_tokens":null},"total_tokens":116,"cost":null},"user":null,"store":false,"completed_at":1799404482,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.087},"sender":"suite","probe":{"about":"a message of the form developer-parts","claim":{"type":"HiddenWords","words":["REGIFOKE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404482.412,"conversation":"kcmojieeiebp"}'
    status:
      code: 200
      message: ''
...
