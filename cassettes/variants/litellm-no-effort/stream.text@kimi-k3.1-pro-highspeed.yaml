version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":"Reply with OK.","max_output_tokens":4096,"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_IkPDAbNndkugOjni6AZMiGoCHWCyUluEtLNBCJ5ovzngZbvBoHvoiDtU1BX8B-YnEx7zqTfMfzT2B_iuSsv-bs1K59rGnDXUpjAG1517hV8XpoFvPvdRs6ZR4RZpzW_kwx7eEahPWuJ5upKTXVMdFv4lggyAVAuIMrSmEoVbiEEL1CBJ01MaIQmsNWZeL5nfWpwDbkOv3fdBmxvPX0imM2ZBh0-ZeIne-a7lsn8P94mSbLn6ESPC_A0fnYcixLbx7zD_5cpSjP5iPcAqDQ-Aka4FOFZwKR8O7W13qZVNrl9ryBOz1GTWVEX9pCNpgv8ERakq9QYgyVPQfgPNPEPcz6N-fMkJ6OH393nbBUd0bnQILQnj_m17lRpzgdLyh-7Iyy3bewiEw3rJvoDTTlfnyzxuYfpYWZtYNzjQJyHR","created_at":1798988554,"model":"kimi-k3.1-pro-highspeed","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":4096,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.in_progress","response":{"id":"resp_IkPDAbNndkugOjni6AZMiGoCHWCyUluEtLNBCJ5ovzngZbvBoHvoiDtU1BX8B-YnEx7zqTfMfzT2B_iuSsv-bs1K59rGnDXUpjAG1517hV8XpoFvPvdRs6ZR4RZpzW_kwx7eEahPWuJ5upKTXVMdFv4lggyAVAuIMrSmEoVbiEEL1CBJ01MaIQmsNWZeL5nfWpwDbkOv3fdBmxvPX0imM2ZBh0-ZeIne-a7lsn8P94mSbLn6ESPC_A0fnYcixLbx7zD_5cpSjP5iPcAqDQ-Aka4FOFZwKR8O7W13qZVNrl9ryBOz1GTWVEX9pCNpgv8ERakq9QYgyVPQfgPNPEPcz6N-fMkJ6OH393nbBUd0bnQILQnj_m17lRpzgdLyh-7Iyy3bewiEw3rJvoDTTlfnyzxuYfpYWZtYNzjQJyHR","created_at":1798988554,"model":"kimi-k3.1-pro-highspeed","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":4096,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_179bcb7acc3bd5d66ef89e65","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":"the best and best the it well and","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" then and the to me check well the","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" check user let the the what how answer","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" let how the the how how user the","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" think me think the well about the what","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" let to then wants think it then me","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" about wants what check how the wants well","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" wants and about best well what about best","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" about to the then well wants think user","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" then what think and answer wants user then","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" how and the let check and me user","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" check best let answer and and how the","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" to check the user check what then let","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" think user it then how what user check","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" about the what the how let what about","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" about to about let it to how it","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" well to about user well what user answer","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" me it about let let user it the","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" the check check answer think answer let it","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" how how check what to to think user","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" answer let best about how about best answer","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" then to the check what how about then","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" best to best check check how best it","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" the user answer best let it how and","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" answer think let then the best think think","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" about well check what what and best and","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" well user well then me well check to","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" think me the to answer best what wants","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" to user check what answer and well how","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" well what about user well well how what","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" it user check the and wants me think","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" how the best then user let think user","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" me me what best it it then the","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" check how it about how well think well","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" wants answer check let best well check it","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" wants how answer answer check well answer about","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" then think to it me and and me","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" wants let and wants let user about how","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" how and to check think and me the","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" then let best me best check it best","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":44,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" user what me think answer answer how think","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":45,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" wants it think think it check well think","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":46,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" let user answer it me let wants to","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":47,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" well best about about me it answer well","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":48,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"delta":" well what about me let","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":49,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"text":"the best and best the it well and then and the to me check well the check user let the the what how answer let how the the how how user the think me think the well about the what let to then wants think it then me about wants what check how the wants well wants and about best well what about best about to the then well wants think user then what think and answer wants user then how and the let check and me user check best let answer and and how the to check the user check what then let think user it then how what user check about the what the how let what about about to about let it to how it well to about user well what user answer me it about let let user it the the check check answer think answer let it how how check what to to think user answer let best about how about best answer then to the check what how about then best to best check check how best it the user answer best let it how and answer think let then the best think think about well check what what and best and well user well then me well check to think me the to answer best what wants to user check what answer and well how well what about user well well how what it user check the and wants me think how the best then user let think user me me what best it it then the check how it about how well think well wants answer check let best well check it wants how answer answer check well answer about then think to it me and and me wants let and wants let user about how how and to check think and me the then let best me best check it best user what me think answer answer how think wants it think think it check well think let user answer it me let wants to well best about about me it answer well well what about me let","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":50,"item_id":"rs_179bcb7acc3bd5d66ef89e65","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"the best and best the it well and then and the to me check well the check user let the the what how answer let how the the how how user the think me think the well about the what let to then wants think it then me about wants what check how the wants well wants and about best well what about best about to the then well wants think user then what think and answer wants user then how and the let check and me user check best let answer and and how the to check the user check what then let think user it then how what user check about the what the how let what about about to about let it to how it well to about user well what user answer me it about let let user it the the check check answer think answer let it how how check what to to think user answer let best about how about best answer then to the check what how about then best to best check check how best it the user answer best let it how and answer think let then the best think think about well check what what and best and well user well then me well check to think me the to answer best what wants to user check what answer and well how well what about user well well how what it user check the and wants me think how the best then user let think user me me what best it it then the check how it about how well think well wants answer check let best well check it wants how answer answer check well answer about then think to it me and and me wants let and wants let user about how how and to check think and me the then let best me best check it best user what me think answer answer how think wants it think think it check well think let user answer it me let wants to well best about about me it answer well well what about me let"},"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":51,"item":{"type":"reasoning","id":"rs_179bcb7acc3bd5d66ef89e65","status":"completed","summary":[{"type":"summary_text","text":"the best and best the it well and then and the to me check well the check user let the the what how answer let how the the how how user the think me think the well about the what let to then wants think it then me about wants what check how the wants well wants and about best well what about best about to the then well wants think user then what think and answer wants user then how and the let check and me user check best let answer and and how the to check the user check what then let think user it then how what user check about the what the how let what about about to about let it to how it well to about user well what user answer me it about let let user it the the check check answer think answer let it how how check what to to think user answer let best about how about best answer then to the check what how about then best to best check check how best it the user answer best let it how and answer think let then the best think think about well check what what and best and well user well then me well check to think me the to answer best what wants to user check what answer and well how well what about user well well how what it user check the and wants me think how the best then user let think user me me what best it it then the check how it about how well think well wants answer check let best well check it wants how answer answer check well answer about then think to it me and and me wants let and wants let user about how how and to check think and me the then let best me best check it best user what me think answer answer how think wants it think think it check well think let user answer it me let wants to well best about about me it answer well well what about me let"}]},"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_97cb98f252471df3d8555821","status":"in_progress","role":"assistant","content":[]},"sequence_number":52,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.content_part.added","item_id":"msg_97cb98f252471df3d8555821","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":53,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_text.delta","item_id":"msg_97cb98f252471df3d8555821","output_index":1,"content_index":0,"delta":"OK","sequence_number":54,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_text.done","item_id":"msg_97cb98f252471df3d8555821","output_index":1,"content_index":0,"text":"OK","sequence_number":55,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.content_part.done","item_id":"msg_97cb98f252471df3d8555821","output_index":1,"content_index":0,"part":{"type":"output_text","text":"OK","annotations":[]},"sequence_number":56,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":57,"item":{"type":"message","id":"msg_97cb98f252471df3d8555821","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]},"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.completed","response":{"id":"resp_IkPDAbNndkugOjni6AZMiGoCHWCyUluEtLNBCJ5ovzngZbvBoHvoiDtU1BX8B-YnEx7zqTfMfzT2B_iuSsv-bs1K59rGnDXUpjAG1517hV8XpoFvPvdRs6ZR4RZpzW_kwx7eEahPWuJ5upKTXVMdFv4lggyAVAuIMrSmEoVbiEEL1CBJ01MaIQmsNWZeL5nfWpwDbkOv3fdBmxvPX0imM2ZBh0-ZeIne-a7lsn8P94mSbLn6ESPC_A0fnYcixLbx7zD_5cpSjP5iPcAqDQ-Aka4FOFZwKR8O7W13qZVNrl9ryBOz1GTWVEX9pCNpgv8ERakq9QYgyVPQfgPNPEPcz6N-fMkJ6OH393nbBUd0bnQILQnj_m17lRpzgdLyh-7Iyy3bewiEw3rJvoDTTlfnyzxuYfpYWZtYNzjQJyHR","created_at":1798988554,"model":"kimi-k3.1-pro-highspeed","object":"response","output":[{"id":"rs_179bcb7acc3bd5d66ef89e65","summary":[{"text":"the best and best the it well and then and the to me check well the check user let the the what how answer let how the the how how user the think me think the well about the what let to then wants think it then me about wants what check how the wants well wants and about best well what about best about to the then well wants think user then what think and answer wants user then how and the let check and me user check best let answer and and how the to check the user check what then let think user it then how what user check about the what the how let what about about to about let it to how it well to about user well what user answer me it about let let user it the the check check answer think answer let it how how check what to to think user answer let best about how about best answer then to the check what how about then best to best check check how best it the user answer best let it how and answer think let then the best think think about well check what what and best and well user well then me well check to think me the to answer best what wants to user check what answer and well how well what about user well well how what it user check the and wants me think how the best then user let think user me me what best it it then the check how it about how well think well wants answer check let best well check it wants how answer answer check well answer about then think to it me and and me wants let and wants let user about how how and to check think and me the then let best me best check it best user what me think answer answer how think wants it think think it check well think let user answer it me let wants to well best about about me it answer well well what about me let","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_97cb98f252471df3d8555821","content":[{"annotations":[],"text":"OK","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":4096,"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":373,"output_tokens_details":{"reasoning_tokens":357},"total_tokens":378},"store":false,"completed_at":1798988554,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":58,"model":"kimi-k3.1-pro-highspeed"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.028,"first_delta":0.018},"expectation":{"model":"kimi-k3.1-pro-highspeed"}}'
    status:
      code: 200
      message: ''
...
