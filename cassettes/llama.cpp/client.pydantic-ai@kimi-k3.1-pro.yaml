version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"input\":[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}],\"tool_choice\":\"auto\",\"tools\":[{\"name\":\"get_weather\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"type\":\"function\",\"description\":\"Get the current weather in one city.\",\"strict\":true}]}"
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_KrPobjY1tSZzfnd0u0szhsgFMBErUvn2","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_KrPobjY1tSZzfnd0u0szhsgFMBErUvn2","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"A","item_id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" greeting","item_id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" is","item_id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" needed","item_id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W","summary":[],"type":"reasoning","content":[{"text":"A greeting is needed.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_KrPobjY1tSZzfnd0u0szhsgFMBErUvn2","object":"response","created_at":1799404619,"status":"completed","model":"smol","output":[{"id":"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W","summary":[],"type":"reasoning","content":[{"text":"A greeting is needed.\n","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":217,"output_tokens":10,"total_tokens":227,"input_tokens_details":{"cached_tokens":48}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":28.204,"first_delta":18.647},"sender":"pydantic-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404591.682,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"input\":[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"},{\"summary\":[],\"encrypted_content\":null,\"type\":\"reasoning\",\"id\":\"rs_ACsbHCDo2cYHNtxzGPuwIPmPvEYpw71W\",\"content\":[{\"text\":\"A greeting is needed.\\n\",\"type\":\"reasoning_text\"}]},{\"role\":\"system\",\"content\":\"Please return text or call a tool.\"}],\"tool_choice\":\"auto\",\"tools\":[{\"name\":\"get_weather\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"type\":\"function\",\"description\":\"Get the current weather in one city.\",\"strict\":true}]}"
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_wnyIwLjCXNx5iDCjeRAFPl57SOVbrSYx","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_wnyIwLjCXNx5iDCjeRAFPl57SOVbrSYx","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"'m","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" here","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" to","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" help","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" with","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" any","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" text","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" or","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"-","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"related","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" inquiries","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Please","item_id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx","summary":[],"type":"reasoning","content":[{"text":"I'm here to help with any text or call-related inquiries. Please","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_wnyIwLjCXNx5iDCjeRAFPl57SOVbrSYx","object":"response","created_at":1799404651,"status":"completed","model":"smol","output":[{"id":"rs_zjNJbHcj19enyMimLhqjDelTpnhDZqgx","summary":[],"type":"reasoning","content":[{"text":"I'm here to help with any text or call-related inquiries. Please","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":250,"output_tokens":19,"total_tokens":269,"input_tokens_details":{"cached_tokens":222}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":31.179,"first_delta":18.867},"sender":"pydantic-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799404620.325,"conversation":"b5600c1cc08a","client_report":{"client":"pydantic-ai","crash":"OutputRetriesExceeded: Exceeded maximum output retries (1)"}}'
    status:
      code: 200
      message: ''
...
