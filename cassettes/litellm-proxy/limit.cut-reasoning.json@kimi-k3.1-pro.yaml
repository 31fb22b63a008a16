version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_1e26H5MVLfxV3CCpJBNakQM69UPZ1daB2nGJtu3IcIJII9-d1CcjS6ttw2CLe9da4neFEki0W9yHOdCwUS4i9qv1TxjNXjeXA3AWib0pEV1lTJUqSugzsgwvWyCAc5AEyfRgN9spL8Z8ptYi_AqUNIUl4O2MfsCjw--XX9zJvcJ3YhuO8hgLiWr8ufiutBb3ANIKRPEjP7s976TMxRz_wvRoE9nbPvNFRckdJ9zpNVVn8p1kelCP3mmsNEHeM1M41uScZZJADCzpaGPUZwBO40GsqGoKexRRep0alYIFTusXfwkO0BDYUmn8X2Lbi30ivDE7dKYsCiZroOP4eQNzIUUNS5iv5r7Wf5REbu2QPwZ9j2SPwA3_28ll3Cifgf2IaehtODzE4fgke828eeVh5Q-1Dtr9PowYX8kR9Mte","created_at":1799404484,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_eec8fd10f15a729afc233b05","summary":[{"text":"Musing kimi sim to how about answer wants the and about then it think and about","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":25,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":44,"cost":null},"user":null,"store":false,"completed_at":1799404484,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.333},"sender":"suite","probe":{"about":"a small max_output_tokens","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404484.045,"conversation":"kcmapcbomjfp"}'
    status:
      code: 200
      message: ''
