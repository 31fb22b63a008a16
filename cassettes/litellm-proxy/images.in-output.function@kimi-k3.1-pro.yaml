version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_YbC-OvxwPH0mJnGHVDce4RMIm1fUILmUIjUCXuE7G5Dd1W04g2px5_vixMpXtNgYU39kOHnshPGUzYBEew7OiUiRLlz-35eMqWRvR_ivAdHuLP1Aysg5wC9GdJthSucgWWov2o00n22TCkZ9O8c_LYDl5HOs3TdJ8p3FvuClznTUrISTFnfAekgFWc6jMoTjHvO5mhBZmJA3zq-J1wbL_xmL2R86bYSPD7QMIdcWEwBO06JZ91DYCRrsxakwTu0PSt1GCYrSaXX1w9Xy9-uaf_otnNTwts02Qtqer9zK5bwG8Jx-h3pfPmPwkPPpG2CuDQxivj6PZCDwTua9DpktT8TzwQTGNNvGSwKZX77ra8Eac0LUuPBliGOzUuGDz01WP0vu0t3GzPv26xKCzCTHM8FJyeTlYqicEpkglIsf","created_at":1799404476,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_7d36765777c1765532d17fc0","summary":[{"text":"I see green, black, red. Musing kimi sim answer and answer then what best best it answer user think best let how me about let me best it to about check then the check best it about to what answer to then to and best think","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_4496bb62eec29b564bb78a1c","content":[{"annotations":[],"text":"I see green, black, red.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Look something up in the user''s notes.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":168,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":72,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":49,"text_tokens":null},"total_tokens":240,"cost":null},"user":null,"store":false,"completed_at":1799404476,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.102},"sender":"suite","probe":{"about":"an image in the output of a function call","claim":{"type":"HiddenWords","words":["green","black","red"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404476.586,"conversation":"kcmcpjakdgji"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"function_call","call_id":"call_1","name":"look_up","arguments":"{\"topic\": \"notes\"}"},{"type":"function_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENElEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOSiZur2ro6AgAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAyAQAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEgIABCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAAhCAEAAgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAEEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAEIAMIQAIQgAwgABlAABKAAGQAAcgAApAABCADCEAGEIAEIAAZQAAygAAkAAHIAAKQAQQgAQhABhCADCAACUAAMoAAZAABSAACkAUgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkBAAIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAPf0AhsKanKUGh4EAAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Nnq-zKQxag2LHEJLrmkVASxFQLK9Gb3Bp7BhQFXo0yBtZKuY0qme8S3dkvWIU11UK2mPhXgxnHrjU66r5sZGdje5hoqg2FS5Jp1oxpxUbfmjASu47kzEJEb9qw0YuouSTLdYc1J5PIWzpMQvKpZDFIXrnoASaamyEoNic9Mu1izTB3kt8tIQCDxBSatTc8fexHLIU-V5o2C2CxVG3QFQCD3HVvAG20qhxlSxETISbq59B12IQTszfLllaZ0Jzb7zf2sv1GdrUE6yEpbyQYr-KEjsRfH14OBAosKu8vXA6qZgzAKJY3bR5dWHd6UGxqvbBjWvuMcvp5OQWw5tYnd8xTSb7ylkVevplJYDTvbhYyoaFek6vY1vPIwcg7XfXiKDHgRlszHpPXcCwGD_4Q9LKTo0mDR1ZTRX_C3tWamO","created_at":1799404476,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_Nnq-zKQxag2LHEJLrmkVASxFQLK9Gb3Bp7BhQFXo0yBtZKuY0qme8S3dkvWIU11UK2mPhXgxnHrjU66r5sZGdje5hoqg2FS5Jp1oxpxUbfmjASu47kzEJEb9qw0YuouSTLdYc1J5PIWzpMQvKpZDFIXrnoASaamyEoNic9Mu1izTB3kt8tIQCDxBSatTc8fexHLIU-V5o2C2CxVG3QFQCD3HVvAG20qhxlSxETISbq59B12IQTszfLllaZ0Jzb7zf2sv1GdrUE6yEpbyQYr-KEjsRfH14OBAosKu8vXA6qZgzAKJY3bR5dWHd6UGxqvbBjWvuMcvp5OQWw5tYnd8xTSb7ylkVevplJYDTvbhYyoaFek6vY1vPIwcg7XfXiKDHgRlszHpPXcCwGD_4Q9LKTo0mDR1ZTRX_C3tWamO","created_at":1799404476,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_e7c4f69532a348fc25192f6b","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" green","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":",","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" black","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":",","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" red","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":32,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"text":"I see green, black, red. Musing kimi sim best how best answer to and answer user me what how how let about and about think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":33,"item_id":"rs_e7c4f69532a348fc25192f6b","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see green, black, red. Musing kimi sim best how best answer to and answer user me what how how let about and about think"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":34,"item":{"type":"reasoning","id":"rs_e7c4f69532a348fc25192f6b","status":"completed","summary":[{"type":"summary_text","text":"I see green, black, red. Musing kimi sim best how best answer to and answer user me what how how let about and about think"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_12429cd2f86d67b6f3fd83cd","status":"in_progress","role":"assistant","content":[]},"sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":"I","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":" see","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":" green","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":",","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":" black","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":",","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":" red","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"delta":".","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"text":"I see green, black, red.","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_12429cd2f86d67b6f3fd83cd","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I see green, black, red.","annotations":[]},"sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":47,"item":{"type":"message","id":"msg_12429cd2f86d67b6f3fd83cd","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I see green, black, red.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_Nnq-zKQxag2LHEJLrmkVASxFQLK9Gb3Bp7BhQFXo0yBtZKuY0qme8S3dkvWIU11UK2mPhXgxnHrjU66r5sZGdje5hoqg2FS5Jp1oxpxUbfmjASu47kzEJEb9qw0YuouSTLdYc1J5PIWzpMQvKpZDFIXrnoASaamyEoNic9Mu1izTB3kt8tIQCDxBSatTc8fexHLIU-V5o2C2CxVG3QFQCD3HVvAG20qhxlSxETISbq59B12IQTszfLllaZ0Jzb7zf2sv1GdrUE6yEpbyQYr-KEjsRfH14OBAosKu8vXA6qZgzAKJY3bR5dWHd6UGxqvbBjWvuMcvp5OQWw5tYnd8xTSb7ylkVevplJYDTvbhYyoaFek6vY1vPIwcg7XfXiKDHgRlszHpPXcCwGD_4Q9LKTo0mDR1ZTRX_C3tWamO","created_at":1799404476,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_e7c4f69532a348fc25192f6b","summary":[{"text":"I see green, black, red. Musing kimi sim best how best answer to and answer user me what how how let about and about think","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_12429cd2f86d67b6f3fd83cd","content":[{"annotations":[],"text":"I see green, black, red.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"type":"function","description":"Look something up in the user's notes."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":168,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":51,"output_tokens_details":{"reasoning_tokens":28},"total_tokens":219},"store":false,"completed_at":1799404476,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.241,"first_delta":0.123},"sender":"suite","probe":{"about":"an image in the output of a function call","claim":{"type":"HiddenWords","words":["green","black","red"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404476.705,"conversation":"kcmcpjakdgji"}'
    status:
      code: 200
      message: ''
...
