version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"plan_trip","description":"Plan a trip.","parameters":{"type":"object","properties":{"to":{"$ref":"#/$defs/place"}},"$defs":{"place":{"type":"object","properties":{"city":{"anyOf":[{"type":"string"},{"type":"null"}]}}}}}}]}'
  response:
    body:
      string: '{"id":"resp_OpIz_UdpSr7yTkLQ_rU8Tp3t30UZ2lorN4fVabiQo4YIALIXxKwL5RWDVDN0V_h-qzdPKsTnXVFZlveAEiga0XrMSeSEMyw3QSIjuLimpYYuQXmhPIoM4LrDaiy0mOzJoCAntwFlqJdl-w7eLnd-erx_46PYbY6DHWAtWi2obek-klrFwMwrw3ifEA-Hw9aGXKfr3cNsF9TAaPbwicBfVm8NgKqhaZl95stGJ0ouTrqAqVTkLsYDPR0_YzWhibWlJqgIpsDSraBOakZUnC28Jff9wruBCnuKDGFyl8YKQFqUN8VOIuZpiwb8ht28N6d-Pd89ZR6WXb4kBfOV1JKPi0JyN3d76X3PC7unJBhqAhErOoN1v-Ab3amNIlRfGkOsgiNEibk2g39T82DyOCJAlLe3CDKr9m9GDhXpIgL_","created_at":1799404497,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_b35328bdd809e2dbce504fe6","summary":[{"text":"Musing kimi sim best me what user to what check about best then about check how","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"plan_trip","parameters":{"type":"object","properties":{"to":{"$ref":"#/$defs/place"}},"$defs":{"place":{"type":"object","properties":{"city":{"anyOf":[{"type":"string"},{"type":"null"}]}}}}},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Plan a trip.","output_schema":null}],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":60,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":79,"cost":null},"user":null,"store":false,"completed_at":1799404497,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.217},"sender":"suite","probe":{"about":"the form schema-reference","claim":{"type":"Legal"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404497.537,"conversation":"kcmppcckajjg"}'
    status:
      code: 200
      message: ''
