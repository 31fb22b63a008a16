version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_HaNU8d6dlTFve4gbyzxNLQHir82ynAQtnNEcorgOwKoZ9eWzVTAKzdwPFMgPBT1yKJ-wYIMYb-ySk6OJvkL1iITCBCWcRbXFYjcfLAlplTObWOlngKsw_sExLvc2Mgv9F8XGlweNdMY5m4_L15_4fSoTHlSOT3tMyrRNZFxeThxHyk5RsTH0F9dvrwV8b9G04aejOlVUo8ZYAXhYN2KdL3xSAloAp_sBPJGqlWmiaR2XWUW0e7UUYq3zxspnq0HtWfzB5gecl4FJ6prxEqRWMWpdb9JzcVzo0NRJ3PmSCozg_hwLxM1mS7OIi7kV8l795hk4mZUg_UBCuFk0Ek4_IcrzQHtYetK7q_MN4hLMtk9j825-Ugnm1eI3wx0BcQiYcEqcRO3XoGckf8hN87OGCQ-ETnExTty-hHm-zo6rT9Fhc0p3TkNNlO5nzEXdBA==","created_at":1798988387,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_daa83a7b-17b0-4cf1-a295-2da9c688baed","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_f3c58a43-417e-4f6a-8d90-3c4ae7ba5ce3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":18,"output_tokens_details":null,"total_tokens":75,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.26},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_BxCb3uo71Wk4Mt3-sCsGGmBxGq4Yw8Sr7_Lc3TSVk_qEyHNhwOKK_vu22jQ1sYqygvNbmbLqDxIxdbJ-8tOlD_PPF_XESGEqP7nIzGR98IC9xg_hCmd72M9u5n5LXVkrls-0FmLuGOeIeEh-XY91VXYivy0i-RrByZEEYELRJi2j3Ft4m_-ScEMgJIG2aeEuIU7xACmXRbEhagaGL0Z4lPtTlSRwFoOPpbvqqUOGzrR-ITui5B02SzaW4I_6lbWI2BSnhSLReH1IrR8xL0yQF1QNFnqAw7LiQhPLO4fr80-n7_vF38DdPmoHi2ULMG7xJc0KvNRr3R0HMy5LyqgKP6vgrRJs26pCCa177TUp37Lp0j-PAheNJ-FouAS0QCzb4yTIDktB_BXZPkMkJq8q_7qshwQ16vb2TGkLB8wGCSascR2PdsMB_3br3-ve-w==","created_at":1798988389,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_BxCb3uo71Wk4Mt3-sCsGGmBxGq4Yw8Sr7_Lc3TSVk_qEyHNhwOKK_vu22jQ1sYqygvNbmbLqDxIxdbJ-8tOlD_PPF_XESGEqP7nIzGR98IC9xg_hCmd72M9u5n5LXVkrls-0FmLuGOeIeEh-XY91VXYivy0i-RrByZEEYELRJi2j3Ft4m_-ScEMgJIG2aeEuIU7xACmXRbEhagaGL0Z4lPtTlSRwFoOPpbvqqUOGzrR-ITui5B02SzaW4I_6lbWI2BSnhSLReH1IrR8xL0yQF1QNFnqAw7LiQhPLO4fr80-n7_vF38DdPmoHi2ULMG7xJc0KvNRr3R0HMy5LyqgKP6vgrRJs26pCCa177TUp37Lp0j-PAheNJ-FouAS0QCzb4yTIDktB_BXZPkMkJq8q_7qshwQ16vb2TGkLB8wGCSascR2PdsMB_3br3-ve-w==","created_at":1798988389,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" fruit","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" a","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" type","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" of","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" edible","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" plant","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":" part","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"sequence_number":14,"summary_index":0,"text":"A fruit is a type of edible plant part.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","type":"reasoning","summary":[{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":17,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","output_index":1,"content_index":0,"delta":"Pear","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","output_index":1,"content_index":0,"delta":".","sequence_number":20,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","output_index":1,"content_index":0,"text":"Pear.","sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Pear.","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":23,"item":{"id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_BxCb3uo71Wk4Mt3-sCsGGmBxGq4Yw8Sr7_Lc3TSVk_qEyHNhwOKK_vu22jQ1sYqygvNbmbLqDxIxdbJ-8tOlD_PPF_XESGEqP7nIzGR98IC9xg_hCmd72M9u5n5LXVkrls-0FmLuGOeIeEh-XY91VXYivy0i-RrByZEEYELRJi2j3Ft4m_-ScEMgJIG2aeEuIU7xACmXRbEhagaGL0Z4lPtTlSRwFoOPpbvqqUOGzrR-ITui5B02SzaW4I_6lbWI2BSnhSLReH1IrR8xL0yQF1QNFnqAw7LiQhPLO4fr80-n7_vF38DdPmoHi2ULMG7xJc0KvNRr3R0HMy5LyqgKP6vgrRJs26pCCa177TUp37Lp0j-PAheNJ-FouAS0QCzb4yTIDktB_BXZPkMkJq8q_7qshwQ16vb2TGkLB8wGCSascR2PdsMB_3br3-ve-w==","created_at":1798988389,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_c8d69a35-9e97-4d7a-8f44-d5991ecba60a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}]},{"type":"message","id":"msg_62505aae-193f-46d7-87d7-92c1d0a2b20e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":57,"input_tokens_details":{"cached_tokens":42},"output_tokens":18,"output_tokens_details":{"reasoning_tokens":10,"text_tokens":8},"total_tokens":75}},"sequence_number":24,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.642,"first_delta":1.264},"expectation":{"model":"kimi-k3.1-pro","fields_as":["response.max_output_tokens","response.metadata","response.parallel_tool_calls","response.reasoning","response.text","response.tool_choice","response.tools"],"other_id":"resp_HaNU8d6dlTFve4gbyzxNLQHir82ynAQtnNEcorgOwKoZ9eWzVTAKzdwPFMgPBT1yKJ-wYIMYb-ySk6OJvkL1iITCBCWcRbXFYjcfLAlplTObWOlngKsw_sExLvc2Mgv9F8XGlweNdMY5m4_L15_4fSoTHlSOT3tMyrRNZFxeThxHyk5RsTH0F9dvrwV8b9G04aejOlVUo8ZYAXhYN2KdL3xSAloAp_sBPJGqlWmiaR2XWUW0e7UUYq3zxspnq0HtWfzB5gecl4FJ6prxEqRWMWpdb9JzcVzo0NRJ3PmSCozg_hwLxM1mS7OIi7kV8l795hk4mZUg_UBCuFk0Ek4_IcrzQHtYetK7q_MN4hLMtk9j825-Ugnm1eI3wx0BcQiYcEqcRO3XoGckf8hN87OGCQ-ETnExTty-hHm-zo6rT9Fhc0p3TkNNlO5nzEXdBA=="}}'
    status:
      code: 200
      message: ''
...
