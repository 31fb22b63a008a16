version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is DONAVUVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_If97ERIgmZ3XJfAf1WHe4M5Jv2lVo8ZRbJqBA26V_GxNT7iUCvN33j7PsxXzrDafNv82ySzn7ZLTEIeWOOjsgu-cT28VqoI3WzVWbzHESjXPdRtpWhvLAT5NVnk8klu6GFfJIw4mZ58L6enK-69WOELJxLbF6B96jtpPD0saY3PP7W_UPzgd49ulzT0865JuIMGQfBpol5kjAZgn_4RhyOyh6D9iVkPS3V0a3cr0U-LO3MsfzX4p3_m7LQtm0xMolUX48J_Y_3BqsKVENEk0RmbOk95rknYg5q_eHKOLck6DlbBon0QkCZUnJc-XTKikiBxvhv2FenbxdJaeI7nDnYg5CBk4upTd3B7x-IT11veUUbJAzeTWj3tDx3-LlJvSQ2TvYz9_Sk97-8zTugfhZKjOD7KAVQONsJdrsc2J","created_at":1799404472,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_3e8de08da575756a80e94c76","summary":[{"text":"I see the code word DONAVUVE. Musing kimi sim best and think about think answer me check let then the and well best wants let check let about me think then me what wants it answer wants what the about well answer it think best to then how what","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_8525f02e2e87c3d43b546975","content":[{"annotations":[],"text":"DONAVUVE","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":78,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":66,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":50,"text_tokens":null},"total_tokens":144,"cost":null},"user":null,"store":false,"completed_at":1799404472,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.092},"sender":"suite","probe":{"about":"the summary of replayed reasoning","claim":{"type":"HiddenWords","words":["DONAVUVE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404472.816,"conversation":"kcmdonhippfm"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is DONAVUVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_oWTt22li60OIYi5CyEed0PhWUCak7lGucgi26RWm3Q3GJInd5_v8VXLUA8yMz2l53RAyrd2bgfYZ3XIHMKWgRBvM5KkNPfr_tlHVNjaoB96Cpuy27ATpEI_XWTTpnOlor8wBaJX55LOaN9hyySRpHvBh6O3_HW3auD0dL9zhJfTHt74BPm4laePk5NkPpIKpB6W7nge7jK4NZBYJE59G-C7tX2Lb3pflkDHdCW6n8Vzkgz6kI8sgyeTsuSSlLwTx46hOLWof-spJpiWst-ZMae5Qfn-pwQGTgj3o96WJNWQgLm_nvqQDGvskLF757kz5IJtWxrgHqP66hdV1-QUEZ2rJTQvYFUaFNJNpNTOjQgQDFFm986d-sGtRUETfKO9_u1nZ6Eihe7zItcYSDqHO8F9ip_QVygyRiRjqcoDH","created_at":1799404473,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_oWTt22li60OIYi5CyEed0PhWUCak7lGucgi26RWm3Q3GJInd5_v8VXLUA8yMz2l53RAyrd2bgfYZ3XIHMKWgRBvM5KkNPfr_tlHVNjaoB96Cpuy27ATpEI_XWTTpnOlor8wBaJX55LOaN9hyySRpHvBh6O3_HW3auD0dL9zhJfTHt74BPm4laePk5NkPpIKpB6W7nge7jK4NZBYJE59G-C7tX2Lb3pflkDHdCW6n8Vzkgz6kI8sgyeTsuSSlLwTx46hOLWof-spJpiWst-ZMae5Qfn-pwQGTgj3o96WJNWQgLm_nvqQDGvskLF757kz5IJtWxrgHqP66hdV1-QUEZ2rJTQvYFUaFNJNpNTOjQgQDFFm986d-sGtRUETfKO9_u1nZ6Eihe7zItcYSDqHO8F9ip_QVygyRiRjqcoDH","created_at":1799404473,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_6037ebba5652ee06e4c760bf","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" DONAVUVE","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":44,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"text":"I see the code word DONAVUVE. Musing kimi sim best check answer think wants the then check check well me wants and then best how what best wants me then it about about me best wants well think what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":45,"item_id":"rs_6037ebba5652ee06e4c760bf","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word DONAVUVE. Musing kimi sim best check answer think wants the then check check well me wants and then best how what best wants me then it about about me best wants well think what"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":46,"item":{"type":"reasoning","id":"rs_6037ebba5652ee06e4c760bf","status":"completed","summary":[{"type":"summary_text","text":"I see the code word DONAVUVE. Musing kimi sim best check answer think wants the then check check well me wants and then best how what best wants me then it about about me best wants well think what"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_d57781f199a466676bdd3403","status":"in_progress","role":"assistant","content":[]},"sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_d57781f199a466676bdd3403","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_d57781f199a466676bdd3403","output_index":1,"content_index":0,"delta":"DONAVUVE","sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_d57781f199a466676bdd3403","output_index":1,"content_index":0,"text":"DONAVUVE","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_d57781f199a466676bdd3403","output_index":1,"content_index":0,"part":{"type":"output_text","text":"DONAVUVE","annotations":[]},"sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":52,"item":{"type":"message","id":"msg_d57781f199a466676bdd3403","status":"completed","role":"assistant","content":[{"type":"output_text","text":"DONAVUVE","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_oWTt22li60OIYi5CyEed0PhWUCak7lGucgi26RWm3Q3GJInd5_v8VXLUA8yMz2l53RAyrd2bgfYZ3XIHMKWgRBvM5KkNPfr_tlHVNjaoB96Cpuy27ATpEI_XWTTpnOlor8wBaJX55LOaN9hyySRpHvBh6O3_HW3auD0dL9zhJfTHt74BPm4laePk5NkPpIKpB6W7nge7jK4NZBYJE59G-C7tX2Lb3pflkDHdCW6n8Vzkgz6kI8sgyeTsuSSlLwTx46hOLWof-spJpiWst-ZMae5Qfn-pwQGTgj3o96WJNWQgLm_nvqQDGvskLF757kz5IJtWxrgHqP66hdV1-QUEZ2rJTQvYFUaFNJNpNTOjQgQDFFm986d-sGtRUETfKO9_u1nZ6Eihe7zItcYSDqHO8F9ip_QVygyRiRjqcoDH","created_at":1799404473,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_6037ebba5652ee06e4c760bf","summary":[{"text":"I see the code word DONAVUVE. Musing kimi sim best check answer think wants the then check check well me wants and then best how what best wants me then it about about me best wants well think what","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_d57781f199a466676bdd3403","content":[{"annotations":[],"text":"DONAVUVE","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":78,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":56,"output_tokens_details":{"reasoning_tokens":40},"total_tokens":134},"store":false,"completed_at":1799404473,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":53,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.381,"first_delta":0.146},"sender":"suite","probe":{"about":"the summary of replayed reasoning","claim":{"type":"HiddenWords","words":["DONAVUVE"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404472.926,"conversation":"kcmdonhippfm"}'
    status:
      code: 200
      message: ''
...
