version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"run_shell","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_oDoHxj7WUpA42_3uvm89_NTHqSFF-g8ECs-WNhGKa3SpZWw-9XhlrvTZ5P6Af9dBgpd5QiW3pOL5ZXeP3yXIUarRMcC0E9vVAH5K3gLnA_woJJRtKJ3EisS2wlkA7_dhTEOtSwr5Fot-J7JkTgSpIpd77rlEFTM6W84YWHn-1lC5LnuhbYpdEWKVQEDv_4ENOFO34Mae__7i-yCBmSMeOETvJ53-MYhh0ePXMvbla9VdkyFzTyA5pe4v422P8pl5Uk22hsSu0cvTeTwjlNQ_3Uxs0jQlXy4v5XrIMi8yDBO3rlLleLfqo3wH4F-FP16DkfjsysVEc45_DvSqWvYjvUBMuLVxGKmdaGgvBYPm4IMf5qSet4Z0v93SlSJ0XaBbne-lgNfdh80mvfVhbOD-qOrQK1Mo2peaeNjUHf-oF9FHwkQtUj8QDo7hCnpokg==","created_at":1798988434,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_41a1bd4b-8958-4f58-9845-3388c1ee75ef","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The function is ready.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_ab94527a-619b-44ef-a464-2a9fd89bd596","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"run_shell","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":278,"input_tokens_details":{"audio_tokens":null,"cached_tokens":36,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":10,"output_tokens_details":null,"total_tokens":288,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.259},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
