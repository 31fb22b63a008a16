version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_9rMFT-vPXxvidYmvxQw9CSRBYffvgN5yLJOPY-2-sfsUqYpDr6suZQsZlQIBcOV15PEOFMMwzSw745gQu6fFQirXD29RJSygE1EwnYY_HviLBCxrQTDZ8xUIBlcLge-b9uvU29beZVMbyRKfnSa6iwfsbdIkF9PHaDWI8y5bDwKWWjmloAfoqBFZaHRfP3yoq6DEB_RPRLYRAm2DXP5ztXSNrmHl-pjfMIP9IbBMqM1QmfrB9A6jY1IBUgoRsJWc4gBVsOvR8kvk5jdFws_YT-m725Mh7af0Zb1YbRc0d7wK8yJ7RTwE8hY9l1Uh-tSqHLmBzqT2tSAL8obpnSVDT3oH2it4zVZdE1fByAdEXuGL38tgN4wdKQkOT4E2VbZXRAsmq6m600A9_GxgX0t5Xh8SCvNcXK_evNze0sRDqeKnxZlzMFWpP5TWjsHlsw==","created_at":1798988522,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_9rMFT-vPXxvidYmvxQw9CSRBYffvgN5yLJOPY-2-sfsUqYpDr6suZQsZlQIBcOV15PEOFMMwzSw745gQu6fFQirXD29RJSygE1EwnYY_HviLBCxrQTDZ8xUIBlcLge-b9uvU29beZVMbyRKfnSa6iwfsbdIkF9PHaDWI8y5bDwKWWjmloAfoqBFZaHRfP3yoq6DEB_RPRLYRAm2DXP5ztXSNrmHl-pjfMIP9IbBMqM1QmfrB9A6jY1IBUgoRsJWc4gBVsOvR8kvk5jdFws_YT-m725Mh7af0Zb1YbRc0d7wK8yJ7RTwE8hY9l1Uh-tSqHLmBzqT2tSAL8obpnSVDT3oH2it4zVZdE1fByAdEXuGL38tgN4wdKQkOT4E2VbZXRAsmq6m600A9_GxgX0t5Xh8SCvNcXK_evNze0sRDqeKnxZlzMFWpP5TWjsHlsw==","created_at":1798988522,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_0a60af95-b709-484f-81a7-03707052d29e","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"delta":"F","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"delta":"AG","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"delta":"O","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"delta":"VE","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"delta":"Z","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"delta":"I","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"sequence_number":9,"summary_index":0,"text":"FAGOVEZI","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_0a60af95-b709-484f-81a7-03707052d29e","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"FAGOVEZI"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_0a60af95-b709-484f-81a7-03707052d29e","type":"reasoning","summary":[{"type":"summary_text","text":"FAGOVEZI"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_9rMFT-vPXxvidYmvxQw9CSRBYffvgN5yLJOPY-2-sfsUqYpDr6suZQsZlQIBcOV15PEOFMMwzSw745gQu6fFQirXD29RJSygE1EwnYY_HviLBCxrQTDZ8xUIBlcLge-b9uvU29beZVMbyRKfnSa6iwfsbdIkF9PHaDWI8y5bDwKWWjmloAfoqBFZaHRfP3yoq6DEB_RPRLYRAm2DXP5ztXSNrmHl-pjfMIP9IbBMqM1QmfrB9A6jY1IBUgoRsJWc4gBVsOvR8kvk5jdFws_YT-m725Mh7af0Zb1YbRc0d7wK8yJ7RTwE8hY9l1Uh-tSqHLmBzqT2tSAL8obpnSVDT3oH2it4zVZdE1fByAdEXuGL38tgN4wdKQkOT4E2VbZXRAsmq6m600A9_GxgX0t5Xh8SCvNcXK_evNze0sRDqeKnxZlzMFWpP5TWjsHlsw==","created_at":1798988522,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_0a60af95-b709-484f-81a7-03707052d29e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"FAGOVEZI","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":115,"input_tokens_details":{"cached_tokens":46},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":2},"total_tokens":122}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.895,"first_delta":0.722},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","words":["FAGOVEZI"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"developer","content":"The code word is FAGOVEZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_p6GVKMUcVKaZUdvzeDKcAgA6xozbisuNl-z862Fu0nptj2rHid2bWZAj_Z2KUnyPb-T1WG0NNSXcV7eyJjez_XG1zicZWSupKowl6_W3t1JNMiEwWyiriTpU5adyN5Cd1UcOZHLaJhrGN8JyvU2fRoV6hiuyFE7nHK1kkcmJCOJK6qiaUMqD7klPs5yPPWNu2sup1HwVQn2p2-fiHSrEp0ws756c7omo2waWbNIHh61KDEVfW7z7fiB3TTI9CWhOGo5r8hQqPye7kILcn8MgGBoEDWEOaSpK26HScsWuSSZfxfQTkwmWnpGhzQEvN8YMojD7mKFbxhK7RjwoesOBVXmDRkfTonA28fPmpbIUYlCjUubkXXske7BZLnXjT9WnjS9VmxiO2VyMGfUeMhYCXJVM6INg3fbOefJe-JA98-tPBJSzd8ZivlUbmi91mg==","created_at":1798988523,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_37ff6252-0c03-4253-90a7-492be5ac5b91","status":"completed","role":"assistant","content":[{"type":"output_text","text":"FAGOVEZI","annotations":[]}],"phase":null},{"type":"message","id":"msg_f4029945-6605-4514-ba38-6f1bcfeb2d5e","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":115,"input_tokens_details":{"audio_tokens":null,"cached_tokens":114,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":122,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.722},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form developer-string","words":["FAGOVEZI"],"other_id":"resp_9rMFT-vPXxvidYmvxQw9CSRBYffvgN5yLJOPY-2-sfsUqYpDr6suZQsZlQIBcOV15PEOFMMwzSw745gQu6fFQirXD29RJSygE1EwnYY_HviLBCxrQTDZ8xUIBlcLge-b9uvU29beZVMbyRKfnSa6iwfsbdIkF9PHaDWI8y5bDwKWWjmloAfoqBFZaHRfP3yoq6DEB_RPRLYRAm2DXP5ztXSNrmHl-pjfMIP9IbBMqM1QmfrB9A6jY1IBUgoRsJWc4gBVsOvR8kvk5jdFws_YT-m725Mh7af0Zb1YbRc0d7wK8yJ7RTwE8hY9l1Uh-tSqHLmBzqT2tSAL8obpnSVDT3oH2it4zVZdE1fByAdEXuGL38tgN4wdKQkOT4E2VbZXRAsmq6m600A9_GxgX0t5Xh8SCvNcXK_evNze0sRDqeKnxZlzMFWpP5TWjsHlsw=="}}'
    status:
      code: 200
      message: ''
...
