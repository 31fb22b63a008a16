version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"extreme"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Sexy33IsLEhYLYTCAvmBEdh3NburlbhUEhawucWCxN5EwsRXhlmd2KG67a9JLQmG0YbGPcBfNzlZP0PLf_9B1a7GpKuRiMcmd6fX60_ncTcffzjQ1rBLXgYWN5Ij2UDLrzUkFgCHqYO6nj-gGb-Py9dD9I5LSL7QG2c3AwHDms_p064M5LLfLASBdPEztkpN3YLjHUmc4c4haAEuPUG09YMdrAJ_GybCsVqy2Yxt0OAAji1mPvKPKbao--NfVVugons5c4k_tNVkuT0wwJ9PBIh2WJxUSDakjhBhT8m1rj298QfdXhPsrNtkymYkrvuF2CGqnmBNz8JvFgM0obEIB0_dwNXofg_I-7MsVRMPFIkgMkrpnvHPn9NRJ1BCDN1n9XuJo7WS7G5TJ9EXNB5-I1vlRfAEUhPEBpNiby-GSie5_mwPs2z88A8XxZvHJw==","created_at":1798988429,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_Sexy33IsLEhYLYTCAvmBEdh3NburlbhUEhawucWCxN5EwsRXhlmd2KG67a9JLQmG0YbGPcBfNzlZP0PLf_9B1a7GpKuRiMcmd6fX60_ncTcffzjQ1rBLXgYWN5Ij2UDLrzUkFgCHqYO6nj-gGb-Py9dD9I5LSL7QG2c3AwHDms_p064M5LLfLASBdPEztkpN3YLjHUmc4c4haAEuPUG09YMdrAJ_GybCsVqy2Yxt0OAAji1mPvKPKbao--NfVVugons5c4k_tNVkuT0wwJ9PBIh2WJxUSDakjhBhT8m1rj298QfdXhPsrNtkymYkrvuF2CGqnmBNz8JvFgM0obEIB0_dwNXofg_I-7MsVRMPFIkgMkrpnvHPn9NRJ1BCDN1n9XuJo7WS7G5TJ9EXNB5-I1vlRfAEUhPEBpNiby-GSie5_mwPs2z88A8XxZvHJw==","created_at":1798988429,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" fruit","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" a","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" type","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" of","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" edible","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" plant","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":" part","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"sequence_number":14,"summary_index":0,"text":"A fruit is a type of edible plant part.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","type":"reasoning","summary":[{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_37f3f8ae-b986-4977-847a-2b2a9bf61c77","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":17,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_37f3f8ae-b986-4977-847a-2b2a9bf61c77","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_37f3f8ae-b986-4977-847a-2b2a9bf61c77","output_index":1,"content_index":0,"delta":"Pear","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_37f3f8ae-b986-4977-847a-2b2a9bf61c77","output_index":1,"content_index":0,"text":"Pear","sequence_number":20,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_37f3f8ae-b986-4977-847a-2b2a9bf61c77","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Pear","annotations":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"id":"msg_37f3f8ae-b986-4977-847a-2b2a9bf61c77","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_Sexy33IsLEhYLYTCAvmBEdh3NburlbhUEhawucWCxN5EwsRXhlmd2KG67a9JLQmG0YbGPcBfNzlZP0PLf_9B1a7GpKuRiMcmd6fX60_ncTcffzjQ1rBLXgYWN5Ij2UDLrzUkFgCHqYO6nj-gGb-Py9dD9I5LSL7QG2c3AwHDms_p064M5LLfLASBdPEztkpN3YLjHUmc4c4haAEuPUG09YMdrAJ_GybCsVqy2Yxt0OAAji1mPvKPKbao--NfVVugons5c4k_tNVkuT0wwJ9PBIh2WJxUSDakjhBhT8m1rj298QfdXhPsrNtkymYkrvuF2CGqnmBNz8JvFgM0obEIB0_dwNXofg_I-7MsVRMPFIkgMkrpnvHPn9NRJ1BCDN1n9XuJo7WS7G5TJ9EXNB5-I1vlRfAEUhPEBpNiby-GSie5_mwPs2z88A8XxZvHJw==","created_at":1798988429,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_b82313e1-1052-4844-8776-d381cd670bc1","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}]},{"type":"message","id":"msg_37f3f8ae-b986-4977-847a-2b2a9bf61c77","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"extreme"},"status":"incomplete","text":{},"usage":{"input_tokens":57,"input_tokens_details":{"cached_tokens":56},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":10,"text_tokens":6},"total_tokens":73}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.349,"first_delta":2.003},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
