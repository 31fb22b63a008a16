version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"top_p":0.5}'
  response:
    body:
      string: '{"id":"resp_WDjsk26oohhByCvilxMRx83Csqcj_g_dJ5z36g4usKYLFfOgqwVYhNS3tJ5JOg3udR9gZVRkiDZP_Ln9jX-Bd6E_TE4C70QduoTF7y93jiBAG9Lts58M06IZanl3OVced0-dmg7kGQWfIODtUES_7XtXhj2PctyPpN4OPTX1lcY3s6olVSWlil9zUGGgyDsaA5fHpzvjDXOk_8xyMp8s8DsxmiDUp9IIOhDJV9Cve2cAQ0_6C34gXpe_0qs_DpzPlY_Mrhn8PRxdb7o-X2nShWC-ExJdGr3MiSUhiDxMXO1ai_8fkC7ra3VRzykKzcsnAuqBUOUTzBuvNpMVgQkvLeKEIOJ-psQSeE2r_f_wcnsl398WfilrKLjVeQACjAfrzLQZ06uMg1sBPjw6MRrSZi1bOHuaJ8J0ioV4yuNG","created_at":1799404491,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_fb19d7bcd9dfadc3f0378c99","summary":[{"text":"Musing kimi sim answer about the to it user well about and well and to then","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404491,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.234},"sender":"suite","probe":{"about":"top_p","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404491.819,"conversation":"kcmekohbebcg"}'
    status:
      code: 200
      message: ''
