version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_H--QbCfAKfWffyU02ImTqZhV6rLOp-wPQhyTrBV4bnYMq2bzBmAbXqdTeZ8I33bcZ8zOn7CIZ10rcJ7SGfpOswHCML3CH2X9eKjnKaI2LRxCZVeQhn8q8aleI3YM3TwlF0Viy0AhaCXxIUbq6fQbLVxgvdaohkuRt2xh5BS0JbfflWLgAioLgFXmijg7nVicXXPgd0CUyuaCE6OJDOFwDzVkk3A_e367GciEk_LFtHOwYA5WY4fJfaEWJ5rolsOvYinrlykqMWUGDEKvI2O_bXa2no5HFMRHIRCBD8_wihquZ1geyLS4Rrny334b8NRIhgwqk4nA0pGSifDYFLQGGlxdtB26vuhpgjYl4MBi6K8BRzofmq8H1naXNmfeuEwBcLDRIIGKcu-gCDmv-0mbTuv-Sz9vrraL7MePEOaq","created_at":1799404463,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_7f1ec1b5a5135c1954f2996d","summary":[{"text":"Musing kimi sim what it well let to to and how think then think what answer what let think let about user then me the then then well me to then me well then wants and let it it how me the it think the user answer me then","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_3275be16f7c32b5a6d880188","content":[{"annotations":[],"text":"OK","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":65,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":49,"text_tokens":null},"total_tokens":70,"cost":null},"user":null,"store":false,"completed_at":1799404463,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.145},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404463.189,"conversation":"kcmbiaaccbid"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_8RaJgZri2fKJfyr2uZoIbgmQ7wszdOk_aaYLKZ3YoworEPCd7voT0HT8SsW1Kvhr4R6LnVcJ042liG2EBFO2SuMBfprqLBu0s7tUJ0CWvEkaPgOqJCLwGl1Bp8xzxg5bv0SIwC7ir74lzBB-xtrtWw7Lo0ZjSwaO4IjCVeGf3caNq6FJ0K2jwHijkO1SwRn1kCJhotBgZYO51ntFHZIlAjK0YsmsvWQnkWpXwyYjxEJE6pIUxncj1ykY1e8GoI47pF-2LPV3y8Y4f6UIiFy7tLg63e4vzg9ENF6e9rfTQXpk6Gs8keubGiN6euv1xoYWGVb5K3bQxw27estzzGJgCYmC-sxf7-Oclz10PMft5CZQJgwOgKtBaauOFuJo2x4jP18-PfLF3_6ZIDphk4J5YQtUOVn5RSGA0PEivDok","created_at":1799404463,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_8RaJgZri2fKJfyr2uZoIbgmQ7wszdOk_aaYLKZ3YoworEPCd7voT0HT8SsW1Kvhr4R6LnVcJ042liG2EBFO2SuMBfprqLBu0s7tUJ0CWvEkaPgOqJCLwGl1Bp8xzxg5bv0SIwC7ir74lzBB-xtrtWw7Lo0ZjSwaO4IjCVeGf3caNq6FJ0K2jwHijkO1SwRn1kCJhotBgZYO51ntFHZIlAjK0YsmsvWQnkWpXwyYjxEJE6pIUxncj1ykY1e8GoI47pF-2LPV3y8Y4f6UIiFy7tLg63e4vzg9ENF6e9rfTQXpk6Gs8keubGiN6euv1xoYWGVb5K3bQxw27estzzGJgCYmC-sxf7-Oclz10PMft5CZQJgwOgKtBaauOFuJo2x4jP18-PfLF3_6ZIDphk4J5YQtUOVn5RSGA0PEivDok","created_at":1799404463,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_9eee97c2da7ac7dd4529349c","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":26,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"text":"Musing kimi sim let wants let me answer wants user and well the me how well think then wants answer the it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":27,"item_id":"rs_9eee97c2da7ac7dd4529349c","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim let wants let me answer wants user and well the me how well think then wants answer the it"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":28,"item":{"type":"reasoning","id":"rs_9eee97c2da7ac7dd4529349c","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim let wants let me answer wants user and well the me how well think then wants answer the it"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_10a77d92aa9d1f4b176a3dd4","status":"in_progress","role":"assistant","content":[]},"sequence_number":29,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_10a77d92aa9d1f4b176a3dd4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":30,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_10a77d92aa9d1f4b176a3dd4","output_index":1,"content_index":0,"delta":"OK","sequence_number":31,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_10a77d92aa9d1f4b176a3dd4","output_index":1,"content_index":0,"text":"OK","sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_10a77d92aa9d1f4b176a3dd4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"OK","annotations":[]},"sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":34,"item":{"type":"message","id":"msg_10a77d92aa9d1f4b176a3dd4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"OK","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_8RaJgZri2fKJfyr2uZoIbgmQ7wszdOk_aaYLKZ3YoworEPCd7voT0HT8SsW1Kvhr4R6LnVcJ042liG2EBFO2SuMBfprqLBu0s7tUJ0CWvEkaPgOqJCLwGl1Bp8xzxg5bv0SIwC7ir74lzBB-xtrtWw7Lo0ZjSwaO4IjCVeGf3caNq6FJ0K2jwHijkO1SwRn1kCJhotBgZYO51ntFHZIlAjK0YsmsvWQnkWpXwyYjxEJE6pIUxncj1ykY1e8GoI47pF-2LPV3y8Y4f6UIiFy7tLg63e4vzg9ENF6e9rfTQXpk6Gs8keubGiN6euv1xoYWGVb5K3bQxw27estzzGJgCYmC-sxf7-Oclz10PMft5CZQJgwOgKtBaauOFuJo2x4jP18-PfLF3_6ZIDphk4J5YQtUOVn5RSGA0PEivDok","created_at":1799404463,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_9eee97c2da7ac7dd4529349c","summary":[{"text":"Musing kimi sim let wants let me answer wants user and well the me how well think then wants answer the it","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_10a77d92aa9d1f4b176a3dd4","content":[{"annotations":[],"text":"OK","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":5,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":38,"output_tokens_details":{"reasoning_tokens":22},"total_tokens":43},"store":false,"completed_at":1799404463,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":35,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.208,"first_delta":0.101},"sender":"suite","probe":{"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404463.353,"conversation":"kcmbiaaccbid"}'
    status:
      code: 200
      message: ''
...
