version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is DONAVUVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_ghuUehUQ2EDEZJf2t7b_ytWzOPRjVlBInad7kKnrF1NPrLDFa4FvpffaJsMCRnYlyuLqJ27Ju4C1XIacfc0DIS3Xv5qv3g8Xa5wmaVfGM29LAkc8ppUobHZ9AXnrq48XsQPwGjLrJHaNE6HexiU7mcYTB11OtkBUrpAe1fkL01GDFYjivpN3XpfapWKiA6mVTc_0TTNdkiOMU7M_LbGoSu60XeMm2wqbtngnk8ENZw9JVuMiARe0__cPdnubEcQhfrOhcWDrHQSdwxwqfl5gXHmJSNyNoEgngC1kHdF0PVPrPVAsIPY8qRz3U52pr2aQL59jHoRAFO0hJY_IfirvlGijv-01BXCCOsizHVfrsQagkrVyT08gacDsUSH2mVVW6PZ8MmsvP9y6jNoTuLYZXbMEGmys3YYcHIb6uOCgSgtTm-xrug-A3mBhef2_ng==","created_at":1798988496,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_fd7eeead-4408-4312-b4e3-da7afa973953","status":"completed","role":"assistant","content":[{"type":"output_text","text":"DONAVUVE.","annotations":[]}],"phase":null},{"type":"message","id":"msg_d59c4ef2-b795-47a8-b0ba-cac5e94edafb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":152,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":159,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":3.912},"expectation":{"model":"kimi-k3.1-pro","about":"the summary of replayed reasoning","words":["DONAVUVE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is DONAVUVE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_HwLQ9rqSHC1pw9KiUR2zPrEEP3xklj8AdUkfVt1ZQAmKDXjKrKROu4B2Mvd_tW_RHudWa48xz4EpCthCNlvP0Qu66Ac99_7Toia8mSucl918_cxsB5ptuPnDzdr7NGoDQyGTcrXKNeEk6SjcK5o1c0N0W1ZeHi3SZkk6U0qMyrLtsanJWVda-FsLk9V6VBCP9g30kWYemXDjKJpC53MWnDrUTAO_GKFXCS3MH7mVTJQpUudh5r5YUrfQea0JGw7NdNn12zuuxf-yWmr_73LikY0Jo0pdErhrSnevwsFCzP3nHveVTyVnjLg-bzt52p-HK3jOLZ-iDtVQBeLotygd_qacBmyjtzJ4TBr3_DqrfpeX6FGgjFGzULGHOlqXwCbtWBIW15RxZt4NnOK9bvRWA--W_5Wft3ry5Lk6N0AO1WWurhQD2Ve3ao_vfWL4tw==","created_at":1798988497,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_HwLQ9rqSHC1pw9KiUR2zPrEEP3xklj8AdUkfVt1ZQAmKDXjKrKROu4B2Mvd_tW_RHudWa48xz4EpCthCNlvP0Qu66Ac99_7Toia8mSucl918_cxsB5ptuPnDzdr7NGoDQyGTcrXKNeEk6SjcK5o1c0N0W1ZeHi3SZkk6U0qMyrLtsanJWVda-FsLk9V6VBCP9g30kWYemXDjKJpC53MWnDrUTAO_GKFXCS3MH7mVTJQpUudh5r5YUrfQea0JGw7NdNn12zuuxf-yWmr_73LikY0Jo0pdErhrSnevwsFCzP3nHveVTyVnjLg-bzt52p-HK3jOLZ-iDtVQBeLotygd_qacBmyjtzJ4TBr3_DqrfpeX6FGgjFGzULGHOlqXwCbtWBIW15RxZt4NnOK9bvRWA--W_5Wft3ry5Lk6N0AO1WWurhQD2Ve3ao_vfWL4tw==","created_at":1798988497,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_65f38e2b-309f-4954-b394-a727148d912c","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"delta":"DO","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"delta":"NA","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"delta":"V","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"delta":"U","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"delta":"VE","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"sequence_number":9,"summary_index":0,"text":"DONAVUVE.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_65f38e2b-309f-4954-b394-a727148d912c","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"DONAVUVE."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_65f38e2b-309f-4954-b394-a727148d912c","type":"reasoning","summary":[{"type":"summary_text","text":"DONAVUVE."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_HwLQ9rqSHC1pw9KiUR2zPrEEP3xklj8AdUkfVt1ZQAmKDXjKrKROu4B2Mvd_tW_RHudWa48xz4EpCthCNlvP0Qu66Ac99_7Toia8mSucl918_cxsB5ptuPnDzdr7NGoDQyGTcrXKNeEk6SjcK5o1c0N0W1ZeHi3SZkk6U0qMyrLtsanJWVda-FsLk9V6VBCP9g30kWYemXDjKJpC53MWnDrUTAO_GKFXCS3MH7mVTJQpUudh5r5YUrfQea0JGw7NdNn12zuuxf-yWmr_73LikY0Jo0pdErhrSnevwsFCzP3nHveVTyVnjLg-bzt52p-HK3jOLZ-iDtVQBeLotygd_qacBmyjtzJ4TBr3_DqrfpeX6FGgjFGzULGHOlqXwCbtWBIW15RxZt4NnOK9bvRWA--W_5Wft3ry5Lk6N0AO1WWurhQD2Ve3ao_vfWL4tw==","created_at":1798988497,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_65f38e2b-309f-4954-b394-a727148d912c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"DONAVUVE.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":152,"input_tokens_details":{"cached_tokens":151},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":2},"total_tokens":159}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.899,"first_delta":0.738},"expectation":{"model":"kimi-k3.1-pro","about":"the summary of replayed reasoning","words":["DONAVUVE"],"other_id":"resp_ghuUehUQ2EDEZJf2t7b_ytWzOPRjVlBInad7kKnrF1NPrLDFa4FvpffaJsMCRnYlyuLqJ27Ju4C1XIacfc0DIS3Xv5qv3g8Xa5wmaVfGM29LAkc8ppUobHZ9AXnrq48XsQPwGjLrJHaNE6HexiU7mcYTB11OtkBUrpAe1fkL01GDFYjivpN3XpfapWKiA6mVTc_0TTNdkiOMU7M_LbGoSu60XeMm2wqbtngnk8ENZw9JVuMiARe0__cPdnubEcQhfrOhcWDrHQSdwxwqfl5gXHmJSNyNoEgngC1kHdF0PVPrPVAsIPY8qRz3U52pr2aQL59jHoRAFO0hJY_IfirvlGijv-01BXCCOsizHVfrsQagkrVyT08gacDsUSH2mVVW6PZ8MmsvP9y6jNoTuLYZXbMEGmys3YYcHIb6uOCgSgtTm-xrug-A3mBhef2_ng=="}}'
    status:
      code: 200
      message: ''
...
