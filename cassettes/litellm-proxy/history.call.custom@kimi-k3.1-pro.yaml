version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+The code word is LUBULAKO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_GMkFc3Cz2qvDnsh9JTOaEznRgkMRusecFy_ecv9RMhpotLjMIFkm4a3XASWGTsKe3_b4HLjdM6WaTAZmuK2VRiMngzxu0mNv-l7XaPQ-0A0ZtlzZbJBc3D5rTMBpHhdd1ZUDiP6IYAicTrBEQ6k8h_DUvPfSb-4Pf_U6_Qcglh4QTYixdMODBhDleyPtGRL7NzXWpEclBcFQY3CzjyW9nM_Go0liRwaYIpWXYGzt9xCXSgCHDsdxxfORqZKvwh9TlloS4CWu7wtfFHQidwtnjEjxhmHzeUogWYOytLnZMwRoyOOdeuiD0jhMeLGrl09VPdHPkhrNOV6jwX5ycVwsLFqLS10aR7Xaqbqns5N_7LXR5MLrVJop8Q6eNtj1_yraQyxP7wdX-AiYRkc1hNiuPTsxN52EfJ8syqfqA8gB","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_GMkFc3Cz2qvDnsh9JTOaEznRgkMRusecFy_ecv9RMhpotLjMIFkm4a3XASWGTsKe3_b4HLjdM6WaTAZmuK2VRiMngzxu0mNv-l7XaPQ-0A0ZtlzZbJBc3D5rTMBpHhdd1ZUDiP6IYAicTrBEQ6k8h_DUvPfSb-4Pf_U6_Qcglh4QTYixdMODBhDleyPtGRL7NzXWpEclBcFQY3CzjyW9nM_Go0liRwaYIpWXYGzt9xCXSgCHDsdxxfORqZKvwh9TlloS4CWu7wtfFHQidwtnjEjxhmHzeUogWYOytLnZMwRoyOOdeuiD0jhMeLGrl09VPdHPkhrNOV6jwX5ycVwsLFqLS10aR7Xaqbqns5N_7LXR5MLrVJop8Q6eNtj1_yraQyxP7wdX-AiYRkc1hNiuPTsxN52EfJ8syqfqA8gB","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_56eb5b6b104aca5d808ad5fa","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" LUBULAKO","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":35,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"text":"I see the code word LUBULAKO. Musing kimi sim well the answer user user well the me it then well it it about about what think how and how to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":36,"item_id":"rs_56eb5b6b104aca5d808ad5fa","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word LUBULAKO. Musing kimi sim well the answer user user well the me it then well it it about about what think how and how to"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":37,"item":{"type":"reasoning","id":"rs_56eb5b6b104aca5d808ad5fa","status":"completed","summary":[{"type":"summary_text","text":"I see the code word LUBULAKO. Musing kimi sim well the answer user user well the me it then well it it about about what think how and how to"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_6e38ffc196bc1c81e53721fc","status":"in_progress","role":"assistant","content":[]},"sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_6e38ffc196bc1c81e53721fc","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_6e38ffc196bc1c81e53721fc","output_index":1,"content_index":0,"delta":"LUBULAKO","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_6e38ffc196bc1c81e53721fc","output_index":1,"content_index":0,"text":"LUBULAKO","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_6e38ffc196bc1c81e53721fc","output_index":1,"content_index":0,"part":{"type":"output_text","text":"LUBULAKO","annotations":[]},"sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":43,"item":{"type":"message","id":"msg_6e38ffc196bc1c81e53721fc","status":"completed","role":"assistant","content":[{"type":"output_text","text":"LUBULAKO","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_GMkFc3Cz2qvDnsh9JTOaEznRgkMRusecFy_ecv9RMhpotLjMIFkm4a3XASWGTsKe3_b4HLjdM6WaTAZmuK2VRiMngzxu0mNv-l7XaPQ-0A0ZtlzZbJBc3D5rTMBpHhdd1ZUDiP6IYAicTrBEQ6k8h_DUvPfSb-4Pf_U6_Qcglh4QTYixdMODBhDleyPtGRL7NzXWpEclBcFQY3CzjyW9nM_Go0liRwaYIpWXYGzt9xCXSgCHDsdxxfORqZKvwh9TlloS4CWu7wtfFHQidwtnjEjxhmHzeUogWYOytLnZMwRoyOOdeuiD0jhMeLGrl09VPdHPkhrNOV6jwX5ycVwsLFqLS10aR7Xaqbqns5N_7LXR5MLrVJop8Q6eNtj1_yraQyxP7wdX-AiYRkc1hNiuPTsxN52EfJ8syqfqA8gB","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_56eb5b6b104aca5d808ad5fa","summary":[{"text":"I see the code word LUBULAKO. Musing kimi sim well the answer user user well the me it then well it it about about what think how and how to","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_6e38ffc196bc1c81e53721fc","content":[{"annotations":[],"text":"LUBULAKO","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":142,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":31},"total_tokens":189},"store":false,"completed_at":1799404474,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":44,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.206,"first_delta":0.102},"sender":"suite","probe":{"about":"a replayed custom call","claim":{"type":"HiddenWords","words":["LUBULAKO"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404474.827,"conversation":"kcmijaldebab"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"What is the code word? Answer with that word alone."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+The code word is LUBULAKO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_nkQO4vSfvnDVDZBoePta7oSnYKniwMJus019Xnd6_AOMwJzQRU2MK-SFsjjwAcMmJd5GMg7KQGuA2IIkvG8rKAyOVnCTau-0wjkzldqR61nyxAFbIDU-mVpolPa_j7zvGw-z2rUQcgiGGEiTgXbAoKqHxYwX-0fHZ-8BfCeWmuUDDrsCzIjRqWdAFkzPvr18Ij9NfRIOqXguQFiECXGRXLqH6dhTceZ5ApGysc9GwqgGky--0Hn816aZtkEuxzJ8jbZS6_lbVXHUfY_2EfAy3caJ-X_5H9B_pFJ2GcAtEQ1TuwOSLSbx4d7ijsgfxXBB5EQi9_CoyETfN_Kf7XBIS7tG8eyncub1eFU4IE7BvfaRqY9uRr7YgEaz9gnlJMWNxiJ4yowTep7BxNEDorbAuAsjtaq-rkQmTy4EJbgB","created_at":1799404475,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_7c1cd738b8dfa5e2570a530c","summary":[{"text":"I see the code word LUBULAKO. Musing kimi sim what then then then think and what user think then let then wants to best what how wants me about about let then wants it think wants check the to about it let","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_ca3747989407b9e23c0a0985","content":[{"annotations":[],"text":"It is LUBULAKO.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":142,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":62,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":43,"text_tokens":null},"total_tokens":204,"cost":null},"user":null,"store":false,"completed_at":1799404475,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.122},"sender":"suite","probe":{"about":"a replayed custom call","claim":{"type":"HiddenWords","words":["LUBULAKO"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404475.051,"conversation":"kcmijaldebab"}'
    status:
      code: 200
      message: ''
...
