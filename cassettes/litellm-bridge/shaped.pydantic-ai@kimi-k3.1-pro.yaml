version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true}],"stream":true,"tool_choice":"auto"}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_VYvpXzMz9m0u4JmEOuA8lLAhSeUA9R3gDfNH_I2ztfrfipL_2uXEQVKwvxDFZG96V3wBTZ_UVT0GbbCe6Ez8nG9T1MYGc4JpJQXqNmBEDw-ZjTfpCvGjAA0nMlB1vLrQw-Ynge0-l5SnVT7LVQ2oklNL4gy3OOmEIwsUcbvx2vyeVzcf4bSDPIE5nz7MJth1y7Srw9G6L5nic5dWCAcRmVgvXPZ_BxAIRMwKOBrQJnHupWsLcwK1QPcs5NZ-BQq-g7qmnIV-hETJ9mfruXnxVSjSM25lJ7z6PtLD_cUlRJvS8RQM08P2u4C_vazZwfx9Qb-AnP28fwnBFG7aZk9gQPcsi8z9oGhS-lMpZ4RKg1P8v-E5y4sD0tSzViHsQC4Zk11P88ulLtigkHHcA9hkeUOJ_iGnGt-vymEPuZTmJHG2HLCSYP0j58Hh9xIcRg==","created_at":1799405443,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_VYvpXzMz9m0u4JmEOuA8lLAhSeUA9R3gDfNH_I2ztfrfipL_2uXEQVKwvxDFZG96V3wBTZ_UVT0GbbCe6Ez8nG9T1MYGc4JpJQXqNmBEDw-ZjTfpCvGjAA0nMlB1vLrQw-Ynge0-l5SnVT7LVQ2oklNL4gy3OOmEIwsUcbvx2vyeVzcf4bSDPIE5nz7MJth1y7Srw9G6L5nic5dWCAcRmVgvXPZ_BxAIRMwKOBrQJnHupWsLcwK1QPcs5NZ-BQq-g7qmnIV-hETJ9mfruXnxVSjSM25lJ7z6PtLD_cUlRJvS8RQM08P2u4C_vazZwfx9Qb-AnP28fwnBFG7aZk9gQPcsi8z9oGhS-lMpZ4RKg1P8v-E5y4sD0tSzViHsQC4Zk11P88ulLtigkHHcA9hkeUOJ_iGnGt-vymEPuZTmJHG2HLCSYP0j58Hh9xIcRg==","created_at":1799405443,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":" weather","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":" in","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":" Paris","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":" is","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":" sunny","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":".","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"delta":"\n","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"sequence_number":11,"summary_index":0,"text":"The weather in Paris is sunny.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","output_index":0,"sequence_number":12,"summary_index":0,"part":{"type":"summary_text","text":"The weather in Paris is sunny.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":13,"item":{"id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","type":"reasoning","summary":[{"type":"summary_text","text":"The weather in Paris is sunny.\n"}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_VYvpXzMz9m0u4JmEOuA8lLAhSeUA9R3gDfNH_I2ztfrfipL_2uXEQVKwvxDFZG96V3wBTZ_UVT0GbbCe6Ez8nG9T1MYGc4JpJQXqNmBEDw-ZjTfpCvGjAA0nMlB1vLrQw-Ynge0-l5SnVT7LVQ2oklNL4gy3OOmEIwsUcbvx2vyeVzcf4bSDPIE5nz7MJth1y7Srw9G6L5nic5dWCAcRmVgvXPZ_BxAIRMwKOBrQJnHupWsLcwK1QPcs5NZ-BQq-g7qmnIV-hETJ9mfruXnxVSjSM25lJ7z6PtLD_cUlRJvS8RQM08P2u4C_vazZwfx9Qb-AnP28fwnBFG7aZk9gQPcsi8z9oGhS-lMpZ4RKg1P8v-E5y4sD0tSzViHsQC4Zk11P88ulLtigkHHcA9hkeUOJ_iGnGt-vymEPuZTmJHG2HLCSYP0j58Hh9xIcRg==","created_at":1799405443,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_90b7794f-0651-47fd-bed9-122553b7fd0f","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The weather in Paris is sunny.\n","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":true,"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":16,"status":"completed","text":{},"usage":{"input_tokens":276,"input_tokens_details":{"cached_tokens":188},"output_tokens":12,"output_tokens_details":{"reasoning_tokens":7,"text_tokens":5},"total_tokens":288}},"sequence_number":14,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":16.0,"first_delta":9.597},"sender":"suite","probe":{"about":"the shape of pydantic-ai","claim":{"type":"ClientShaped","client":"pydantic-ai"},"model":"kimi-k3.1-pro"},"sent_at":1799405433.975,"conversation":"kcmhpfkicpdb"}'
    status:
      code: 200
      message: ''
...
