version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fdeveloper kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"role":"user","content":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fquestion kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"type":"reasoning","summary":[{"type":"summary_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fremark kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fearlier kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"},{"type":"function_call_output","call_id":"note_0","output":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fresult kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"type":"reasoning","summary":[{"type":"summary_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fafterthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fanswer kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"role":"user","content":[{"type":"input_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#ffirst kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"type":"input_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fsecond kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":true,"instructions":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#finstructions kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f","tools":[{"type":"function","name":"note","description":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fThe tool (note) of kcmapoabboen.ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f","parameters":{"type":"object","properties":{"text":{"type":"string"}}}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type": "response.created", "sequence_number": 0, "response": {"id": "resp_3", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "in_progress", "output": [], "error": null, "incomplete_details": null, "usage": null}}

        event: response.in_progress
        data: {"type": "response.in_progress", "sequence_number": 1, "response": {"id": "resp_3", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "in_progress", "output": [], "error": null, "incomplete_details": null, "usage": null}}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "sequence_number": 2, "output_index": 0, "item": {"type": "reasoning", "id": "item_4", "status": "in_progress", "summary": []}}

        event: response.reasoning_summary_part.added
        data: {"type": "response.reasoning_summary_part.added", "sequence_number": 3, "item_id": "item_4", "output_index": 0, "summary_index": 0, "part": {"type": "summary_text", "text": ""}}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 4, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 5, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "n"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 6, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "n"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 7, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "@"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 8, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 9, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "x"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 10, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 11, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 12, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "p"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 13, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "l"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 14, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 15, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 16, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "c"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 17, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "o"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 18, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 19, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 20, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "+"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 21, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 22, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 23, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "5"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 24, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "5"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 25, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "5"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 26, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 27, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 28, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 29, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 30, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 31, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 32, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "4"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 33, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 34, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 35, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 36, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 37, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 38, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 39, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 40, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 41, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 42, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 43, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 44, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 45, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 46, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 47, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 48, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 49, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 50, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 51, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 52, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 53, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "9"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 54, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "2"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 55, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 56, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 57, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 58, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "2"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 59, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 60, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 61, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 62, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "h"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 63, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "t"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 64, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "t"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 65, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "p"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 66, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "s"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 67, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": ":"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 68, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "/"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 69, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "/"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 70, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 71, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "x"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 72, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 73, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 74, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "p"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 75, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "l"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 76, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 77, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 78, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "c"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 79, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "o"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 80, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 81, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "/"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 82, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 83, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "?"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 84, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "b"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 85, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "="}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 86, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "c"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 87, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "&"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 88, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "d"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 89, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "="}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 90, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 91, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "#"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 92, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "f"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 93, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "R"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 94, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 95, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "k"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 96, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "c"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 97, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 98, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 99, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "p"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 100, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "o"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 101, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 102, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "b"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 103, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "b"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 104, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "o"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 105, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 106, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "n"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 107, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 108, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 109, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "n"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 110, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "n"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 111, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "@"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 112, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 113, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "x"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 114, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 115, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 116, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "p"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 117, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "l"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 118, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 119, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 120, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "c"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 121, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "o"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 122, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 123, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 124, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "+"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 125, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 126, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 127, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "5"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 128, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "5"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 129, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "5"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 130, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 131, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 132, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 133, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 134, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 135, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 136, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "4"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 137, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 138, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 139, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 140, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 141, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 142, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 143, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 144, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 145, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 146, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 147, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 148, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 149, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 150, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 151, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 152, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 153, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 154, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 155, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 156, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 157, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "9"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 158, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "2"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 159, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 160, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "0"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 161, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 162, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "2"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 163, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 164, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "1"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 165, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": " "}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 166, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "h"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 167, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "t"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 168, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "t"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 169, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "p"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 170, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "s"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 171, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": ":"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 172, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "/"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 173, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "/"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 174, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 175, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "x"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 176, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 177, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 178, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "p"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 179, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "l"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 180, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 181, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "."}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 182, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "c"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 183, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "o"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 184, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "m"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 185, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "/"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 186, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "a"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 187, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "?"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 188, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "b"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 189, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "="}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 190, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "c"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 191, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "&"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 192, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "d"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 193, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "="}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 194, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "e"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 195, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "#"}

        event: response.reasoning_summary_text.delta
        data: {"type": "response.reasoning_summary_text.delta", "sequence_number": 196, "item_id": "item_4", "output_index": 0, "summary_index": 0, "delta": "f"}

        event: response.reasoning_summary_text.done
        data: {"type": "response.reasoning_summary_text.done", "sequence_number": 197, "item_id": "item_4", "output_index": 0, "summary_index": 0, "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fR kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}

        event: response.reasoning_summary_part.done
        data: {"type": "response.reasoning_summary_part.done", "sequence_number": 198, "item_id": "item_4", "output_index": 0, "summary_index": 0, "part": {"type": "summary_text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fR kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "sequence_number": 199, "output_index": 0, "item": {"type": "reasoning", "id": "item_4", "status": "completed", "summary": [{"type": "summary_text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fR kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "sequence_number": 200, "output_index": 1, "item": {"type": "message", "id": "item_11", "status": "in_progress", "role": "assistant", "content": []}}

        event: response.content_part.added
        data: {"type": "response.content_part.added", "sequence_number": 201, "item_id": "item_11", "output_index": 1, "content_index": 0, "part": {"type": "output_text", "annotations": [], "text": ""}}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 202, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 203, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "n"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 204, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "n"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 205, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "@"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 206, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 207, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "x"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 208, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 209, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 210, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "p"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 211, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "l"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 212, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 213, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 214, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "c"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 215, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "o"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 216, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 217, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 218, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "+"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 219, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 220, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 221, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "5"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 222, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "5"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 223, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "5"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 224, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 225, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 226, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 227, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 228, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 229, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 230, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "4"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 231, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 232, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 233, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 234, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 235, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 236, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 237, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 238, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 239, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 240, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 241, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 242, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 243, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 244, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 245, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 246, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 247, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 248, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 249, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 250, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 251, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "9"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 252, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "2"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 253, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 254, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 255, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 256, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "2"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 257, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 258, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 259, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 260, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "h"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 261, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "t"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 262, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "t"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 263, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "p"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 264, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "s"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 265, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": ":"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 266, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "/"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 267, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "/"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 268, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 269, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "x"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 270, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 271, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 272, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "p"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 273, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "l"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 274, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 275, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 276, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "c"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 277, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "o"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 278, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 279, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "/"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 280, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 281, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "?"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 282, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "b"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 283, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "="}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 284, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "c"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 285, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "&"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 286, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "d"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 287, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "="}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 288, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 289, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "#"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 290, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "f"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 291, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "T"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 292, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 293, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "k"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 294, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "c"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 295, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 296, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 297, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "p"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 298, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "o"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 299, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 300, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "b"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 301, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "b"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 302, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "o"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 303, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 304, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "n"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 305, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 306, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 307, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "n"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 308, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "n"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 309, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "@"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 310, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 311, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "x"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 312, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 313, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 314, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "p"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 315, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "l"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 316, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 317, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 318, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "c"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 319, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "o"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 320, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 321, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 322, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "+"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 323, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 324, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 325, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "5"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 326, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "5"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 327, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "5"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 328, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 329, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 330, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 331, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 332, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 333, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 334, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "4"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 335, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 336, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 337, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 338, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 339, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 340, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 341, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 342, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 343, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 344, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 345, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 346, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 347, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 348, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 349, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 350, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 351, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 352, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 353, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 354, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 355, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "9"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 356, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "2"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 357, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 358, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "0"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 359, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 360, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "2"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 361, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 362, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "1"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 363, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": " "}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 364, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "h"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 365, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "t"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 366, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "t"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 367, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "p"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 368, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "s"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 369, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": ":"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 370, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "/"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 371, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "/"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 372, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 373, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "x"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 374, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 375, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 376, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "p"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 377, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "l"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 378, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 379, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "."}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 380, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "c"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 381, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "o"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 382, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "m"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 383, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "/"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 384, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "a"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 385, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "?"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 386, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "b"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 387, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "="}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 388, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "c"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 389, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "&"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 390, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "d"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 391, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "="}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 392, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "e"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 393, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "#"}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "sequence_number": 394, "item_id": "item_11", "output_index": 1, "content_index": 0, "delta": "f"}

        event: response.output_text.done
        data: {"type": "response.output_text.done", "sequence_number": 395, "item_id": "item_11", "output_index": 1, "content_index": 0, "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fT kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}

        event: response.content_part.done
        data: {"type": "response.content_part.done", "sequence_number": 396, "item_id": "item_11", "output_index": 1, "content_index": 0, "part": {"type": "output_text", "annotations": [], "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fT kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "sequence_number": 397, "output_index": 1, "item": {"type": "message", "id": "item_11", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations": [], "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fT kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "sequence_number": 398, "output_index": 2, "item": {"type": "function_call", "id": "item_18", "call_id": "note_0", "name": "note", "status": "in_progress", "arguments": ""}}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "sequence_number": 399, "item_id": "item_18", "output_index": 2, "delta": "{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fA kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"}

        event: response.function_call_arguments.done
        data: {"type": "response.function_call_arguments.done", "sequence_number": 400, "item_id": "item_18", "output_index": 2, "arguments": "{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fA kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "sequence_number": 401, "output_index": 2, "item": {"type": "function_call", "id": "item_18", "call_id": "note_0", "name": "note", "status": "completed", "arguments": "{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fA kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"}}

        event: response.completed
        data: {"type": "response.completed", "sequence_number": 402, "response": {"id": "resp_3", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "completed", "output": [{"type": "reasoning", "id": "item_4", "status": "completed", "summary": [{"type": "summary_text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fR kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}, {"type": "message", "id": "item_11", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations": [], "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fT kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}, {"type": "function_call", "id": "item_18", "call_id": "note_0", "name": "note", "status": "completed", "arguments": "{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fA kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"}], "error": null, "incomplete_details": null, "usage": {"input_tokens": 1030, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 768}, "output_tokens": 285, "output_tokens_details": {"reasoning_tokens": 82}, "total_tokens": 1315}, "completed_at": 1799427401}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.09,"first_delta":0.016},"sender":"suite","probe":{"about":"awkward text","claim":{"type":"Scripted","marker":"kcmapoabboen","manner":["deltas are only a few characters long"]},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799427401.024,"conversation":"kcmapoabboen"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#finstructions kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "system", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fdeveloper kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "user", "content": "<email> +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fquestion kcmapoabboen <email> +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "assistant", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fremark kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f", "reasoning_content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f", "tool_calls": [{"id": "note_0", "type": "function", "function": {"name": "note", "arguments": "{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fearlier kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"}}]}, {"role": "tool", "tool_call_id": "note_0", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fresult kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "assistant", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fanswer kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f", "reasoning_content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fafterthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "user", "content": [{"type": "text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#ffirst kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"type": "text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fsecond kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}], "tools": [{"type": "function", "function": {"name": "note", "description": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fThe tool (note) of kcmapoabboen.ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f ", "strict": false, "parameters": {"type": "object", "properties": {"text": {"type": "string"}}}}}], "max_completion_tokens": 100000, "reasoning_effort": "low"}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"R"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"note_0","type":"function","function":{"name":"note","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"4"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"?"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"#"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"A"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"k"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"4"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"?"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"#"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","usage":{"prompt_tokens":1023,"completion_tokens":285,"total_tokens":1308,"completion_tokens_details":{"reasoning_tokens":82},"prompt_tokens_details":{"cache_write_tokens":768}}}]}

        data: {"id":"chatcmpl-6a3451c7f7d2024753901122","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":1023,"completion_tokens":285,"total_tokens":1308,"completion_tokens_details":{"reasoning_tokens":82},"prompt_tokens_details":{"cache_write_tokens":768}}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427401.034,"conversation":"kcmapoabboen"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:40789/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"developer","content":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fdeveloper kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"role":"user","content":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fquestion kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"type":"reasoning","summary":[{"type":"summary_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fremark kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"type":"function_call","call_id":"note_0","name":"note","arguments":"{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fearlier kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"},{"type":"function_call_output","call_id":"note_0","output":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fresult kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"type":"reasoning","summary":[{"type":"summary_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fafterthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fanswer kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]},{"role":"user","content":[{"type":"input_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#ffirst kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"},{"type":"input_text","text":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fsecond kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}],"max_output_tokens":100000,"reasoning":{"effort":"low"},"stream":false,"instructions":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#finstructions kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f","tools":[{"type":"function","name":"note","description":"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fThe tool (note) of kcmapoabboen.ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f","parameters":{"type":"object","properties":{"text":{"type":"string"}}}}]}'
  response:
    body:
      string: '{"id": "resp_19", "object": "response", "created_at": 1799427401, "model": "kimi-k3.1-pro", "status": "completed", "output": [{"type": "reasoning", "id": "item_20", "status": "completed", "summary": [{"type": "summary_text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fR kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}, {"type": "message", "id": "item_21", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations": [], "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fT kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}, {"type": "function_call", "id": "item_22", "call_id": "note_0", "name": "note", "status": "completed", "arguments": "{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fA kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"}], "error": null, "incomplete_details": null, "usage": {"input_tokens": 1030, "input_tokens_details": {"cached_tokens": 768, "cache_write_tokens": 0}, "output_tokens": 285, "output_tokens_details": {"reasoning_tokens": 82}, "total_tokens": 1315}, "completed_at": 1799427401}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.04},"sender":"suite","probe":{"about":"awkward text","claim":{"type":"Scripted","marker":"kcmapoabboen","manner":["deltas are only a few characters long"]},"model":"kimi-k3.1-pro","watched":true,"exact_model":true},"sent_at":1799427401.141,"conversation":"kcmapoabboen"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://upstream/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: '{"model": "vendor/kimi-k3.1-pro", "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#finstructions kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "system", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fdeveloper kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "user", "content": "<email> +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fquestion kcmapoabboen <email> +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "assistant", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fremark kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f", "reasoning_content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f", "tool_calls": [{"id": "note_0", "type": "function", "function": {"name": "note", "arguments": "{\"text\":\"ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fearlier kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f\"}"}}]}, {"role": "tool", "tool_call_id": "note_0", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fresult kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "assistant", "content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fanswer kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f", "reasoning_content": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fafterthought kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"role": "user", "content": [{"type": "text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#ffirst kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}, {"type": "text", "text": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fsecond kcmapoabboen ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f"}]}], "tools": [{"type": "function", "function": {"name": "note", "description": "ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#fThe tool (note) of kcmapoabboen.ann@example.com +1 555 0100 4111 1111 1111 1111 192.0.2.1 https://example.com/a?b=c&d=e#f ", "strict": false, "parameters": {"type": "object", "properties": {"text": {"type": "string"}}}}}], "max_completion_tokens": 100000, "reasoning_effort": "low"}'
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"R"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"reasoning_content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"@"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"+"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"/"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"&"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"="},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"note_0","type":"function","function":{"name":"note","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"4"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"?"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"#"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"A"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"k"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"4"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"p"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"l"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"?"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"&"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"="}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"#"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","usage":{"prompt_tokens":1023,"completion_tokens":285,"total_tokens":1308,"completion_tokens_details":{"reasoning_tokens":82},"prompt_tokens_details":{"cached_tokens":768},"cached_tokens":768}}]}

        data: {"id":"chatcmpl-7c46a93c020157fb957c9981","object":"chat.completion.chunk","created":1799427401,"model":"vendor/kimi-k3.1-pro","choices":[],"usage":{"prompt_tokens":1023,"completion_tokens":285,"total_tokens":1308,"completion_tokens_details":{"reasoning_tokens":82},"prompt_tokens_details":{"cached_tokens":768},"cached_tokens":768}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0,"started":0.0},"sender":"gateway","hop":"back","probe":{},"sent_at":1799427401.157,"conversation":"kcmapoabboen"}'
    status:
      code: 200
      message: ''
...
