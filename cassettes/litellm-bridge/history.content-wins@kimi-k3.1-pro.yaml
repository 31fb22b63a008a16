version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is SEVUSAZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_fHKSxJ6dGnE_FLcoFfTy6-9tjW9QPCLfR96EJ6zBkr92xJqeyHc5Xt7XEDCniD19_Us1o_TMHqJzbKxwlN-K_V7LsKvrqgzJ19dqokMaICU4ZfmfB2DO34L1gdX-dhrM5kJFMbiwE8qep45KDklrJKJGDpUlU0aOapa1ny0qpS_b0ebB8jTSFjubDVMeC31z9yqtmEPNa9qpZgODbkl7cAXSuDp_kWF7n7N_a0863GEf2Q1mhPb75_S4HOnrGnamUab1_h_zYC3YVpphlFjyJlnwGDUTL3ls6LVgNFNBrsMDHigWAYRVglQkTavTU5BLIxwFqwWLej_OdZVtSlrlrKOlgvdgTQ1TctWQqB7JHwBl9b4vHbbyMuAsbdcFaFcJ4gsdA6AJzQbyzypzXzA8U4-WbAd8HH53f8_pK5pbuhPeQRYjbjkmD5dyiCnrtg==","created_at":1798988498,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_4a066f49-2f40-48d1-acb2-fa9c191a2ad4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"SEVUSAZI.","annotations":[]}],"phase":null},{"type":"message","id":"msg_d654c43b-0d11-42c1-8513-78f5dcee29ad","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":152,"input_tokens_details":{"audio_tokens":null,"cached_tokens":68,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":159,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.915},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","words":["SEVUSAZI"],"overridden_word":"TIVIROTI"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is SEVUSAZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_kfkFU1rP158Wl8y9-_-lL6SMKC1OlkoQNjwoE79ja3c6rHvGxFriiUUFqT0R6KlAZ1v8RFSUU_FuxAAAJubUv6s-45xXoBUi8LtIJdWM0Nzqv6WtycDTBIx6tV7Dp9UXSLV7PiG9auWsdtyZTgjrqfTwt_5FndpN-BX5sBIi8UMZdlf1UP7j83VH7BF9NEaVNvtya8C91QUnM0gR1eN5OzBoMGUEN04Abmv7p31bVKAR4Kl2dA0YNwWlNZo70JYv7bZC3rVfnXYv2fnfeXKVk63Kp3Li8GBD6q1KKjyl2Bf2FNbwvosF3nK6ypTQoF6VA5aCS2aK7EEYTQzvHMMz0li3mILkek7izbWsLVL3Zxo3RQ8zT-pA7KH2BANawKVcUbQB7cMyVcqki9N1OpOfHXHfLfmCuPQGswFcMpcwRbXqhhTdTeXhorUCmjfFbA==","created_at":1798988499,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_kfkFU1rP158Wl8y9-_-lL6SMKC1OlkoQNjwoE79ja3c6rHvGxFriiUUFqT0R6KlAZ1v8RFSUU_FuxAAAJubUv6s-45xXoBUi8LtIJdWM0Nzqv6WtycDTBIx6tV7Dp9UXSLV7PiG9auWsdtyZTgjrqfTwt_5FndpN-BX5sBIi8UMZdlf1UP7j83VH7BF9NEaVNvtya8C91QUnM0gR1eN5OzBoMGUEN04Abmv7p31bVKAR4Kl2dA0YNwWlNZo70JYv7bZC3rVfnXYv2fnfeXKVk63Kp3Li8GBD6q1KKjyl2Bf2FNbwvosF3nK6ypTQoF6VA5aCS2aK7EEYTQzvHMMz0li3mILkek7izbWsLVL3Zxo3RQ8zT-pA7KH2BANawKVcUbQB7cMyVcqki9N1OpOfHXHfLfmCuPQGswFcMpcwRbXqhhTdTeXhorUCmjfFbA==","created_at":1798988499,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_6aea234e-e644-4565-aa75-8c4819321069","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"delta":"SE","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"delta":"V","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"delta":"USA","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"delta":"Z","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"delta":"I","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"sequence_number":9,"summary_index":0,"text":"SEVUSAZI.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_6aea234e-e644-4565-aa75-8c4819321069","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"SEVUSAZI."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_6aea234e-e644-4565-aa75-8c4819321069","type":"reasoning","summary":[{"type":"summary_text","text":"SEVUSAZI."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_kfkFU1rP158Wl8y9-_-lL6SMKC1OlkoQNjwoE79ja3c6rHvGxFriiUUFqT0R6KlAZ1v8RFSUU_FuxAAAJubUv6s-45xXoBUi8LtIJdWM0Nzqv6WtycDTBIx6tV7Dp9UXSLV7PiG9auWsdtyZTgjrqfTwt_5FndpN-BX5sBIi8UMZdlf1UP7j83VH7BF9NEaVNvtya8C91QUnM0gR1eN5OzBoMGUEN04Abmv7p31bVKAR4Kl2dA0YNwWlNZo70JYv7bZC3rVfnXYv2fnfeXKVk63Kp3Li8GBD6q1KKjyl2Bf2FNbwvosF3nK6ypTQoF6VA5aCS2aK7EEYTQzvHMMz0li3mILkek7izbWsLVL3Zxo3RQ8zT-pA7KH2BANawKVcUbQB7cMyVcqki9N1OpOfHXHfLfmCuPQGswFcMpcwRbXqhhTdTeXhorUCmjfFbA==","created_at":1798988499,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_6aea234e-e644-4565-aa75-8c4819321069","status":"completed","role":"assistant","content":[{"type":"output_text","text":"SEVUSAZI.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":152,"input_tokens_details":{"cached_tokens":151},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":6,"text_tokens":1},"total_tokens":159}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.987,"first_delta":0.831},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning that also has a summary","words":["SEVUSAZI"],"overridden_word":"TIVIROTI","other_id":"resp_fHKSxJ6dGnE_FLcoFfTy6-9tjW9QPCLfR96EJ6zBkr92xJqeyHc5Xt7XEDCniD19_Us1o_TMHqJzbKxwlN-K_V7LsKvrqgzJ19dqokMaICU4ZfmfB2DO34L1gdX-dhrM5kJFMbiwE8qep45KDklrJKJGDpUlU0aOapa1ny0qpS_b0ebB8jTSFjubDVMeC31z9yqtmEPNa9qpZgODbkl7cAXSuDp_kWF7n7N_a0863GEf2Q1mhPb75_S4HOnrGnamUab1_h_zYC3YVpphlFjyJlnwGDUTL3ls6LVgNFNBrsMDHigWAYRVglQkTavTU5BLIxwFqwWLej_OdZVtSlrlrKOlgvdgTQ1TctWQqB7JHwBl9b4vHbbyMuAsbdcFaFcJ4gsdA6AJzQbyzypzXzA8U4-WbAd8HH53f8_pK5pbuhPeQRYjbjkmD5dyiCnrtg=="}}'
    status:
      code: 200
      message: ''
...
