version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"temperature":0.5}'
  response:
    body:
      string: '{"id":"resp_Zs5EHPUYF2uUb2u_BPzZ2UGeSUKnOYzWeuMyJlY6Uv-djc7JwYlttW51CYLxUfLnE18E67K9fOZQAunPF_d_QVCvfsVAqRNRE-KpcCMJENT1qkKlDP2OxVL68PxaIOT2xfDLmj2IpVe1z61pcIo6CJ5xryJjPi2k5e6_DYCty7xZxvmB649XOvB1QTMEiQeUopJeBPSAkFntq5d14OTJzfeCEypQQt0HV6JLygPs2b8i45xRJ4U4dt0mzRxbFvN9Y5LI8kixcRKbG79n6YIZN2eh52uGlA1w7JE0ECh8tmq-Ck5QeYpEQgxYF1YvYNEIhLv89KcGhmXuqjRpM3UE9MMIWOkoHm7Ewe3gMu1qmMqkrvDHwktGr0ZPR9sb4JAMX5UTqbZ9VmNYw-5IreVOYKxXFFMmCl73DLm_3kQ5","created_at":1799404491,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_9871077105125284bfbf2c81","summary":[{"text":"Musing kimi sim think then about and about answer best think then then let to the","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404491,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.264},"sender":"suite","probe":{"about":"temperature","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404491.514,"conversation":"kcmgcibaolfa"}'
    status:
      code: 200
      message: ''
