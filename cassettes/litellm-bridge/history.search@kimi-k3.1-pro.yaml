version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"What is Kimi?"},{"type":"web_search_call","id":"ws_1","status":"completed","action":{"type":"search","query":"kimi"}},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"A language model."}]},{"role":"user","content":"Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_A_5nB4cQUjUBsYrYArvdNifaj0gxw6F9Bn644kZ9aAPXizF7Sx_FNeE945YqaBXPHQ1JzjdjM_Q_eXKmrT0NfDo7Jo7RMbOSGr9XKau2o4aycw7LRG95Esgl7hJgONUNMiWDjGnVeRb6rCJ5O3l4kfYogEpP7cs_3CP1EioAq8uHVnxCWExY9SWVFOmwQCcp8iKs8mBPJ6FD_JOV7Gv2YfZYD56UgnZzbHmmMIeN39uGfdGJ0kHdeP4JCa40OOsu1_XKCJJRj8uH86bwfn_k-KTMhM9MSEurEDKH5OtRou3qBb3XN5xf9Gtk_EZA-gDMkS3LOarA3hQeT6EvTpvFnlafrSHYGYMr6t2NUsz7EfH61hb7ALABSrnEDvcL_3i5s24mAu-aR2z6FWcPBVpRdq4eIciQwmnHBGo-9SuD6jp8pxDGA1Wfqt6gWOryCQ==","created_at":1798988510,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_b53d950a-d351-4d16-8991-f103549bc6b6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A language model.","annotations":[]}],"phase":null},{"type":"message","id":"msg_8526dc0f-593e-4ed0-b0eb-f98a6d77382b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":121,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":5,"output_tokens_details":null,"total_tokens":126,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.979},"expectation":{"model":"kimi-k3.1-pro","about":"a replayed web_search_call"}}'
    status:
      code: 200
      message: ''
