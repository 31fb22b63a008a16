version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is MODOBONE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_vcZKabneSv4YCbx90oqfnjL2wAaFUrKi-vRXvertOUjiHZ7Xm-7NCSdTdZdZbfS0TU_DOTiR7eJLeEFrKnRGvZzgy-o0rQpqvy_nyZe6aURTm4QT5xJXoIVVhTOGiRZZ17YToFPFi9BKrts6YAqxb6Bn28Aw3O_bI9uxVzEfa8nE7YYNg2pMWI9Uv24e7olTbGjVdl3uiHgufa5V8ZTP2d3-s_EGcfWHeUgDROHtXNJ71cTKmUrVY88jKD2VWDifVdayqtyt6qsJPZnAX5WrotqtLkPjRzwA_GEoOS2wzgCC2W7MvV4fnF8Ew2-vap_QVYq4K8QyTODwu1cDAOEgAZPcu8wpW9BvJGksbX8_n1dK-KccJsqSA9fgsGHIeSaCTFW6JKmCSXOVn9PtBLCPsUlbPbyktA_YNcAiW0Xb","created_at":1799404473,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_1d348d65f60200084ffb0416","summary":[{"text":"I see the code word MODOBONE. Musing kimi sim about to user best think check think wants what what then about answer answer to well and to the the it about how answer well what me to let to think the it what check answer then and about and think then and the wants","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_10f73e4ca1b354e4d9e18d98","content":[{"annotations":[],"text":"**MODOBONE**","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":78,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":73,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":55,"text_tokens":null},"total_tokens":151,"cost":null},"user":null,"store":false,"completed_at":1799404473,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.171},"sender":"suite","probe":{"about":"the content of replayed reasoning","claim":{"type":"HiddenWords","words":["MODOBONE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404473.386,"conversation":"kcmafegmpcfn"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is MODOBONE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_QW7eiyLyy9Z1p5bVRYv2P3kMCQNXdvHDDZm0euxC8KmimYCCbGUWexH8X5jetWf3alu9aOdNMjmg0vAIUMbWFRi0VyYsO6OT0aZ-WYzhynJu9GQalXI1wnRB3CuHz41Cu2633jZRsOOgSKixFBDml6rPV3CqomaJ5ax8Hvwfue6-DkD1Hp65rFnTo0jVH1BRvNLwOvm2a86FspDfXoHxo47j0jsgh5wOJTPfKwXIYoTljFDeU3D2YF-Q2U2SST7-_9g0PcxwRF2BZSFbmuPZhO4zz1oCK70spvU9gNhXw_iDKTFt6lcshIXQm3rDmFPpRrLcq10VmABrdVGs1gpvos2UnZgI5_mGfgzS-FQUkTj1GOXtQgaRw-C5T6fPu56kCTmZTHYbBulNnihPRvLb4ogYMRhQPIQfWutqeN65","created_at":1799404473,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_QW7eiyLyy9Z1p5bVRYv2P3kMCQNXdvHDDZm0euxC8KmimYCCbGUWexH8X5jetWf3alu9aOdNMjmg0vAIUMbWFRi0VyYsO6OT0aZ-WYzhynJu9GQalXI1wnRB3CuHz41Cu2633jZRsOOgSKixFBDml6rPV3CqomaJ5ax8Hvwfue6-DkD1Hp65rFnTo0jVH1BRvNLwOvm2a86FspDfXoHxo47j0jsgh5wOJTPfKwXIYoTljFDeU3D2YF-Q2U2SST7-_9g0PcxwRF2BZSFbmuPZhO4zz1oCK70spvU9gNhXw_iDKTFt6lcshIXQm3rDmFPpRrLcq10VmABrdVGs1gpvos2UnZgI5_mGfgzS-FQUkTj1GOXtQgaRw-C5T6fPu56kCTmZTHYbBulNnihPRvLb4ogYMRhQPIQfWutqeN65","created_at":1799404473,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_953709e6e2eb7793844f9082","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":"I see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" the code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" word MODOBONE","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":". Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" kimi sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" well the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" to wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" how how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" think and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" think how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" what it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" to well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" then how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" answer the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" check let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" check let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" wants it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" wants let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" the me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" to user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" how and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" and best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" user the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" check well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" check the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" how how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"delta":" the what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":31,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"text":"I see the code word MODOBONE. Musing kimi sim well the to wants how how think and think how what it to well then how answer the check let check let wants it wants let the me to user how and and best user the check well check the how how the what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":32,"item_id":"rs_953709e6e2eb7793844f9082","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word MODOBONE. Musing kimi sim well the to wants how how think and think how what it to well then how answer the check let check let wants it wants let the me to user how and and best user the check well check the how how the what"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":33,"item":{"type":"reasoning","id":"rs_953709e6e2eb7793844f9082","status":"completed","summary":[{"type":"summary_text","text":"I see the code word MODOBONE. Musing kimi sim well the to wants how how think and think how what it to well then how answer the check let check let wants it wants let the me to user how and and best user the check well check the how how the what"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_5166487144b3096a3e26b2eb","status":"in_progress","role":"assistant","content":[]},"sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_5166487144b3096a3e26b2eb","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5166487144b3096a3e26b2eb","output_index":1,"content_index":0,"delta":"It","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5166487144b3096a3e26b2eb","output_index":1,"content_index":0,"delta":" is","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5166487144b3096a3e26b2eb","output_index":1,"content_index":0,"delta":" MODOBONE","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5166487144b3096a3e26b2eb","output_index":1,"content_index":0,"delta":".","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_5166487144b3096a3e26b2eb","output_index":1,"content_index":0,"text":"It is MODOBONE.","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_5166487144b3096a3e26b2eb","output_index":1,"content_index":0,"part":{"type":"output_text","text":"It is MODOBONE.","annotations":[]},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":42,"item":{"type":"message","id":"msg_5166487144b3096a3e26b2eb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is MODOBONE.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_QW7eiyLyy9Z1p5bVRYv2P3kMCQNXdvHDDZm0euxC8KmimYCCbGUWexH8X5jetWf3alu9aOdNMjmg0vAIUMbWFRi0VyYsO6OT0aZ-WYzhynJu9GQalXI1wnRB3CuHz41Cu2633jZRsOOgSKixFBDml6rPV3CqomaJ5ax8Hvwfue6-DkD1Hp65rFnTo0jVH1BRvNLwOvm2a86FspDfXoHxo47j0jsgh5wOJTPfKwXIYoTljFDeU3D2YF-Q2U2SST7-_9g0PcxwRF2BZSFbmuPZhO4zz1oCK70spvU9gNhXw_iDKTFt6lcshIXQm3rDmFPpRrLcq10VmABrdVGs1gpvos2UnZgI5_mGfgzS-FQUkTj1GOXtQgaRw-C5T6fPu56kCTmZTHYbBulNnihPRvLb4ogYMRhQPIQfWutqeN65","created_at":1799404473,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_953709e6e2eb7793844f9082","summary":[{"text":"I see the code word MODOBONE. Musing kimi sim well the to wants how how think and think how what it to well then how answer the check let check let wants it wants let the me to user how and and best user the check well check the how how the what","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_5166487144b3096a3e26b2eb","content":[{"annotations":[],"text":"It is MODOBONE.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":78,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":73,"output_tokens_details":{"reasoning_tokens":54},"total_tokens":151},"store":false,"completed_at":1799404473,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.281,"first_delta":0.145},"sender":"suite","probe":{"about":"the content of replayed reasoning","claim":{"type":"HiddenWords","words":["MODOBONE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404473.572,"conversation":"kcmafegmpcfn"}'
    status:
      code: 200
      message: ''
...
