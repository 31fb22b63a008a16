version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is SENANIKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_rTPrksxjTlmsNsu-lYAmjWzHLm0rGKm9VuVSsI8iUXo8-5n_iFCkfRPK2Qi6Z82fxEKWaJCnGceBrpA1ObiQ9OM8_-aOfGHj2e6qUoJLysSJ9LeyJ5ZyhKIoqXT4ijmLcWmcdH6ewbBBzjl4m9ygd1zDJLQhVLhxNbgjhGUhqL892vdc7fE4ae-wKQwoadaCdyTjJid19nX2jlJA8lP72fcHUDZBJxZAN9Y8AoQbUFSS88H0_qXZacktJ2rYJJExo8zEbV-rPOx4xpMrXoJ9UpcG4TwxEOf1jnyHGLoWcP4wuc5zTajVBqtEg9bctnEKNG5Qb3-MfU_G0pXa6HOd_cb653egRYJXe_3bsasMpNFRneN1bc4vuvkuUoTwS8zPG3rSgGl1xh1UW8_Vr16SyC9C3zypkLMEsQ6W8ROA0Y_DsCgsv3226By8XhJ6rw==","created_at":1798988521,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_e6226521-1942-4790-bc20-8117d1959499","status":"completed","role":"assistant","content":[{"type":"output_text","text":"SENANIKU.","annotations":[]}],"phase":null},{"type":"message","id":"msg_9fe186e4-42de-401c-85d3-5b1bb4956c99","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":127,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":134,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.282},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-parts","words":["SENANIKU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":[{"type":"input_text","text":"Here is a note."},{"type":"input_text","text":"The code word is SENANIKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"input_text","text":"That is the whole note."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_HaaZLPiqXRUdw6ju2w4NwcQaqdbrEStW8uUoOtOxPSoxpPlQoX_690q_xHJUlxGZVOucHzj8e_m0DjQU41mHQ5E04Zfz2ImtwI-ST7eEJGBzXSg2um8i3nIB9FnBY8RJQbtsoiou4yWPq1B-LbVwFn9dxv5ObgJqvPX_4TDLoSJ3mvRLhjt9ZHQ6ECdLvfFmgFkE6NPJn1IUgBtzhK0cHxST-iiGwoIQ07Fz4TYaDJvFAaEiEB5qWQ_pbNv2aq2YIeE_dPciij31JwDEkz3M1zspJ0_s-xnrBh0bWsQGK9OoTbyeltUndIoeHqcYA_akJPIz7et0WGRIo6PWUjLdfxn-tCsnDL_3ihaLMwQfdOT0VYxWa2kdgLfKDqsMM_dnt284mS3BE4vxwfCnbK8_v5vAVB5SQL-SH5TtomgcJyhNO3RJPb9s7JbxC1dNuw==","created_at":1798988521,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_HaaZLPiqXRUdw6ju2w4NwcQaqdbrEStW8uUoOtOxPSoxpPlQoX_690q_xHJUlxGZVOucHzj8e_m0DjQU41mHQ5E04Zfz2ImtwI-ST7eEJGBzXSg2um8i3nIB9FnBY8RJQbtsoiou4yWPq1B-LbVwFn9dxv5ObgJqvPX_4TDLoSJ3mvRLhjt9ZHQ6ECdLvfFmgFkE6NPJn1IUgBtzhK0cHxST-iiGwoIQ07Fz4TYaDJvFAaEiEB5qWQ_pbNv2aq2YIeE_dPciij31JwDEkz3M1zspJ0_s-xnrBh0bWsQGK9OoTbyeltUndIoeHqcYA_akJPIz7et0WGRIo6PWUjLdfxn-tCsnDL_3ihaLMwQfdOT0VYxWa2kdgLfKDqsMM_dnt284mS3BE4vxwfCnbK8_v5vAVB5SQL-SH5TtomgcJyhNO3RJPb9s7JbxC1dNuw==","created_at":1798988521,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"delta":"SE","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"delta":"NA","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"delta":"N","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"delta":"IK","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"delta":"U","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"sequence_number":9,"summary_index":0,"text":"SENANIKU.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"SENANIKU."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","type":"reasoning","summary":[{"type":"summary_text","text":"SENANIKU."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_HaaZLPiqXRUdw6ju2w4NwcQaqdbrEStW8uUoOtOxPSoxpPlQoX_690q_xHJUlxGZVOucHzj8e_m0DjQU41mHQ5E04Zfz2ImtwI-ST7eEJGBzXSg2um8i3nIB9FnBY8RJQbtsoiou4yWPq1B-LbVwFn9dxv5ObgJqvPX_4TDLoSJ3mvRLhjt9ZHQ6ECdLvfFmgFkE6NPJn1IUgBtzhK0cHxST-iiGwoIQ07Fz4TYaDJvFAaEiEB5qWQ_pbNv2aq2YIeE_dPciij31JwDEkz3M1zspJ0_s-xnrBh0bWsQGK9OoTbyeltUndIoeHqcYA_akJPIz7et0WGRIo6PWUjLdfxn-tCsnDL_3ihaLMwQfdOT0VYxWa2kdgLfKDqsMM_dnt284mS3BE4vxwfCnbK8_v5vAVB5SQL-SH5TtomgcJyhNO3RJPb9s7JbxC1dNuw==","created_at":1798988521,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_2130582f-b1fd-4d19-b18b-f9b58d0cfb57","status":"completed","role":"assistant","content":[{"type":"output_text","text":"SENANIKU.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":127,"input_tokens_details":{"cached_tokens":126},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":2},"total_tokens":134}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.458,"first_delta":0.301},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-parts","words":["SENANIKU"],"other_id":"resp_rTPrksxjTlmsNsu-lYAmjWzHLm0rGKm9VuVSsI8iUXo8-5n_iFCkfRPK2Qi6Z82fxEKWaJCnGceBrpA1ObiQ9OM8_-aOfGHj2e6qUoJLysSJ9LeyJ5ZyhKIoqXT4ijmLcWmcdH6ewbBBzjl4m9ygd1zDJLQhVLhxNbgjhGUhqL892vdc7fE4ae-wKQwoadaCdyTjJid19nX2jlJA8lP72fcHUDZBJxZAN9Y8AoQbUFSS88H0_qXZacktJ2rYJJExo8zEbV-rPOx4xpMrXoJ9UpcG4TwxEOf1jnyHGLoWcP4wuc5zTajVBqtEg9bctnEKNG5Qb3-MfU_G0pXa6HOd_cb653egRYJXe_3bsasMpNFRneN1bc4vuvkuUoTwS8zPG3rSgGl1xh1UW8_Vr16SyC9C3zypkLMEsQ6W8ROA0Y_DsCgsv3226By8XhJ6rw=="}}'
    status:
      code: 200
      message: ''
...
