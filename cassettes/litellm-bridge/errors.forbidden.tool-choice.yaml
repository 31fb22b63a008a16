version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}],"tool_choice":"required"}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_P93fwxCno-pq-qgDHYZw88NcujKd-DeBssIshv4JQ8E0i_LxXKlRjl618J0k_YKOEyyBqQ9bAgdqYvM6BZtW0TFqEMUJWPzUkoFFbH2_oacM9PBr5RjIaDgcWL1JOjLBtY8Z7OTauJtKoUe1QHbha1ZenJ6nKPLWD9WR5qfyPplMirAZkufxXaeJ_WiYldJHLAhfzqN_Zd-i8cDDemcifQbn9CM3Jk0H5cq5bnW4wG29ZhZw5ZMq86hVnlfaPxeBs9dH360LTEImHulMcgWjYOCHSMexSXFdMOhAoM6CcQ4GsVyVt5n5CAvI_HcpU48QEtIcIOz5jJYKgSWL44-URhr0SfO-Wu2wcuqayBOdJzX4bhaKO4-7EdzbXNuZl2HaLSPq7DW-XMNPGGIomhItvhhy6W12ahj52Lw6fmuhpLQiI3RsAxq5pBzm_FaN5w==","created_at":1798988432,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"required","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_P93fwxCno-pq-qgDHYZw88NcujKd-DeBssIshv4JQ8E0i_LxXKlRjl618J0k_YKOEyyBqQ9bAgdqYvM6BZtW0TFqEMUJWPzUkoFFbH2_oacM9PBr5RjIaDgcWL1JOjLBtY8Z7OTauJtKoUe1QHbha1ZenJ6nKPLWD9WR5qfyPplMirAZkufxXaeJ_WiYldJHLAhfzqN_Zd-i8cDDemcifQbn9CM3Jk0H5cq5bnW4wG29ZhZw5ZMq86hVnlfaPxeBs9dH360LTEImHulMcgWjYOCHSMexSXFdMOhAoM6CcQ4GsVyVt5n5CAvI_HcpU48QEtIcIOz5jJYKgSWL44-URhr0SfO-Wu2wcuqayBOdJzX4bhaKO4-7EdzbXNuZl2HaLSPq7DW-XMNPGGIomhItvhhy6W12ahj52Lw6fmuhpLQiI3RsAxq5pBzm_FaN5w==","created_at":1798988432,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"required","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"delta":" now","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"delta":" ready","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"delta":"\n","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"sequence_number":10,"summary_index":0,"text":"The function is now ready.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","output_index":0,"sequence_number":11,"summary_index":0,"part":{"type":"summary_text","text":"The function is now ready.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":12,"item":{"id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","type":"reasoning","summary":[{"type":"summary_text","text":"The function is now ready.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_P93fwxCno-pq-qgDHYZw88NcujKd-DeBssIshv4JQ8E0i_LxXKlRjl618J0k_YKOEyyBqQ9bAgdqYvM6BZtW0TFqEMUJWPzUkoFFbH2_oacM9PBr5RjIaDgcWL1JOjLBtY8Z7OTauJtKoUe1QHbha1ZenJ6nKPLWD9WR5qfyPplMirAZkufxXaeJ_WiYldJHLAhfzqN_Zd-i8cDDemcifQbn9CM3Jk0H5cq5bnW4wG29ZhZw5ZMq86hVnlfaPxeBs9dH360LTEImHulMcgWjYOCHSMexSXFdMOhAoM6CcQ4GsVyVt5n5CAvI_HcpU48QEtIcIOz5jJYKgSWL44-URhr0SfO-Wu2wcuqayBOdJzX4bhaKO4-7EdzbXNuZl2HaLSPq7DW-XMNPGGIomhItvhhy6W12ahj52Lw6fmuhpLQiI3RsAxq5pBzm_FaN5w==","created_at":1798988432,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_d51ecdfd-26dc-42f1-aefa-b687d8d61de0","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"The function is now ready.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"required","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":205,"input_tokens_details":{"cached_tokens":190},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":10},"total_tokens":221}},"sequence_number":13,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.149,"first_delta":0.682},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
