version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro-highspeed","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_d8scGOj4gRx8l5h4_2DxnaPIbIms8ufPXDq6iG6kzTjYVwSX55Gx1hUegwfkNTOrSOdbCChvVdqg92nXNqs96Pa3Z7xTRLk4a4eHOTWXtpvffFGfo0AMV97cTlvoE-HWrb2zF8dJJgO-s_ovhdzIfP4n1F_G9D8lsiSKYgJvlaYk5SzGerE3O8JoIAQCKFF-tbtgO5iEECkHeo8ywqjY1gkXQrZ6ZF8wdH8FPb1zEXzWCC30JkYN4vqgWFExLg9_SQOC28eVUcakNi76CNiS05vCdynSAeRY4CderqNv7tvmj8MEIvqI6Kp1695s1XqzRfl1RiN-NGc8vNqQ2BqDmZAehBcFC9Rxdv6qpwaALNyCzQnk0pkRyl2MN1Ee-HkEhYuBuRW53y5y15V9L8KrzVoAEvg5INrAC0P7lOnJ","created_at":1798988554,"model":"kimi-k3.1-pro-highspeed","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.in_progress","response":{"id":"resp_d8scGOj4gRx8l5h4_2DxnaPIbIms8ufPXDq6iG6kzTjYVwSX55Gx1hUegwfkNTOrSOdbCChvVdqg92nXNqs96Pa3Z7xTRLk4a4eHOTWXtpvffFGfo0AMV97cTlvoE-HWrb2zF8dJJgO-s_ovhdzIfP4n1F_G9D8lsiSKYgJvlaYk5SzGerE3O8JoIAQCKFF-tbtgO5iEECkHeo8ywqjY1gkXQrZ6ZF8wdH8FPb1zEXzWCC30JkYN4vqgWFExLg9_SQOC28eVUcakNi76CNiS05vCdynSAeRY4CderqNv7tvmj8MEIvqI6Kp1695s1XqzRfl1RiN-NGc8vNqQ2BqDmZAehBcFC9Rxdv6qpwaALNyCzQnk0pkRyl2MN1Ee-HkEhYuBuRW53y5y15V9L8KrzVoAEvg5INrAC0P7lOnJ","created_at":1798988554,"model":"kimi-k3.1-pro-highspeed","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_6e18099f1c257c10d130fd0b","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":"answer","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"text":"answer let well to check about to then the let about what check wants me user","model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_6e18099f1c257c10d130fd0b","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"answer let well to check about to then the let about what check wants me user"},"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_6e18099f1c257c10d130fd0b","status":"completed","summary":[{"type":"summary_text","text":"answer let well to check about to then the let about what check wants me user"}]},"model":"kimi-k3.1-pro-highspeed"}

        data: {"type":"response.incomplete","response":{"id":"resp_d8scGOj4gRx8l5h4_2DxnaPIbIms8ufPXDq6iG6kzTjYVwSX55Gx1hUegwfkNTOrSOdbCChvVdqg92nXNqs96Pa3Z7xTRLk4a4eHOTWXtpvffFGfo0AMV97cTlvoE-HWrb2zF8dJJgO-s_ovhdzIfP4n1F_G9D8lsiSKYgJvlaYk5SzGerE3O8JoIAQCKFF-tbtgO5iEECkHeo8ywqjY1gkXQrZ6ZF8wdH8FPb1zEXzWCC30JkYN4vqgWFExLg9_SQOC28eVUcakNi76CNiS05vCdynSAeRY4CderqNv7tvmj8MEIvqI6Kp1695s1XqzRfl1RiN-NGc8vNqQ2BqDmZAehBcFC9Rxdv6qpwaALNyCzQnk0pkRyl2MN1Ee-HkEhYuBuRW53y5y15V9L8KrzVoAEvg5INrAC0P7lOnJ","created_at":1798988554,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro-highspeed","object":"response","output":[{"id":"rs_6e18099f1c257c10d130fd0b","summary":[{"text":"answer let well to check about to then the let about what check wants me user","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":44},"store":false,"completed_at":1798988554,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro-highspeed"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":0.028,"first_delta":0.015},"expectation":{"model":"kimi-k3.1-pro-highspeed","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
...
