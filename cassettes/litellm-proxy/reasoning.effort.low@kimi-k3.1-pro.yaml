version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_5v-5qXrroMOx11kbSSqAPmPSBMMz-qJNATyx13gdFR4WGyy7XbmkNAPhtPgmJKWvBh-CgeedWPYHoVtXibwO0TNx9wNbZgE07WhR-xiC07LSwJZ3WewMFj7fcdMtq5I5DokSZxOzKaymwT2_G7MRhxeG-GYia2wXOahPxHGe8S2Sozq9voGqQPMOQI3HTLA7qhPWoDGkWe_45FKp6FnS7R6CXHY7G6uxr18luQjeB3Az5PO5BsazHsENBydjsUHft8-Xdth7t4Y9z52DykCNYV9AQ1mxwUZ7N35nGUiSdBGqh1sXLXuDJc30hVdZ5X1ted9JVVXY1kZUvlL5FW2eULSoyjrsg0MSOBmQ_phjG9xiJtYciri7xxO3zrEcs1FUH9t6f8wN-auYRccgIrGBey-ZdWZ4JnaRCTje8O_g","created_at":1799404489,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_5v-5qXrroMOx11kbSSqAPmPSBMMz-qJNATyx13gdFR4WGyy7XbmkNAPhtPgmJKWvBh-CgeedWPYHoVtXibwO0TNx9wNbZgE07WhR-xiC07LSwJZ3WewMFj7fcdMtq5I5DokSZxOzKaymwT2_G7MRhxeG-GYia2wXOahPxHGe8S2Sozq9voGqQPMOQI3HTLA7qhPWoDGkWe_45FKp6FnS7R6CXHY7G6uxr18luQjeB3Az5PO5BsazHsENBydjsUHft8-Xdth7t4Y9z52DykCNYV9AQ1mxwUZ7N35nGUiSdBGqh1sXLXuDJc30hVdZ5X1ted9JVVXY1kZUvlL5FW2eULSoyjrsg0MSOBmQ_phjG9xiJtYciri7xxO3zrEcs1FUH9t6f8wN-auYRccgIrGBey-ZdWZ4JnaRCTje8O_g","created_at":1799404489,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_a23e84223f3b1c5e27871e2f","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":36,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"text":"Musing kimi sim answer think about let about let how to the wants how check what then then then the check and let me well then well how well me about it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":37,"item_id":"rs_a23e84223f3b1c5e27871e2f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim answer think about let about let how to the wants how check what then then then the check and let me well then well how well me about it"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":38,"item":{"type":"reasoning","id":"rs_a23e84223f3b1c5e27871e2f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim answer think about let about let how to the wants how check what then then then the check and let me well then well how well me about it"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_5v-5qXrroMOx11kbSSqAPmPSBMMz-qJNATyx13gdFR4WGyy7XbmkNAPhtPgmJKWvBh-CgeedWPYHoVtXibwO0TNx9wNbZgE07WhR-xiC07LSwJZ3WewMFj7fcdMtq5I5DokSZxOzKaymwT2_G7MRhxeG-GYia2wXOahPxHGe8S2Sozq9voGqQPMOQI3HTLA7qhPWoDGkWe_45FKp6FnS7R6CXHY7G6uxr18luQjeB3Az5PO5BsazHsENBydjsUHft8-Xdth7t4Y9z52DykCNYV9AQ1mxwUZ7N35nGUiSdBGqh1sXLXuDJc30hVdZ5X1ted9JVVXY1kZUvlL5FW2eULSoyjrsg0MSOBmQ_phjG9xiJtYciri7xxO3zrEcs1FUH9t6f8wN-auYRccgIrGBey-ZdWZ4JnaRCTje8O_g","created_at":1799404489,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_a23e84223f3b1c5e27871e2f","summary":[{"text":"Musing kimi sim answer think about let about let how to the wants how check what then then then the check and let me well then well how well me about it","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":35,"output_tokens_details":{"reasoning_tokens":32},"total_tokens":40},"store":false,"completed_at":1799404489,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.523,"first_delta":0.271},"sender":"suite","probe":{"about":"the effort low","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404489.19,"conversation":"kcmjalghhngk"}'
    status:
      code: 200
      message: ''
...
