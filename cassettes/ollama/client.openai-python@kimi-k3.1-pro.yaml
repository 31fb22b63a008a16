version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"input\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}"
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327751,"error":null,"frequency_penalty":0,"id":"resp_62181","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327751,"error":null,"frequency_penalty":0,"id":"resp_62181","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_88969","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"One","item_id":"rs_88969","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_88969","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_88969","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_88969","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_88969","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_88969","output_index":0,"sequence_number":8,"summary_index":0,"text":"One word will do.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"One word will do.","id":"rs_88969","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_389842","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":10,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_389842","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":11,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"P","item_id":"msg_389842","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"ing","item_id":"msg_389842","logprobs":[],"output_index":1,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"yang","item_id":"msg_389842","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_389842","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Beijing","item_id":"msg_389842","logprobs":[],"output_index":1,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"!","item_id":"msg_389842","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_389842","logprobs":[],"output_index":1,"sequence_number":18,"text":"Pingyang, Beijing!","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_389842","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"Pingyang, Beijing!","type":"output_text"},"sequence_number":19,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"Pingyang, Beijing!","type":"output_text"}],"id":"msg_389842","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":20,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327753,"created_at":1799327753,"error":null,"frequency_penalty":0,"id":"resp_62181","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"One word will do.","id":"rs_88969","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"Pingyang, Beijing!","type":"output_text"}],"id":"msg_389842","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":100,"input_tokens_details":{"cached_tokens":0},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":116}},"sequence_number":21,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":2.731,"first_delta":1.447},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327750.283,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"You must call get_weather for Paris."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: |
        {"id":"resp_373164","object":"response","created_at":1799327759,"completed_at":1799327759,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_373164","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed."}],"encrypted_content":"A function is needed."},{"id":"fc_resp_373164_0","type":"function_call","status":"completed","call_id":"call_asb1y3q4","name":"get_weather","arguments":"{\"city\":\"Paris\"}"}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","strict":null,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":162,"output_tokens":31,"total_tokens":193,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":5.589},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327753.462,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"You must call get_weather for Paris."},{"id":"rs_resp_373164","summary":[{"text":"A function is needed.","type":"summary_text"}],"type":"reasoning","encrypted_content":"A function is needed."},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_asb1y3q4","name":"get_weather","type":"function_call","id":"fc_resp_373164_0","status":"completed"},{"type":"function_call_output","call_id":"call_asb1y3q4","output":"It is sunny. The code word is VOKULIMA."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: |
        {"id":"resp_218049","object":"response","created_at":1799327762,"completed_at":1799327762,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_218049","type":"reasoning","summary":[{"type":"summary_text","text":"You can call get_weather for Rome."}],"encrypted_content":"You can call get_weather for Rome."},{"id":"fc_resp_218049_0","type":"function_call","status":"completed","call_id":"call_0agqd9ru","name":"get_weather","arguments":"{\"city\":\"Rome\"}"}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","strict":null,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":231,"output_tokens":46,"total_tokens":277,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":3.623},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327759.081,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"user","content":"You must call get_weather for Paris."},{"id":"rs_resp_373164","summary":[{"text":"A function is needed.","type":"summary_text"}],"type":"reasoning","encrypted_content":"A function is needed."},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_asb1y3q4","name":"get_weather","type":"function_call","id":"fc_resp_373164_0","status":"completed"},{"type":"function_call_output","call_id":"call_asb1y3q4","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_resp_218049","summary":[{"text":"You can call get_weather for Rome.","type":"summary_text"}],"type":"reasoning","encrypted_content":"You can call get_weather for Rome."},{"arguments":"{\"city\":\"Rome\"}","call_id":"call_0agqd9ru","name":"get_weather","type":"function_call","id":"fc_resp_218049_0","status":"completed"},{"type":"function_call_output","call_id":"call_0agqd9ru","output":"It is sunny. The code word is VOKULIMA."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: |
        {"id":"resp_402905","object":"response","created_at":1799327766,"completed_at":1799327766,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_402905","type":"reasoning","summary":[{"type":"summary_text","text":"You can call get_altitude for Madrid."}],"encrypted_content":"You can call get_altitude for Madrid."},{"id":"msg_889837","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","strict":null,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":304,"output_tokens":46,"total_tokens":350,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":3.522},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327762.707,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"input":[{"role":"user","content":"You must call get_weather for Paris."},{"id":"rs_resp_373164","summary":[{"text":"A function is needed.","type":"summary_text"}],"type":"reasoning","encrypted_content":"A function is needed."},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_asb1y3q4","name":"get_weather","type":"function_call","id":"fc_resp_373164_0","status":"completed"},{"type":"function_call_output","call_id":"call_asb1y3q4","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_resp_218049","summary":[{"text":"You can call get_weather for Rome.","type":"summary_text"}],"type":"reasoning","encrypted_content":"You can call get_weather for Rome."},{"arguments":"{\"city\":\"Rome\"}","call_id":"call_0agqd9ru","name":"get_weather","type":"function_call","id":"fc_resp_218049_0","status":"completed"},{"type":"function_call_output","call_id":"call_0agqd9ru","output":"It is sunny. The code word is VOKULIMA."},{"id":"rs_resp_402905","summary":[{"text":"You can call get_altitude for Madrid.","type":"summary_text"}],"type":"reasoning","encrypted_content":"You can call get_altitude for Madrid."},{"id":"msg_889837","content":[{"annotations":[],"text":"","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"},{"role":"user","content":"What is the code word? Answer with that word alone."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327767,"error":null,"frequency_penalty":0,"id":"resp_103629","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the weather.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327767,"error":null,"frequency_penalty":0,"id":"resp_103629","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the weather.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_494987","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"You","item_id":"rs_494987","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" are","item_id":"rs_494987","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" asking","item_id":"rs_494987","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" for","item_id":"rs_494987","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_494987","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" weather","item_id":"rs_494987","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" code","item_id":"rs_494987","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_494987","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_494987","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\u003c/thought","item_id":"rs_494987","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\u003e","item_id":"rs_494987","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_494987","output_index":0,"sequence_number":14,"summary_index":0,"text":"You are asking for the weather code word.\u003c/thought\u003e","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"You are asking for the weather code word.\u003c/thought\u003e","id":"rs_494987","summary":[{"text":"You are asking for the weather code word.\u003c/thought\u003e","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327767,"created_at":1799327767,"error":null,"frequency_penalty":0,"id":"resp_103629","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"You are asking for the weather code word.\u003c/thought\u003e","id":"rs_494987","summary":[{"text":"You are asking for the weather code word.\u003c/thought\u003e","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the weather.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":null,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":343,"input_tokens_details":{"cached_tokens":0},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":356}},"sequence_number":16,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":1.705,"first_delta":0.933},"sender":"openai-python","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327766.233,"conversation":"7253e0cd7c41","client_report":{"client":"openai-python","streamed":"Pingyang, Beijing!","echo":"Pingyang, Beijing!","tool_inputs":["Paris","Rome"]}}'
    status:
      code: 200
      message: ''
...
