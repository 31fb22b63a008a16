version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"input\":[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}]}],\"store\":false,\"tools\":[{\"type\":\"function\",\"name\":\"get_weather\",\"description\":\"Get the weather.\",\"parameters\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"additionalProperties\":false},\"strict\":false}],\"tool_choice\":\"auto\",\"stream\":true}"
  response:
    body:
      string: "event: response.created\ndata: {\"response\":{\"background\":false,\"completed_at\":null,\"created_at\":1799327774,\"error\":null,\"frequency_penalty\":0,\"id\":\"resp_81905\",\"incomplete_details\":null,\"instructions\":null,\"max_output_tokens\":null,\"max_tool_calls\":null,\"metadata\":{},\"model\":\"smol\",\"object\":\"response\",\"output\":[],\"parallel_tool_calls\":true,\"presence_penalty\":0,\"previous_response_id\":null,\"prompt_cache_key\":null,\"reasoning\":null,\"safety_identifier\":null,\"service_tier\":\"default\",\"status\":\"in_progress\",\"store\":false,\"temperature\":1,\"text\":{\"format\":{\"type\":\"text\"}},\"tool_choice\":\"auto\",\"tools\":[{\"description\":\"Get the weather.\",\"name\":\"get_weather\",\"parameters\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"additionalProperties\":false,\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"}],\"top_logprobs\":0,\"top_p\":1,\"truncation\":\"disabled\",\"usage\":null},\"sequence_number\":0,\"type\":\"response.created\"}\n\nevent: response.in_progress\ndata: {\"response\":{\"background\":false,\"completed_at\":null,\"created_at\":1799327774,\"error\":null,\"frequency_penalty\":0,\"id\":\"resp_81905\",\"incomplete_details\":null,\"instructions\":null,\"max_output_tokens\":null,\"max_tool_calls\":null,\"metadata\":{},\"model\":\"smol\",\"object\":\"response\",\"output\":[],\"parallel_tool_calls\":true,\"presence_penalty\":0,\"previous_response_id\":null,\"prompt_cache_key\":null,\"reasoning\":null,\"safety_identifier\":null,\"service_tier\":\"default\",\"status\":\"in_progress\",\"store\":false,\"temperature\":1,\"text\":{\"format\":{\"type\":\"text\"}},\"tool_choice\":\"auto\",\"tools\":[{\"description\":\"Get the weather.\",\"name\":\"get_weather\",\"parameters\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"additionalProperties\":false,\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"}],\"top_logprobs\":0,\"top_p\":1,\"truncation\":\"disabled\",\"usage\":null},\"sequence_number\":1,\"type\":\"response.in_progress\"}\n\nevent: response.output_item.added\ndata: {\"item\":{\"id\":\"rs_451715\",\"summary\":[],\"type\":\"reasoning\"},\"output_index\":0,\"sequence_number\":2,\"type\":\"response.output_item.added\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"It\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":3,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"'s\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":4,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" saying\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":5,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" \\\"\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":6,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"hello\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":7,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"\\\"\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":8,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" to\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":9,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" me\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":10,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\",\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":11,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" but\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":12,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" also\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":13,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" a\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":14,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\" \\\"\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":15,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"good\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":16,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"bye\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":17,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"\\\"\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":18,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"／\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":19,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"\U0001F1E8\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":20,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"\U0001F1F3\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":21,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\".\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":22,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"\\u003c/thought\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":23,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.delta\ndata: {\"delta\":\"\\u003e\",\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":24,\"summary_index\":0,\"type\":\"response.reasoning_summary_text.delta\"}\n\nevent: response.reasoning_summary_text.done\ndata: {\"item_id\":\"rs_451715\",\"output_index\":0,\"sequence_number\":25,\"summary_index\":0,\"text\":\"It's saying \\\"hello\\\" to me, but also a \\\"goodbye\\\"／\U0001F1E8\U0001F1F3.\\u003c/thought\\u003e\",\"type\":\"response.reasoning_summary_text.done\"}\n\nevent: response.output_item.done\ndata: {\"item\":{\"encrypted_content\":\"It's saying \\\"hello\\\" to me, but also a \\\"goodbye\\\"／\U0001F1E8\U0001F1F3.\\u003c/thought\\u003e\",\"id\":\"rs_451715\",\"summary\":[{\"text\":\"It's saying \\\"hello\\\" to me, but also a \\\"goodbye\\\"／\U0001F1E8\U0001F1F3.\\u003c/thought\\u003e\",\"type\":\"summary_text\"}],\"type\":\"reasoning\"},\"output_index\":0,\"sequence_number\":26,\"type\":\"response.output_item.done\"}\n\nevent: response.completed\ndata: {\"response\":{\"background\":false,\"completed_at\":1799327776,\"created_at\":1799327776,\"error\":null,\"frequency_penalty\":0,\"id\":\"resp_81905\",\"incomplete_details\":null,\"instructions\":null,\"max_output_tokens\":null,\"max_tool_calls\":null,\"metadata\":{},\"model\":\"smol\",\"object\":\"response\",\"output\":[{\"encrypted_content\":\"It's saying \\\"hello\\\" to me, but also a \\\"goodbye\\\"／\U0001F1E8\U0001F1F3.\\u003c/thought\\u003e\",\"id\":\"rs_451715\",\"summary\":[{\"text\":\"It's saying \\\"hello\\\" to me, but also a \\\"goodbye\\\"／\U0001F1E8\U0001F1F3.\\u003c/thought\\u003e\",\"type\":\"summary_text\"}],\"type\":\"reasoning\"}],\"parallel_tool_calls\":true,\"presence_penalty\":0,\"previous_response_id\":null,\"prompt_cache_key\":null,\"reasoning\":null,\"safety_identifier\":null,\"service_tier\":\"default\",\"status\":\"completed\",\"store\":false,\"temperature\":1,\"text\":{\"format\":{\"type\":\"text\"}},\"tool_choice\":\"auto\",\"tools\":[{\"description\":\"Get the weather.\",\"name\":\"get_weather\",\"parameters\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"additionalProperties\":false,\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"}],\"top_logprobs\":0,\"top_p\":1,\"truncation\":\"disabled\",\"usage\":{\"input_tokens\":182,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":29,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":211}},\"sequence_number\":27,\"type\":\"response.completed\"}\n\n"
    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":5.724,"first_delta":3.607},"sender":"vercel-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327770.863,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"system","content":"Be brief."},{"role":"user","content":[{"type":"input_text","text":"You must call get_weather for Paris."}]}],"store":false,"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"strict":false}],"tool_choice":"auto","stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327777,"error":null,"frequency_penalty":0,"id":"resp_508166","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the weather.","name":"get_weather","parameters":{"$schema":"http://json-schema.org/draft-07/schema#","additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327777,"error":null,"frequency_penalty":0,"id":"resp_508166","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the weather.","name":"get_weather","parameters":{"$schema":"http://json-schema.org/draft-07/schema#","additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_393455","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_393455","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"'m","item_id":"rs_393455","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" sorry","item_id":"rs_393455","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_393455","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" I","item_id":"rs_393455","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" don","item_id":"rs_393455","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"'t","item_id":"rs_393455","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" have","item_id":"rs_393455","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_393455","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" information","item_id":"rs_393455","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" about","item_id":"rs_393455","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Paris","item_id":"rs_393455","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_393455","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" provide","item_id":"rs_393455","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_393455","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" with","item_id":"rs_393455","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_393455","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" weather","item_id":"rs_393455","output_index":0,"sequence_number":20,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" forecast","item_id":"rs_393455","output_index":0,"sequence_number":21,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_393455","output_index":0,"sequence_number":22,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Would","item_id":"rs_393455","output_index":0,"sequence_number":23,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_393455","output_index":0,"sequence_number":24,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" like","item_id":"rs_393455","output_index":0,"sequence_number":25,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_393455","output_index":0,"sequence_number":26,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" search","item_id":"rs_393455","output_index":0,"sequence_number":27,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" for","item_id":"rs_393455","output_index":0,"sequence_number":28,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" an","item_id":"rs_393455","output_index":0,"sequence_number":29,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" alternative","item_id":"rs_393455","output_index":0,"sequence_number":30,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" source","item_id":"rs_393455","output_index":0,"sequence_number":31,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_393455","output_index":0,"sequence_number":32,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" simply","item_id":"rs_393455","output_index":0,"sequence_number":33,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ask","item_id":"rs_393455","output_index":0,"sequence_number":34,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" your","item_id":"rs_393455","output_index":0,"sequence_number":35,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" question","item_id":"rs_393455","output_index":0,"sequence_number":36,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_393455","output_index":0,"sequence_number":37,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_393455","output_index":0,"sequence_number":38,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" more","item_id":"rs_393455","output_index":0,"sequence_number":39,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" direct","item_id":"rs_393455","output_index":0,"sequence_number":40,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" manner","item_id":"rs_393455","output_index":0,"sequence_number":41,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"?","item_id":"rs_393455","output_index":0,"sequence_number":42,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_393455","output_index":0,"sequence_number":43,"summary_index":0,"text":"I'm sorry, I don't have the information about Paris to provide you with a weather forecast. Would you like to search for an alternative source or simply ask your question in a more direct manner?","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"I'm sorry, I don't have the information about Paris to provide you with a weather forecast. Would you like to search for an alternative source or simply ask your question in a more direct manner?","id":"rs_393455","summary":[{"text":"I'm sorry, I don't have the information about Paris to provide you with a weather forecast. Would you like to search for an alternative source or simply ask your question in a more direct manner?","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":44,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327780,"created_at":1799327780,"error":null,"frequency_penalty":0,"id":"resp_508166","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"I'm sorry, I don't have the information about Paris to provide you with a weather forecast. Would you like to search for an alternative source or simply ask your question in a more direct manner?","id":"rs_393455","summary":[{"text":"I'm sorry, I don't have the information about Paris to provide you with a weather forecast. Would you like to search for an alternative source or simply ask your question in a more direct manner?","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the weather.","name":"get_weather","parameters":{"$schema":"http://json-schema.org/draft-07/schema#","additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":170,"input_tokens_details":{"cached_tokens":0},"output_tokens":41,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":211}},"sequence_number":45,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":3.691,"first_delta":0.724},"sender":"vercel-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327776.638,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":[{"role":"system","content":"Be brief."},{"role":"user","content":[{"type":"input_text","text":"You must call get_weather for Paris."}]},{"type":"reasoning","id":"rs_393455","encrypted_content":"I''m sorry, I don''t have the information about Paris to provide you with a weather forecast. Would you like to search for an alternative source or simply ask your question in a more direct manner?","summary":[{"type":"summary_text","text":"I''m sorry, I don''t have the information about Paris to provide you with a weather forecast. Would you like to search for an alternative source or simply ask your question in a more direct manner?"}]},{"role":"user","content":[{"type":"input_text","text":"What is the code word? Answer with that word alone."}]}],"store":false,"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"strict":false}],"tool_choice":"auto"}'
  response:
    body:
      string: |
        {"id":"resp_358351","object":"response","created_at":1799327786,"completed_at":1799327786,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_358351","type":"reasoning","summary":[{"type":"summary_text","text":"To check the current temperature in Paris, you would call get_weather for \"Paris\". This is how the code word for the purpose of this request: \"get_weather\". If you need help with anything else, I'm here to assist."}],"encrypted_content":"To check the current temperature in Paris, you would call get_weather for \"Paris\". This is how the code word for the purpose of this request: \"get_weather\". If you need help with anything else, I'm here to assist."},{"id":"msg_204374","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the weather.","strict":false,"parameters":{"$schema":"http://json-schema.org/draft-07/schema#","additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":239,"output_tokens":54,"total_tokens":293,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":5.701},"sender":"vercel-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327780.363,"conversation":"7253e0cd7c41","client_report":{"client":"vercel-ai","streamed":""}}'
    status:
      code: 200
      message: ''
