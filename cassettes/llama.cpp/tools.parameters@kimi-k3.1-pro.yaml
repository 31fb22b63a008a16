version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_xeG2reygcMExTRfCfVG3ZcZXwpol3Xuk","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_xeG2reygcMExTRfCfVG3ZcZXwpol3Xuk","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" code","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" FE","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"BU","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"GA","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"K","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"U","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU","summary":[],"type":"reasoning","content":[{"text":"The code word is FEBUGAKU.","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_xeG2reygcMExTRfCfVG3ZcZXwpol3Xuk","object":"response","created_at":1798988067,"status":"completed","model":"smol","output":[{"id":"rs_QB7Ap3Jl1tL2HwvWPAyPAe2o91Vof6nU","summary":[],"type":"reasoning","content":[{"text":"The code word is FEBUGAKU.","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":423,"output_tokens":11,"total_tokens":434,"input_tokens_details":{"cached_tokens":125}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":8.083,"first_delta":6.674},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","words":["FEBUGAKU"]}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"completed_at":1798988069,"created_at":1798988069,"id":"resp_GjtpaKD26aTeiM7Bo6mPoFoxkTNxoCY9","model":"smol","object":"response","output":[{"id":"rs_VyMRvI9NRe5xVnGn4nkN4ZHqhDe3TdGC","summary":[],"type":"reasoning","content":[{"text":"The code word is FEBUGAKU.","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":423,"output_tokens":11,"total_tokens":434,"input_tokens_details":{"cached_tokens":422}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.746},"expectation":{"model":"kimi-k3.1-pro","about":"a function''s parameters","words":["FEBUGAKU"],"other_id":"resp_xeG2reygcMExTRfCfVG3ZcZXwpol3Xuk"}}'
    status:
      code: 200
      message: ''
...
