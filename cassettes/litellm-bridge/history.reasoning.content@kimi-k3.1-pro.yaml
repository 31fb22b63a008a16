version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is MODOBONE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_oAEF2ibBnTy6MDJ-JzzI9_NxVOHU7IuG8j7zRvWVtbNU_ljGZFczKjjXEe3bZx63XRP8sj07J9m6txNLc1vuTRyfUrNbpwO2sIfdiFroQz2Nb0Vztbm03j7E_xSvfqpprGchXsZwXAnTTP3xFetGnJJi7fxh8QISEXtyfV7AMSg_kcxjv_x5g3BKDmY9n6Cdc41Nd9F8trNlwuXqlKueD9BQS0OWsZ3FfIoMSY2zeajVE2MGjaicuX12LeMaUYjvBncM5Pbb79uqOJyYszf6XH_J8QudhPjgSp1Po7ac-gm39LbCFyy6U_OQkvHkVk5QJjuItTi_y67neMvzTjkVVu_kty1gV3EG_nVl3206jeBN3keM97fkRJoIEipE4NC2OE_YDvxrdxtygST6Qz47im-hJi5abL4HWgLPsaXRXWd6wX5Vce1yuVvz-LJ2bQ==","created_at":1798988497,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_66f298b9-66e0-443f-b92b-b03328bd8806","status":"completed","role":"assistant","content":[{"type":"output_text","text":"MODOBONE.","annotations":[]}],"phase":null},{"type":"message","id":"msg_865840f1-2cf4-46b4-81f4-4ef023f3568c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":151,"input_tokens_details":{"audio_tokens":null,"cached_tokens":68,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":6,"output_tokens_details":null,"total_tokens":157,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.497},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning","words":["MODOBONE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is MODOBONE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_JY6LKaBmgRPIqH-ljrResMfUGI4jEiV-j1YqqjOkGURCBb3TX9zvS55VplnW0lVf6jFIR2ztOvTg9Xl3cbJC885uXKg_GR0hkOT_PVIVFEk2DlAMvfP_TwkGfCrh_zLzx5mAtPFIhcU2CdiFGJ38gEwl4spYbaYKF1BZnW7OLOOQC04ix13xJchGh2p8_hz-cHbv7KBkba127tOiRdPSWOfOAj_mCqa9N9Uw8fPYSdPfDEii_2N_jw_qeEXX9QK_PFJE46Kwx9njalQ9yj09lEeB0D07PxA5by0kubimjIgT1sCMyXBSkWPnefwYitKsiT1r4Jwo6cNMez7Fvei_osdiEUo7D69Z8lf5g7iAKWMNnQTrw29WQs_LR8dHejXRfLQ73Swv23wTF875tptx58G3dzssrGKpcQNLl4qSOxntxgXDXSBJS_sqE8-DUA==","created_at":1798988497,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_JY6LKaBmgRPIqH-ljrResMfUGI4jEiV-j1YqqjOkGURCBb3TX9zvS55VplnW0lVf6jFIR2ztOvTg9Xl3cbJC885uXKg_GR0hkOT_PVIVFEk2DlAMvfP_TwkGfCrh_zLzx5mAtPFIhcU2CdiFGJ38gEwl4spYbaYKF1BZnW7OLOOQC04ix13xJchGh2p8_hz-cHbv7KBkba127tOiRdPSWOfOAj_mCqa9N9Uw8fPYSdPfDEii_2N_jw_qeEXX9QK_PFJE46Kwx9njalQ9yj09lEeB0D07PxA5by0kubimjIgT1sCMyXBSkWPnefwYitKsiT1r4Jwo6cNMez7Fvei_osdiEUo7D69Z8lf5g7iAKWMNnQTrw29WQs_LR8dHejXRfLQ73Swv23wTF875tptx58G3dzssrGKpcQNLl4qSOxntxgXDXSBJS_sqE8-DUA==","created_at":1798988497,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","output_index":0,"delta":"M","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","output_index":0,"delta":"ODO","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","output_index":0,"delta":"B","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","output_index":0,"delta":"ONE","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","output_index":0,"sequence_number":8,"summary_index":0,"text":"MODOBONE.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","output_index":0,"sequence_number":9,"summary_index":0,"part":{"type":"summary_text","text":"MODOBONE."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":10,"item":{"id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","type":"reasoning","summary":[{"type":"summary_text","text":"MODOBONE."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_JY6LKaBmgRPIqH-ljrResMfUGI4jEiV-j1YqqjOkGURCBb3TX9zvS55VplnW0lVf6jFIR2ztOvTg9Xl3cbJC885uXKg_GR0hkOT_PVIVFEk2DlAMvfP_TwkGfCrh_zLzx5mAtPFIhcU2CdiFGJ38gEwl4spYbaYKF1BZnW7OLOOQC04ix13xJchGh2p8_hz-cHbv7KBkba127tOiRdPSWOfOAj_mCqa9N9Uw8fPYSdPfDEii_2N_jw_qeEXX9QK_PFJE46Kwx9njalQ9yj09lEeB0D07PxA5by0kubimjIgT1sCMyXBSkWPnefwYitKsiT1r4Jwo6cNMez7Fvei_osdiEUo7D69Z8lf5g7iAKWMNnQTrw29WQs_LR8dHejXRfLQ73Swv23wTF875tptx58G3dzssrGKpcQNLl4qSOxntxgXDXSBJS_sqE8-DUA==","created_at":1798988497,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_835b0f09-e75f-4704-82ae-9e2e65f31537","status":"completed","role":"assistant","content":[{"type":"output_text","text":"MODOBONE.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":151,"input_tokens_details":{"cached_tokens":150},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":1},"total_tokens":157}},"sequence_number":11,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.392,"first_delta":0.266},"expectation":{"model":"kimi-k3.1-pro","about":"the content of replayed reasoning","words":["MODOBONE"],"other_id":"resp_oAEF2ibBnTy6MDJ-JzzI9_NxVOHU7IuG8j7zRvWVtbNU_ljGZFczKjjXEe3bZx63XRP8sj07J9m6txNLc1vuTRyfUrNbpwO2sIfdiFroQz2Nb0Vztbm03j7E_xSvfqpprGchXsZwXAnTTP3xFetGnJJi7fxh8QISEXtyfV7AMSg_kcxjv_x5g3BKDmY9n6Cdc41Nd9F8trNlwuXqlKueD9BQS0OWsZ3FfIoMSY2zeajVE2MGjaicuX12LeMaUYjvBncM5Pbb79uqOJyYszf6XH_J8QudhPjgSp1Po7ac-gm39LbCFyy6U_OQkvHkVk5QJjuItTi_y67neMvzTjkVVu_kty1gV3EG_nVl3206jeBN3keM97fkRJoIEipE4NC2OE_YDvxrdxtygST6Qz47im-hJi5abL4HWgLPsaXRXWd6wX5Vce1yuVvz-LJ2bQ=="}}'
    status:
      code: 200
      message: ''
...
