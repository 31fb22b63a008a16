version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"completed_at":1798987812,"created_at":1798987812,"id":"resp_y3ai6NH0TttW5QrShZ1vRv6sdvAMhxhk","model":"smol","object":"response","output":[{"id":"rs_cZG7zpyKVjBCEH7MLO2ziQBVJPzs1QQD","summary":[],"type":"reasoning","content":[{"text":"Official Kimi homepage:\nhttps://www.kimikorea","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"id":"msg_jdBdUEbcGY81eC4zqc9Psw8AdbxnqrmG","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":69,"output_tokens":23,"total_tokens":92,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":6.484},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"completed_at":1798987814,"created_at":1798987814,"id":"resp_ALTdFTGPBqSuaJ1MQT7cVj6ZFKWyJl8O","model":"smol","object":"response","output":[{"id":"rs_TSPJBwuY9ULmT9omx6zBPZJOOiOgmrpU","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"id":"msg_fSEcFqd8xClCAD7z6GtGZ5GKiqI7hOTi","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":82,"output_tokens":23,"total_tokens":105,"input_tokens_details":{"cached_tokens":59}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.331},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","other_id":"resp_y3ai6NH0TttW5QrShZ1vRv6sdvAMhxhk"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987814,"created_at":1798987814,"id":"resp_XxPVnNBIFmYatMOG8bgIFMlnETux5EEc","model":"smol","object":"response","output":[{"id":"rs_TFXmko6NKZVdYFCRRpqtX6H05eFvVzWa","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":82,"output_tokens":16,"total_tokens":98,"input_tokens_details":{"cached_tokens":81}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.869},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_ALTdFTGPBqSuaJ1MQT7cVj6ZFKWyJl8O"}}'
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
      string: '{"completed_at":1798987818,"created_at":1798987818,"id":"resp_jbDEwFJh6BHuYCoEYLkA8gcqSZbDrmIW","model":"smol","object":"response","output":[{"id":"rs_GmUpfMnw2m8WeRYqBHvB0HZO1KbyXUxZ","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"id":"msg_6PmJkBpH9bzk1x1DBpATvXKzqMQg0JEN","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":42}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":3.189},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_XxPVnNBIFmYatMOG8bgIFMlnETux5EEc"}}'
    status:
      code: 200
      message: ''
