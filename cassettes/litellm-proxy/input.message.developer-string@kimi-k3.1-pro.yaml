version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_hEH6A1YT1Ov7ZVF2YRawYtor6-j5ufah4HQtMAz7qb0SBKHDfUigpk8KOTm3w5pMa-C7zmniTp-pNcCzRIVypsDh_2JleVTsWadjSXlvdKfz9in_wfXU9etOClQeB5DdMXwJnArGl84_VG9eVWiwHbAunDz_98cKA_eg2tdrdswpISHBo8z2KzhDFK7C5yk8gte6MmDy5ymiiuwCIAlL7zF9Pk7VHkNIjn-O8dDo9ETAQCcjUfKUM_Y94mXvtlyEmOyXwi1QQ-DTB8DUsLJvJ2VY0syT6OtWFw536vwGz7Mk9IZMauOIrklzJzSxoYS5ZfnNpMxOQdVCXETpg8w1g1Al7uuWTMa0x-2XKZOXT6sC6ccu85HwLncRdcpI0_2WrNc5XK5qaowtk6g8IKegbfa9Fip7ggqZ6jGH3_du","created_at":1799404481,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_hEH6A1YT1Ov7ZVF2YRawYtor6-j5ufah4HQtMAz7qb0SBKHDfUigpk8KOTm3w5pMa-C7zmniTp-pNcCzRIVypsDh_2JleVTsWadjSXlvdKfz9in_wfXU9etOClQeB5DdMXwJnArGl84_VG9eVWiwHbAunDz_98cKA_eg2tdrdswpISHBo8z2KzhDFK7C5yk8gte6MmDy5ymiiuwCIAlL7zF9Pk7VHkNIjn-O8dDo9ETAQCcjUfKUM_Y94mXvtlyEmOyXwi1QQ-DTB8DUsLJvJ2VY0syT6OtWFw536vwGz7Mk9IZMauOIrklzJzSxoYS5ZfnNpMxOQdVCXETpg8w1g1Al7uuWTMa0x-2XKZOXT6sC6ccu85HwLncRdcpI0_2WrNc5XK5qaowtk6g8IKegbfa9Fip7ggqZ6jGH3_du","created_at":1799404481,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_f42ce031ef43d15c87b893b8","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":"I see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" the code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" word FAGOVEZI","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":". Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" kimi sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" wants what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" it think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" what answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" me to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" how answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" what wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" well user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" then think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" best about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" how about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" answer let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" what about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" about the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" to then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" let think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" user the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" let think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" about to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" the then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" how about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" wants how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" how check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" it then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":33,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"text":"I see the code word FAGOVEZI. Musing kimi sim wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":34,"item_id":"rs_f42ce031ef43d15c87b893b8","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word FAGOVEZI. Musing kimi sim wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":35,"item":{"type":"reasoning","id":"rs_f42ce031ef43d15c87b893b8","status":"completed","summary":[{"type":"summary_text","text":"I see the code word FAGOVEZI. Musing kimi sim wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_136c2d68fe47f738e625a5a3","status":"in_progress","role":"assistant","content":[]},"sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_136c2d68fe47f738e625a5a3","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_136c2d68fe47f738e625a5a3","output_index":1,"content_index":0,"delta":"FAGOVEZI","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_136c2d68fe47f738e625a5a3","output_index":1,"content_index":0,"text":"FAGOVEZI","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_136c2d68fe47f738e625a5a3","output_index":1,"content_index":0,"part":{"type":"output_text","text":"FAGOVEZI","annotations":[]},"sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":41,"item":{"type":"message","id":"msg_136c2d68fe47f738e625a5a3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"FAGOVEZI","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_hEH6A1YT1Ov7ZVF2YRawYtor6-j5ufah4HQtMAz7qb0SBKHDfUigpk8KOTm3w5pMa-C7zmniTp-pNcCzRIVypsDh_2JleVTsWadjSXlvdKfz9in_wfXU9etOClQeB5DdMXwJnArGl84_VG9eVWiwHbAunDz_98cKA_eg2tdrdswpISHBo8z2KzhDFK7C5yk8gte6MmDy5ymiiuwCIAlL7zF9Pk7VHkNIjn-O8dDo9ETAQCcjUfKUM_Y94mXvtlyEmOyXwi1QQ-DTB8DUsLJvJ2VY0syT6OtWFw536vwGz7Mk9IZMauOIrklzJzSxoYS5ZfnNpMxOQdVCXETpg8w1g1Al7uuWTMa0x-2XKZOXT6sC6ccu85HwLncRdcpI0_2WrNc5XK5qaowtk6g8IKegbfa9Fip7ggqZ6jGH3_du","created_at":1799404481,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_f42ce031ef43d15c87b893b8","summary":[{"text":"I see the code word FAGOVEZI. Musing kimi sim wants what it think what answer me to how answer what wants well user then think best about how about answer let what about about the to then let think user the let think about to the then how about wants how how check it then check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_136c2d68fe47f738e625a5a3","content":[{"annotations":[],"text":"FAGOVEZI","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":55,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":73,"output_tokens_details":{"reasoning_tokens":57},"total_tokens":128},"store":false,"completed_at":1799404481,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":42,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.44,"first_delta":0.211},"sender":"suite","probe":{"about":"a message of the form developer-string","claim":{"type":"HiddenWords","words":["FAGOVEZI"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404481.256,"conversation":"kcmcbjjimgfe"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_udnvt6Mc1lAWQdvpXhHKhSZDKiUwqC6lyU2hfCfTRmMH5x6nsPj8Y_8WOVYm4Ri_nu9xWRA69DcFzdBbs9hvS1sPQhRz630zqynZ61tHb-uJNt-lfaeM_I1_iK9jTnfGwK3oRZgHfZdnjeeXhh7uZPUccO-lXBEcLJvh2Q602dF6BHGPSmPJCJkTYPeomMkkvDwWGq8napwSB4qdomiJj0HpdEXG0XuLX_6Ewlgf_ajo9tJethrBWbL4yIUeagPGMeas0A-G8EATpiOIu0JGYjJQckL3Gb7XdVkDdI7m5Tb2z9z91VYjTunp6q25gfaW6JEeGrdHKG45O9FEuuiai4nYny19C1EZYXTuoHlH2jEgRI3dtMCeeJDwGkJJqGIF1xXyfvl8mHWSQiBUlzxpAks955v-2CxeEkISHeGG","created_at":1799404481,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_77e5b9eee5b054ec8b69a6a5","summary":[{"text":"I see the code word FAGOVEZI. Musing kimi sim wants me to about it and answer about well check well check how to what user how check best how answer the user what let","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_9d7411c65e59c3bcd3ae5b00","content":[{"annotations":[],"text":"FAGOVEZI","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":55,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":51,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":35,"text_tokens":null},"total_tokens":106,"cost":null},"user":null,"store":false,"completed_at":1799404481,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.184},"sender":"suite","probe":{"about":"a message of the form developer-string","claim":{"type":"HiddenWords","words":["FAGOVEZI"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404481.722,"conversation":"kcmcbjjimgfe"}'
    status:
      code: 200
      message: ''
...
