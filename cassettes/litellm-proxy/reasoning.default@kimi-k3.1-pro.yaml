version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":32,"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_s1eDMNNImO8FUnqJ6M1uGLYBZIfFW0s9AWIDbqgGZ65d-YSmie-nz9K7HgKfqkArhIh9lUHzlZY-NjK2VWlh1eUlcmonjel71lcYGCDrBO_4tE4pQs5wtSBsY9XgTgR1TAzcNGhJhU5E9Tga7x1CloD5RQHyayrvm_YCKhy2hTMw-atU8SlXHBdszLnKkvjbFI0fJL_RcLE6ccaA0WvvaG3mPgz7Russ5mPg2jUDTw1LzoM-KF9G0vcuf36CSsC8Y0605LEVN0xo3vI0BvIxYoG2Vuzzem63CziNvrVMKZQ9aTm57iG-Ihi7giYT_PCaR7SJckNIr59rurVbyKVO5a7IWyejmCMXENQni3bt_qQn4gp8qyGXyoXMrj5KVm_9b1ktX-iHdSMGjwVYWpCI8DLwqmvmkf7zetAm2cCv","created_at":1799404491,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_s1eDMNNImO8FUnqJ6M1uGLYBZIfFW0s9AWIDbqgGZ65d-YSmie-nz9K7HgKfqkArhIh9lUHzlZY-NjK2VWlh1eUlcmonjel71lcYGCDrBO_4tE4pQs5wtSBsY9XgTgR1TAzcNGhJhU5E9Tga7x1CloD5RQHyayrvm_YCKhy2hTMw-atU8SlXHBdszLnKkvjbFI0fJL_RcLE6ccaA0WvvaG3mPgz7Russ5mPg2jUDTw1LzoM-KF9G0vcuf36CSsC8Y0605LEVN0xo3vI0BvIxYoG2Vuzzem63CziNvrVMKZQ9aTm57iG-Ihi7giYT_PCaR7SJckNIr59rurVbyKVO5a7IWyejmCMXENQni3bt_qQn4gp8qyGXyoXMrj5KVm_9b1ktX-iHdSMGjwVYWpCI8DLwqmvmkf7zetAm2cCv","created_at":1799404491,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_881fd13a99d1356deb53d440","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":36,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"text":"Musing kimi sim well think best to how check to about how and think let let to how well and to it me me user to the think check it wants it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":37,"item_id":"rs_881fd13a99d1356deb53d440","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim well think best to how check to about how and think let let to how well and to it me me user to the think check it wants it"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":38,"item":{"type":"reasoning","id":"rs_881fd13a99d1356deb53d440","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim well think best to how check to about how and think let let to how well and to it me me user to the think check it wants it"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_s1eDMNNImO8FUnqJ6M1uGLYBZIfFW0s9AWIDbqgGZ65d-YSmie-nz9K7HgKfqkArhIh9lUHzlZY-NjK2VWlh1eUlcmonjel71lcYGCDrBO_4tE4pQs5wtSBsY9XgTgR1TAzcNGhJhU5E9Tga7x1CloD5RQHyayrvm_YCKhy2hTMw-atU8SlXHBdszLnKkvjbFI0fJL_RcLE6ccaA0WvvaG3mPgz7Russ5mPg2jUDTw1LzoM-KF9G0vcuf36CSsC8Y0605LEVN0xo3vI0BvIxYoG2Vuzzem63CziNvrVMKZQ9aTm57iG-Ihi7giYT_PCaR7SJckNIr59rurVbyKVO5a7IWyejmCMXENQni3bt_qQn4gp8qyGXyoXMrj5KVm_9b1ktX-iHdSMGjwVYWpCI8DLwqmvmkf7zetAm2cCv","created_at":1799404491,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_881fd13a99d1356deb53d440","summary":[{"text":"Musing kimi sim well think best to how check to about how and think let let to how well and to it me me user to the think check it wants it","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":32,"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":35,"output_tokens_details":{"reasoning_tokens":32},"total_tokens":40},"store":false,"completed_at":1799404491,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.423,"first_delta":0.217},"sender":"suite","probe":{"about":"no effort","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404491.046,"conversation":"kcmaeboakldm"}'
    status:
      code: 200
      message: ''
...
