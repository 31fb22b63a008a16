version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false,"temperature":1,"top_p":0.95}'
  response:
    body:
      string: '{"id":"resp_Lzdz9zHcfhpXwt5kapDdg_kARP5L9iRWyV5-xegMpaWueekKlTUm4bGTuER5ANYegqRyZDb6pZ0IMyOtHUYLwAvVVa3ojrwVTzZFN3XmJY9gm1tf2ddjz1U9a3uPggve_h0F4xxIgZvrXj1CVerOIsuJ0vNNIHZqWyBN60wpC66QxPYEiO6GC28nHZ8tAZVOyYny8TLetzWxxZrrVdy-ikT1KdrT55CEChr0hPpasK1lq6I4zsraEWrpWTp5bcWA8paGjKcdgdYLtj9GwFaGW8pqmZKAaTzHtbFb5yaao-rF_Vr5KevgyEaF8zKmNvXjS6_gmzOnEdkSkq3gpg-bSQv4czasAWJegy_Ax2ntp1-_LZSw_4BUc03kjmK3R1CWOsmoQbcSb9XMBfLx775nT-p_nlui7cBugd8RQ2Fb","created_at":1799404492,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_c9c9280dd54f6a5e882cd83f","summary":[{"text":"Musing kimi sim well let what user and to answer how wants let to the to","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":5,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":24,"cost":null},"user":null,"store":false,"completed_at":1799404492,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.273},"sender":"suite","probe":{"about":"temperature and top_p","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404492.101,"conversation":"kcmcmccfnllo"}'
    status:
      code: 200
      message: ''
