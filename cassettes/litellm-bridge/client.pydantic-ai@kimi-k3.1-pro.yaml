version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"bridge\",\"stream\":true,\"input\":[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}],\"tool_choice\":\"auto\",\"tools\":[{\"name\":\"get_weather\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"type\":\"function\",\"description\":\"Get the current weather in one city.\",\"strict\":true}]}"
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_QLsj67AxHvK3ms3BpEsg55_hF38xyi6OxgJsLixNoeP9k_sSf9Y9joeiBi16sEz2g2Dly7AwFN5kMmp9NKyUSjNe5JDBskI7iQLktyOQEW6iTa5gGiYbPA_mm9PtwGX85rBb6vz9x7smgaEQ8j2KYWFHZ9lJIm_MfOn8QFHPCw972m-pnz345nErtJ6bq1HgKr8qz-dUcNZetzW2rwmWjO0uhdF1221V8T_PAGzxlvKoUwq0j3ZqRilfhj0s9Y2_iBr_O5ekFVOwTOMdxXsvOfYozacE9A7He8SkNinfpfpNKYkOzfvTn52FNgVt8F8xmi0iC6deqO4YKs_uHUy_gqOtDUTyiTDfINavY1oMmEjS_QGpa8v64dlxq33mBezuFGXlrD9mvNJasbfR4zggXbU-gj0o98-bmQ7O9u5HhxRJQtYRALLroPynCliM9g==","created_at":1799405112,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_QLsj67AxHvK3ms3BpEsg55_hF38xyi6OxgJsLixNoeP9k_sSf9Y9joeiBi16sEz2g2Dly7AwFN5kMmp9NKyUSjNe5JDBskI7iQLktyOQEW6iTa5gGiYbPA_mm9PtwGX85rBb6vz9x7smgaEQ8j2KYWFHZ9lJIm_MfOn8QFHPCw972m-pnz345nErtJ6bq1HgKr8qz-dUcNZetzW2rwmWjO0uhdF1221V8T_PAGzxlvKoUwq0j3ZqRilfhj0s9Y2_iBr_O5ekFVOwTOMdxXsvOfYozacE9A7He8SkNinfpfpNKYkOzfvTn52FNgVt8F8xmi0iC6deqO4YKs_uHUy_gqOtDUTyiTDfINavY1oMmEjS_QGpa8v64dlxq33mBezuFGXlrD9mvNJasbfR4zggXbU-gj0o98-bmQ7O9u5HhxRJQtYRALLroPynCliM9g==","created_at":1799405112,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"delta":" greeting","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"sequence_number":9,"summary_index":0,"text":"A greeting is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A greeting is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","type":"reasoning","summary":[{"type":"summary_text","text":"A greeting is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_QLsj67AxHvK3ms3BpEsg55_hF38xyi6OxgJsLixNoeP9k_sSf9Y9joeiBi16sEz2g2Dly7AwFN5kMmp9NKyUSjNe5JDBskI7iQLktyOQEW6iTa5gGiYbPA_mm9PtwGX85rBb6vz9x7smgaEQ8j2KYWFHZ9lJIm_MfOn8QFHPCw972m-pnz345nErtJ6bq1HgKr8qz-dUcNZetzW2rwmWjO0uhdF1221V8T_PAGzxlvKoUwq0j3ZqRilfhj0s9Y2_iBr_O5ekFVOwTOMdxXsvOfYozacE9A7He8SkNinfpfpNKYkOzfvTn52FNgVt8F8xmi0iC6deqO4YKs_uHUy_gqOtDUTyiTDfINavY1oMmEjS_QGpa8v64dlxq33mBezuFGXlrD9mvNJasbfR4zggXbU-gj0o98-bmQ7O9u5HhxRJQtYRALLroPynCliM9g==","created_at":1799405112,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_f359de28-bf7a-4d0e-93c1-f69b6d693f91","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A greeting is needed.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":true,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":217,"input_tokens_details":{"cached_tokens":216},"output_tokens":10,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":5},"total_tokens":227}},"sequence_number":12,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":3.821,"first_delta":0.715},"sender":"pydantic-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405112.041,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"bridge\",\"stream\":true,\"input\":[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"},{\"role\":\"assistant\",\"content\":\"<think>\\nA greeting is needed.\\n\\n</think>\"},{\"role\":\"system\",\"content\":\"Please return text or call a tool.\"}],\"tool_choice\":\"auto\",\"tools\":[{\"name\":\"get_weather\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"type\":\"function\",\"description\":\"Get the current weather in one city.\",\"strict\":true}]}"
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_IPHdyX_WvpV6FcocoLX4qjWgVhO1A9OziYtnOddGy_aBECfCj4fkimnx5xQcxCRajNqX7zOyqb3_NvVUrqJmO-AiYqxc6mm6G1Icy69mqRH1rB4lmw019_U8QjykXm9QOIDwPPtWHWybxCqRh1_fAbWVOaqJlUryoNERwth8TvODT6ruH357gBhq4rDVRU36T_tplxuFq4KgyNYoYjHkdY-9Ckcj8uBcAr5SAiFndDJGLeckP_MWavscEEFxpjI-CBzxQh907hvTHAQ08FQyOrjO65LbweZKz_8BJpzo4SPw4ZmEDMraZbza1uThodhC2byUOmhIJpqj6u6CYrUk0mQt0nSk8PKxu7Mh9FeHhPZ1lcsW51zKl8oz8Z10bun9H8MlY6xvA3HtOeNwmti_JwAWVawrk0gfd1ECzdTeVlJHx9F0QGepFkP41jfC7Q==","created_at":1799405122,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_IPHdyX_WvpV6FcocoLX4qjWgVhO1A9OziYtnOddGy_aBECfCj4fkimnx5xQcxCRajNqX7zOyqb3_NvVUrqJmO-AiYqxc6mm6G1Icy69mqRH1rB4lmw019_U8QjykXm9QOIDwPPtWHWybxCqRh1_fAbWVOaqJlUryoNERwth8TvODT6ruH357gBhq4rDVRU36T_tplxuFq4KgyNYoYjHkdY-9Ckcj8uBcAr5SAiFndDJGLeckP_MWavscEEFxpjI-CBzxQh907hvTHAQ08FQyOrjO65LbweZKz_8BJpzo4SPw4ZmEDMraZbza1uThodhC2byUOmhIJpqj6u6CYrUk0mQt0nSk8PKxu7Mh9FeHhPZ1lcsW51zKl8oz8Z10bun9H8MlY6xvA3HtOeNwmti_JwAWVawrk0gfd1ECzdTeVlJHx9F0QGepFkP41jfC7Q==","created_at":1799405122,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":"I","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":"'m","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" here","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" to","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" help","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" you","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" with","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" any","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" questions","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" or","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" issues","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" you","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" have","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":".","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"delta":" What","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"sequence_number":18,"summary_index":0,"text":"I'm here to help you with any questions or issues you have. What","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"I'm here to help you with any questions or issues you have. What"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","type":"reasoning","summary":[{"type":"summary_text","text":"I'm here to help you with any questions or issues you have. What"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_IPHdyX_WvpV6FcocoLX4qjWgVhO1A9OziYtnOddGy_aBECfCj4fkimnx5xQcxCRajNqX7zOyqb3_NvVUrqJmO-AiYqxc6mm6G1Icy69mqRH1rB4lmw019_U8QjykXm9QOIDwPPtWHWybxCqRh1_fAbWVOaqJlUryoNERwth8TvODT6ruH357gBhq4rDVRU36T_tplxuFq4KgyNYoYjHkdY-9Ckcj8uBcAr5SAiFndDJGLeckP_MWavscEEFxpjI-CBzxQh907hvTHAQ08FQyOrjO65LbweZKz_8BJpzo4SPw4ZmEDMraZbza1uThodhC2byUOmhIJpqj6u6CYrUk0mQt0nSk8PKxu7Mh9FeHhPZ1lcsW51zKl8oz8Z10bun9H8MlY6xvA3HtOeNwmti_JwAWVawrk0gfd1ECzdTeVlJHx9F0QGepFkP41jfC7Q==","created_at":1799405122,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_7ff2766a-bd1c-4b78-a4fd-915d55847f2a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I'm here to help you with any questions or issues you have. What","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"additionalProperties":false,"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":true,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":249,"input_tokens_details":{"cached_tokens":222},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":15,"text_tokens":4},"total_tokens":268}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":11.919,"first_delta":6.114},"sender":"pydantic-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405116.107,"conversation":"b5600c1cc08a","client_report":{"client":"pydantic-ai","crash":"OutputRetriesExceeded: Exceeded maximum output retries (1)"}}'
    status:
      code: 200
      message: ''
...
