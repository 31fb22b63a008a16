version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAAS0lEQVR42u3PQQkAAAgAsetfWiP4FgYrsGqeExAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA4LMf88OL0EKXAAAAAAElFTkSuQmCC"},{"type":"input_text","text":"この画像を説明してください。"}]}],"reasoning":{"effort":"low"},"max_output_tokens":1024}'
  response:
    body:
      string: '{"id":"resp_RRxF1VjzjlSYvIebLMdzh2Ho8hsi_MPsKy1jY9yCKtK06tBk_HHwsl5i_YojdsPU-cmgXdbOIrNCuf3nVm2iHc3Qlt0AuoN_eCg7x84iVQ_7bMie7ErE50Z8pVjytKlDcsKr20mruo6ReGxWlaqqPn8kqrdidvJPW1M2Ucl4q4aoYaNuj81rhOmoeyfB1Z86LXxSspTDmSSTGQhrI7QyO06yFdK8N_XqNcLdQMtXNsxhph4ksH-3YtrxIgcuGK824fuSiAJ39gLjX7FduQVlagGsEgqjfKGpygK9r6IoUf78hkd8oqviqAgLgLJLY1PmdlEL-4wxAu2YVoPyEKA95aSBs8agzb2jXXunAaFIg9ym14WfzG5dnllkh4RLpQ8rwYGdU7G6xEVoQUpNfd9zPkx551bSgrNJKIAxHhGP","created_at":1799404470,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_61619b87d0c24d7d6e8da364","summary":[{"text":"I see blue. Musing kimi sim let the wants think wants the how think user well user to user think to check the what and well then user then about think me let the how best then answer","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_a287b94f5b226bccece5e498","content":[{"annotations":[],"text":"I see blue.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":88,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":58,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":39,"text_tokens":null},"total_tokens":146,"cost":null},"user":null,"store":false,"completed_at":1799404470,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.119},"sender":"suite","probe":{"about":"the page''s own example","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404470.108,"conversation":"kcmfkfnddcpb"}'
    status:
      code: 200
      message: ''
