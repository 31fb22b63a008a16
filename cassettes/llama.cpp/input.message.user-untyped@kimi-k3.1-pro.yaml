version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"The code word is KATUZAZU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_KmAw4j2ChX1beEMOveo6qFWlldR7pzjQ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_KmAw4j2ChX1beEMOveo6qFWlldR7pzjQ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"K","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"AT","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"U","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Z","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Z","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"U","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq","summary":[],"type":"reasoning","content":[{"text":"KATUZAZU.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_KmAw4j2ChX1beEMOveo6qFWlldR7pzjQ","object":"response","created_at":1798987994,"status":"completed","model":"smol","output":[{"id":"rs_KdsnsLhJengbdcfeid5L5JEgU8oTMEJq","summary":[],"type":"reasoning","content":[{"text":"KATUZAZU.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":116,"output_tokens":9,"total_tokens":125,"input_tokens_details":{"cached_tokens":46}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.319,"first_delta":1.123},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-untyped","words":["KATUZAZU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"The code word is KATUZAZU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"completed_at":1798987995,"created_at":1798987995,"id":"resp_dxa2Vj8Gm4bMTWXruZc3ZHFZWBMdKV9w","model":"smol","object":"response","output":[{"id":"rs_mcGG7UJsVaW6AL0kQai9QmQ1ZS3ZP2dd","summary":[],"type":"reasoning","content":[{"text":"KATUZAZU.","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":116,"output_tokens":9,"total_tokens":125,"input_tokens_details":{"cached_tokens":115}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.891},"expectation":{"model":"kimi-k3.1-pro","about":"a message of the form user-untyped","words":["KATUZAZU"],"other_id":"resp_KmAw4j2ChX1beEMOveo6qFWlldR7pzjQ"}}'
    status:
      code: 200
      message: ''
...
