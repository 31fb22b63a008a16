version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":0,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_isSuPoFpAclKRKcbyJZqGtf2H-lgUvakO4DQJ0puHOkuaOTHrq6o-hhk4hF2W3dIErsPOu83IsaE8IqV6EN37uwKX25IAbjZXcsEoLjIsVb7bjmn0Wqv-2PbukOEkSNM0PUTK-n_dGB8hsM6j6njab_W1KmVDQWelbCLTjsuOFI7TOHHl18mujciEAr0xU3fVTCrfkhNxQCjYa6XZ3TJyCydeOOdFElyEvYNvbtI3zsWRMJPkBfrk03Bp5IzEwcv5bqhAf1xsALs2k7AIy39EqW4NKMoIZ7BDTy9qaAuDB0o1FBi4cQXSJqoyt8t9SRC4Qp9r1UWFGiMjmZXUk1u_qrHKayxQsr0OAsu8KoXS33QdHC7hKBgYzpG0fJLbJc9U_atvpSha5hzjib8rlUFzt7yNTT92PDaon1_zhEkhKnehVRpmZXkiPY1NVrtww==","created_at":1798988528,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_isSuPoFpAclKRKcbyJZqGtf2H-lgUvakO4DQJ0puHOkuaOTHrq6o-hhk4hF2W3dIErsPOu83IsaE8IqV6EN37uwKX25IAbjZXcsEoLjIsVb7bjmn0Wqv-2PbukOEkSNM0PUTK-n_dGB8hsM6j6njab_W1KmVDQWelbCLTjsuOFI7TOHHl18mujciEAr0xU3fVTCrfkhNxQCjYa6XZ3TJyCydeOOdFElyEvYNvbtI3zsWRMJPkBfrk03Bp5IzEwcv5bqhAf1xsALs2k7AIy39EqW4NKMoIZ7BDTy9qaAuDB0o1FBi4cQXSJqoyt8t9SRC4Qp9r1UWFGiMjmZXUk1u_qrHKayxQsr0OAsu8KoXS33QdHC7hKBgYzpG0fJLbJc9U_atvpSha5hzjib8rlUFzt7yNTT92PDaon1_zhEkhKnehVRpmZXkiPY1NVrtww==","created_at":1798988528,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_163fb29c-8fc8-4283-b9c7-9c1ef6a51978","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_163fb29c-8fc8-4283-b9c7-9c1ef6a51978","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_163fb29c-8fc8-4283-b9c7-9c1ef6a51978","output_index":0,"sequence_number":4,"summary_index":0,"text":"A","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_163fb29c-8fc8-4283-b9c7-9c1ef6a51978","output_index":0,"sequence_number":5,"summary_index":0,"part":{"type":"summary_text","text":"A"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"id":"rs_163fb29c-8fc8-4283-b9c7-9c1ef6a51978","type":"reasoning","summary":[{"type":"summary_text","text":"A"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_isSuPoFpAclKRKcbyJZqGtf2H-lgUvakO4DQJ0puHOkuaOTHrq6o-hhk4hF2W3dIErsPOu83IsaE8IqV6EN37uwKX25IAbjZXcsEoLjIsVb7bjmn0Wqv-2PbukOEkSNM0PUTK-n_dGB8hsM6j6njab_W1KmVDQWelbCLTjsuOFI7TOHHl18mujciEAr0xU3fVTCrfkhNxQCjYa6XZ3TJyCydeOOdFElyEvYNvbtI3zsWRMJPkBfrk03Bp5IzEwcv5bqhAf1xsALs2k7AIy39EqW4NKMoIZ7BDTy9qaAuDB0o1FBi4cQXSJqoyt8t9SRC4Qp9r1UWFGiMjmZXUk1u_qrHKayxQsr0OAsu8KoXS33QdHC7hKBgYzpG0fJLbJc9U_atvpSha5hzjib8rlUFzt7yNTT92PDaon1_zhEkhKnehVRpmZXkiPY1NVrtww==","created_at":1798988528,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_163fb29c-8fc8-4283-b9c7-9c1ef6a51978","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":0,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":57,"input_tokens_details":{"cached_tokens":56},"output_tokens":1,"output_tokens_details":{"reasoning_tokens":1,"text_tokens":0},"total_tokens":58}},"sequence_number":7,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.458,"first_delta":0.443},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
