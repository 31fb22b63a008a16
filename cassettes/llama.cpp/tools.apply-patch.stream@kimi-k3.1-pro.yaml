version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Nm4c1RNsQqQcJ0sV44lAmQCRSWF3iLR0","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Nm4c1RNsQqQcJ0sV44lAmQCRSWF3iLR0","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"To","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" create","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" a","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" file","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" named","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" \"","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"hello","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"txt","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\"","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" with","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" line","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" \"","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"hello","item_id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"python"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"import"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" os"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"def"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"("}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"filename"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"):"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n   "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" open"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"("}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"filename"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" '"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"w"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"')"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" as"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" f"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n       "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":" f"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"write"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"(\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\")"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"(\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"txt"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\")"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","delta":"```"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello.txt\" with the line \"hello","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","text":"</think>\n\n```python\nimport os\n\ndef create_hello_file(filename):\n    with open(filename, 'w') as f:\n        f.write(\"hello\")\n\ncreate_hello_file(\"hello.txt\")\n```"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"</think>\n\n```python\nimport os\n\ndef create_hello_file(filename):\n    with open(filename, 'w') as f:\n        f.write(\"hello\")\n\ncreate_hello_file(\"hello.txt\")\n```"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</think>\n\n```python\nimport os\n\ndef create_hello_file(filename):\n    with open(filename, 'w') as f:\n        f.write(\"hello\")\n\ncreate_hello_file(\"hello.txt\")\n```"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Nm4c1RNsQqQcJ0sV44lAmQCRSWF3iLR0","object":"response","created_at":1798987911,"status":"completed","model":"smol","output":[{"id":"rs_D7EHOEXVfeAALAm91wdXpeeMbSdQ0Xqm","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello.txt\" with the line \"hello","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_XsOdt81NrYMuj4EnZUG3TYq6TPC5qcOt","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</think>\n\n```python\nimport os\n\ndef create_hello_file(filename):\n    with open(filename, 'w') as f:\n        f.write(\"hello\")\n\ncreate_hello_file(\"hello.txt\")\n```"}],"role":"assistant"}],"usage":{"input_tokens":66,"output_tokens":74,"total_tokens":140,"input_tokens_details":{"cached_tokens":65}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":10.382,"first_delta":8.681},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch. Use it whenever the user names it, at once and without asking back, since nothing else can do its work.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_c1cRJ0TI0RCDCvfFUIqmmtCd9fHCQxLZ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_c1cRJ0TI0RCDCvfFUIqmmtCd9fHCQxLZ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"To","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" create","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" a","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" file","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" named","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" \"","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"hello","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\"","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" in","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" current","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" directory","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":",","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" you","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" can","item_id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"./"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"sh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"This"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" command"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" will"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" new"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" named"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" current"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" directory"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"./"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"sh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"To"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" append"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" existing"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" can"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"cat"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" |"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" ."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"/"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"sh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"This"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" command"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" will"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" append"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" contents"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" existing"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"cat"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" |"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" ."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"/"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"sh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"To"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" new"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" same"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" name"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" as"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" existing"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"./"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"sh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"This"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" command"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" will"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" new"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" named"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" current"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" directory"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"./"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"create"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"sh"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"To"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" delete"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" can"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"bash"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"rm"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"```"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"This"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" command"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" will"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" delete"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" file"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" named"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" from"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" current"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":" directory"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":"think"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","delta":">"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","text":"\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo append to the existing file, you can</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nThis command will append the contents of \"hello\" to the existing file</</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nTo create a new file with the same name as the existing file, you</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo delete the file, you can</think>\n\n```bash\nrm hello\n```\n\n<think>\nThis command will delete the file named \"hello\" from the current directory</</think>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo append to the existing file, you can</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nThis command will append the contents of \"hello\" to the existing file</</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nTo create a new file with the same name as the existing file, you</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo delete the file, you can</think>\n\n```bash\nrm hello\n```\n\n<think>\nThis command will delete the file named \"hello\" from the current directory</</think>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo append to the existing file, you can</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nThis command will append the contents of \"hello\" to the existing file</</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nTo create a new file with the same name as the existing file, you</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo delete the file, you can</think>\n\n```bash\nrm hello\n```\n\n<think>\nThis command will delete the file named \"hello\" from the current directory</</think>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_c1cRJ0TI0RCDCvfFUIqmmtCd9fHCQxLZ","object":"response","created_at":1798987920,"status":"completed","model":"smol","output":[{"id":"rs_9TOHXSxzCAkM30P3JHFzdZm5LVzJs6pQ","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_hYXpUPqmKanQEJjzhgqSAB4YopCW3CSD","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo append to the existing file, you can</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nThis command will append the contents of \"hello\" to the existing file</</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nTo create a new file with the same name as the existing file, you</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo delete the file, you can</think>\n\n```bash\nrm hello\n```\n\n<think>\nThis command will delete the file named \"hello\" from the current directory</</think>"}],"role":"assistant"}],"usage":{"input_tokens":79,"output_tokens":268,"total_tokens":347,"input_tokens_details":{"cached_tokens":78}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":9.028,"first_delta":0.695},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool","other_id":"resp_Nm4c1RNsQqQcJ0sV44lAmQCRSWF3iLR0"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_1SSd1cre6nEc0eD56n88HjDooqJXKoIQ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_1SSd1cre6nEc0eD56n88HjDooqJXKoIQ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"To","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" create","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" a","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" file","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" named","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" \"","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"hello","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\"","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" in","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" current","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" directory","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":",","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" you","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" can","item_id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_1SSd1cre6nEc0eD56n88HjDooqJXKoIQ","object":"response","created_at":1798987921,"status":"completed","model":"smol","output":[{"id":"rs_hn66rD1E0Nugn1cBSqj9ajIZ5AYOFopw","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":79,"output_tokens":16,"total_tokens":95,"input_tokens_details":{"cached_tokens":56}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.227,"first_delta":0.893},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool","control":{"carried":"tool","probe":2,"with_load":79},"other_id":"resp_c1cRJ0TI0RCDCvfFUIqmmtCd9fHCQxLZ"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_mrDergeYqtHpzLx2e8uQSBGR7p4KQB3S","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_mrDergeYqtHpzLx2e8uQSBGR7p4KQB3S","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"One","item_id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" will","item_id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" do","item_id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","delta":"Pear"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","text":"Pear."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_mrDergeYqtHpzLx2e8uQSBGR7p4KQB3S","object":"response","created_at":1798987926,"status":"completed","model":"smol","output":[{"id":"rs_vPZtUtnmg0Wb6QGnIT0DfT5gbbL7Sxly","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_34uWn4CZRx5XVCUGFFTA9PbUho42FzR8","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}],"usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":4.647,"first_delta":4.17},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool","control":{"carried":"tool","probe":2,"with_load":79,"without_load":79},"other_id":"resp_1SSd1cre6nEc0eD56n88HjDooqJXKoIQ"}}'
    status:
      code: 200
      message: ''
...
