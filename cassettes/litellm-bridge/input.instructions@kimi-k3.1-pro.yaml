version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}'
  response:
    body:
      string: '{"id":"resp_E5I-IVwy3wyUNQJ4piZuzCW8nMYW28jrgGudjGvTlKk_BquBI_P7C-hDg7KEE3e0Z0ptOH4tBju4gRbUbF5PXTTWlEEFQTYMWNnhKF1ZuukgAMfZy6XgJ2qJugDnL1dKTbB9Kk8kXllwvVtFxcX9Fqp43elRyjerdaAoG3VJDKxOe3Zgt7gTTN0yo7GlcxHHB_vfCxZtCefAuMDN7-_5_HRnkHSTPcC1HwErPtsiYRpgwluSFD1G9pm3j_m1aIZnxXxmspH65vWvTmuGNJjIBT-wIBG4Bz1Y2jZ4v52cCYLUeZxrCR19M8WBe31JmjyS6OdkxaoHIVxGV-GlPn4PzXInvZd6PFMO49zb0srQqEckKxBbNlHrXwJwXPHPiGpMYKZIOLmaVV3UFpNGU60cCOJBc76djNdT-FqIOQgpj12Vpy9wfM-PAwlgzq0BHg==","created_at":1798988516,"error":null,"incomplete_details":null,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_1ecc5f03-f18e-4b7d-83a6-81f7094b6991","status":"completed","role":"assistant","content":[{"type":"output_text","text":"DURAZOMI","annotations":[]}],"phase":null},{"type":"message","id":"msg_e17bc08e-8493-4080-83cd-cbb9a2d51c28","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":115,"input_tokens_details":{"audio_tokens":null,"cached_tokens":46,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":122,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.325},"expectation":{"model":"kimi-k3.1-pro","about":"instructions","words":["DURAZOMI"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_4hlp5HLFaC4l7auq1UgcPkrU0hN8uS_KsRlkIkP6mPnG_6GoNk6S_tpjqJceFr4Dic4WggFbUHJMRhDmfQfjITYHMOYXncVX-e3mRHuvyhi70H9Hi7sTC_CTsc8CN8z0lusUIpoNj0mPmXqNzjR4_q6zPLaYPLh0HMFCIEn_x5J08y1yuRpw4_o4Da51p7DUlBGEzmBXfv7_NJZdQWh6c-odE7mAyT48-oezRU9Zjc_Uqf5orixMGaPiMFLUdnPMXCQHIsrmg2Z0ooRWCTyrr9-rlwopsfi5Qh12wkwVU9bNY34SqCA9jx-IudCbx96XhY5mc47x95cPG4dqNV2vgtHihdpUbKx1txrBY6qD8DS7W_VSaw3v9Srzv3r28yA4f71-HeG8uCHaZfxy1yiFd6aFyZdryncrXil6p173DCsqhZb09cdfuJUzyASQHA==","created_at":1798988517,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_4hlp5HLFaC4l7auq1UgcPkrU0hN8uS_KsRlkIkP6mPnG_6GoNk6S_tpjqJceFr4Dic4WggFbUHJMRhDmfQfjITYHMOYXncVX-e3mRHuvyhi70H9Hi7sTC_CTsc8CN8z0lusUIpoNj0mPmXqNzjR4_q6zPLaYPLh0HMFCIEn_x5J08y1yuRpw4_o4Da51p7DUlBGEzmBXfv7_NJZdQWh6c-odE7mAyT48-oezRU9Zjc_Uqf5orixMGaPiMFLUdnPMXCQHIsrmg2Z0ooRWCTyrr9-rlwopsfi5Qh12wkwVU9bNY34SqCA9jx-IudCbx96XhY5mc47x95cPG4dqNV2vgtHihdpUbKx1txrBY6qD8DS7W_VSaw3v9Srzv3r28yA4f71-HeG8uCHaZfxy1yiFd6aFyZdryncrXil6p173DCsqhZb09cdfuJUzyASQHA==","created_at":1798988517,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"delta":"D","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"delta":"UR","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"delta":"A","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"delta":"Z","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"delta":"OM","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"delta":"I","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"sequence_number":9,"summary_index":0,"text":"DURAZOMI","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"DURAZOMI"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","type":"reasoning","summary":[{"type":"summary_text","text":"DURAZOMI"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_4hlp5HLFaC4l7auq1UgcPkrU0hN8uS_KsRlkIkP6mPnG_6GoNk6S_tpjqJceFr4Dic4WggFbUHJMRhDmfQfjITYHMOYXncVX-e3mRHuvyhi70H9Hi7sTC_CTsc8CN8z0lusUIpoNj0mPmXqNzjR4_q6zPLaYPLh0HMFCIEn_x5J08y1yuRpw4_o4Da51p7DUlBGEzmBXfv7_NJZdQWh6c-odE7mAyT48-oezRU9Zjc_Uqf5orixMGaPiMFLUdnPMXCQHIsrmg2Z0ooRWCTyrr9-rlwopsfi5Qh12wkwVU9bNY34SqCA9jx-IudCbx96XhY5mc47x95cPG4dqNV2vgtHihdpUbKx1txrBY6qD8DS7W_VSaw3v9Srzv3r28yA4f71-HeG8uCHaZfxy1yiFd6aFyZdryncrXil6p173DCsqhZb09cdfuJUzyASQHA==","created_at":1798988517,"instructions":"The code word is DURAZOMI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_0d2d473c-7172-4055-88cd-677ca32f53d4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"DURAZOMI","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":115,"input_tokens_details":{"cached_tokens":114},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":2},"total_tokens":122}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.829,"first_delta":0.663},"expectation":{"model":"kimi-k3.1-pro","about":"instructions","words":["DURAZOMI"],"other_id":"resp_E5I-IVwy3wyUNQJ4piZuzCW8nMYW28jrgGudjGvTlKk_BquBI_P7C-hDg7KEE3e0Z0ptOH4tBju4gRbUbF5PXTTWlEEFQTYMWNnhKF1ZuukgAMfZy6XgJ2qJugDnL1dKTbB9Kk8kXllwvVtFxcX9Fqp43elRyjerdaAoG3VJDKxOe3Zgt7gTTN0yo7GlcxHHB_vfCxZtCefAuMDN7-_5_HRnkHSTPcC1HwErPtsiYRpgwluSFD1G9pm3j_m1aIZnxXxmspH65vWvTmuGNJjIBT-wIBG4Bz1Y2jZ4v52cCYLUeZxrCR19M8WBe31JmjyS6OdkxaoHIVxGV-GlPn4PzXInvZd6PFMO49zb0srQqEckKxBbNlHrXwJwXPHPiGpMYKZIOLmaVV3UFpNGU60cCOJBc76djNdT-FqIOQgpj12Vpy9wfM-PAwlgzq0BHg=="}}'
    status:
      code: 200
      message: ''
...
