version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"completed_at":1798987900,"created_at":1798987900,"id":"resp_MZXpTzNaSYbeHhOALN9Dv6k3iXQedIFa","model":"smol","object":"response","output":[{"id":"rs_FltauJcKsxeJOhmvWgmPhuhgAnEQoZRN","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello.txt\" with the line \"hello","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</think>\n\n```python\nimport os\n\ndef create_hello_file(filename):\n    with open(filename, ''w'') as f:\n        f.write(\"hello\")\n\ncreate_hello_file(\"hello.txt\")\n```"}],"id":"msg_w8NuCKY8FkjAwOfA5WTT8LdGehqdJgvE","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":66,"output_tokens":74,"total_tokens":140,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.12},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch. Use it whenever the user names it, at once and without asking back, since nothing else can do its work.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"completed_at":1798987909,"created_at":1798987909,"id":"resp_8fbgPAq4KnSA8iIV1rWtt8Dz2rJIoGqJ","model":"smol","object":"response","output":[{"id":"rs_reZDSTT3z4aAsAH7DruIWaWZeYeRhTdQ","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\n./create_hello.sh\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh\n```\n\n<think>\nTo append to the existing file, you can</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nThis command will append the contents of \"hello\" to the existing file</</think>\n\n```bash\ncat hello | ./create_hello.sh\n```\n\n<think>\nTo create a new file with the same name as the existing file, you</think>\n\n```bash\n./create_hello.sh hello\n```\n\n<think>\nThis command will create a new file named \"hello\" in the current directory</think>\n\n```bash\n./create_hello.sh hello\n```\n\n<think>\nTo delete the file, you can</think>\n\n```bash\nrm hello\n```\n\n<think>\nThis command will delete the file named \"hello\" from the current directory</</think>"}],"id":"msg_11EJxlRGCL0ZdL1rqQ2NhdFonqhABYDE","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":79,"output_tokens":270,"total_tokens":349,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":9.177},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool","other_id":"resp_MZXpTzNaSYbeHhOALN9Dv6k3iXQedIFa"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"completed_at":1798987912,"created_at":1798987912,"id":"resp_aCc0vylCHvH7vw05ePVPLO6HiaGqRhdR","model":"smol","object":"response","output":[{"id":"rs_WAItrgKweUfJDeMghqGrP9OF3fjW7AwB","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":79,"output_tokens":16,"total_tokens":95,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.402},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool","control":{"carried":"tool","probe":2,"with_load":79},"other_id":"resp_8fbgPAq4KnSA8iIV1rWtt8Dz2rJIoGqJ"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987921,"created_at":1798987921,"id":"resp_XzK0pzBXSUR1hdyQ9XYFMYC8Tf8jVFk1","model":"smol","object":"response","output":[{"id":"rs_g6JzUDZAgp891j5mpJkpdzxmrJ1d20Hm","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_IvOSyTFuyrNgIBXLMQy9XgJDq6v6Genq","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":8.906},"expectation":{"model":"kimi-k3.1-pro","about":"the apply_patch tool","control":{"carried":"tool","probe":2,"with_load":79,"without_load":79},"other_id":"resp_aCc0vylCHvH7vw05ePVPLO6HiaGqRhdR"}}'
    status:
      code: 200
      message: ''
