version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"You must call save_text with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"save_text","description":"Save a text of any length.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_yGapRwBOLDulZuxcrlL0RKU7fmuCfcybHqIhgIAEKzNjuAte34fnZWoZWu2Xw9nsSWf0OTkz-Z3aPRsrAlTkhWXtLvTvADakHFHzFC_NVtxK-YgbkZ0EVWkNm4g6rCBm13_EzTg3KPDTQXntdJzBSLnWBtDoty788TUFtUFFmKoHvHTljE7VGY6TQy3bTenj8hdXSsQIt5BG-L0S--8yIrIzT-sJgIfl0oOXgbbiFmPDPe7OEgKboJKgcV_iCD56QzYhUDsm941ch9oi9DxCJQvFFMSFhMFX30kmqEpfUq_cx482nF0TfmlAVbZrDm1XgDFGsPwOVfIEhcc2JXiqxwr7NzVUZZ2_AGoqiTEAELILsIAplb-0WU7weIyWD7dAiAoH3QVv4MgDYrr2OjwfLppbfHR0tF2QHnl5XmGMa9VUhSV4sxBXUqYQzHWj4A==","created_at":1798988314,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"save_text","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false},"type":"function","description":"Save a text of any length."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_yGapRwBOLDulZuxcrlL0RKU7fmuCfcybHqIhgIAEKzNjuAte34fnZWoZWu2Xw9nsSWf0OTkz-Z3aPRsrAlTkhWXtLvTvADakHFHzFC_NVtxK-YgbkZ0EVWkNm4g6rCBm13_EzTg3KPDTQXntdJzBSLnWBtDoty788TUFtUFFmKoHvHTljE7VGY6TQy3bTenj8hdXSsQIt5BG-L0S--8yIrIzT-sJgIfl0oOXgbbiFmPDPe7OEgKboJKgcV_iCD56QzYhUDsm941ch9oi9DxCJQvFFMSFhMFX30kmqEpfUq_cx482nF0TfmlAVbZrDm1XgDFGsPwOVfIEhcc2JXiqxwr7NzVUZZ2_AGoqiTEAELILsIAplb-0WU7weIyWD7dAiAoH3QVv4MgDYrr2OjwfLppbfHR0tF2QHnl5XmGMa9VUhSV4sxBXUqYQzHWj4A==","created_at":1798988314,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"save_text","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false},"type":"function","description":"Save a text of any length."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","call_id":"U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","name":"save_text","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","output_index":1,"delta":"text","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","output_index":1,"delta":" \"\"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","output_index":1,"delta":"}","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","output_index":1,"arguments":"{\"text\": \"\"}","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":20,"item":{"type":"function_call","id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","call_id":"U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","name":"save_text","status":"completed","arguments":"{\"text\": \"\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_yGapRwBOLDulZuxcrlL0RKU7fmuCfcybHqIhgIAEKzNjuAte34fnZWoZWu2Xw9nsSWf0OTkz-Z3aPRsrAlTkhWXtLvTvADakHFHzFC_NVtxK-YgbkZ0EVWkNm4g6rCBm13_EzTg3KPDTQXntdJzBSLnWBtDoty788TUFtUFFmKoHvHTljE7VGY6TQy3bTenj8hdXSsQIt5BG-L0S--8yIrIzT-sJgIfl0oOXgbbiFmPDPe7OEgKboJKgcV_iCD56QzYhUDsm941ch9oi9DxCJQvFFMSFhMFX30kmqEpfUq_cx482nF0TfmlAVbZrDm1XgDFGsPwOVfIEhcc2JXiqxwr7NzVUZZ2_AGoqiTEAELILsIAplb-0WU7weIyWD7dAiAoH3QVv4MgDYrr2OjwfLppbfHR0tF2QHnl5XmGMa9VUhSV4sxBXUqYQzHWj4A==","created_at":1798988314,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_6aa0b492-b7c9-436c-8de1-c00c26270b13","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"text\": \"\"}","call_id":"U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","name":"save_text","type":"function_call","id":"fc_U8We3J8Cy9XtOcgUlH3kEoTyJKoiWJ7J","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"save_text","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false},"type":"function","description":"Save a text of any length."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":234,"input_tokens_details":{"cached_tokens":233},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":38},"total_tokens":277}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.778,"first_delta":1.251},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
...
