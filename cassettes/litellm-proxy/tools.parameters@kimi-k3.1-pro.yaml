version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_8tXxiYeoKrE1EqCfdC0ECQJopo5Ovu2vxHgQJlhNWHVWOSUmbt73ngSoF3bekedVr7gxMC5qyrW8ozm2nno7vHMksJj-Wc2KZzWu7-kcouv9VM1K9x7m_JvMgqdPOnoKk9xcRU_Jm9biy846vGQi7MMuVn4I1mX31mljz9-PUPsbb9stSiVoDEfexIuV5-LYUO1549BCK6M--7BLUws7ibnTC7M68jhdY9n1RXssfw_HZW3sPcksT95WcqHxo5Faxy7zKDIaSG_UQJ62cJSrmBiHrNvCyqVRecT7LmTwocewcRnggE2FdS5-6vUoM7CVL6b9dWqmo5HYlLXy3rn6xbAO3c24x7OD38BvJqhcgxz4e3VpJyS321Op15W9NDWFUqppMSEWocULaaHNg0nf1tCZfy0h8W5z8tRGtSDE","created_at":1799404494,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the weather."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_8tXxiYeoKrE1EqCfdC0ECQJopo5Ovu2vxHgQJlhNWHVWOSUmbt73ngSoF3bekedVr7gxMC5qyrW8ozm2nno7vHMksJj-Wc2KZzWu7-kcouv9VM1K9x7m_JvMgqdPOnoKk9xcRU_Jm9biy846vGQi7MMuVn4I1mX31mljz9-PUPsbb9stSiVoDEfexIuV5-LYUO1549BCK6M--7BLUws7ibnTC7M68jhdY9n1RXssfw_HZW3sPcksT95WcqHxo5Faxy7zKDIaSG_UQJ62cJSrmBiHrNvCyqVRecT7LmTwocewcRnggE2FdS5-6vUoM7CVL6b9dWqmo5HYlLXy3rn6xbAO3c24x7OD38BvJqhcgxz4e3VpJyS321Op15W9NDWFUqppMSEWocULaaHNg0nf1tCZfy0h8W5z8tRGtSDE","created_at":1799404494,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the weather."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_2c817387cfe13a51cadf796d","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" FEBUGAKU","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":37,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"text":"I see the code word FEBUGAKU. Musing kimi sim well best user me let about to it the to think then well and to to let think the how the about wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":38,"item_id":"rs_2c817387cfe13a51cadf796d","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word FEBUGAKU. Musing kimi sim well best user me let about to it the to think then well and to to let think the how the about wants"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":39,"item":{"type":"reasoning","id":"rs_2c817387cfe13a51cadf796d","status":"completed","summary":[{"type":"summary_text","text":"I see the code word FEBUGAKU. Musing kimi sim well best user me let about to it the to think then well and to to let think the how the about wants"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_5446a2c41f7a7afae4f274ea","status":"in_progress","role":"assistant","content":[]},"sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"delta":"*","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"delta":"*","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"delta":"FEBUGAKU","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"delta":"*","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"delta":"*","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"text":"**FEBUGAKU**","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_5446a2c41f7a7afae4f274ea","output_index":1,"content_index":0,"part":{"type":"output_text","text":"**FEBUGAKU**","annotations":[]},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":49,"item":{"type":"message","id":"msg_5446a2c41f7a7afae4f274ea","status":"completed","role":"assistant","content":[{"type":"output_text","text":"**FEBUGAKU**","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_8tXxiYeoKrE1EqCfdC0ECQJopo5Ovu2vxHgQJlhNWHVWOSUmbt73ngSoF3bekedVr7gxMC5qyrW8ozm2nno7vHMksJj-Wc2KZzWu7-kcouv9VM1K9x7m_JvMgqdPOnoKk9xcRU_Jm9biy846vGQi7MMuVn4I1mX31mljz9-PUPsbb9stSiVoDEfexIuV5-LYUO1549BCK6M--7BLUws7ibnTC7M68jhdY9n1RXssfw_HZW3sPcksT95WcqHxo5Faxy7zKDIaSG_UQJ62cJSrmBiHrNvCyqVRecT7LmTwocewcRnggE2FdS5-6vUoM7CVL6b9dWqmo5HYlLXy3rn6xbAO3c24x7OD38BvJqhcgxz4e3VpJyS321Op15W9NDWFUqppMSEWocULaaHNg0nf1tCZfy0h8W5z8tRGtSDE","created_at":1799404494,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_2c817387cfe13a51cadf796d","summary":[{"text":"I see the code word FEBUGAKU. Musing kimi sim well best user me let about to it the to think then well and to to let think the how the about wants","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_5446a2c41f7a7afae4f274ea","content":[{"annotations":[],"text":"**FEBUGAKU**","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"type":"function","description":"Set a timer."},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the weather."},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"type":"function","description":"Play a song."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":188,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":51,"output_tokens_details":{"reasoning_tokens":33},"total_tokens":239},"store":false,"completed_at":1799404494,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":50,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.52,"first_delta":0.323},"sender":"suite","probe":{"about":"a function''s parameters","claim":{"type":"HiddenWords","words":["FEBUGAKU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404493.897,"conversation":"kcmjokajclfi"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"set_timer","description":"Set a timer.","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false}},{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false}},{"type":"function","name":"play_song","description":"Play a song.","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_6rwyP98g4LbrPhfmcNSHHNuOdcPigyMnLKxIjRSlmqyiTqROKQU28kQog2qJjm_lgPGyXQsQ7MLPSuZtkElW8aKpDmwk1TK56g2I9LoMQUMi8Z86ui6QhNBxbC80FmzL9FYxpcBPVWfkNnu4UC6Ago2KA8KxiUCn0LPjgpt_w_LSyV4jU6DWhv0B8xBoHkuJKLdCeVuZ5T2YWtW7fU5Wz3G-xRrQ-CcDlJgs8NgqogAvRx3xNdfEwlHUjAxDBhem4fO410y5gsnNpiIyHFbof5tNwMZOUVBhDSAFaGvJYujNLa2Zsh-Tc8XE6U80KQJV0YQyHHPXXxh8A-18YuQUBBqMdJMKjHkY7EPvH7Egq_-d_Z2G-m9fyjjxXnSDWVIUaiHH-acgvZb3HbFMSH9Kw5iE-Et88xf3Uv_co4Ph","created_at":1799404494,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_d14e86f832199295ca0273d3","summary":[{"text":"I see the code word FEBUGAKU. Musing kimi sim best best best let the the check me let let well me then answer it what how user the how and and let and and best think best answer about to and answer","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_551e7652611ed0d89af2ed20","content":[{"annotations":[],"text":"FEBUGAKU","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"set_timer","parameters":{"type":"object","properties":{"minutes":{"type":"string","description":"How long it runs."}},"required":["minutes"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Set a timer.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The code word is FEBUGAKU. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."}},"required":["city"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather.","output_schema":null},{"name":"play_song","parameters":{"type":"object","properties":{"title":{"type":"string","description":"Its title."}},"required":["title"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Play a song.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":188,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":59,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":43,"text_tokens":null},"total_tokens":247,"cost":null},"user":null,"store":false,"completed_at":1799404494,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.291},"sender":"suite","probe":{"about":"a function''s parameters","claim":{"type":"HiddenWords","words":["FEBUGAKU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404494.464,"conversation":"kcmjokajclfi"}'
    status:
      code: 200
      message: ''
...
