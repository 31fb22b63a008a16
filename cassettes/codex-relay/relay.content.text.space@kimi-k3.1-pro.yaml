version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"  \t two  spaces, a hard one, and a tab\t \ndeveloper kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"role":"user","content":"  \t two  spaces, a hard one, and a tab\t \nquestion kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"type":"reasoning","summary":[{"type":"summary_text","text":"  \t two  spaces, a hard one, and a tab\t \nthought kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"  \t two  spaces, a hard one, and a tab\t \nremark kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nearlier kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}"},{"type":"function_call_output","call_id":"note_0","output":"  \t two  spaces, a hard one, and a tab\t \nresult kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"type":"reasoning","summary":[{"type":"summary_text","text":"  \t two  spaces, a hard one, and a tab\t \nafterthought kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"  \t two  spaces, a hard one, and a tab\t \nanswer kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"role":"user","content":[{"type":"input_text","text":"  \t two  spaces, a hard one, and a tab\t \nfirst kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"type":"input_text","text":"  \t two  spaces, a hard one, and a tab\t \nsecond kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true,"instructions":"  \t two  spaces, a hard one, and a tab\t \ninstructions kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","tools":[{"type":"function","name":"note","description":"  \t two  spaces, a hard one, and a tab\t \nThe tool (note) of kcmmdphiicee.  \t two  spaces, a hard one, and a tab\t \n","parameters":{"type":"object","properties":{"text":{"type":"string"}}}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"id":"resp_49b1cf14f22841ffa26dc5bb4948cb05","model":"kimi-k3.1-pro","status":"in_progress"},"type":"response.created"}

        event: response.output_item.added
        data: {"item":{"id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","summary":[{"text":"","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"w","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"o","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"s","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"p","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"c","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"s","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"h","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"r","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"d","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"o","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"n","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"n","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"d","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"b","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"R","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"k","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"c","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"m","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"m","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"d","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"p","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"h","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"i","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"i","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"c","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"w","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"o","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"s","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"p","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"c","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"s","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"h","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"r","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"d","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"o","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"n","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"n","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"d","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"a","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"b","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\t","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","output_index":0,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"type":"response.output_item.added"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"\t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"w","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"o","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"s","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"p","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"c","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"e","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"s","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":",","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"h","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"r","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"d","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"o","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"n","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"e","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":",","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"n","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"d","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"b","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"\t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"\n","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"T","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"k","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"c","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"m","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"m","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"d","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"p","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"h","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"i","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"i","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"c","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"e","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"e","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"\t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"w","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"o","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"s","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"p","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"c","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"e","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"s","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":",","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"h","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"r","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"d","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"o","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"n","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"e","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":",","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"n","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"d","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"a","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"b","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"\t","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":" ","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"delta":"\n","item_id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","output_index":1,"type":"response.output_text.delta"}

        event: response.output_item.done
        data: {"item":{"id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","summary":[{"text":"  \t two  spaces, a hard one, and a tab\t \nR kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","type":"summary_text"}],"type":"reasoning"},"output_index":0,"type":"response.output_item.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"text":"  \t two  spaces, a hard one, and a tab\t \nT kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","type":"output_text"}],"id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","role":"assistant","status":"completed","type":"message"},"output_index":1,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"note_0","id":"fc_82b027d24f98490c9ad7d9a05a3ba5df","name":"note","status":"in_progress","type":"function_call"},"output_index":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nA kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}","item_id":"fc_82b027d24f98490c9ad7d9a05a3ba5df","output_index":2,"type":"response.function_call_arguments.delta"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nA kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}","call_id":"note_0","id":"fc_82b027d24f98490c9ad7d9a05a3ba5df","name":"note","status":"completed","type":"function_call"},"output_index":2,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_49b1cf14f22841ffa26dc5bb4948cb05","model":"kimi-k3.1-pro","output":[{"id":"rs_5715ccbe76454ca5aac2ee95ce6f7787","summary":[{"text":"  \t two  spaces, a hard one, and a tab\t \nR kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"  \t two  spaces, a hard one, and a tab\t \nT kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","type":"output_text"}],"id":"msg_c8d4e31b61fd4f4a84f6fc846906529b","role":"assistant","status":"completed","type":"message"},{"arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nA kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}","call_id":"note_0","id":"fc_82b027d24f98490c9ad7d9a05a3ba5df","name":"note","status":"completed","type":"function_call"}],"status":"completed","usage":{"input_tokens":295,"input_tokens_details":{"cached_tokens":0},"output_tokens":125,"total_tokens":420}},"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.138,"first_delta":0.098},"sender":"suite","probe":{"about":"awkward text","claim":{"type":"Scripted","marker":"kcmmdphiicee","manner":["deltas are only a few characters long"]},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327350.36,"conversation":"kcmmdphiicee"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"  \t two  spaces, a hard one, and a tab\t \ndeveloper kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"system"},{"content":"  \t two  spaces, a hard one, and a tab\t \nquestion kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"user"},{"content":"  \t two  spaces, a hard one, and a tab\t \nremark kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"assistant"},{"content":null,"role":"assistant","tool_calls":[{"function":{"arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nearlier kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}","name":"note"},"id":"note_0","type":"function"}]},{"content":"  \t two  spaces, a hard one, and a tab\t \nresult kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"tool","tool_call_id":"note_0"},{"content":"  \t two  spaces, a hard one, and a tab\t \nanswer kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"assistant"},{"content":"  \t two  spaces, a hard one, and a tab\t \nfirst kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n  \t two  spaces, a hard one, and a tab\t \nsecond kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":true,"stream_options":{"include_usage":true},"tools":[{"function":{"description":"  \t two  spaces, a hard one, and a tab\t \nThe tool (note) of kcmmdphiicee.  \t two  spaces, a hard one, and a tab\t \n","name":"note","parameters":{"properties":{"text":{"type":"string"}},"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"R"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"note_0","type":"function","function":{"name":"note","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"w"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"A"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"k"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"i"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"w"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"r"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","usage":{"prompt_tokens":295,"completion_tokens":125,"total_tokens":420,"completion_tokens_details":{"reasoning_tokens":26},"prompt_tokens_details":{"cache_write_tokens":256}}}]}

        data: {"id":"chatcmpl-0611a5ac35f208064716003a","object":"chat.completion.chunk","created":1799327350,"model":"kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":295,"completion_tokens":125,"total_tokens":420,"completion_tokens_details":{"reasoning_tokens":26},"prompt_tokens_details":{"cache_write_tokens":256}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327350.44,"conversation":"kcmmdphiicee"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18190/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"  \t two  spaces, a hard one, and a tab\t \ndeveloper kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"role":"user","content":"  \t two  spaces, a hard one, and a tab\t \nquestion kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"type":"reasoning","summary":[{"type":"summary_text","text":"  \t two  spaces, a hard one, and a tab\t \nthought kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"  \t two  spaces, a hard one, and a tab\t \nremark kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nearlier kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}"},{"type":"function_call_output","call_id":"note_0","output":"  \t two  spaces, a hard one, and a tab\t \nresult kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"type":"reasoning","summary":[{"type":"summary_text","text":"  \t two  spaces, a hard one, and a tab\t \nafterthought kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"  \t two  spaces, a hard one, and a tab\t \nanswer kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]},{"role":"user","content":[{"type":"input_text","text":"  \t two  spaces, a hard one, and a tab\t \nfirst kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"},{"type":"input_text","text":"  \t two  spaces, a hard one, and a tab\t \nsecond kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n"}]}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false,"instructions":"  \t two  spaces, a hard one, and a tab\t \ninstructions kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","tools":[{"type":"function","name":"note","description":"  \t two  spaces, a hard one, and a tab\t \nThe tool (note) of kcmmdphiicee.  \t two  spaces, a hard one, and a tab\t \n","parameters":{"type":"object","properties":{"text":{"type":"string"}}}}]}'
  response:
    body:
      string: '{"id":"resp_d450bdda19da453fb06dafb261a3cabe","object":"response","model":"kimi-k3.1-pro","output":[{"id":"rs_eb5eb3026ca345e799a1537aded02efd","summary":[{"text":"  \t two  spaces, a hard one, and a tab\t \nR kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","type":"summary_text"}],"type":"reasoning"},{"content":[{"text":"  \t two  spaces, a hard one, and a tab\t \nT kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","type":"output_text"}],"role":"assistant","type":"message"},{"arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nA kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}","call_id":"note_0","id":"fc_b651286e35c14970ab78d6cdddceac9e","name":"note","status":"completed","type":"function_call"}],"usage":{"input_tokens":322,"output_tokens":125,"total_tokens":447,"input_tokens_details":{"cached_tokens":0}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.037},"sender":"suite","probe":{"about":"awkward text","claim":{"type":"Scripted","marker":"kcmmdphiicee","manner":["deltas are only a few characters long"]},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799327350.631,"conversation":"kcmmdphiicee"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"max_tokens":100000,"messages":[{"content":"  \t two  spaces, a hard one, and a tab\t \ndeveloper kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"system"},{"content":"  \t two  spaces, a hard one, and a tab\t \nquestion kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"user"},{"content":"  \t two  spaces, a hard one, and a tab\t \nremark kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"assistant"},{"content":null,"reasoning_content":"  \t two  spaces, a hard one, and a tab\t \nR kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"assistant","tool_calls":[{"function":{"arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nearlier kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}","name":"note"},"id":"note_0","type":"function"}]},{"content":"  \t two  spaces, a hard one, and a tab\t \nresult kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"tool","tool_call_id":"note_0"},{"content":"  \t two  spaces, a hard one, and a tab\t \nanswer kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"assistant"},{"content":"  \t two  spaces, a hard one, and a tab\t \nfirst kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n  \t two  spaces, a hard one, and a tab\t \nsecond kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","role":"user"}],"model":"kimi-k3.1-pro","reasoning_effort":"low","stream":false,"tools":[{"function":{"description":"  \t two  spaces, a hard one, and a tab\t \nThe tool (note) of kcmmdphiicee.  \t two  spaces, a hard one, and a tab\t \n","name":"note","parameters":{"properties":{"text":{"type":"string"}},"type":"object"}},"type":"function"}]}'
  response:
    body:
      string: '{"id":"chatcmpl-8e7bb7017606ee8595e903ac","object":"chat.completion","created":1799327350,"model":"kimi-k3.1-pro","choices":[{"index":0,"message":{"role":"assistant","content":"  \t two  spaces, a hard one, and a tab\t \nT kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","reasoning_content":"  \t two  spaces, a hard one, and a tab\t \nR kcmmdphiicee   \t two  spaces, a hard one, and a tab\t \n","tool_calls":[{"index":0,"id":"note_0","type":"function","function":{"name":"note","arguments":"{\"text\":\"  \\t two  spaces, a hard one, and a tab\\t \\nA kcmmdphiicee   \\t two  spaces, a hard one, and a tab\\t \\n\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":322,"completion_tokens":125,"total_tokens":447,"completion_tokens_details":{"reasoning_tokens":26},"prompt_tokens_details":{"cache_write_tokens":256}}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799327350.645,"conversation":"kcmmdphiicee"}'
    status:
      code: 200
      message: ''
...
