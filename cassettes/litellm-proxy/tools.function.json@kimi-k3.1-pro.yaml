version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_GdfwlMy6ivjgVCmLu7Udey_8B6gEIW1HVUK5l3E2K7eTvdK13JADmr_P14DZQ4RhV4JXW17lSekSunfi8SS7iEDenoF4qL5eiSumph9woPLWJg49efSMpbSRTK7iVXWCOGmYY2zsXqm5NiTWCUZaxpzqr_D6GJ7n6riU8NDECX5qHK6zVPduJf2zCCdQd7hBmYuoJ2Kl2XghgMff62rzmZTTUozyuhOWlt_ulrAoW5fyYhnyb9l1gdPNc93n8DzPTzn5TNa5Okmdn7mK_Aw-BqNdMJlbsdc_B3i9YIFpRi5rGRYGRYyJdfOMR3qEke_pDdiF-tU5-wfhOckiKpRiN4H_nZFGVmjiRwU3-YheXlAfBME9RAOUoezj9J3AjiQU6kW9sHUgwZdb37F5Hp3XVsHWyA7xuFSr1Mj4Yol9","created_at":1799404459,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_c3a5b64b3e7f28e3a2ef3122","summary":[{"text":"Musing kimi sim to it to wants about check it to user wants what well think let check how best check best think answer me then to answer the then me and how then wants well and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_d4ffcfae8470e4556aa70553","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current weather in one city.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":59,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":65,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":37,"text_tokens":null},"total_tokens":124,"cost":null},"user":null,"store":false,"completed_at":1799404459,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.073},"sender":"suite","probe":{"about":"a function tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404459.557,"conversation":"kcmaonaphlni"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Call get_weather for Paris."},{"id":"rs_c3a5b64b3e7f28e3a2ef3122","summary":[{"text":"Musing kimi sim to it to wants about check it to user wants what well think let check how best check best think answer me then to answer the then me and how then wants well and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"arguments":"{\"city\":\"Paris\"}","call_id":"get_weather_0","name":"get_weather","type":"function_call","id":"fc_d4ffcfae8470e4556aa70553","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"get_weather_0","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_OmU89lItJslw0l5xBqEztuwpXSV2vQd0cMtimxEr79-z1Q9GLlmhREpri58ynSPOjt6Dzg8QlgvrlmBNVT64aacpct2Ao4PCJR5kZPVBK4Whr_-bZ3-97cuQlvE4O5aTucPFsgyHzLBCRllpKczO8BfAiSIY975eTdLIJSTvE9xPRDGliaP4iiK543VQ4OnpQEt7fsAYP68qmPmJi5hhXlvZYeNB5CMg1nhq4GPvu_EmzLuzH0X-FSJzZ1_pvabA4eoalmFUVauSehy4Sx1utzFbGpuGo-ob8_MN_s69a54rk4WwV7uM_zwzVE_a7BB2qJNU9iBWsuLGNpP2s4_RhpOXInVEBwqsYAPnjxk9PWeQ6v1nd3skDfHIsXjJAiAdAcpiyjse14MdMzoactleciN3baQ76WbHEHL3yKui","created_at":1799404459,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_99aed61461ad7ef0d8d021e9","summary":[{"text":"Musing kimi sim user user think answer check about what to let then wants how best best me about me to best answer let well what how it check wants about let and how it what let check about and check to how","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_83288604daacfbfd96a7a86a","content":[{"annotations":[],"text":"That is all done.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current weather in one city.","output_schema":null}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":108,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":63,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":43,"text_tokens":null},"total_tokens":171,"cost":null},"user":null,"store":false,"completed_at":1799404459,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.09},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404459.641,"conversation":"kcmaonaphlni"}'
    status:
      code: 200
      message: ''
