version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call get_time.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_CvENtr--i0fufRoOiVJ0lG-c_5P9mXJe5dtmzGq-PJqIRlAN381VN8RpuCS_nZfOrfI80JJ0BsW2PxrdaN6VPVh1PiTqwJ7IUT-_d7JnCGwuM2M_cREg1kNrzvA4Mbb53xtYW5h1-2GjEWobAmYqYvqmAuEQ4havKvByR-i6gVKi03L5ttr4F-Ma9hfWPF4_SRhNwbdtip8GcDfjLbez_kiAQqX2vVZTA7oQ1-MWLKidWHcdZ_euPbbuIy5u37hW7SB7nOGFPYtXQTnN_kUVYPxTXGV3Ou559H7973dVzRKOg2A0ggPC4LbhuFSBCpb-gHC-u_yVBUob3hx9UoGkI9cmrEQVhQ02ip0HzF7bW1coGEHUZJ4hU9frWn1hJeLPxDyOzr2ue41Ydv-0io3GvAbmEHG97ipHvjUQW3fqW9876z7PGilDclKorbkutg==","created_at":1798988402,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_CvENtr--i0fufRoOiVJ0lG-c_5P9mXJe5dtmzGq-PJqIRlAN381VN8RpuCS_nZfOrfI80JJ0BsW2PxrdaN6VPVh1PiTqwJ7IUT-_d7JnCGwuM2M_cREg1kNrzvA4Mbb53xtYW5h1-2GjEWobAmYqYvqmAuEQ4havKvByR-i6gVKi03L5ttr4F-Ma9hfWPF4_SRhNwbdtip8GcDfjLbez_kiAQqX2vVZTA7oQ1-MWLKidWHcdZ_euPbbuIy5u37hW7SB7nOGFPYtXQTnN_kUVYPxTXGV3Ou559H7973dVzRKOg2A0ggPC4LbhuFSBCpb-gHC-u_yVBUob3hx9UoGkI9cmrEQVhQ02ip0HzF7bW1coGEHUZJ4hU9frWn1hJeLPxDyOzr2ue41Ydv-0io3GvAbmEHG97ipHvjUQW3fqW9876z7PGilDclKorbkutg==","created_at":1798988402,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","call_id":"kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","name":"get_time","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output_index":1,"delta":" 1","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output_index":1,"delta":"}","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output_index":1,"arguments":"{\"city\": 1}","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":20,"item":{"type":"function_call","id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","call_id":"kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","name":"get_time","status":"completed","arguments":"{\"city\": 1}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_CvENtr--i0fufRoOiVJ0lG-c_5P9mXJe5dtmzGq-PJqIRlAN381VN8RpuCS_nZfOrfI80JJ0BsW2PxrdaN6VPVh1PiTqwJ7IUT-_d7JnCGwuM2M_cREg1kNrzvA4Mbb53xtYW5h1-2GjEWobAmYqYvqmAuEQ4havKvByR-i6gVKi03L5ttr4F-Ma9hfWPF4_SRhNwbdtip8GcDfjLbez_kiAQqX2vVZTA7oQ1-MWLKidWHcdZ_euPbbuIy5u37hW7SB7nOGFPYtXQTnN_kUVYPxTXGV3Ou559H7973dVzRKOg2A0ggPC4LbhuFSBCpb-gHC-u_yVBUob3hx9UoGkI9cmrEQVhQ02ip0HzF7bW1coGEHUZJ4hU9frWn1hJeLPxDyOzr2ue41Ydv-0io3GvAbmEHG97ipHvjUQW3fqW9876z7PGilDclKorbkutg==","created_at":1798988402,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": 1}","call_id":"kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","name":"get_time","type":"function_call","id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":163,"input_tokens_details":{"cached_tokens":61},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":38},"total_tokens":206}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.059,"first_delta":1.881},"expectation":{"model":"kimi-k3.1-pro","about":"a function with no parameters"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call get_time."},{"id":"rs_4864bda7-96cc-48de-8bc6-30b97fccf652","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"function_call","id":"fc_kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","call_id":"kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","name":"get_time","status":"completed","arguments":"{\"city\": 1}"},{"type":"function_call_output","call_id":"kaMdx77xIXgIgTnqCXMvKEwV0XJF2V9D","output":"Done."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_time","description":"Get the current time. It takes no arguments."}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_z0GNIgXuo5BR5vtyUbNmaLQRyn9BBYGGGMV7g2mhr48iMMVCtlc4QmpwgeoXH_TMr_sKZt_BE139CkQfL90yxFJmboZsdP6q4sMMIYIKY3nci-IkS22xzqoK4bjjmpYBRifrzTMsk-CmKhmcRwIvwlVK2z30ODUmyq5bLBc_DHRM7k5WgL9NTkb1SVhC1qnPPqQwUCeJxxllMCs3_c7u0ri002h1cPCmLzVcP0fwRMrdweDMGcRNgA98loyqFwIeh0An0jLGbJbdqHnlcW-IFrIRnjZVJVn851SG37alN9mJOnrE44xRgYNnOIuk5Kg4obImZ5yXBgavBbwkES1OYVgWA2Yl0MLUs_GvOUn1qa6Q4W30L2FaKcIe8-ObkaVT1rFS7Y-m6h6mny8il5uoVCXi2c-sX8omOopSbXc379wE7F6vFFvcp1RskNo1eQ==","created_at":1798988408,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_z0GNIgXuo5BR5vtyUbNmaLQRyn9BBYGGGMV7g2mhr48iMMVCtlc4QmpwgeoXH_TMr_sKZt_BE139CkQfL90yxFJmboZsdP6q4sMMIYIKY3nci-IkS22xzqoK4bjjmpYBRifrzTMsk-CmKhmcRwIvwlVK2z30ODUmyq5bLBc_DHRM7k5WgL9NTkb1SVhC1qnPPqQwUCeJxxllMCs3_c7u0ri002h1cPCmLzVcP0fwRMrdweDMGcRNgA98loyqFwIeh0An0jLGbJbdqHnlcW-IFrIRnjZVJVn851SG37alN9mJOnrE44xRgYNnOIuk5Kg4obImZ5yXBgavBbwkES1OYVgWA2Yl0MLUs_GvOUn1qa6Q4W30L2FaKcIe8-ObkaVT1rFS7Y-m6h6mny8il5uoVCXi2c-sX8omOopSbXc379wE7F6vFFvcp1RskNo1eQ==","created_at":1798988408,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_z0GNIgXuo5BR5vtyUbNmaLQRyn9BBYGGGMV7g2mhr48iMMVCtlc4QmpwgeoXH_TMr_sKZt_BE139CkQfL90yxFJmboZsdP6q4sMMIYIKY3nci-IkS22xzqoK4bjjmpYBRifrzTMsk-CmKhmcRwIvwlVK2z30ODUmyq5bLBc_DHRM7k5WgL9NTkb1SVhC1qnPPqQwUCeJxxllMCs3_c7u0ri002h1cPCmLzVcP0fwRMrdweDMGcRNgA98loyqFwIeh0An0jLGbJbdqHnlcW-IFrIRnjZVJVn851SG37alN9mJOnrE44xRgYNnOIuk5Kg4obImZ5yXBgavBbwkES1OYVgWA2Yl0MLUs_GvOUn1qa6Q4W30L2FaKcIe8-ObkaVT1rFS7Y-m6h6mny8il5uoVCXi2c-sX8omOopSbXc379wE7F6vFFvcp1RskNo1eQ==","created_at":1798988408,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_f712d770-1ce4-4b92-8ecc-7d9654b2e7aa","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_time","type":"function","description":"Get the current time. It takes no arguments."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":234,"input_tokens_details":{"cached_tokens":205},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":11},"total_tokens":250}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":4.78,"first_delta":4.308},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_CvENtr--i0fufRoOiVJ0lG-c_5P9mXJe5dtmzGq-PJqIRlAN381VN8RpuCS_nZfOrfI80JJ0BsW2PxrdaN6VPVh1PiTqwJ7IUT-_d7JnCGwuM2M_cREg1kNrzvA4Mbb53xtYW5h1-2GjEWobAmYqYvqmAuEQ4havKvByR-i6gVKi03L5ttr4F-Ma9hfWPF4_SRhNwbdtip8GcDfjLbez_kiAQqX2vVZTA7oQ1-MWLKidWHcdZ_euPbbuIy5u37hW7SB7nOGFPYtXQTnN_kUVYPxTXGV3Ou559H7973dVzRKOg2A0ggPC4LbhuFSBCpb-gHC-u_yVBUob3hx9UoGkI9cmrEQVhQ02ip0HzF7bW1coGEHUZJ4hU9frWn1hJeLPxDyOzr2ue41Ydv-0io3GvAbmEHG97ipHvjUQW3fqW9876z7PGilDclKorbkutg=="}}'
    status:
      code: 200
      message: ''
...
