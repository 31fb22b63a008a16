version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Say hello in one plain sentence.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"text":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"name":"greeting","strict":true}}}'
  response:
    body:
      string: '{"id":"resp_JwLA9XR5ad688sPEYRE9CUoFgspjs5P76XN-sHCApdoVbqA-PFX_qW9eoYF31vmlfOxm6c_ne1hCv2mRr9NF3HYEeAHlSODUEdZXRvvT9b87E5M-Z5JRVqiGtuy9o3eO_vlj6nwSJRef25KSp-v8BQ9lsFH2GoQWzTsc9eP2aKUVFT03nXkizT5PR156xVt25yuF2RIrsRWaLmUm9qBhwuEgZGwVB99WFsKp4MM8cuffyhuKxa7-pfc8cpeJOBZF2ESKpBvMrNqyt_c9M8SrUBsxYRk4RFlMJNtzMqgi-9SVFfjk1srSUCEvVEvprv7sxqHTHEkrhjTetS75bpj5ibL5ig_cQYOGfQfPKh5lUK9_GATBYSfgBZ1spV686lOCKTBAeM6kM8ppzWFTJjh_I7_QXwiLoDQ2VIfI8h4X","created_at":1799404471,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_a6983f30481d0e308bfbf670","summary":[{"text":"Musing kimi sim about well well how and the the and answer how how well the answer user about best to the check about how how well what how let answer how answer and answer answer wants how think what and about think best wants best then think about the to it then think the think then to","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_ca00f05f8e6af299b9ee9552","content":[{"annotations":[],"text":"{\"salutation_text\":\"OK\"}","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"name":"greeting","schema":{"type":"object","properties":{"salutation_text":{"type":"string","description":"A greeting."}},"required":["salutation_text"],"additionalProperties":false},"type":"json_schema","strict":true}},"truncation":null,"usage":{"input_tokens":8,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":79,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":58,"text_tokens":null},"total_tokens":87,"cost":null},"user":null,"store":false,"completed_at":1799404471,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.133},"sender":"suite","probe":{"about":"a strict text.format","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404471.57,"conversation":"kcmbkgmcgcih"}'
    status:
      code: 200
      message: ''
