version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_bAQKrbyJAAxidNvidwv3f8skyzgAs7qwkGWitJIbebcFPBAwzEjmijzhzP2LuqBYrBDdIEJZRsQ7vWGX5AX8F0AyRTHY97qZeSG6qNIx2PS6OdRJ-qpQViBUZLiXCEbBM7nSe2eRpdH3WjYZClXG2X_K0prY3_P_iPN_7e6i3NdupQIhQdCXAetet3IlO1clqNvIxu5vRdF6kPmBYRjqJrcJ53tfXL6imz_Y--GqF5fjDke1W3NZtmzi7gdj0Zd7DlnS-G9I_OGZcvNDtHecBrb5Fpj1trwzdBIp8SZo5yUEUIeUAq6ohKMZL4EHOb8zt-ZDdG6-PgB4im_8MGal5Eow0EocadiE3_b2NiGazrCiG2rkfUDDKi7VATZSI0_RNnsFYwx4IhWdcCQuzi2mV4u0_Wli7PE1XIu-d_rbWs99kGEP12gucbcBfgfYRg==","created_at":1798988091,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_bAQKrbyJAAxidNvidwv3f8skyzgAs7qwkGWitJIbebcFPBAwzEjmijzhzP2LuqBYrBDdIEJZRsQ7vWGX5AX8F0AyRTHY97qZeSG6qNIx2PS6OdRJ-qpQViBUZLiXCEbBM7nSe2eRpdH3WjYZClXG2X_K0prY3_P_iPN_7e6i3NdupQIhQdCXAetet3IlO1clqNvIxu5vRdF6kPmBYRjqJrcJ53tfXL6imz_Y--GqF5fjDke1W3NZtmzi7gdj0Zd7DlnS-G9I_OGZcvNDtHecBrb5Fpj1trwzdBIp8SZo5yUEUIeUAq6ohKMZL4EHOb8zt-ZDdG6-PgB4im_8MGal5Eow0EocadiE3_b2NiGazrCiG2rkfUDDKi7VATZSI0_RNnsFYwx4IhWdcCQuzi2mV4u0_Wli7PE1XIu-d_rbWs99kGEP12gucbcBfgfYRg==","created_at":1798988091,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"1","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":".","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":" ","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"1","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"\n","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"2","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":".","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":" ","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"2","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"3","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":".","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":" ","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"3","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"delta":"\n","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"sequence_number":18,"summary_index":0,"text":"1. 1\n2. 2\n3. 3\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","type":"reasoning","summary":[{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":26,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":27,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":28,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":29,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":30,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":31,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":32,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":33,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":34,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":35,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":36,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":37,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":38,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":39,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":40,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":41,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":42,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":43,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":44,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":45,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":46,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":47,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":48,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":49,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":50,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":51,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":52,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":53,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":54,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":55,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":56,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":57,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":58,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":59,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":60,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":61,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":62,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":63,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":64,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":65,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":66,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":67,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":68,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":69,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":70,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":71,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":72,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":73,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":74,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":75,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":76,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":77,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":78,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":79,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":80,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":81,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":82,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":83,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":84,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":85,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":86,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":87,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":88,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":89,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":90,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":91,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":92,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":93,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":94,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":95,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":96,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":97,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":98,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":99,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":100,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":101,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":102,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":103,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":104,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":105,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":106,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":107,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":108,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":109,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":110,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":111,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":112,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":113,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":114,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":115,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":116,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":117,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":118,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":119,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":120,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":121,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":122,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":123,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":124,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":125,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":126,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":127,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":128,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":129,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":130,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":131,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":132,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":133,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":134,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":135,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":136,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":137,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":138,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":139,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":140,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":141,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":142,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":143,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":144,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":145,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":146,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":147,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":148,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":149,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":150,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":151,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":152,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":153,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":154,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":155,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":156,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":157,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":158,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":159,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":160,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":161,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":162,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":163,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":164,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":165,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":166,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":167,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":168,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":169,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":170,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":171,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":172,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":173,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":174,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":175,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":176,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":177,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":178,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":179,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":180,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":181,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":182,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":183,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":184,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":185,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":186,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":187,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":188,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":189,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":190,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":191,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":192,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":193,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":194,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":195,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":196,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":197,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":198,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":199,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":200,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":201,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":202,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":203,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":204,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":205,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":206,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":207,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":208,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":209,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":210,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":211,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":212,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":213,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":214,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":215,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":216,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":217,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":218,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":219,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":220,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":221,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":222,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":223,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":224,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":225,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":226,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":227,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":228,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":229,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":230,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":231,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":232,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":233,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":234,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":235,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":236,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":237,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":238,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":239,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":240,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":241,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":242,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":243,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":244,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":245,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":246,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":247,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":248,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":249,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":250,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":251,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":252,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":253,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":254,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":255,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":256,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":257,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":258,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":259,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":260,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":261,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":262,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":263,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":264,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":265,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":266,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":267,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":268,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":269,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":270,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":271,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":272,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":273,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":274,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":275,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":276,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":277,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":278,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":279,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":280,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":281,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":282,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":283,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":284,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":285,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":286,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":287,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":288,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":289,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":290,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":291,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":292,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":293,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":294,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":295,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":296,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":297,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":298,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":299,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":300,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":301,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":302,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":303,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":304,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":305,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":306,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":307,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":308,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":309,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":310,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":311,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":312,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":313,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":314,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":315,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":316,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":317,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":318,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":319,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":320,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":321,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":322,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":323,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":324,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":325,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":326,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":327,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":328,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":329,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":330,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":331,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":332,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":333,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":334,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":335,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":336,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":337,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":338,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":339,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":340,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":341,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":342,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":343,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":344,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":345,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":346,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":347,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":348,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":349,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":350,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":351,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":352,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":353,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":354,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":355,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":356,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":357,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":358,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":359,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":360,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":361,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":362,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":363,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":364,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":365,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":366,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":367,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":368,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":369,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":370,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":371,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":372,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":373,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":374,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":375,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":376,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":377,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":378,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":379,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":380,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":381,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":382,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":383,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":384,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":385,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":386,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":387,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":388,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":389,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":390,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":391,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":392,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":393,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":394,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":395,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":396,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":397,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":398,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":399,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":400,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":401,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":402,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":403,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":404,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":405,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":406,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":407,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":408,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":409,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":410,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":411,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":412,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":413,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":414,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":415,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":416,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":417,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":418,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":419,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":420,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":421,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":422,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":423,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":424,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":425,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":426,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":427,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":428,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":429,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":430,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":431,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":432,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":433,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":434,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":435,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":436,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":437,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":438,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":439,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":440,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":441,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":442,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":443,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":444,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":445,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":446,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":447,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":448,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":449,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":450,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":451,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":452,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":453,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":454,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":455,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":456,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":457,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":458,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":459,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":460,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":461,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":462,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":463,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":464,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":465,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":466,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":467,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":468,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":469,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":470,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":471,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":472,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":473,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":474,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":475,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":476,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":477,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":478,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":479,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":480,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":481,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":482,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":483,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":484,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":485,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":486,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":487,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":488,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":489,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":490,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":491,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":492,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":493,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":494,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":495,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":496,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":497,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":498,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":499,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":500,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":501,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":502,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":503,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":504,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":505,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":506,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":507,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":508,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":509,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":510,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":511,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":512,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":513,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":514,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":515,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":516,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":517,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":518,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":519,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":520,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":521,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":522,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":523,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":524,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":525,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":526,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":527,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":528,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":529,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":530,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":531,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":532,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":533,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":534,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":535,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":536,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":537,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":538,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":539,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":540,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":541,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":542,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":543,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":544,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":545,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":546,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":547,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":548,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":549,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":550,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":551,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":552,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":553,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":554,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":555,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":556,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":557,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":558,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":559,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":560,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":561,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":562,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":563,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":564,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":565,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":566,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":567,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":568,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":569,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":570,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":571,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":572,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":573,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":574,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":575,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":576,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":577,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":578,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":579,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":580,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":581,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":582,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":583,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":584,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":585,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":586,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":587,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":588,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":589,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":590,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":591,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":592,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":593,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":594,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":595,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":596,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":597,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":598,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":599,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":600,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":601,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":602,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":603,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":604,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":605,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":606,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":607,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":608,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":609,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":610,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":611,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":612,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":613,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":614,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":615,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":616,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":617,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":618,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":619,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":620,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":621,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":622,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":623,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":624,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":625,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":626,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":627,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":628,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":629,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":630,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":631,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":632,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":633,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":634,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":635,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":636,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":637,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":638,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":639,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":640,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":641,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":642,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":643,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":644,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":645,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":646,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":647,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":648,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":649,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":650,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":651,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":652,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":653,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":654,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":655,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":656,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":657,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":658,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":659,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":660,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":661,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":662,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":663,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":664,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":665,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":666,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":667,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":668,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":669,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":670,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":671,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":672,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":673,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":674,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":675,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":676,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":677,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":678,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":679,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":680,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":681,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":682,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":683,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":684,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":685,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":686,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":687,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":688,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":689,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":690,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":691,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":692,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":693,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":694,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":695,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":696,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":697,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":698,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":699,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":700,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":701,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":702,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":703,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":704,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":705,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":706,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":707,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":708,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":709,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":710,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":711,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":712,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":713,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":714,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":715,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":716,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":717,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":718,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":719,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":720,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":721,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":722,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":723,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":724,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":725,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":726,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":727,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":728,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":729,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":730,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":731,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":732,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":733,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":734,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":735,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":736,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":737,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":738,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":739,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":740,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":741,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":742,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":743,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":744,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":745,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":746,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":747,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":748,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":749,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":750,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":751,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":752,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":753,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":754,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":755,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":756,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":757,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":758,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":759,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":760,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":761,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":762,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":763,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":764,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":765,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":766,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":767,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":768,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":769,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":770,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":771,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":772,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":773,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":774,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":775,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":776,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":777,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":778,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":779,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":780,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":781,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":782,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":783,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":784,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":785,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":786,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":787,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":788,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":789,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":790,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":791,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":792,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":793,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":794,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":795,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":796,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":797,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":798,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":799,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":800,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":801,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":802,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":803,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":804,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":805,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":806,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":807,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":808,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":809,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":810,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":811,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":812,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":813,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":814,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":815,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":816,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":817,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":818,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":819,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":820,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":821,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":822,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":823,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":824,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":825,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":826,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":827,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":828,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":829,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":830,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":831,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":832,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":833,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":834,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":835,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":836,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":837,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":838,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":839,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":840,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":841,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":842,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":843,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":844,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":845,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":846,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":847,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":848,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":849,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":850,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":851,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":852,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":853,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":854,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":855,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":856,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":857,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":858,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":859,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":860,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":861,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":862,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":863,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":864,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":865,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":866,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":867,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":868,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":869,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":870,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":871,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":872,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":873,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":874,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":875,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":876,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":877,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":878,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":879,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":880,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":881,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":882,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":883,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":884,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":885,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":886,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":887,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":888,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":889,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":890,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":891,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":892,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":893,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":894,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":895,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":896,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":897,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":898,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":899,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":900,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":901,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":902,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":903,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":904,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":905,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":906,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":907,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":908,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":909,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":910,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":911,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":912,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":913,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":914,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":915,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":916,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":917,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":918,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":919,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":920,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":921,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":922,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":923,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":924,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":925,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":926,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":927,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":928,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":929,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":930,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":931,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":932,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":933,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":934,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":935,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":936,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":937,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":938,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":939,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":940,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":941,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":942,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":943,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":944,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":945,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":946,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":947,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":948,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":949,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":950,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"9","sequence_number":951,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":952,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":953,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":954,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":955,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":956,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":957,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":958,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":959,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"0","sequence_number":960,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":961,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":962,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":963,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":964,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":965,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":966,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":967,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":968,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":969,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":970,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":971,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":972,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":973,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":974,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":975,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":976,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":977,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"2","sequence_number":978,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":979,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":980,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":981,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":982,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":983,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":984,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":985,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":986,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":987,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":988,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":989,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":990,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":991,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":992,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":993,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":994,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":995,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"4","sequence_number":996,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":997,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":998,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":999,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":1000,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":1001,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":1002,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":1003,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":1004,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"5","sequence_number":1005,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":1006,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":1007,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":1008,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":1009,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":1010,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":1011,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":1012,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":1013,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"6","sequence_number":1014,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":1015,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":1016,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":1017,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":1018,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":".","sequence_number":1019,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":" ","sequence_number":1020,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":1021,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":1022,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"7","sequence_number":1023,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"\n","sequence_number":1024,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"1","sequence_number":1025,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"3","sequence_number":1026,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"delta":"8","sequence_number":1027,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138","sequence_number":1028,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","output_index":1,"content_index":0,"part":{"type":"output_text","text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138","annotations":[]},"sequence_number":1029,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":1030,"item":{"id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_bAQKrbyJAAxidNvidwv3f8skyzgAs7qwkGWitJIbebcFPBAwzEjmijzhzP2LuqBYrBDdIEJZRsQ7vWGX5AX8F0AyRTHY97qZeSG6qNIx2PS6OdRJ-qpQViBUZLiXCEbBM7nSe2eRpdH3WjYZClXG2X_K0prY3_P_iPN_7e6i3NdupQIhQdCXAetet3IlO1clqNvIxu5vRdF6kPmBYRjqJrcJ53tfXL6imz_Y--GqF5fjDke1W3NZtmzi7gdj0Zd7DlnS-G9I_OGZcvNDtHecBrb5Fpj1trwzdBIp8SZo5yUEUIeUAq6ohKMZL4EHOb8zt-ZDdG6-PgB4im_8MGal5Eow0EocadiE3_b2NiGazrCiG2rkfUDDKi7VATZSI0_RNnsFYwx4IhWdcCQuzi2mV4u0_Wli7PE1XIu-d_rbWs99kGEP12gucbcBfgfYRg==","created_at":1798988091,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}]},{"type":"message","id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":79,"input_tokens_details":{"cached_tokens":42},"output_tokens":1024,"output_tokens_details":{"reasoning_tokens":15,"text_tokens":1009},"total_tokens":1103}},"sequence_number":1031,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":148.721,"first_delta":1.596},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."},{"id":"rs_650295d0-bc40-41f7-91c1-274f7abe74a7","type":"reasoning","summary":[{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"}]},{"id":"msg_c4fc1b3a-40e4-4297-b6fd-7f0d6097bcef","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138","annotations":[]}]},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_XVJ5TZhq34T7FNF9xGJO2voHzMh3qSP3XRPEFmLoIh0rNDkLbrPbONyd2Swm7DZ2JPAoJFDkvselR-605LSMRrbDvy97A0HqPS2iREIFqR88WUKKQAVOtJiFMJgCZbdMe9TiJCoJnVr61MwsmUMo2mj3QlAjI8FTuw2NEQBNvxsw8n1onQnsuBX6w0C7jW3IOg3xKNNwE_bZrThdsVQ6trYQdr58Bu0bj5ZTtEbPegH6ZYyiTFUhNkklKiNdanC7q97eveg73M9hDM7vOr4u3Ugr4fE2JL62PIO_w7YK5EZE8HDvLnjWmxNhuwS00uuFhwLrUJtw2KYdEek1wGviqKi96ncyReriRdvi6H2uqJ4HQtcRwzvSW-q1rQy3DfTjPSiBYk9qlerKl3m3S65FbkeR7vi_kxYhlQhQcjtg4EAQAfdA70N6QPJ9OYv8PA==","created_at":1798988311,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_XVJ5TZhq34T7FNF9xGJO2voHzMh3qSP3XRPEFmLoIh0rNDkLbrPbONyd2Swm7DZ2JPAoJFDkvselR-605LSMRrbDvy97A0HqPS2iREIFqR88WUKKQAVOtJiFMJgCZbdMe9TiJCoJnVr61MwsmUMo2mj3QlAjI8FTuw2NEQBNvxsw8n1onQnsuBX6w0C7jW3IOg3xKNNwE_bZrThdsVQ6trYQdr58Bu0bj5ZTtEbPegH6ZYyiTFUhNkklKiNdanC7q97eveg73M9hDM7vOr4u3Ugr4fE2JL62PIO_w7YK5EZE8HDvLnjWmxNhuwS00uuFhwLrUJtw2KYdEek1wGviqKi96ncyReriRdvi6H2uqJ4HQtcRwzvSW-q1rQy3DfTjPSiBYk9qlerKl3m3S65FbkeR7vi_kxYhlQhQcjtg4EAQAfdA70N6QPJ9OYv8PA==","created_at":1798988311,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_889b104d-5baf-4091-8971-a7863fa55780","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"1","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":".","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":" ","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"1","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"\n","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"2","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":".","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":" ","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"2","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"3","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":".","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":" ","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"3","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"delta":"\n","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"sequence_number":18,"summary_index":0,"text":"1. 1\n2. 2\n3. 3\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_889b104d-5baf-4091-8971-a7863fa55780","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_889b104d-5baf-4091-8971-a7863fa55780","type":"reasoning","summary":[{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_XVJ5TZhq34T7FNF9xGJO2voHzMh3qSP3XRPEFmLoIh0rNDkLbrPbONyd2Swm7DZ2JPAoJFDkvselR-605LSMRrbDvy97A0HqPS2iREIFqR88WUKKQAVOtJiFMJgCZbdMe9TiJCoJnVr61MwsmUMo2mj3QlAjI8FTuw2NEQBNvxsw8n1onQnsuBX6w0C7jW3IOg3xKNNwE_bZrThdsVQ6trYQdr58Bu0bj5ZTtEbPegH6ZYyiTFUhNkklKiNdanC7q97eveg73M9hDM7vOr4u3Ugr4fE2JL62PIO_w7YK5EZE8HDvLnjWmxNhuwS00uuFhwLrUJtw2KYdEek1wGviqKi96ncyReriRdvi6H2uqJ4HQtcRwzvSW-q1rQy3DfTjPSiBYk9qlerKl3m3S65FbkeR7vi_kxYhlQhQcjtg4EAQAfdA70N6QPJ9OYv8PA==","created_at":1798988311,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_889b104d-5baf-4091-8971-a7863fa55780","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":1126,"input_tokens_details":{"cached_tokens":1102},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":15,"text_tokens":1},"total_tokens":1142}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":74.274,"first_delta":73.108},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_bAQKrbyJAAxidNvidwv3f8skyzgAs7qwkGWitJIbebcFPBAwzEjmijzhzP2LuqBYrBDdIEJZRsQ7vWGX5AX8F0AyRTHY97qZeSG6qNIx2PS6OdRJ-qpQViBUZLiXCEbBM7nSe2eRpdH3WjYZClXG2X_K0prY3_P_iPN_7e6i3NdupQIhQdCXAetet3IlO1clqNvIxu5vRdF6kPmBYRjqJrcJ53tfXL6imz_Y--GqF5fjDke1W3NZtmzi7gdj0Zd7DlnS-G9I_OGZcvNDtHecBrb5Fpj1trwzdBIp8SZo5yUEUIeUAq6ohKMZL4EHOb8zt-ZDdG6-PgB4im_8MGal5Eow0EocadiE3_b2NiGazrCiG2rkfUDDKi7VATZSI0_RNnsFYwx4IhWdcCQuzi2mV4u0_Wli7PE1XIu-d_rbWs99kGEP12gucbcBfgfYRg=="}}'
    status:
      code: 200
      message: ''
...
