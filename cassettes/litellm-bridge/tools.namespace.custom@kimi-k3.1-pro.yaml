version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: '{"id":"resp_ODjSV2ZKUFNd5u_HNAd06PcmiOdCY8-qXeHh3Di1rT6THJWXYm1K3RInYt5WKsaVZtVTUGC9pC6WGxOwNaRcqCehE_ZolLl-r_st2P9rScfItV7DKQFkehmFEpe1dvNNai6imLf3bUhpMD6PTeG6AOnywSK7tMV1BAPmb1XG-VwSqkGy-QhBTpOqDN1QeNURhkvd6nLTbDqlg0wP9vM1KkO-LVuGV3M497WNUY357IHb-tbWKy1WfmgfHpnxRMrWp5vRlj5B7t4CRzfPt4NG3UUuniTwnM9_etmHU0oucLINWYK1qGGAsfvXU0qqOvKfVRpQgHvE7Gx7jcwTLIOpJ2auOIi798tuVw3jXf2IaLvKCmRzXM0iX_4t7oTp788LD8MhJdPbrPnOR9iZZo3TNXeJ7mMICmJIvyuatRZdYLvV1KfUqjJClEFk_fKYPg==","created_at":1798988414,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_8204428f-f3a4-43b8-815c-aea4587d2747","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_ce0bc633-7cd0-4d44-94ce-46e9cfe21306","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","id":"ctc_YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","name":"apply_patch","input":"","status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"description":"Tools for everyday errands.","name":"errands","tools":[{"name":"set_timer","type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Set a timer.","output_schema":null,"parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"strict":null},{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}},{"name":"play_song","type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Play a song.","output_schema":null,"parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"strict":null}],"type":"namespace"}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":501,"input_tokens_details":{"audio_tokens":null,"cached_tokens":139,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":544,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":5.38},"expectation":{"model":"kimi-k3.1-pro","about":"a custom tool in a namespace"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"type":"reasoning","id":"rs_8204428f-f3a4-43b8-815c-aea4587d2747","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_ce0bc633-7cd0-4d44-94ce-46e9cfe21306","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","id":"ctc_YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","name":"apply_patch","input":"","status":"completed"},{"type":"custom_tool_call_output","call_id":"YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.062},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_ODjSV2ZKUFNd5u_HNAd06PcmiOdCY8-qXeHh3Di1rT6THJWXYm1K3RInYt5WKsaVZtVTUGC9pC6WGxOwNaRcqCehE_ZolLl-r_st2P9rScfItV7DKQFkehmFEpe1dvNNai6imLf3bUhpMD6PTeG6AOnywSK7tMV1BAPmb1XG-VwSqkGy-QhBTpOqDN1QeNURhkvd6nLTbDqlg0wP9vM1KkO-LVuGV3M497WNUY357IHb-tbWKy1WfmgfHpnxRMrWp5vRlj5B7t4CRzfPt4NG3UUuniTwnM9_etmHU0oucLINWYK1qGGAsfvXU0qqOvKfVRpQgHvE7Gx7jcwTLIOpJ2auOIi798tuVw3jXf2IaLvKCmRzXM0iX_4t7oTp788LD8MhJdPbrPnOR9iZZo3TNXeJ7mMICmJIvyuatRZdYLvV1KfUqjJClEFk_fKYPg==","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"type":"reasoning","id":"rs_8204428f-f3a4-43b8-815c-aea4587d2747","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_ce0bc633-7cd0-4d44-94ce-46e9cfe21306","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","id":"ctc_YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","name":"apply_patch","input":"","status":"completed"},{"type":"custom_tool_call_output","call_id":"YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.048},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_ODjSV2ZKUFNd5u_HNAd06PcmiOdCY8-qXeHh3Di1rT6THJWXYm1K3RInYt5WKsaVZtVTUGC9pC6WGxOwNaRcqCehE_ZolLl-r_st2P9rScfItV7DKQFkehmFEpe1dvNNai6imLf3bUhpMD6PTeG6AOnywSK7tMV1BAPmb1XG-VwSqkGy-QhBTpOqDN1QeNURhkvd6nLTbDqlg0wP9vM1KkO-LVuGV3M497WNUY357IHb-tbWKy1WfmgfHpnxRMrWp5vRlj5B7t4CRzfPt4NG3UUuniTwnM9_etmHU0oucLINWYK1qGGAsfvXU0qqOvKfVRpQgHvE7Gx7jcwTLIOpJ2auOIi798tuVw3jXf2IaLvKCmRzXM0iX_4t7oTp788LD8MhJdPbrPnOR9iZZo3TNXeJ7mMICmJIvyuatRZdYLvV1KfUqjJClEFk_fKYPg==","outage":"retried"}}'
    status:
      code: 500
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_DvvK8t9olWRcT9acxXvCDO6WmeE5m_RQpWNU6AB20M8bosH99Sy448npRdCoiowHKhJbxK-p769Wp6DzQBkXRntIAJ-VODW_ALqJEXdbqTzzPUZ2goov1Qi5pEyJrZhVQeCKKzW8XCQCLYU5FO2uwBmXo_NhHz5Qa-OR7KjJ2n8ELaOp3d94aLZjlft-XHorYVZKLbOYE1WbC7yPRCvrtWsu_oScSN2Hj3wUK4N_fDOUmzLTGLCsdLzNARsKzEeE6tDFuJSJaEVmggMBFrrDmAC9BmvhpU69twPr5Wf9_aNS6jwcZ3JmyIGZqJ2bQsN8-cMsbssmAsOVh-a4Y1_f8juOY7anQthD53Z-qWd97l3a-SoLU4v7tMilmR56CMjYJjsHxmjR_iu8rJLjmfNPY5ttWvk46kNXWrMGhv-F1FrSwtnjt1RqthyXy5Aisw==","created_at":1798988417,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_bb223387-6d33-4a78-b9f8-7e6e0161354a","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_058e2f4b-e8cf-4b52-96cd-454e6ebf6640","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":3.323},"expectation":{"model":"kimi-k3.1-pro","aside":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call apply_patch to create hello.txt with the line hello."},{"type":"reasoning","id":"rs_8204428f-f3a4-43b8-815c-aea4587d2747","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_ce0bc633-7cd0-4d44-94ce-46e9cfe21306","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"type":"custom_tool_call","call_id":"YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","id":"ctc_YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","name":"apply_patch","input":"","status":"completed"},{"type":"custom_tool_call_output","call_id":"YG2w3G7IZvP3jKK8Da3PmShiyG4DVHwk","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON\n\nLiteLLM: model group ''bridge'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.045},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_ODjSV2ZKUFNd5u_HNAd06PcmiOdCY8-qXeHh3Di1rT6THJWXYm1K3RInYt5WKsaVZtVTUGC9pC6WGxOwNaRcqCehE_ZolLl-r_st2P9rScfItV7DKQFkehmFEpe1dvNNai6imLf3bUhpMD6PTeG6AOnywSK7tMV1BAPmb1XG-VwSqkGy-QhBTpOqDN1QeNURhkvd6nLTbDqlg0wP9vM1KkO-LVuGV3M497WNUY357IHb-tbWKy1WfmgfHpnxRMrWp5vRlj5B7t4CRzfPt4NG3UUuniTwnM9_etmHU0oucLINWYK1qGGAsfvXU0qqOvKfVRpQgHvE7Gx7jcwTLIOpJ2auOIi798tuVw3jXf2IaLvKCmRzXM0iX_4t7oTp788LD8MhJdPbrPnOR9iZZo3TNXeJ7mMICmJIvyuatRZdYLvV1KfUqjJClEFk_fKYPg==","outage":"persistent"}}'
    status:
      code: 500
      message: ''
