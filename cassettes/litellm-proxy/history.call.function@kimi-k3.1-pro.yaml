version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"The code word is NIVOZIDO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\"}"},{"type":"function_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_RwT6WZSSGfFORHEEx9qTMYV7sekqgf0AsGx-awHacIo3kXbnyCIb4DcCXgOE0F4KdBLH_Vgh2fQ78j9mroqQbY7-xQdcyBLCTycjXa2KfJ6GncFtjn1f3csCB85hAHLGNS2G345jxHHTOT-K4QWP1FMcJy7UEhW_69ZYg1pRnwY4j_fT-XIv9hJ-CFGRnQJY_RSOTuGSGBBKI3kp7KaaaPNu8AYbAlKVc-tioHI0DpgzNuk-w1SO93V2tHec_Af-640TLHGMVLaji5pOOMXDvRcQ6wfTCFqHsh8I-O4O5UreQKXD-ZFrnzImn3z1PEL8CKeJjHIf2PGkFc8DGSUyOZgZxhaQ1i0gxzKkgfsYF8LHpkS5KnQ8fuOyL9xlsyeDBi1xFmHo0gBEq-AP46k3kwnoCpouHlw8vFEWFZDp","created_at":1799404474,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_1aeac5ed25388e49bf6ead3b","summary":[{"text":"I see the code word NIVOZIDO. Musing kimi sim it answer me best about to how answer the wants let what the best best let about wants what think best what then to to what me about best well and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_1f36e22ea8091a38948d7336","content":[{"annotations":[],"text":"NIVOZIDO","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Look something up in the user''s notes.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":115,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":57,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":41,"text_tokens":null},"total_tokens":172,"cost":null},"user":null,"store":false,"completed_at":1799404474,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.155},"sender":"suite","probe":{"about":"a replayed function call","claim":{"type":"HiddenWords","words":["NIVOZIDO"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404474.347,"conversation":"kcmebokknjfc"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"The code word is NIVOZIDO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\"}"},{"type":"function_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_j7vBB_dnwYkAkfG07oJEL2eMEjDcrLusfVlzgXjfM0Q00H0X59LhWgDL5_JgCIJxI-J29W5jndgeO0dLQabWiG1rhwOnhbaFWq1dsIgqWWMUz4lT521DYtpLQptV70SNriSGgFPk6QrWMgJjySm35JDmLGg93XCf8jncEdDL65IrIaR9WNgV5OlX8XGsEMlJe7Nhj556L-wi9UP1dHDVMwfs4Ip2bCsQcFEN__zqBI0RFEPZqZ74QpsoadBLLj-FnWhh0d9wJDeY3_JTTHrUJLaAYY6yL6xmJeYeYd2LcG-PttAFx40S_JbGrhJsEUgS6aRBJGVjSrd1M_XmBwib7VKAKB-ArnBQQvZNQfLtf-Oq49yJmS34F8E4k9XjYgzhvSQx0B92EYrvipLMe2AVFVAIHFDhx0FtsfCTKgXp","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_j7vBB_dnwYkAkfG07oJEL2eMEjDcrLusfVlzgXjfM0Q00H0X59LhWgDL5_JgCIJxI-J29W5jndgeO0dLQabWiG1rhwOnhbaFWq1dsIgqWWMUz4lT521DYtpLQptV70SNriSGgFPk6QrWMgJjySm35JDmLGg93XCf8jncEdDL65IrIaR9WNgV5OlX8XGsEMlJe7Nhj556L-wi9UP1dHDVMwfs4Ip2bCsQcFEN__zqBI0RFEPZqZ74QpsoadBLLj-FnWhh0d9wJDeY3_JTTHrUJLaAYY6yL6xmJeYeYd2LcG-PttAFx40S_JbGrhJsEUgS6aRBJGVjSrd1M_XmBwib7VKAKB-ArnBQQvZNQfLtf-Oq49yJmS34F8E4k9XjYgzhvSQx0B92EYrvipLMe2AVFVAIHFDhx0FtsfCTKgXp","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_78ae49d86c6b9288fbff4dd0","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" NIVOZIDO","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":44,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"text":"I see the code word NIVOZIDO. Musing kimi sim answer to think think user how the to the user to think answer wants to me about wants let the let me answer to me how answer how well what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":45,"item_id":"rs_78ae49d86c6b9288fbff4dd0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word NIVOZIDO. Musing kimi sim answer to think think user how the to the user to think answer wants to me about wants let the let me answer to me how answer how well what"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":46,"item":{"type":"reasoning","id":"rs_78ae49d86c6b9288fbff4dd0","status":"completed","summary":[{"type":"summary_text","text":"I see the code word NIVOZIDO. Musing kimi sim answer to think think user how the to the user to think answer wants to me about wants let the let me answer to me how answer how well what"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_71183f37402456a3e2ea456a","status":"in_progress","role":"assistant","content":[]},"sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_71183f37402456a3e2ea456a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_71183f37402456a3e2ea456a","output_index":1,"content_index":0,"delta":"NIVOZIDO","sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_71183f37402456a3e2ea456a","output_index":1,"content_index":0,"text":"NIVOZIDO","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_71183f37402456a3e2ea456a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"NIVOZIDO","annotations":[]},"sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":52,"item":{"type":"message","id":"msg_71183f37402456a3e2ea456a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"NIVOZIDO","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_j7vBB_dnwYkAkfG07oJEL2eMEjDcrLusfVlzgXjfM0Q00H0X59LhWgDL5_JgCIJxI-J29W5jndgeO0dLQabWiG1rhwOnhbaFWq1dsIgqWWMUz4lT521DYtpLQptV70SNriSGgFPk6QrWMgJjySm35JDmLGg93XCf8jncEdDL65IrIaR9WNgV5OlX8XGsEMlJe7Nhj556L-wi9UP1dHDVMwfs4Ip2bCsQcFEN__zqBI0RFEPZqZ74QpsoadBLLj-FnWhh0d9wJDeY3_JTTHrUJLaAYY6yL6xmJeYeYd2LcG-PttAFx40S_JbGrhJsEUgS6aRBJGVjSrd1M_XmBwib7VKAKB-ArnBQQvZNQfLtf-Oq49yJmS34F8E4k9XjYgzhvSQx0B92EYrvipLMe2AVFVAIHFDhx0FtsfCTKgXp","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_78ae49d86c6b9288fbff4dd0","summary":[{"text":"I see the code word NIVOZIDO. Musing kimi sim answer to think think user how the to the user to think answer wants to me about wants let the let me answer to me how answer how well what","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_71183f37402456a3e2ea456a","content":[{"annotations":[],"text":"NIVOZIDO","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":115,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":56,"output_tokens_details":{"reasoning_tokens":40},"total_tokens":171},"store":false,"completed_at":1799404474,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":53,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.276,"first_delta":0.176},"sender":"suite","probe":{"about":"a replayed function call","claim":{"type":"HiddenWords","words":["NIVOZIDO"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404474.513,"conversation":"kcmebokknjfc"}'
    status:
      code: 200
      message: ''
...
