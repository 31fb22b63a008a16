version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_9h7x0dKPEYJTjg8ZjkkDhBSwmzJD9BCfB4PBGizwTqpQDKqPrc9gv6spSZKJcbpIG00SASW3RA7L1Gz9vlDX_NTLi2KyPTNRqrWg6A1SBe3lfe6BX8lWDV0LaGtDVU_9lfmQxM5liwvKj3R-PmnEQN2zMYmOGFfVLfUeRFWfld0VqRHff3rV31zqaJjy54pEJX_iLrAuIDuchFsHLEKaFLzFXLb7OS7JNyIDOKT9GZqR2YD1-mpgZcZlD-ZDmTTn-GOuoVa4PAzscJpSxOnUFA5urrppk46KIJOgjIY9RqTtMZ3E9AzHaGT5Rp6mtjkEau-bAP2GVmQm1bY1V605wecJmJNjU8I_ybA3xpsnzbK9OkP2PSPzX594mkK918cDgNF4JCQ48QX3_CtCeATtrgF25kSUWRfA0tiMUmevWpKu3HgDByUU7-NJmMqoDw==","created_at":1798988525,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_9h7x0dKPEYJTjg8ZjkkDhBSwmzJD9BCfB4PBGizwTqpQDKqPrc9gv6spSZKJcbpIG00SASW3RA7L1Gz9vlDX_NTLi2KyPTNRqrWg6A1SBe3lfe6BX8lWDV0LaGtDVU_9lfmQxM5liwvKj3R-PmnEQN2zMYmOGFfVLfUeRFWfld0VqRHff3rV31zqaJjy54pEJX_iLrAuIDuchFsHLEKaFLzFXLb7OS7JNyIDOKT9GZqR2YD1-mpgZcZlD-ZDmTTn-GOuoVa4PAzscJpSxOnUFA5urrppk46KIJOgjIY9RqTtMZ3E9AzHaGT5Rp6mtjkEau-bAP2GVmQm1bY1V605wecJmJNjU8I_ybA3xpsnzbK9OkP2PSPzX594mkK918cDgNF4JCQ48QX3_CtCeATtrgF25kSUWRfA0tiMUmevWpKu3HgDByUU7-NJmMqoDw==","created_at":1798988525,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"1","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":".","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":" ","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"1","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"\n","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"2","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":".","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":" ","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"2","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"3","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":".","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":" ","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"3","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"delta":"\n","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"sequence_number":18,"summary_index":0,"text":"1. 1\n2. 2\n3. 3\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","type":"reasoning","summary":[{"type":"summary_text","text":"1. 1\n2. 2\n3. 3\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_9h7x0dKPEYJTjg8ZjkkDhBSwmzJD9BCfB4PBGizwTqpQDKqPrc9gv6spSZKJcbpIG00SASW3RA7L1Gz9vlDX_NTLi2KyPTNRqrWg6A1SBe3lfe6BX8lWDV0LaGtDVU_9lfmQxM5liwvKj3R-PmnEQN2zMYmOGFfVLfUeRFWfld0VqRHff3rV31zqaJjy54pEJX_iLrAuIDuchFsHLEKaFLzFXLb7OS7JNyIDOKT9GZqR2YD1-mpgZcZlD-ZDmTTn-GOuoVa4PAzscJpSxOnUFA5urrppk46KIJOgjIY9RqTtMZ3E9AzHaGT5Rp6mtjkEau-bAP2GVmQm1bY1V605wecJmJNjU8I_ybA3xpsnzbK9OkP2PSPzX594mkK918cDgNF4JCQ48QX3_CtCeATtrgF25kSUWRfA0tiMUmevWpKu3HgDByUU7-NJmMqoDw==","created_at":1798988525,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_2a9438c7-9389-4e38-93ac-ce093d4352d1","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":79,"input_tokens_details":{"cached_tokens":78},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":15,"text_tokens":1},"total_tokens":95}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.22,"first_delta":0.836},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
...
