version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987404,"error":null,"frequency_penalty":0,"id":"resp_510620","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798987404,"error":null,"frequency_penalty":0,"id":"resp_510620","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_318857","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"One","item_id":"rs_318857","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" word","item_id":"rs_318857","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_318857","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" do","item_id":"rs_318857","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_318857","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_318857","output_index":0,"sequence_number":8,"summary_index":0,"text":"One word will do.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"One word will do.","id":"rs_318857","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_917619","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":10,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_917619","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":11,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" to","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" order","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":":","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \n","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"  ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":37,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":39,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":40,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":41,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":42,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":43,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":44,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":45,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":46,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":47,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":48,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":49,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":50,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":51,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":52,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":53,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":54,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":55,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":56,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":57,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":58,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":59,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":60,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":61,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":62,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":63,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":64,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":65,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":66,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":67,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":68,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":69,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":70,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":71,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":72,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":73,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":74,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":75,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":76,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":77,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":78,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":79,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":80,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":81,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":82,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":83,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":84,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":85,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":86,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":87,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":88,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":89,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":90,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":91,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":92,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":93,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":94,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":95,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":96,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":97,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":98,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":99,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \n","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":100,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":101,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":102,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" to","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":103,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":104,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":105,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":106,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":107,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":108,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":109,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" order","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":110,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":":","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":111,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \n","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":112,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"  ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":113,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":114,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":115,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":116,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":117,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":118,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":119,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":120,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":121,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":122,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":123,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":124,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":125,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":126,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":127,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":128,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":129,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":130,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":131,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":132,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":133,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":134,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":135,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":136,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":137,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":138,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":139,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":140,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":141,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":142,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":143,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":144,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":145,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":146,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":147,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":148,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":149,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":150,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":151,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":152,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":153,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":154,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":155,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":156,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":157,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":158,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":159,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":160,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":161,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":162,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":163,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":164,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":165,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":166,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":167,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":168,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":169,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":170,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":171,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":172,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":173,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":174,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":175,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":176,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":177,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":178,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":179,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":180,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":181,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":182,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":183,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \n","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":184,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":185,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":186,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" to","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":187,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":188,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":189,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":190,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":191,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":192,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":193,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" order","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":194,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":":","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":195,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \n","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":196,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"  ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":197,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":198,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":199,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":200,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":201,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":202,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":203,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":204,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":205,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":206,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":207,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":208,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":209,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":210,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":211,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":212,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":213,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":214,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":215,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":216,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":217,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":218,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":219,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":220,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":221,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":222,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":223,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":224,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":225,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":226,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":227,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":228,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":229,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":230,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":231,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":232,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":233,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":234,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":235,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":236,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":237,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":238,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":239,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":240,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":241,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":242,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":243,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":244,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":245,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":246,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":247,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":248,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":249,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":250,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":251,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":252,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":253,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":254,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":255,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":256,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":257,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":258,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":259,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":260,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":261,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":262,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":263,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":264,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":265,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":266,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":267,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":268,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Not","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":269,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":270,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" number","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":271,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":272,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_917619","logprobs":[],"output_index":1,"sequence_number":273,"text":"1 to 5000 in order: \n  4039.2604675907527.4556864192105068.8181169165623385 2011234567890123456789. \n 6 to 5000 in order: \n  4039.1718227953817.2628023146174715.5435626745739922.5627223862352352. \n 6 to 5000 in order: \n  4039.3721242978247.5226151831291452.8964268968555361.8418498163354845 \nNot a number.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_917619","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"1 to 5000 in order: \n  4039.2604675907527.4556864192105068.8181169165623385 2011234567890123456789. \n 6 to 5000 in order: \n  4039.1718227953817.2628023146174715.5435626745739922.5627223862352352. \n 6 to 5000 in order: \n  4039.3721242978247.5226151831291452.8964268968555361.8418498163354845 \nNot a number.","type":"output_text"},"sequence_number":274,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"1 to 5000 in order: \n  4039.2604675907527.4556864192105068.8181169165623385 2011234567890123456789. \n 6 to 5000 in order: \n  4039.1718227953817.2628023146174715.5435626745739922.5627223862352352. \n 6 to 5000 in order: \n  4039.3721242978247.5226151831291452.8964268968555361.8418498163354845 \nNot a number.","type":"output_text"}],"id":"msg_917619","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":275,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798987408,"created_at":1798987408,"error":null,"frequency_penalty":0,"id":"resp_510620","incomplete_details":null,"instructions":null,"max_output_tokens":1024,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"One word will do.","id":"rs_318857","summary":[{"text":"One word will do.","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"1 to 5000 in order: \n  4039.2604675907527.4556864192105068.8181169165623385 2011234567890123456789. \n 6 to 5000 in order: \n  4039.1718227953817.2628023146174715.5435626745739922.5627223862352352. \n 6 to 5000 in order: \n  4039.3721242978247.5226151831291452.8964268968555361.8418498163354845 \nNot a number.","type":"output_text"}],"id":"msg_917619","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":"low","summary":null},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":106,"input_tokens_details":{"cached_tokens":0},"output_tokens":271,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":377}},"sequence_number":276,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":4.241,"first_delta":0.218},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
...
