version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: '{"completed_at":1798987895,"created_at":1798987895,"id":"resp_RhuxhFI3Rs4ipLhBncpkM71UhN0VwomL","model":"smol","object":"response","output":[{"id":"rs_Lkaz3lcR9em4j4Nvzl9lk45lCNZK40Nc","summary":[],"type":"reasoning","content":[{"text":"To create a file named hello.txt with the line hello in it,","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```ruby\nrequire ''fileutils''\n\n# Create the file\nFileUtils.mkdir_p ''hello''\n\n# Apply the patch\napply_patch ''hello'', ''hello.txt''\n```\n\nThis will create the file hello.txt and append the line hello to it."}],"id":"msg_YuvnDWD0ORW4aVSUBKyWqZ95xdfirgU0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":66,"output_tokens":84,"total_tokens":150,"input_tokens_details":{"cached_tokens":43}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":52.557},"expectation":{"model":"kimi-k3.1-pro","about":"a custom tool in a namespace"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch. Use it whenever the user names it, at once and without asking back, since nothing else can do its work.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: '{"completed_at":1798987897,"created_at":1798987897,"id":"resp_sibmTM4ZOHNw0XgzAeC3KEpwjsoCXO6a","model":"smol","object":"response","output":[{"id":"rs_8gKoVIGlOHr2NeoK5V4Ozava1TflihIv","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n```bash\n./create_hello.sh\n```\n\nThis command will create a new file named \"hello\" in the current directory, and it will also create a new directory named \"hello\" if it doesn''t exist."}],"id":"msg_oA31cypFJz1wEBAXaqsGUp1WSDfotbMd","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":79,"output_tokens":68,"total_tokens":147,"input_tokens_details":{"cached_tokens":43}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.799},"expectation":{"model":"kimi-k3.1-pro","about":"a custom tool in a namespace","other_id":"resp_RhuxhFI3Rs4ipLhBncpkM71UhN0VwomL"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Call apply_patch to create hello.txt with the line hello. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"namespace","name":"errands","description":"Tools for everyday errands.","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}]}'
  response:
    body:
      string: '{"completed_at":1798987898,"created_at":1798987898,"id":"resp_3SABcLjTkX7LcsnQ3qtqV7XAHd0u5sBy","model":"smol","object":"response","output":[{"id":"rs_4BmEFiJGxn1400pngDrSUQGg1krxJxCn","summary":[],"type":"reasoning","content":[{"text":"To create a file named \"hello\" in the current directory, you can","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":79,"output_tokens":16,"total_tokens":95,"input_tokens_details":{"cached_tokens":78}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.897},"expectation":{"model":"kimi-k3.1-pro","about":"a custom tool in a namespace","control":{"carried":"tool","probe":2,"with_load":79},"other_id":"resp_sibmTM4ZOHNw0XgzAeC3KEpwjsoCXO6a"}}'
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
      string: '{"completed_at":1798987901,"created_at":1798987901,"id":"resp_bcGiEIFqPXNkUVIEEyiwmDLajs68CxtV","model":"smol","object":"response","output":[{"id":"rs_2xkZLAMLT8NVjBydTpkxiLZswkGISnYL","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_Bkpgw1SaAEoP13D7yLUPQVXRW1LxERh6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.305},"expectation":{"model":"kimi-k3.1-pro","about":"a custom tool in a namespace","control":{"carried":"tool","probe":2,"with_load":79,"without_load":79},"other_id":"resp_3SABcLjTkX7LcsnQ3qtqV7XAHd0u5sBy"}}'
    status:
      code: 200
      message: ''
