version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Look up Oslo and Lima."},{"type":"function_call","call_id":"call_Oslo","name":"look_up","arguments":"{\"topic\": \"Oslo\"}"},{"type":"function_call","call_id":"call_Lima","name":"look_up","arguments":"{\"topic\": \"Lima\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"The code word is LILIDIME."},{"type":"function_call_output","call_id":"call_Lima","output":"The code word is ZIMIZIDO."},{"role":"user","content":"What is the code word for Oslo? Give it alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"look_up","description":"Look something up in the user''s notes.","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_lTEEb2pZpE-OitlA3j0i2obL4vxWyYEpganIiouS_5WryQKzR5xJVlrYKRNBgUhaydYE1IrYaXLm5i-Du3r5-kprV1geRVG0F5nfGoV0rjR82Ica5lD8N8K0pnqSwSUCqeqyPxEFJoSjZWJaYT3zCvuTdsYe8kiwFZMY96l-TeyaHxkKCdanwxzNP3acyTJdaNqDW4gXQ0-b3uiQuY095Fx28_hnmbikW6gFQDtAnNNwyQnrIrNTv64Dao8kcTM89kjaPsJpXeA2ns8V2_UgDH_SdefZcTdtWtdfO5YES_v0WsIIL3JLKCSeBWeScCfjd2dosPqqh3GwztaMn_e3oFMSQKAP-Favdl9I_u7-WUlEA5QAVHaP56zIg5rPOqh0rY-nAPa4r-_Y1pCfsLjPRlvv162n6luEL9eCSrhV","created_at":1799404498,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_f78810fc41085665ac0a596a","summary":[{"text":"I see the code word LILIDIME. Musing kimi sim let what check check user then let then well about and it best how check it me the check answer best what let","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_d900126b7e46d1631b22316c","content":[{"annotations":[],"text":"It is LILIDIME.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"look_up","parameters":{"type":"object","properties":{"topic":{"type":"string","description":"What to look for."}},"required":["topic"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Look something up in the user''s notes.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":103,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":52,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":33,"text_tokens":null},"total_tokens":155,"cost":null},"user":null,"store":false,"completed_at":1799404498,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.264},"sender":"suite","probe":{"about":"the first of two tool results","claim":{"type":"Expected","kind":"answer","pieces":["LILIDIME"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404498.329,"conversation":"kcmplmaeddeh"}'
    status:
      code: 200
      message: ''
