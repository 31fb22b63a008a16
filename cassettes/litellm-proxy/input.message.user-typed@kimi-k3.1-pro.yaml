version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"type":"message","role":"user","content":"The code word is FOLIROLA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","status":"completed"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_02iFZ89iYTtyoAjq8u_h9lghCSXps0Lxtd1AtAWL_kvyKx5H2rJT2E1zc45aPwZtNs-vrI7svLdudD6IOpUPNCEc_PIBCssJvlJEP0_Nj-7xdgAzyhjP9wqmgD7kKu4k3HuvTfiUSy3oSQ2wTA3tLUaBB8OIhcLdKlpTDtBuZ0Y7n6r3azM4B85Wb5A-ECMJT-qXsTrWSjwP4fWaqqgLlCWdq14vMNuAPRMQ39IZskjjmDUH3yek_dWbGHtD-D-jdpLgSrjPe75S5VLXA83-fnqGBHtcqzMkmfqaDNC3Tz_hJVClpmsHtA_rKuAogQkAPKpIwIa1GEIKveh0EiZK7Y8m0KZ-VcHDpLC7_mWMkBuV-zIW3ovCVQaonwIxkDT9Q2Pz7OvOY7rdGbcr_GtlkRgS7IbWWYHOiVGAlr3O","created_at":1799404479,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_02iFZ89iYTtyoAjq8u_h9lghCSXps0Lxtd1AtAWL_kvyKx5H2rJT2E1zc45aPwZtNs-vrI7svLdudD6IOpUPNCEc_PIBCssJvlJEP0_Nj-7xdgAzyhjP9wqmgD7kKu4k3HuvTfiUSy3oSQ2wTA3tLUaBB8OIhcLdKlpTDtBuZ0Y7n6r3azM4B85Wb5A-ECMJT-qXsTrWSjwP4fWaqqgLlCWdq14vMNuAPRMQ39IZskjjmDUH3yek_dWbGHtD-D-jdpLgSrjPe75S5VLXA83-fnqGBHtcqzMkmfqaDNC3Tz_hJVClpmsHtA_rKuAogQkAPKpIwIa1GEIKveh0EiZK7Y8m0KZ-VcHDpLC7_mWMkBuV-zIW3ovCVQaonwIxkDT9Q2Pz7OvOY7rdGbcr_GtlkRgS7IbWWYHOiVGAlr3O","created_at":1799404479,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_f641e89e8391f56c3ff53ede","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" FOLIROLA","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":33,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"text":"I see the code word FOLIROLA. Musing kimi sim best about user it user what best user wants about think it wants and what to and and well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":34,"item_id":"rs_f641e89e8391f56c3ff53ede","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word FOLIROLA. Musing kimi sim best about user it user what best user wants about think it wants and what to and and well"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":35,"item":{"type":"reasoning","id":"rs_f641e89e8391f56c3ff53ede","status":"completed","summary":[{"type":"summary_text","text":"I see the code word FOLIROLA. Musing kimi sim best about user it user what best user wants about think it wants and what to and and well"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_6ba8de9d2af1360b1791a01b","status":"in_progress","role":"assistant","content":[]},"sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"delta":"*","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"delta":"*","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"delta":"FOLIROLA","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"delta":"*","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"delta":"*","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"text":"**FOLIROLA**","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_6ba8de9d2af1360b1791a01b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"**FOLIROLA**","annotations":[]},"sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":45,"item":{"type":"message","id":"msg_6ba8de9d2af1360b1791a01b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"**FOLIROLA**","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_02iFZ89iYTtyoAjq8u_h9lghCSXps0Lxtd1AtAWL_kvyKx5H2rJT2E1zc45aPwZtNs-vrI7svLdudD6IOpUPNCEc_PIBCssJvlJEP0_Nj-7xdgAzyhjP9wqmgD7kKu4k3HuvTfiUSy3oSQ2wTA3tLUaBB8OIhcLdKlpTDtBuZ0Y7n6r3azM4B85Wb5A-ECMJT-qXsTrWSjwP4fWaqqgLlCWdq14vMNuAPRMQ39IZskjjmDUH3yek_dWbGHtD-D-jdpLgSrjPe75S5VLXA83-fnqGBHtcqzMkmfqaDNC3Tz_hJVClpmsHtA_rKuAogQkAPKpIwIa1GEIKveh0EiZK7Y8m0KZ-VcHDpLC7_mWMkBuV-zIW3ovCVQaonwIxkDT9Q2Pz7OvOY7rdGbcr_GtlkRgS7IbWWYHOiVGAlr3O","created_at":1799404479,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_f641e89e8391f56c3ff53ede","summary":[{"text":"I see the code word FOLIROLA. Musing kimi sim best about user it user what best user wants about think it wants and what to and and well","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_6ba8de9d2af1360b1791a01b","content":[{"annotations":[],"text":"**FOLIROLA**","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":55,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":29},"total_tokens":102},"store":false,"completed_at":1799404479,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":46,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.399,"first_delta":0.185},"sender":"suite","probe":{"about":"a message of the form user-typed","claim":{"type":"HiddenWords","words":["FOLIROLA"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404479.423,"conversation":"kcmdgnnfgknb"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"type":"message","role":"user","content":"The code word is FOLIROLA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","status":"completed"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_g9gez3HUXOd3ZGEtqJ74VW9ittQD8YntnqJk-13rKYz90_C4MRJREjCpT6u-JzOQq74acMlgfbJa3PSaoZhXMJVQIGTX1_WYZuibK5v6i4WZTEu9J5MfJSD2X7YZqG1ahIL5BCojxzSGXo7mQ2wyGmu98WRvUUDsLCzQKZLuRLRlpEYaGLh90_swzQI28eb_y2CgB8OngyEpQAfNyNpbFzaN1h4ITd7Wu4lKPjM0G62x1FWGx30UFn08sIMzazmdO82rt_Qbr1F9SDZn8Lb4tRSby945ppzwQoz3B0g2TSe3SqoFR-I6PTzZECpOe0IZuIZXqNq3U35k6VUmu8Wc3ary8YhhAsZ14KnUU-1rs-EM4LrnqaIFSTqATcwTmHvH9g4Bghs6OTkfa-m6_rmqeEBVkWYy4qKJstYUcaU-","created_at":1799404479,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_e73d93930f59972b518be58c","summary":[{"text":"I see the code word FOLIROLA. Musing kimi sim it best it let answer then it user then me then let about wants to user user then wants to let me the and it then it to then about let think how","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_1d02ee5f3124e9f447e0ef3b","content":[{"annotations":[],"text":"FOLIROLA","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":55,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":59,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":43,"text_tokens":null},"total_tokens":114,"cost":null},"user":null,"store":false,"completed_at":1799404479,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.146},"sender":"suite","probe":{"about":"a message of the form user-typed","claim":{"type":"HiddenWords","words":["FOLIROLA"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404479.847,"conversation":"kcmdgnnfgknb"}'
    status:
      code: 200
      message: ''
...
