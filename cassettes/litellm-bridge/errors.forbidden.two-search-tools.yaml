version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"},{"type":"web_search"}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_8jtn45MpDU4tsOjkhMSA_QrG01-3NUmu7bTYwpxi0WgrRwT29TCAAbaaa1lZFRGtdz3E0VXyTHro_HEh9Y6j98VFDJVs7Bu1qTVhcIxJYFpdKdmQQX3QTxS_lBG-oiH6yB2wHe7HAz1E-4qDAJwQb9xdjLkw_8dG9qVtLBYwc3OWjsQT6poEEOyFewYBQq5TQIBlRXdLzz5poQOzJm_0CGLhTDcM_Fg9akrWSqbo0Iw8MwGXUNPNyXcAbZPpiUcJV6NX6TgYqGzWBhiOGP4qiUANo9J2ei6VGaHiK8k4ra3A4MltJzcsoF-Aatrpr1iIG75JvV7IC9nk9v58q2zNOQ0sK2zspVXCRR6Cr1tXBgdftE09j9vCM1oliOU16XUKFzPoKobjDZvuH2lid87XMzYO_DJLw695mFWZhWBbpA-JuG9z6roYyE5IrNhVLg==","created_at":1798988434,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"},{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_8jtn45MpDU4tsOjkhMSA_QrG01-3NUmu7bTYwpxi0WgrRwT29TCAAbaaa1lZFRGtdz3E0VXyTHro_HEh9Y6j98VFDJVs7Bu1qTVhcIxJYFpdKdmQQX3QTxS_lBG-oiH6yB2wHe7HAz1E-4qDAJwQb9xdjLkw_8dG9qVtLBYwc3OWjsQT6poEEOyFewYBQq5TQIBlRXdLzz5poQOzJm_0CGLhTDcM_Fg9akrWSqbo0Iw8MwGXUNPNyXcAbZPpiUcJV6NX6TgYqGzWBhiOGP4qiUANo9J2ei6VGaHiK8k4ra3A4MltJzcsoF-Aatrpr1iIG75JvV7IC9nk9v58q2zNOQ0sK2zspVXCRR6Cr1tXBgdftE09j9vCM1oliOU16XUKFzPoKobjDZvuH2lid87XMzYO_DJLw695mFWZhWBbpA-JuG9z6roYyE5IrNhVLg==","created_at":1798988434,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"},{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" fruit","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" a","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" type","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" of","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" edible","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" plant","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":" part","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"sequence_number":14,"summary_index":0,"text":"A fruit is a type of edible plant part.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","type":"reasoning","summary":[{"type":"summary_text","text":"A fruit is a type of edible plant part.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_8116c47b-1f45-40db-8e45-9f20d109832a","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":17,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_8116c47b-1f45-40db-8e45-9f20d109832a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_8116c47b-1f45-40db-8e45-9f20d109832a","output_index":1,"content_index":0,"delta":"Pear","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_8116c47b-1f45-40db-8e45-9f20d109832a","output_index":1,"content_index":0,"text":"Pear","sequence_number":20,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_8116c47b-1f45-40db-8e45-9f20d109832a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Pear","annotations":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"id":"msg_8116c47b-1f45-40db-8e45-9f20d109832a","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_8jtn45MpDU4tsOjkhMSA_QrG01-3NUmu7bTYwpxi0WgrRwT29TCAAbaaa1lZFRGtdz3E0VXyTHro_HEh9Y6j98VFDJVs7Bu1qTVhcIxJYFpdKdmQQX3QTxS_lBG-oiH6yB2wHe7HAz1E-4qDAJwQb9xdjLkw_8dG9qVtLBYwc3OWjsQT6poEEOyFewYBQq5TQIBlRXdLzz5poQOzJm_0CGLhTDcM_Fg9akrWSqbo0Iw8MwGXUNPNyXcAbZPpiUcJV6NX6TgYqGzWBhiOGP4qiUANo9J2ei6VGaHiK8k4ra3A4MltJzcsoF-Aatrpr1iIG75JvV7IC9nk9v58q2zNOQ0sK2zspVXCRR6Cr1tXBgdftE09j9vCM1oliOU16XUKFzPoKobjDZvuH2lid87XMzYO_DJLw695mFWZhWBbpA-JuG9z6roYyE5IrNhVLg==","created_at":1798988434,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_d45fbd30-cfc1-4af6-8dcf-20dabc814891","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}]},{"type":"message","id":"msg_8116c47b-1f45-40db-8e45-9f20d109832a","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"type":"web_search"},{"type":"web_search"}],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":57,"input_tokens_details":{"cached_tokens":56},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":10,"text_tokens":6},"total_tokens":73}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.945,"first_delta":1.564},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
...
