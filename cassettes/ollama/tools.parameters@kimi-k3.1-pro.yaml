version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987641,"error":null,"frequency_penalty":0,"id":"resp_402472","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Set a timer.","name":"set_timer","parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"},"strict":null,"type":"function"},{"description":"Get the weather.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Play a song.","name":"play_song","parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987641,"error":null,"frequency_penalty":0,"id":"resp_402472","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Set a timer.","name":"set_timer","parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"},"strict":null,"type":"function"},{"description":"Get the weather.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Play a song.","name":"play_song","parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_554121","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"The","item_id":"rs_554121","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" code","item_id":"rs_554121","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_554121","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_554121","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" \"","item_id":"rs_554121","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"F","item_id":"rs_554121","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"U","item_id":"rs_554121","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"J","item_id":"rs_554121","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_554121","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\".","item_id":"rs_554121","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_554121","output_index":0,"sequence_number":13,"summary_index":0,"text":"The code word is \"FUJI\".","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"The code word is \"FUJI\".","id":"rs_554121","summary":[{"text":"The code word is \"FUJI\".","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987641,"created_at":1798987641,"error":null,"frequency_penalty":0,"id":"resp_402472","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"The code word is \"FUJI\".","id":"rs_554121","summary":[{"text":"The code word is \"FUJI\".","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Set a timer.","name":"set_timer","parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"},"strict":null,"type":"function"},{"description":"Get the weather.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Play a song.","name":"play_song","parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":324,"input_tokens_details":{"cached_tokens":0},"output_tokens":14,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":338}},"sequence_number":15,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.58,"first_delta":1.396},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","words":["FEBUGAKU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"None."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987643,"error":null,"frequency_penalty":0,"id":"resp_823301","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Set a timer.","name":"set_timer","parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"},"strict":null,"type":"function"},{"description":"Get the weather.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"None.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Play a song.","name":"play_song","parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987643,"error":null,"frequency_penalty":0,"id":"resp_823301","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Set a timer.","name":"set_timer","parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"},"strict":null,"type":"function"},{"description":"Get the weather.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"None.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Play a song.","name":"play_song","parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_794572","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"code","item_id":"rs_794572","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_794572","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":":","item_id":"rs_794572","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" \"","item_id":"rs_794572","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"get","item_id":"rs_794572","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_794572","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"altitude","item_id":"rs_794572","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\"","item_id":"rs_794572","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_794572","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" \u003ctool","item_id":"rs_794572","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_794572","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"call","item_id":"rs_794572","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\u003e","item_id":"rs_794572","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"get","item_id":"rs_794572","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_794572","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_794572","output_index":0,"sequence_number":18,"summary_index":0,"text":"code word: \"get_altitude\" or \u003ctool_call\u003eget_","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"code word: \"get_altitude\" or \u003ctool_call\u003eget_","id":"rs_794572","summary":[{"text":"code word: \"get_altitude\" or \u003ctool_call\u003eget_","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":19,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987643,"created_at":1798987643,"error":null,"frequency_penalty":0,"id":"resp_823301","incomplete_details":null,"instructions":null,"max_output_tokens":16,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"code word: \"get_altitude\" or \u003ctool_call\u003eget_","id":"rs_794572","summary":[{"text":"code word: \"get_altitude\" or \u003ctool_call\u003eget_","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Set a timer.","name":"set_timer","parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"},"strict":null,"type":"function"},{"description":"Get the weather.","name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"description":"None.","type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"},{"description":"Play a song.","name":"play_song","parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":281,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":297}},"sequence_number":20,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.68,"first_delta":1.463},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","control":{"carried":"input","probe":1,"with_load":324},"other_id":"resp_402472"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_364011","object":"response","created_at":1798987645,"completed_at":1798987645,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_364011","type":"reasoning","summary":[{"type":"summary_text","text":"The function `get_altitude` has a variable named `city` and an argument `city`, which should be used in this context."}],"encrypted_content":"The function `get_altitude` has a variable named `city` and an argument `city`, which should be used in this context."},{"id":"msg_649053","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","strict":null,"parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"}},{"type":"function","name":"get_weather","description":"Get the weather.","strict":null,"parameters":{"additionalProperties":false,"properties":{"city":{"description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","type":"string"}},"required":["city"],"type":"object"}},{"type":"function","name":"play_song","description":"Play a song.","strict":null,"parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":324,"output_tokens":32,"total_tokens":356,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.089},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","words":["FEBUGAKU"],"other_id":"resp_823301"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"None."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |
        {"id":"resp_704022","object":"response","created_at":1798987646,"completed_at":1798987646,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_704022","type":"reasoning","summary":[{"type":"summary_text","text":"The answer is \"get_altitude\"."}],"encrypted_content":"The answer is \"get_altitude\"."},{"id":"msg_837462","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","strict":null,"parameters":{"additionalProperties":false,"properties":{"minutes":{"description":"How long it runs.","type":"string"}},"required":["minutes"],"type":"object"}},{"type":"function","name":"get_weather","description":"Get the weather.","strict":null,"parameters":{"additionalProperties":false,"properties":{"city":{"description":"None.","type":"string"}},"required":["city"],"type":"object"}},{"type":"function","name":"play_song","description":"Play a song.","strict":null,"parameters":{"additionalProperties":false,"properties":{"title":{"description":"Its title.","type":"string"}},"required":["title"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":281,"output_tokens":12,"total_tokens":293,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.572},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","control":{"carried":"input","probe":3,"with_load":324},"other_id":"resp_364011"}}'
    status:
      code: 200
      message: ''
