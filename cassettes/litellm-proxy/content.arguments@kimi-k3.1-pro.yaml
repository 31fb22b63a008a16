version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"You must call save_note with exactly these arguments: {\"title\":\" BIDUPODE & <Co> 北京\",\"account\":9007199254740993,\"tags\":[\"a\",\"a\"]}","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"save_note","description":"Save a note.","parameters":{"type":"object","properties":{"title":{"type":"string"},"account":{"type":"integer"},"tags":{"type":"array"}},"required":["title"]}}]}'
  response:
    body:
      string: '{"id":"resp_CH7CK8bL6vnV2a2ShYBoWhUDiep0oOKBTPAd7DsI11JzTcKwsMHZF7SN0at-Wm2CyQM0yILisJMhpdFkHmOBoPEFH_xXv1V60WodWSKoQVgneC-uLhVkyHibIPuQWgEETASKfzcKuJHFpxntOfnyb-q8Toe4QvEracevZddcEGKi3viSoq5DZsajaXo20MYQMM-urYSnOgubR-_B5hyEKeo0WT1ey3UxSUJSv6H1CyCuVxPdzITX_DZh8pdEOm2SlHHJrCg1sQrrWxt7iggatWQkmk2DBbn4ssFrmzZZ0DLGBSHIbP-7eJnTyCWt1ygVteGZFmgQNSu8g7OqIiRrXXr_nTBbE-rwRfrbCu6W2S7FB-5joslmGh7fbT-T9i17yONs9ssiV_mso9s_yQApbKqXZmVmOEDEUWW3Z3qM","created_at":1799404496,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_55f8ee9f2a7d49828cb38b62","summary":[{"text":"Musing kimi sim then it then wants think best the think then the then what let what answer think let think how and then then answer how it about it answer how best think check then best check to then think the then answer think what and the the what about","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"title\":\" BIDUPODE & <Co> 北京\",\"account\":9007199254740993,\"tags\":[\"a\",\"a\"]}","call_id":"save_note_0","name":"save_note","type":"function_call","id":"fc_f6194f5ac247c47480cf7286","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"save_note","parameters":{"type":"object","properties":{"title":{"type":"string"},"account":{"type":"integer"},"tags":{"type":"array"}},"required":["title"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Save a note.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":83,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":99,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":51,"text_tokens":null},"total_tokens":182,"cost":null},"user":null,"store":false,"completed_at":1799404496,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.168},"sender":"suite","probe":{"about":"a function tool","claim":{"type":"Expected","kind":"arguments","pieces":["{\"title\":\" BIDUPODE & <Co> 北京\",\"account\":9007199254740993,\"tags\":[\"a\",\"a\"]}"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404496.385,"conversation":"kcmhdpibdnim"}'
    status:
      code: 200
      message: ''
