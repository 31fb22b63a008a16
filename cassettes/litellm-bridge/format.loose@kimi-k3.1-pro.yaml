version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}}}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_NfRKdT7QA48bseWfcihbAUxSO4J2dwo4_smJzjmHlhOdrT07C2VuLtxkErL3t4cZ9n0EPpjcKkb6pirFuUjaF9sVASlwLHIjMlKYZv5i4JvM6ep5s7XNh047SvE_8dy5PcDdglanP6oT5WLNHexxAic16-9gFsoKaRkTuvkHIZb2NrzwYCX7ee5FTLQjsr_haNEqbTPWj5DzxLbdV_7oYx2GfErFEIAGjP9PwumiMFZH_O_BzAIRaD-6j_76fmPWajyYObSShlR2_v5UsTk5ZHiw9L8WOHdmwquJTozE6VBmHkOKBh-bv0_yhSdcGtmLY4lfkyEaf_ydxhrwgf8sCtKILJaM5SafepQSb3UFAiRSf0DjM0NMHCIVmDnz9rhLi-QABvDCdaQ1ebeasZJV4s_qRgy_yqNW0yqI2rShmp0xtDMXMx_5S4TMw9O70w==","created_at":1798988491,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}},"store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_NfRKdT7QA48bseWfcihbAUxSO4J2dwo4_smJzjmHlhOdrT07C2VuLtxkErL3t4cZ9n0EPpjcKkb6pirFuUjaF9sVASlwLHIjMlKYZv5i4JvM6ep5s7XNh047SvE_8dy5PcDdglanP6oT5WLNHexxAic16-9gFsoKaRkTuvkHIZb2NrzwYCX7ee5FTLQjsr_haNEqbTPWj5DzxLbdV_7oYx2GfErFEIAGjP9PwumiMFZH_O_BzAIRaD-6j_76fmPWajyYObSShlR2_v5UsTk5ZHiw9L8WOHdmwquJTozE6VBmHkOKBh-bv0_yhSdcGtmLY4lfkyEaf_ydxhrwgf8sCtKILJaM5SafepQSb3UFAiRSf0DjM0NMHCIVmDnz9rhLi-QABvDCdaQ1ebeasZJV4s_qRgy_yqNW0yqI2rShmp0xtDMXMx_5S4TMw9O70w==","created_at":1798988491,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}},"store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","output_index":0,"delta":"Hello","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","output_index":0,"delta":".","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","output_index":0,"delta":"\n","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","output_index":0,"sequence_number":6,"summary_index":0,"text":"Hello.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","output_index":0,"sequence_number":7,"summary_index":0,"part":{"type":"summary_text","text":"Hello.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":8,"item":{"id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","type":"reasoning","summary":[{"type":"summary_text","text":"Hello.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":9,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":10,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"{","sequence_number":11,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"\n ","sequence_number":12,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":" \"","sequence_number":13,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"s","sequence_number":14,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"alu","sequence_number":15,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"ta","sequence_number":16,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"ti","sequence_number":17,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"on","sequence_number":18,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"_","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"text","sequence_number":20,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"\":","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":" \"","sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"Hello","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":",","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":" world","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"!","sequence_number":26,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":" How","sequence_number":27,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":" are","sequence_number":28,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":" you","sequence_number":29,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"?\"","sequence_number":30,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"\n","sequence_number":31,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"}","sequence_number":32,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"delta":"\n","sequence_number":33,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","sequence_number":34,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","output_index":1,"content_index":0,"part":{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","annotations":[]},"sequence_number":35,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":36,"item":{"id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_NfRKdT7QA48bseWfcihbAUxSO4J2dwo4_smJzjmHlhOdrT07C2VuLtxkErL3t4cZ9n0EPpjcKkb6pirFuUjaF9sVASlwLHIjMlKYZv5i4JvM6ep5s7XNh047SvE_8dy5PcDdglanP6oT5WLNHexxAic16-9gFsoKaRkTuvkHIZb2NrzwYCX7ee5FTLQjsr_haNEqbTPWj5DzxLbdV_7oYx2GfErFEIAGjP9PwumiMFZH_O_BzAIRaD-6j_76fmPWajyYObSShlR2_v5UsTk5ZHiw9L8WOHdmwquJTozE6VBmHkOKBh-bv0_yhSdcGtmLY4lfkyEaf_ydxhrwgf8sCtKILJaM5SafepQSb3UFAiRSf0DjM0NMHCIVmDnz9rhLi-QABvDCdaQ1ebeasZJV4s_qRgy_yqNW0yqI2rShmp0xtDMXMx_5S4TMw9O70w==","created_at":1798988491,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_9883152f-20ff-426c-85dc-3377abcb720d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello.\n","annotations":[]}]},{"type":"message","id":"msg_954a0872-473d-4a6a-b5f7-511c00f45a9e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"{\n  \"salutation_text\": \"Hello, world! How are you?\"\n}\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false}}},"usage":{"input_tokens":59,"input_tokens_details":{"cached_tokens":58},"output_tokens":36,"output_tokens_details":{"reasoning_tokens":2,"text_tokens":34},"total_tokens":95}},"sequence_number":37,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.73,"first_delta":0.904},"expectation":{"model":"kimi-k3.1-pro","about":"a text.format with only a schema"}}'
    status:
      code: 200
      message: ''
...
