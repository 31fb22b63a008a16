version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Pick a code word."},{"role":"assistant","content":"The code word is LENANEBA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_4I6kK8I4Rk5pmCs74uXMdPio6QFyGr7HgbiXKXBQWFDluHrNsY_qyKZr1NuKc45un8q9IEWJlNCBU_ujZqVDu2PHsiRdvyQ4ns8Rq8jrujYPwS8U8fB7-IoG1YWnt98OtYb8OLcAyXEMjrOBBHW2v9yHwbPK_td3cazr-r8fi-CoKHo7vxdiyqwd-jRnAk4F5pCedaWPO8oYWgn-3vKwm8Nq3lQ3158_iJplL1w2gKrjyfhQTYsq7GaSZkGVbG3FAkfjwdwnfcKu295I7rvC2m7q5TYNjmb4anCUtOxt4XNfIBQ2V3fujUUW5t0LAry-hdIBGZ2D6yUElQK55ngouU5hUdhtGOgDGSMDVuGEK0JVbmLORXZ5p7t7OSatI-d9KIf9vt3Bt0oF_fAB11yoHaNKUGT14aO36rn4LE8tf5duYxeLLOkKE808oYQKPw==","created_at":1798988524,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_4a25d5bf-3e6d-49a2-8b98-fdc825d30883","status":"completed","role":"assistant","content":[{"type":"output_text","text":"LENANEBA.","annotations":[]}],"phase":null},{"type":"message","id":"msg_ae4b0d5b-811a-4954-8012-d11bbf4bf20a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":124,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":6,"output_tokens_details":null,"total_tokens":130,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.176},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-untyped","words":["LENANEBA"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Pick a code word."},{"role":"assistant","content":"The code word is LENANEBA. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_I-xFWCu9AKOGqGgLpC1I3PnieyF-rNmLCazciKQlNe93rGWuRu0d4rc9nMwhj9fB4XdKfZov9Yajj3Cxg5xpf2BaJxbSxQKcdwjtWMcs1hsCcWXa6PAAeKIQ9-NfR9zluEzHdSN4N3EmQ7YYTrCLm_gv-G8nEDE7ANIZQi4j4YEywFiU2_riDHcH5s1FtzgyZOBHc4DBNDMXE0PDg1aqUjpgCZnqzdeFD1uX71fdmZmZJRdbdFWKRlIivCa1QPcl2_KekJCyDKsiMeieuqnODK7DL8ScbPhaoLlO7Thm0cUDDFsr8cFAFyCRvHS-8dDZnDOhzF1Y-JIAVPYieWQiH-APKamxHUDjuAYGCF1wgsIPe_EBGvzhCKjuCCLj2x9XUjbiD4jj19astztqSYxOBTrz4m9dcXJ84CklvwMscvm34UgS1nPS_RidrGfY1Q==","created_at":1798988524,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_I-xFWCu9AKOGqGgLpC1I3PnieyF-rNmLCazciKQlNe93rGWuRu0d4rc9nMwhj9fB4XdKfZov9Yajj3Cxg5xpf2BaJxbSxQKcdwjtWMcs1hsCcWXa6PAAeKIQ9-NfR9zluEzHdSN4N3EmQ7YYTrCLm_gv-G8nEDE7ANIZQi4j4YEywFiU2_riDHcH5s1FtzgyZOBHc4DBNDMXE0PDg1aqUjpgCZnqzdeFD1uX71fdmZmZJRdbdFWKRlIivCa1QPcl2_KekJCyDKsiMeieuqnODK7DL8ScbPhaoLlO7Thm0cUDDFsr8cFAFyCRvHS-8dDZnDOhzF1Y-JIAVPYieWQiH-APKamxHUDjuAYGCF1wgsIPe_EBGvzhCKjuCCLj2x9XUjbiD4jj19astztqSYxOBTrz4m9dcXJ84CklvwMscvm34UgS1nPS_RidrGfY1Q==","created_at":1798988524,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","output_index":0,"delta":"LE","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","output_index":0,"delta":"NA","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","output_index":0,"delta":"NE","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","output_index":0,"delta":"BA","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","output_index":0,"sequence_number":8,"summary_index":0,"text":"LENANEBA.","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","output_index":0,"sequence_number":9,"summary_index":0,"part":{"type":"summary_text","text":"LENANEBA."},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":10,"item":{"id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","type":"reasoning","summary":[{"type":"summary_text","text":"LENANEBA."}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_I-xFWCu9AKOGqGgLpC1I3PnieyF-rNmLCazciKQlNe93rGWuRu0d4rc9nMwhj9fB4XdKfZov9Yajj3Cxg5xpf2BaJxbSxQKcdwjtWMcs1hsCcWXa6PAAeKIQ9-NfR9zluEzHdSN4N3EmQ7YYTrCLm_gv-G8nEDE7ANIZQi4j4YEywFiU2_riDHcH5s1FtzgyZOBHc4DBNDMXE0PDg1aqUjpgCZnqzdeFD1uX71fdmZmZJRdbdFWKRlIivCa1QPcl2_KekJCyDKsiMeieuqnODK7DL8ScbPhaoLlO7Thm0cUDDFsr8cFAFyCRvHS-8dDZnDOhzF1Y-JIAVPYieWQiH-APKamxHUDjuAYGCF1wgsIPe_EBGvzhCKjuCCLj2x9XUjbiD4jj19astztqSYxOBTrz4m9dcXJ84CklvwMscvm34UgS1nPS_RidrGfY1Q==","created_at":1798988524,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_a4290d7e-3626-4c0f-841e-4bfe0505efe5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"LENANEBA.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":124,"input_tokens_details":{"cached_tokens":123},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":4,"text_tokens":2},"total_tokens":130}},"sequence_number":11,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.411,"first_delta":0.278},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form assistant-untyped","words":["LENANEBA"],"other_id":"resp_4I6kK8I4Rk5pmCs74uXMdPio6QFyGr7HgbiXKXBQWFDluHrNsY_qyKZr1NuKc45un8q9IEWJlNCBU_ujZqVDu2PHsiRdvyQ4ns8Rq8jrujYPwS8U8fB7-IoG1YWnt98OtYb8OLcAyXEMjrOBBHW2v9yHwbPK_td3cazr-r8fi-CoKHo7vxdiyqwd-jRnAk4F5pCedaWPO8oYWgn-3vKwm8Nq3lQ3158_iJplL1w2gKrjyfhQTYsq7GaSZkGVbG3FAkfjwdwnfcKu295I7rvC2m7q5TYNjmb4anCUtOxt4XNfIBQ2V3fujUUW5t0LAry-hdIBGZ2D6yUElQK55ngouU5hUdhtGOgDGSMDVuGEK0JVbmLORXZ5p7t7OSatI-d9KIf9vt3Bt0oF_fAB11yoHaNKUGT14aO36rn4LE8tf5duYxeLLOkKE808oYQKPw=="}}'
    status:
      code: 200
      message: ''
...
