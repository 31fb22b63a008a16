version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp__OULgqBV8VCf1-T-JaRcxrum1RigKfX1HqvdclVP9dhS4PPvSb4AnAWL4kSk_otJX16zX9kZJQu27dsqYyH8ZnXxybX42ns5FTwIh-IPisG_v8wiiezxuj60hLtJOKPvIHUy7dMlqVQddO4Dza6oAMdAEvOeFmYjBz0ynTI1mC1MTpdouOnGocTXqScXemzVjasL2_Rsl3KghPcd2qvu2Njq8Nx03mV3FSmDlj0m-eIRNFZL7bX1uIjkMPoSVH65ammsdm4Sq4RQ_zDnIknZwevezIYNG9UFK16hjQ5aP8cfeQMh7P58K-bjCkRcebFPNi56y0WKu7R5OqHNm8L6JRrgLDW5cDgsvJP-vvBjWOW0yMF6DhfVR7XqiKHV4FhQj1Qdn0OWG0KSXOKBme8yiTuwSt3-2hjH7DIJOZZZEOk4RbHVUS_-7d6Hl9pqaQ==","created_at":1798988391,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp__OULgqBV8VCf1-T-JaRcxrum1RigKfX1HqvdclVP9dhS4PPvSb4AnAWL4kSk_otJX16zX9kZJQu27dsqYyH8ZnXxybX42ns5FTwIh-IPisG_v8wiiezxuj60hLtJOKPvIHUy7dMlqVQddO4Dza6oAMdAEvOeFmYjBz0ynTI1mC1MTpdouOnGocTXqScXemzVjasL2_Rsl3KghPcd2qvu2Njq8Nx03mV3FSmDlj0m-eIRNFZL7bX1uIjkMPoSVH65ammsdm4Sq4RQ_zDnIknZwevezIYNG9UFK16hjQ5aP8cfeQMh7P58K-bjCkRcebFPNi56y0WKu7R5OqHNm8L6JRrgLDW5cDgsvJP-vvBjWOW0yMF6DhfVR7XqiKHV4FhQj1Qdn0OWG0KSXOKBme8yiTuwSt3-2hjH7DIJOZZZEOk4RbHVUS_-7d6Hl9pqaQ==","created_at":1798988391,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","call_id":"5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":" \"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":"Paris","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":"\"","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"delta":"}","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output_index":1,"arguments":"{\"city\": \"Paris\"}","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"type":"function_call","id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","call_id":"5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp__OULgqBV8VCf1-T-JaRcxrum1RigKfX1HqvdclVP9dhS4PPvSb4AnAWL4kSk_otJX16zX9kZJQu27dsqYyH8ZnXxybX42ns5FTwIh-IPisG_v8wiiezxuj60hLtJOKPvIHUy7dMlqVQddO4Dza6oAMdAEvOeFmYjBz0ynTI1mC1MTpdouOnGocTXqScXemzVjasL2_Rsl3KghPcd2qvu2Njq8Nx03mV3FSmDlj0m-eIRNFZL7bX1uIjkMPoSVH65ammsdm4Sq4RQ_zDnIknZwevezIYNG9UFK16hjQ5aP8cfeQMh7P58K-bjCkRcebFPNi56y0WKu7R5OqHNm8L6JRrgLDW5cDgsvJP-vvBjWOW0yMF6DhfVR7XqiKHV4FhQj1Qdn0OWG0KSXOKBme8yiTuwSt3-2hjH7DIJOZZZEOk4RbHVUS_-7d6Hl9pqaQ==","created_at":1798988391,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"Paris\"}","call_id":"5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","name":"get_weather","type":"function_call","id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":207,"input_tokens_details":{"cached_tokens":84},"output_tokens":45,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":40},"total_tokens":252}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.905,"first_delta":1.541},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_2d555e9e-b644-49ae-91b3-ded96c4e0e41","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},{"type":"function_call","id":"fc_5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","call_id":"5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}"},{"type":"function_call_output","call_id":"5NfN2KvFQIc4SuGjaMcNd7gF1mEbwGFo","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_nU_h8x1pXb8AFnUwfF_gyTwLguprPLkks8LYd-9fr0LV3ZzdLvFNUXhs44qqR6HSqZdjuCnUTH1rOq2vtr2nJtHYJusZBODnYSxjrGLBD9eZznhIW3-ZJuvNzH6XyFkG0_9WiLrLxltLT5hz0gyizMnwJBEknQy7Y_wxJF9lqcgqw2ztWdH9tbrLdV-EZxz9XwmFhlCVi9nlaBNwdiER_5t7MU4P8xSoBWFHaVcFOIyx7i45w0s9shuNFtxIkstg7_fiqbHL6nUUzbI0C0y4tGIiLCtmhNde4DvsoaNCJdmqqnT7G6ChuAt7-o1r6sd24OMh8jS-k0Y0LflXzYX64CNQRpNoHBLMPgvl0j2Vs8YVmXGiOM-MNF4eYLFn0knfoqm9yfCpc6OEPmK80TTRP5t8yAC_nIuFhnNAiY5cqDJG4HqbRwFRQ23Iyb41sg==","created_at":1798988393,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_nU_h8x1pXb8AFnUwfF_gyTwLguprPLkks8LYd-9fr0LV3ZzdLvFNUXhs44qqR6HSqZdjuCnUTH1rOq2vtr2nJtHYJusZBODnYSxjrGLBD9eZznhIW3-ZJuvNzH6XyFkG0_9WiLrLxltLT5hz0gyizMnwJBEknQy7Y_wxJF9lqcgqw2ztWdH9tbrLdV-EZxz9XwmFhlCVi9nlaBNwdiER_5t7MU4P8xSoBWFHaVcFOIyx7i45w0s9shuNFtxIkstg7_fiqbHL6nUUzbI0C0y4tGIiLCtmhNde4DvsoaNCJdmqqnT7G6ChuAt7-o1r6sd24OMh8jS-k0Y0LflXzYX64CNQRpNoHBLMPgvl0j2Vs8YVmXGiOM-MNF4eYLFn0knfoqm9yfCpc6OEPmK80TTRP5t8yAC_nIuFhnNAiY5cqDJG4HqbRwFRQ23Iyb41sg==","created_at":1798988393,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","call_id":"PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","output_index":1,"delta":" \"\"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","output_index":1,"delta":"}","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","output_index":1,"arguments":"{\"city\": \"\"}","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":20,"item":{"type":"function_call","id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","call_id":"PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","name":"get_weather","status":"completed","arguments":"{\"city\": \"\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_nU_h8x1pXb8AFnUwfF_gyTwLguprPLkks8LYd-9fr0LV3ZzdLvFNUXhs44qqR6HSqZdjuCnUTH1rOq2vtr2nJtHYJusZBODnYSxjrGLBD9eZznhIW3-ZJuvNzH6XyFkG0_9WiLrLxltLT5hz0gyizMnwJBEknQy7Y_wxJF9lqcgqw2ztWdH9tbrLdV-EZxz9XwmFhlCVi9nlaBNwdiER_5t7MU4P8xSoBWFHaVcFOIyx7i45w0s9shuNFtxIkstg7_fiqbHL6nUUzbI0C0y4tGIiLCtmhNde4DvsoaNCJdmqqnT7G6ChuAt7-o1r6sd24OMh8jS-k0Y0LflXzYX64CNQRpNoHBLMPgvl0j2Vs8YVmXGiOM-MNF4eYLFn0knfoqm9yfCpc6OEPmK80TTRP5t8yAC_nIuFhnNAiY5cqDJG4HqbRwFRQ23Iyb41sg==","created_at":1798988393,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_b41760e9-81f2-467f-aa58-f509b0aee50d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"\"}","call_id":"PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","name":"get_weather","type":"function_call","id":"fc_PnBsElbbP5kEM5EeeSdtSjY3w5xVrnSC","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"type":"function","description":"Get the current weather in one city."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":280,"input_tokens_details":{"cached_tokens":251},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":38},"total_tokens":323}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.966,"first_delta":1.233},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp__OULgqBV8VCf1-T-JaRcxrum1RigKfX1HqvdclVP9dhS4PPvSb4AnAWL4kSk_otJX16zX9kZJQu27dsqYyH8ZnXxybX42ns5FTwIh-IPisG_v8wiiezxuj60hLtJOKPvIHUy7dMlqVQddO4Dza6oAMdAEvOeFmYjBz0ynTI1mC1MTpdouOnGocTXqScXemzVjasL2_Rsl3KghPcd2qvu2Njq8Nx03mV3FSmDlj0m-eIRNFZL7bX1uIjkMPoSVH65ammsdm4Sq4RQ_zDnIknZwevezIYNG9UFK16hjQ5aP8cfeQMh7P58K-bjCkRcebFPNi56y0WKu7R5OqHNm8L6JRrgLDW5cDgsvJP-vvBjWOW0yMF6DhfVR7XqiKHV4FhQj1Qdn0OWG0KSXOKBme8yiTuwSt3-2hjH7DIJOZZZEOk4RbHVUS_-7d6Hl9pqaQ=="}}'
    status:
      code: 200
      message: ''
...
