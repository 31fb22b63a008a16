version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":32,"reasoning":{"effort":"high"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_SOGxhvrQNmmhMsQ5HlPiwikhptGM-lynV6Su_Ow3Bul7pX1jff_dRHc5S97P5RYL4SFqMZzREvEpsLchY49afm-nMNVI0xUuQ5roTzJwdSJhCui9m8GIkkzBFjdsr-TR1GTvZY-7aHLaS8QEl-04QCS0Z5hvbbvB4UIlXa_aEc8UGbyNrV1XrUJGYjTB3AC6W3--HnDSbBx1951avxbpcEvb_vL_53u0LjrcyKfxIxkczAvfVhIpN5CdmGQwyWd3TVjZLW4ncv8N-uOCaCWoNFJYkE63peS2X5LO_btaIBgZwZSOX4gP_uMx9VOdXgl3VnsLadNZOMkGh62Uv9lfw1Du6eX0VeUpgLFvtp6aO5IRlQLWKXhjYALn_ntRoV40cC3A-n9eIW7anIUQmk7tG2WIt_6jOm4ztrN8f73Ke1B-FTuI-WPQ8pHATmJM8w==","created_at":1798988529,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_SOGxhvrQNmmhMsQ5HlPiwikhptGM-lynV6Su_Ow3Bul7pX1jff_dRHc5S97P5RYL4SFqMZzREvEpsLchY49afm-nMNVI0xUuQ5roTzJwdSJhCui9m8GIkkzBFjdsr-TR1GTvZY-7aHLaS8QEl-04QCS0Z5hvbbvB4UIlXa_aEc8UGbyNrV1XrUJGYjTB3AC6W3--HnDSbBx1951avxbpcEvb_vL_53u0LjrcyKfxIxkczAvfVhIpN5CdmGQwyWd3TVjZLW4ncv8N-uOCaCWoNFJYkE63peS2X5LO_btaIBgZwZSOX4gP_uMx9VOdXgl3VnsLadNZOMkGh62Uv9lfw1Du6eX0VeUpgLFvtp6aO5IRlQLWKXhjYALn_ntRoV40cC3A-n9eIW7anIUQmk7tG2WIt_6jOm4ztrN8f73Ke1B-FTuI-WPQ8pHATmJM8w==","created_at":1798988529,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" fruit","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" a","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" type","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" of","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" edible","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" plant","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":" part","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"sequence_number":14,"summary_index":0,"text":"A fruit is a type of edible plant part.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","type":"reasoning","summary":[{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":17,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","output_index":1,"content_index":0,"delta":"Pear","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","output_index":1,"content_index":0,"delta":".","sequence_number":20,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","output_index":1,"content_index":0,"text":"Pear.","sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Pear.","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":23,"item":{"id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_SOGxhvrQNmmhMsQ5HlPiwikhptGM-lynV6Su_Ow3Bul7pX1jff_dRHc5S97P5RYL4SFqMZzREvEpsLchY49afm-nMNVI0xUuQ5roTzJwdSJhCui9m8GIkkzBFjdsr-TR1GTvZY-7aHLaS8QEl-04QCS0Z5hvbbvB4UIlXa_aEc8UGbyNrV1XrUJGYjTB3AC6W3--HnDSbBx1951avxbpcEvb_vL_53u0LjrcyKfxIxkczAvfVhIpN5CdmGQwyWd3TVjZLW4ncv8N-uOCaCWoNFJYkE63peS2X5LO_btaIBgZwZSOX4gP_uMx9VOdXgl3VnsLadNZOMkGh62Uv9lfw1Du6eX0VeUpgLFvtp6aO5IRlQLWKXhjYALn_ntRoV40cC3A-n9eIW7anIUQmk7tG2WIt_6jOm4ztrN8f73Ke1B-FTuI-WPQ8pHATmJM8w==","created_at":1798988529,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_8247c744-9123-40c5-8399-75a001ee60ec","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}]},{"type":"message","id":"msg_33e119b0-953a-4ada-be82-ffcca37b6ec9","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":32,"reasoning":{"effort":"high"},"status":"completed","text":{},"usage":{"input_tokens":57,"input_tokens_details":{"cached_tokens":56},"output_tokens":18,"output_tokens_details":{"reasoning_tokens":10,"text_tokens":8},"total_tokens":75}},"sequence_number":24,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.849,"first_delta":0.458},"expectation":{"model":"kimi-k3.1-pro","about":"the effort high"}}'
    status:
      code: 200
      message: ''
...
