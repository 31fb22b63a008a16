version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_UPJkRMxHlKo64BfEgvaAzaS3WY3x7MHrDd-Qm9uZYh5iZsFcgIo8WuAJznGhcDumvzumTzosVSDuLIzOl33Z5HKPXynTTs95NtNjl4CPq7JlvH5Kf7K8Swoth_IEVD6lB5RYUjF53VIcMfJ3qXuBlQBTp9ULt7IjGIaVgWAMhrMDdRQd8r_YquB_8btCVJbmaK1b9QhUowQ0yMqyIz8CTWBMhSO3Kmo0TYiMegsTk73D2begiwro-XasOE-iOvcZo5EaRuJvjZnG0mk1Cef-AYCDadTyAm8gehURvh6997R4DtdEZdtz69ILT4JDxso_lAuguWa0NtxPn8SkDmTEyzpFPkS5R8FqE4fmSdOHrnBnn5-v6JglF0oRFS1hTLOUyLcwSjTVMtcrXVFT78HhVKB0BLuBQk7Jn6-GwvCicHDh6ElGAEGy6n18FpaCNw==","created_at":1798988382,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_UPJkRMxHlKo64BfEgvaAzaS3WY3x7MHrDd-Qm9uZYh5iZsFcgIo8WuAJznGhcDumvzumTzosVSDuLIzOl33Z5HKPXynTTs95NtNjl4CPq7JlvH5Kf7K8Swoth_IEVD6lB5RYUjF53VIcMfJ3qXuBlQBTp9ULt7IjGIaVgWAMhrMDdRQd8r_YquB_8btCVJbmaK1b9QhUowQ0yMqyIz8CTWBMhSO3Kmo0TYiMegsTk73D2begiwro-XasOE-iOvcZo5EaRuJvjZnG0mk1Cef-AYCDadTyAm8gehURvh6997R4DtdEZdtz69ILT4JDxso_lAuguWa0NtxPn8SkDmTEyzpFPkS5R8FqE4fmSdOHrnBnn5-v6JglF0oRFS1hTLOUyLcwSjTVMtcrXVFT78HhVKB0BLuBQk7Jn6-GwvCicHDh6ElGAEGy6n18FpaCNw==","created_at":1798988382,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"Official","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":" Kim","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"i","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":" homepage","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":":","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"https","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"://","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"www","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"k","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"im","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"ik","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"ore","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"delta":"a","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"sequence_number":18,"summary_index":0,"text":"Official Kimi homepage:\nhttps://www.kimikorea","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"Official Kimi homepage:\nhttps://www.kimikorea"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","type":"reasoning","summary":[{"type":"summary_text","text":"Official Kimi homepage:\nhttps://www.kimikorea"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","output_index":1,"content_index":0,"delta":"</","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","output_index":1,"content_index":0,"delta":"answer","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","output_index":1,"content_index":0,"delta":">","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","output_index":1,"content_index":0,"text":"</answer>","sequence_number":26,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","output_index":1,"content_index":0,"part":{"type":"output_text","text":"</answer>","annotations":[]},"sequence_number":27,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":28,"item":{"id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_UPJkRMxHlKo64BfEgvaAzaS3WY3x7MHrDd-Qm9uZYh5iZsFcgIo8WuAJznGhcDumvzumTzosVSDuLIzOl33Z5HKPXynTTs95NtNjl4CPq7JlvH5Kf7K8Swoth_IEVD6lB5RYUjF53VIcMfJ3qXuBlQBTp9ULt7IjGIaVgWAMhrMDdRQd8r_YquB_8btCVJbmaK1b9QhUowQ0yMqyIz8CTWBMhSO3Kmo0TYiMegsTk73D2begiwro-XasOE-iOvcZo5EaRuJvjZnG0mk1Cef-AYCDadTyAm8gehURvh6997R4DtdEZdtz69ILT4JDxso_lAuguWa0NtxPn8SkDmTEyzpFPkS5R8FqE4fmSdOHrnBnn5-v6JglF0oRFS1hTLOUyLcwSjTVMtcrXVFT78HhVKB0BLuBQk7Jn6-GwvCicHDh6ElGAEGy6n18FpaCNw==","created_at":1798988382,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_75826786-f6cd-4046-b855-e21ff8e614d3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Official Kimi homepage:\nhttps://www.kimikorea","annotations":[]}]},{"type":"message","id":"msg_b9692e0e-f817-4134-9a12-a685580fc4ea","status":"completed","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"type":"web_search"}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":69,"input_tokens_details":{"cached_tokens":68},"output_tokens":23,"output_tokens_details":{"reasoning_tokens":12,"text_tokens":11},"total_tokens":92}},"sequence_number":29,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.973,"first_delta":0.456},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_RXdNEk4Yb9zVjF8tHhUrOYTvD-Ik5PH247WDKHoA0wZ6AQMWJT79iMmUiww4gLoWl1Mbv2h3j3FblNfPJqt8BrqJevkU0FMcpGfiQrAo27Kgc3bm31NCSHO8xMq2HOBjVKAhgKRfKxhiO2CbJ2Fxy4ul5ZOIkwwFQrRB_MPDz8vVkRQ4KlqDcahl9n9h7lASWQhKdupesnv-KMlCrCfHeWrb_r4Ie8_d4pS-Rk9noS5CCvTBHzwYaY1kmuYZtFoOAUZQ49LJP3q8znoJTQrLQ7HZcRqtfbnwCvayVQ6JBoyuKgRAHy6YHl7ZfiNcx1XSc5N7rFKsXtbb8ODvSwikig3mJjAhQdoghEat55Ut3D7x9wjsXVC-r8B0e7tqoE04Q_qRYuLsIlUcc3rGt6SH9F7sssDylxCZRVSgDMu4GgZdu7232anl6BqD1CQaxQ==","created_at":1798988384,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_RXdNEk4Yb9zVjF8tHhUrOYTvD-Ik5PH247WDKHoA0wZ6AQMWJT79iMmUiww4gLoWl1Mbv2h3j3FblNfPJqt8BrqJevkU0FMcpGfiQrAo27Kgc3bm31NCSHO8xMq2HOBjVKAhgKRfKxhiO2CbJ2Fxy4ul5ZOIkwwFQrRB_MPDz8vVkRQ4KlqDcahl9n9h7lASWQhKdupesnv-KMlCrCfHeWrb_r4Ie8_d4pS-Rk9noS5CCvTBHzwYaY1kmuYZtFoOAUZQ49LJP3q8znoJTQrLQ7HZcRqtfbnwCvayVQ6JBoyuKgRAHy6YHl7ZfiNcx1XSc5N7rFKsXtbb8ODvSwikig3mJjAhQdoghEat55Ut3D7x9wjsXVC-r8B0e7tqoE04Q_qRYuLsIlUcc3rGt6SH9F7sssDylxCZRVSgDMu4GgZdu7232anl6BqD1CQaxQ==","created_at":1798988384,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":" official","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":" Kim","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":"i","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":" homepage","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":" can","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":" be","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":" found","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":" at","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":":","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":"\n","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":"www","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":".","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"delta":"k","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"sequence_number":18,"summary_index":0,"text":"The official Kimi homepage can be found at:\n\nwww.k","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","type":"reasoning","summary":[{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","output_index":1,"content_index":0,"delta":"</","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","output_index":1,"content_index":0,"delta":"answer","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","output_index":1,"content_index":0,"delta":">","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","output_index":1,"content_index":0,"text":"</answer>","sequence_number":26,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","output_index":1,"content_index":0,"part":{"type":"output_text","text":"</answer>","annotations":[]},"sequence_number":27,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":28,"item":{"id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_RXdNEk4Yb9zVjF8tHhUrOYTvD-Ik5PH247WDKHoA0wZ6AQMWJT79iMmUiww4gLoWl1Mbv2h3j3FblNfPJqt8BrqJevkU0FMcpGfiQrAo27Kgc3bm31NCSHO8xMq2HOBjVKAhgKRfKxhiO2CbJ2Fxy4ul5ZOIkwwFQrRB_MPDz8vVkRQ4KlqDcahl9n9h7lASWQhKdupesnv-KMlCrCfHeWrb_r4Ie8_d4pS-Rk9noS5CCvTBHzwYaY1kmuYZtFoOAUZQ49LJP3q8znoJTQrLQ7HZcRqtfbnwCvayVQ6JBoyuKgRAHy6YHl7ZfiNcx1XSc5N7rFKsXtbb8ODvSwikig3mJjAhQdoghEat55Ut3D7x9wjsXVC-r8B0e7tqoE04Q_qRYuLsIlUcc3rGt6SH9F7sssDylxCZRVSgDMu4GgZdu7232anl6BqD1CQaxQ==","created_at":1798988384,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_0a291b53-6e1b-4a45-8993-35e6d7d64116","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}]},{"type":"message","id":"msg_df1c7950-ac4f-4cba-8032-a6f7ce6e342d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"type":"web_search"}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":82,"input_tokens_details":{"cached_tokens":81},"output_tokens":23,"output_tokens_details":{"reasoning_tokens":12,"text_tokens":11},"total_tokens":105}},"sequence_number":29,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.423,"first_delta":0.887},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","other_id":"resp_UPJkRMxHlKo64BfEgvaAzaS3WY3x7MHrDd-Qm9uZYh5iZsFcgIo8WuAJznGhcDumvzumTzosVSDuLIzOl33Z5HKPXynTTs95NtNjl4CPq7JlvH5Kf7K8Swoth_IEVD6lB5RYUjF53VIcMfJ3qXuBlQBTp9ULt7IjGIaVgWAMhrMDdRQd8r_YquB_8btCVJbmaK1b9QhUowQ0yMqyIz8CTWBMhSO3Kmo0TYiMegsTk73D2begiwro-XasOE-iOvcZo5EaRuJvjZnG0mk1Cef-AYCDadTyAm8gehURvh6997R4DtdEZdtz69ILT4JDxso_lAuguWa0NtxPn8SkDmTEyzpFPkS5R8FqE4fmSdOHrnBnn5-v6JglF0oRFS1hTLOUyLcwSjTVMtcrXVFT78HhVKB0BLuBQk7Jn6-GwvCicHDh6ElGAEGy6n18FpaCNw=="}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_nNebZBxxxxMqCLGfbJdy9jsm3fVLJUHb4eVPCifjTNmU9EmEwzgBAl6tCQHy4TsaM7wlWr4EK9xkToX-YrkB7T0eAudrvipnQlTf5VqqtgFyRFnfoXazjOjAkMiLwb5OeBO-7y1vEhYMA5oxqZFmqff0Pryv-DkdAB1IUANJ2g5NiAJzkL4i4QvO120I-cStRmUQ2J9i9gG4IshPraNhUuT-_wscn8EqYIdQKhMzAFI43zDQUTkvD2Hh4XwfcNu_t3SNi6Z-PWhsOrTf1KJd8T_EIQiejL-oVgSNjIT3E8lU2jFFEnoB9VsCRAqq_N9yiju7A0G20rzaoWK-7e6fp5u5NmXQOomyKKqKiG8t6KCzAdHrRULOL_wFaDRYe0V4dN54pw7aJvhHkq15Y3EoFxweYNnWTaYG8NTq26RU-7QQbDRlmUVvS8HB9jk57Q==","created_at":1798988385,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_nNebZBxxxxMqCLGfbJdy9jsm3fVLJUHb4eVPCifjTNmU9EmEwzgBAl6tCQHy4TsaM7wlWr4EK9xkToX-YrkB7T0eAudrvipnQlTf5VqqtgFyRFnfoXazjOjAkMiLwb5OeBO-7y1vEhYMA5oxqZFmqff0Pryv-DkdAB1IUANJ2g5NiAJzkL4i4QvO120I-cStRmUQ2J9i9gG4IshPraNhUuT-_wscn8EqYIdQKhMzAFI43zDQUTkvD2Hh4XwfcNu_t3SNi6Z-PWhsOrTf1KJd8T_EIQiejL-oVgSNjIT3E8lU2jFFEnoB9VsCRAqq_N9yiju7A0G20rzaoWK-7e6fp5u5NmXQOomyKKqKiG8t6KCzAdHrRULOL_wFaDRYe0V4dN54pw7aJvhHkq15Y3EoFxweYNnWTaYG8NTq26RU-7QQbDRlmUVvS8HB9jk57Q==","created_at":1798988385,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":" official","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":" Kim","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":"i","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":" homepage","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":" can","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":" be","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":" found","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":" at","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":":","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":"\n","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":"www","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":".","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"delta":"k","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"sequence_number":18,"summary_index":0,"text":"The official Kimi homepage can be found at:\n\nwww.k","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","type":"reasoning","summary":[{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_nNebZBxxxxMqCLGfbJdy9jsm3fVLJUHb4eVPCifjTNmU9EmEwzgBAl6tCQHy4TsaM7wlWr4EK9xkToX-YrkB7T0eAudrvipnQlTf5VqqtgFyRFnfoXazjOjAkMiLwb5OeBO-7y1vEhYMA5oxqZFmqff0Pryv-DkdAB1IUANJ2g5NiAJzkL4i4QvO120I-cStRmUQ2J9i9gG4IshPraNhUuT-_wscn8EqYIdQKhMzAFI43zDQUTkvD2Hh4XwfcNu_t3SNi6Z-PWhsOrTf1KJd8T_EIQiejL-oVgSNjIT3E8lU2jFFEnoB9VsCRAqq_N9yiju7A0G20rzaoWK-7e6fp5u5NmXQOomyKKqKiG8t6KCzAdHrRULOL_wFaDRYe0V4dN54pw7aJvhHkq15Y3EoFxweYNnWTaYG8NTq26RU-7QQbDRlmUVvS8HB9jk57Q==","created_at":1798988385,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_04f48e3d-bddc-4d68-b34a-b422f2a3e73e","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":82,"input_tokens_details":{"cached_tokens":81},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":12,"text_tokens":4},"total_tokens":98}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.793,"first_delta":0.416},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_RXdNEk4Yb9zVjF8tHhUrOYTvD-Ik5PH247WDKHoA0wZ6AQMWJT79iMmUiww4gLoWl1Mbv2h3j3FblNfPJqt8BrqJevkU0FMcpGfiQrAo27Kgc3bm31NCSHO8xMq2HOBjVKAhgKRfKxhiO2CbJ2Fxy4ul5ZOIkwwFQrRB_MPDz8vVkRQ4KlqDcahl9n9h7lASWQhKdupesnv-KMlCrCfHeWrb_r4Ie8_d4pS-Rk9noS5CCvTBHzwYaY1kmuYZtFoOAUZQ49LJP3q8znoJTQrLQ7HZcRqtfbnwCvayVQ6JBoyuKgRAHy6YHl7ZfiNcx1XSc5N7rFKsXtbb8ODvSwikig3mJjAhQdoghEat55Ut3D7x9wjsXVC-r8B0e7tqoE04Q_qRYuLsIlUcc3rGt6SH9F7sssDylxCZRVSgDMu4GgZdu7232anl6BqD1CQaxQ=="}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_DVpv60natNOgOSjO0V3nL7smkklNKRBmDLxv-lEc6Y39TP3-YNSDMZqVMZKxmRl4mDghSH9B7Jmi2MoNIGi9RobXScs3cBczKNg7Nhht5NMm2pecoxNKPavX0pYq5CWF7NJYvWN3QlgcegvM62ocEZplB8E5A10bzRhWjSV8ma3VHb-2xtodvIi9i5yNr3FtpJqC7QkdQhI_BfeAy_ORtUDyhOqbbl9kReLtDtp3-OPuPGYtWBcACRCIdQjqBovPwe5qR509wzdLtYdmvXD0VabH_CDgjU3jvekZQu1_IEb0YoIVabaRZSkeFUJZPCW4kUT0pwjQjVDFGVFs2bz1aAAsZ3OrFC76ucrbx9zuXhW2g_61Y2rrvnemNvQ96HHDc66eAIAWcm8v9aB9uRSNPjbPX6ZCI808oMF-duEAgzZusawYDHHwfyhPjDEpRQ==","created_at":1798988386,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_DVpv60natNOgOSjO0V3nL7smkklNKRBmDLxv-lEc6Y39TP3-YNSDMZqVMZKxmRl4mDghSH9B7Jmi2MoNIGi9RobXScs3cBczKNg7Nhht5NMm2pecoxNKPavX0pYq5CWF7NJYvWN3QlgcegvM62ocEZplB8E5A10bzRhWjSV8ma3VHb-2xtodvIi9i5yNr3FtpJqC7QkdQhI_BfeAy_ORtUDyhOqbbl9kReLtDtp3-OPuPGYtWBcACRCIdQjqBovPwe5qR509wzdLtYdmvXD0VabH_CDgjU3jvekZQu1_IEb0YoIVabaRZSkeFUJZPCW4kUT0pwjQjVDFGVFs2bz1aAAsZ3OrFC76ucrbx9zuXhW2g_61Y2rrvnemNvQ96HHDc66eAIAWcm8v9aB9uRSNPjbPX6ZCI808oMF-duEAgzZusawYDHHwfyhPjDEpRQ==","created_at":1798988386,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"delta":"One","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"delta":" word","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"delta":" will","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"delta":" do","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"sequence_number":9,"summary_index":0,"text":"One word will do.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"One word will do.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":13,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","output_index":1,"content_index":0,"delta":"Pear","sequence_number":14,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","output_index":1,"content_index":0,"delta":".","sequence_number":15,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","output_index":1,"content_index":0,"text":"Pear.","sequence_number":16,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Pear.","annotations":[]},"sequence_number":17,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":18,"item":{"id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_DVpv60natNOgOSjO0V3nL7smkklNKRBmDLxv-lEc6Y39TP3-YNSDMZqVMZKxmRl4mDghSH9B7Jmi2MoNIGi9RobXScs3cBczKNg7Nhht5NMm2pecoxNKPavX0pYq5CWF7NJYvWN3QlgcegvM62ocEZplB8E5A10bzRhWjSV8ma3VHb-2xtodvIi9i5yNr3FtpJqC7QkdQhI_BfeAy_ORtUDyhOqbbl9kReLtDtp3-OPuPGYtWBcACRCIdQjqBovPwe5qR509wzdLtYdmvXD0VabH_CDgjU3jvekZQu1_IEb0YoIVabaRZSkeFUJZPCW4kUT0pwjQjVDFGVFs2bz1aAAsZ3OrFC76ucrbx9zuXhW2g_61Y2rrvnemNvQ96HHDc66eAIAWcm8v9aB9uRSNPjbPX6ZCI808oMF-duEAgzZusawYDHHwfyhPjDEpRQ==","created_at":1798988386,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_c198d639-ec6a-4270-a27d-94a402ff6c24","status":"completed","role":"assistant","content":[{"type":"output_text","text":"One word will do.\n","annotations":[]}]},{"type":"message","id":"msg_f230db9b-466c-4b0a-93c8-5f8de6230123","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":472,"input_tokens_details":{"cached_tokens":471},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":8},"total_tokens":485}},"sequence_number":19,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.112,"first_delta":0.605},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_nNebZBxxxxMqCLGfbJdy9jsm3fVLJUHb4eVPCifjTNmU9EmEwzgBAl6tCQHy4TsaM7wlWr4EK9xkToX-YrkB7T0eAudrvipnQlTf5VqqtgFyRFnfoXazjOjAkMiLwb5OeBO-7y1vEhYMA5oxqZFmqff0Pryv-DkdAB1IUANJ2g5NiAJzkL4i4QvO120I-cStRmUQ2J9i9gG4IshPraNhUuT-_wscn8EqYIdQKhMzAFI43zDQUTkvD2Hh4XwfcNu_t3SNi6Z-PWhsOrTf1KJd8T_EIQiejL-oVgSNjIT3E8lU2jFFEnoB9VsCRAqq_N9yiju7A0G20rzaoWK-7e6fp5u5NmXQOomyKKqKiG8t6KCzAdHrRULOL_wFaDRYe0V4dN54pw7aJvhHkq15Y3EoFxweYNnWTaYG8NTq26RU-7QQbDRlmUVvS8HB9jk57Q=="}}'
    status:
      code: 200
      message: ''
...
