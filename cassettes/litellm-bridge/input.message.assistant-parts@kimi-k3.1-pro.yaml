version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_xhUL39f2shjrQe17tGfMRSRM9hyxGAnJAqLQDixqYXBk3v-T5ki197Ll3Vx1ENtZ3WeZNshlMEvzxwIBI_vgXV4PU7Xwc2ylChrfK5H9BPhwvGhXv8cWnY3L3kp_-FITeOnVAR14eG_-aL06mj6wuICzOsxV8T2jUWHirXfFb7L13LvYbSbqRZmme3qj331Y-EnMrXCo_OBSXzx2JC2xjFfrCB4dJROVlvgv2hjwd0swoflRs3iYn8Az0nW3e5xQrBUP2s3XG-L6_-D57tSNRCwT0hiPwUo4juHESgnc6ulxoiocVO5DUbyPz4DgVLTi-eGje0qeV_1cvdyWhTcoBp37rgDtunSXB2DcTZ0liJw-ss6kvT4T0gGDEu82drrksth_ajWDJide7ip3979CcDSfM3zH3AkXDGnB4Dm5QL8CqA5eBtzwARYuIfIAjg==","created_at":1798988524,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_db725651-9fa3-4cae-8a36-d12c39be46c3","status":"completed","role":"assistant","content":[{"type":"output_text","text":"KELASAZE.","annotations":[]}],"phase":null},{"type":"message","id":"msg_c4486ea7-a56a-4b6c-887c-fbc8f0959eeb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":246,"input_tokens_details":{"audio_tokens":null,"cached_tokens":245,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":253,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.893},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-parts","words":["KELASAZE"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Pick a code word."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Here is a note."},{"type":"output_text","text":"The code word is KELASAZE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"output_text","text":"That is the whole note."}],"status":"completed"},{"role":"user","content":"What follows 1?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"2."}]},{"role":"user","content":"What follows 2?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"3."}]},{"role":"user","content":"What follows 3?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"4."}]},{"role":"user","content":"What follows 4?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"5."}]},{"role":"user","content":"What follows 5?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"6."}]},{"role":"user","content":"What follows 6?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"7."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_hcMd83BC3rnpqjJ5TTgrr9adtcVAAiwrQ9HfZeByJpLnMhj-koh1m7615uxeDeBRwS7oO5gHKEhDTj0NTuutr2MKpCYaGWxvJhRg5TVxC-ymq_FE9a3tyE3becWdXbsn5jD6asssdQzPZlliVao8aeF-0UJSMAgO8OeAm-qSFyLLtu2m_MWWvQR6qdGekQw5O8jSF5qD3HXl_SYKEpjsZnw0kmyn-adLfVbg6ikQbbokwUUfdftV0Ht-DsjUfPW8j9g1cZi-GH07Y_syDI1Rr6KA4M1thwvWF_mYmxDzEX2pgILm6tmPRiIkTujaEv1kBFSKW_TiwhQz1utRuQVj5H237fbwSah7cGSPDBIj_Oc8WZT1nN-PXDq7u5BT3gpNrWft6-Q3-YX9NDACZrPGiP8-JvT12v2zfWB_9GqvtFMHNup6ofJjDLr9OqEdYA==","created_at":1798988524,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_hcMd83BC3rnpqjJ5TTgrr9adtcVAAiwrQ9HfZeByJpLnMhj-koh1m7615uxeDeBRwS7oO5gHKEhDTj0NTuutr2MKpCYaGWxvJhRg5TVxC-ymq_FE9a3tyE3becWdXbsn5jD6asssdQzPZlliVao8aeF-0UJSMAgO8OeAm-qSFyLLtu2m_MWWvQR6qdGekQw5O8jSF5qD3HXl_SYKEpjsZnw0kmyn-adLfVbg6ikQbbokwUUfdftV0Ht-DsjUfPW8j9g1cZi-GH07Y_syDI1Rr6KA4M1thwvWF_mYmxDzEX2pgILm6tmPRiIkTujaEv1kBFSKW_TiwhQz1utRuQVj5H237fbwSah7cGSPDBIj_Oc8WZT1nN-PXDq7u5BT3gpNrWft6-Q3-YX9NDACZrPGiP8-JvT12v2zfWB_9GqvtFMHNup6ofJjDLr9OqEdYA==","created_at":1798988524,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"delta":"K","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"delta":"EL","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"delta":"AS","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"delta":"A","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"delta":"ZE","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"delta":".","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"sequence_number":9,"summary_index":0,"text":"KELASAZE.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"KELASAZE."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","type":"reasoning","summary":[{"type":"summary_text","text":"KELASAZE."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_hcMd83BC3rnpqjJ5TTgrr9adtcVAAiwrQ9HfZeByJpLnMhj-koh1m7615uxeDeBRwS7oO5gHKEhDTj0NTuutr2MKpCYaGWxvJhRg5TVxC-ymq_FE9a3tyE3becWdXbsn5jD6asssdQzPZlliVao8aeF-0UJSMAgO8OeAm-qSFyLLtu2m_MWWvQR6qdGekQw5O8jSF5qD3HXl_SYKEpjsZnw0kmyn-adLfVbg6ikQbbokwUUfdftV0Ht-DsjUfPW8j9g1cZi-GH07Y_syDI1Rr6KA4M1thwvWF_mYmxDzEX2pgILm6tmPRiIkTujaEv1kBFSKW_TiwhQz1utRuQVj5H237fbwSah7cGSPDBIj_Oc8WZT1nN-PXDq7u5BT3gpNrWft6-Q3-YX9NDACZrPGiP8-JvT12v2zfWB_9GqvtFMHNup6ofJjDLr9OqEdYA==","created_at":1798988524,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_09e0d4fd-2fdb-42a8-a084-9fed0f90b032","status":"completed","role":"assistant","content":[{"type":"output_text","text":"KELASAZE.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":246,"input_tokens_details":{"cached_tokens":245},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":2},"total_tokens":253}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.414,"first_delta":0.227},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-parts","words":["KELASAZE"],"other_id":"resp_xhUL39f2shjrQe17tGfMRSRM9hyxGAnJAqLQDixqYXBk3v-T5ki197Ll3Vx1ENtZ3WeZNshlMEvzxwIBI_vgXV4PU7Xwc2ylChrfK5H9BPhwvGhXv8cWnY3L3kp_-FITeOnVAR14eG_-aL06mj6wuICzOsxV8T2jUWHirXfFb7L13LvYbSbqRZmme3qj331Y-EnMrXCo_OBSXzx2JC2xjFfrCB4dJROVlvgv2hjwd0swoflRs3iYn8Az0nW3e5xQrBUP2s3XG-L6_-D57tSNRCwT0hiPwUo4juHESgnc6ulxoiocVO5DUbyPz4DgVLTi-eGje0qeV_1cvdyWhTcoBp37rgDtunSXB2DcTZ0liJw-ss6kvT4T0gGDEu82drrksth_ajWDJide7ip3979CcDSfM3zH3AkXDGnB4Dm5QL8CqA5eBtzwARYuIfIAjg=="}}'
    status:
      code: 200
      message: ''
...
