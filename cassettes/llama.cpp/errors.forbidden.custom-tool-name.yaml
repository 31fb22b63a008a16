version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"run_shell","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"completed_at":1798987951,"created_at":1798987951,"id":"resp_rMiyvBiQv78HQQAkRm7F8tnAIY3x2NUD","model":"smol","object":"response","output":[{"id":"rs_aVv6xZcMRjrCLtF6qgEXhKchj43BrYxa","summary":[],"type":"reasoning","content":[{"text":"A fruit is a type of edible plant part.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear"}],"id":"msg_xrRQFCOXbbYem8ojNckTUXQ9kThrQymX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":57,"output_tokens":16,"total_tokens":73,"input_tokens_details":{"cached_tokens":56}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.085},"expectation":{"model":"kimi-k3.1-pro"}}'
    status:
      code: 200
      message: ''
