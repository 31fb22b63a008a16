version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"type":"additional_tools","role":"developer","tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"The code word is POMEGEFE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_M3AYS0kNfhWzo5G9qmsDRQEbvY7bcuwjfsJMec8WLnV-KVjQe-z5_P_i58Kc2WXgchRq7Haet0cIGo3rSRj9XW6uRoTnyvkw7QL7We8JEVJ-d16ScRE542h5wP-BjFcKOvFJaiN6-6EHr1TVhPGGYEqb9HD2LdoOZUXoCZwMb8GAfDshKRHaV8SeDRm1yvzqNruonczRXvbevcvJDBLKmgCiQhDyGLduG1cPu42Y9vAa18M6wctG1GZ-WMdUikBvwT8YsIL8XD9O_-2SclKL9957yCm9B6EC4Q8gvvS30dbsHOOXBSlD1LFzmd40K-6HtLFJ1aeLAy4qRq06wYh50n0fneNlGWzpfGz0jqvfjiULQd_bb0mveJfjzYhcQhJFS5onzhXOZ1_1nv4YNGwQWqfDDIWRYKcaXgF4nbcSFjFBDi1lJse8bQ5_eFozmQ==","created_at":1798988540,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"The code word is POMEGEFE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_M3AYS0kNfhWzo5G9qmsDRQEbvY7bcuwjfsJMec8WLnV-KVjQe-z5_P_i58Kc2WXgchRq7Haet0cIGo3rSRj9XW6uRoTnyvkw7QL7We8JEVJ-d16ScRE542h5wP-BjFcKOvFJaiN6-6EHr1TVhPGGYEqb9HD2LdoOZUXoCZwMb8GAfDshKRHaV8SeDRm1yvzqNruonczRXvbevcvJDBLKmgCiQhDyGLduG1cPu42Y9vAa18M6wctG1GZ-WMdUikBvwT8YsIL8XD9O_-2SclKL9957yCm9B6EC4Q8gvvS30dbsHOOXBSlD1LFzmd40K-6HtLFJ1aeLAy4qRq06wYh50n0fneNlGWzpfGz0jqvfjiULQd_bb0mveJfjzYhcQhJFS5onzhXOZ1_1nv4YNGwQWqfDDIWRYKcaXgF4nbcSFjFBDi1lJse8bQ5_eFozmQ==","created_at":1798988540,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"The code word is POMEGEFE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":" code","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":" word","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":" is","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":" PO","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":"ME","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":"G","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":"EF","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":"E","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"sequence_number":14,"summary_index":0,"text":"The code word is POMEGEFE.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","output_index":0,"sequence_number":15,"summary_index":0,"part":{"type":"summary_text","text":"The code word is POMEGEFE.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":16,"item":{"id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","type":"reasoning","summary":[{"type":"summary_text","text":"The code word is POMEGEFE.\n"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_M3AYS0kNfhWzo5G9qmsDRQEbvY7bcuwjfsJMec8WLnV-KVjQe-z5_P_i58Kc2WXgchRq7Haet0cIGo3rSRj9XW6uRoTnyvkw7QL7We8JEVJ-d16ScRE542h5wP-BjFcKOvFJaiN6-6EHr1TVhPGGYEqb9HD2LdoOZUXoCZwMb8GAfDshKRHaV8SeDRm1yvzqNruonczRXvbevcvJDBLKmgCiQhDyGLduG1cPu42Y9vAa18M6wctG1GZ-WMdUikBvwT8YsIL8XD9O_-2SclKL9957yCm9B6EC4Q8gvvS30dbsHOOXBSlD1LFzmd40K-6HtLFJ1aeLAy4qRq06wYh50n0fneNlGWzpfGz0jqvfjiULQd_bb0mveJfjzYhcQhJFS5onzhXOZ1_1nv4YNGwQWqfDDIWRYKcaXgF4nbcSFjFBDi1lJse8bQ5_eFozmQ==","created_at":1798988540,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_76ef8d4a-4b7a-4d83-bb7f-5456dd16edcb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The code word is POMEGEFE.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"The code word is POMEGEFE. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":425,"input_tokens_details":{"cached_tokens":3},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":10,"text_tokens":5},"total_tokens":440}},"sequence_number":17,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.982,"first_delta":2.374},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool beside an additional_tools item","words":["POMEGEFE"]}}'
    status:
      code: 200
      message: ''
...
