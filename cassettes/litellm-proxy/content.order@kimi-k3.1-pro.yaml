version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"The next code word is DASUDANA."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Noted."}]},{"role":"user","content":"The next code word is RISITOKE."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Noted."}]},{"role":"user","content":"The next code word is TINOBIRU."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Noted."}]},{"role":"user","content":"List the code words in the order in which I gave them."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_BfOLoLguUHfWUNvWU-r8KhAqJTrgAatIyU9Wo5xH7w7OR4-xLmnwa1rkSy6_atwvUFasZiLzKp2l2bwyEyfDb_XXh9r53QDGo1hujskjZOgxdW48cCxtjm8uVxJCfGxLdM3h4JPl3dCHn2Hw-O-lxWNEWQmE9JpZQsTFWHc5CsAgf5k8FeHp8YUq1kDNAPJbG5sWI-wUNdMjKr8nj1Ei76Ba8NyWuRyxJoWMSj_TJUqht696oMx5Vs92LPucn8Bc1_LkGMZ-z1_3ECdzBBEmAe_FogTfh43Za152LA3s4xNNR-phqw86ysnapYpwoVrd7lvdQ5HpXZXmQswUPI587bZTN-v5hFl1HWC4yR-A-8Qjur-7J6q122UO1jGaCZWTgrSAQlNNn2vrDdgkE4-J6w1eRCn0cnnfsUjg07PR","created_at":1799404495,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_BfOLoLguUHfWUNvWU-r8KhAqJTrgAatIyU9Wo5xH7w7OR4-xLmnwa1rkSy6_atwvUFasZiLzKp2l2bwyEyfDb_XXh9r53QDGo1hujskjZOgxdW48cCxtjm8uVxJCfGxLdM3h4JPl3dCHn2Hw-O-lxWNEWQmE9JpZQsTFWHc5CsAgf5k8FeHp8YUq1kDNAPJbG5sWI-wUNdMjKr8nj1Ei76Ba8NyWuRyxJoWMSj_TJUqht696oMx5Vs92LPucn8Bc1_LkGMZ-z1_3ECdzBBEmAe_FogTfh43Za152LA3s4xNNR-phqw86ysnapYpwoVrd7lvdQ5HpXZXmQswUPI587bZTN-v5hFl1HWC4yR-A-8Qjur-7J6q122UO1jGaCZWTgrSAQlNNn2vrDdgkE4-J6w1eRCn0cnnfsUjg07PR","created_at":1799404495,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_2a9e86c6a261c21e1ae13ea6","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" TINOBIRU","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":44,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":45,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":46,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":47,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":48,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":49,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":50,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":51,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"text":"I see the code word TINOBIRU. Musing kimi sim it about it about wants how well think think think and to and answer then well think answer wants answer then it what how wants well answer wants it the how then well user wants think let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":52,"item_id":"rs_2a9e86c6a261c21e1ae13ea6","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word TINOBIRU. Musing kimi sim it about it about wants how well think think think and to and answer then well think answer wants answer then it what how wants well answer wants it the how then well user wants think let"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":53,"item":{"type":"reasoning","id":"rs_2a9e86c6a261c21e1ae13ea6","status":"completed","summary":[{"type":"summary_text","text":"I see the code word TINOBIRU. Musing kimi sim it about it about wants how well think think think and to and answer then well think answer wants answer then it what how wants well answer wants it the how then well user wants think let"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_cfd91d183c25c7852286e9b8","status":"in_progress","role":"assistant","content":[]},"sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"delta":"DASUDANA","sequence_number":56,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"delta":",","sequence_number":57,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"delta":" RISITOKE","sequence_number":58,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"delta":",","sequence_number":59,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"delta":" TINOBIRU","sequence_number":60,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"text":"DASUDANA, RISITOKE, TINOBIRU","sequence_number":61,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_cfd91d183c25c7852286e9b8","output_index":1,"content_index":0,"part":{"type":"output_text","text":"DASUDANA, RISITOKE, TINOBIRU","annotations":[]},"sequence_number":62,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":63,"item":{"type":"message","id":"msg_cfd91d183c25c7852286e9b8","status":"completed","role":"assistant","content":[{"type":"output_text","text":"DASUDANA, RISITOKE, TINOBIRU","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_BfOLoLguUHfWUNvWU-r8KhAqJTrgAatIyU9Wo5xH7w7OR4-xLmnwa1rkSy6_atwvUFasZiLzKp2l2bwyEyfDb_XXh9r53QDGo1hujskjZOgxdW48cCxtjm8uVxJCfGxLdM3h4JPl3dCHn2Hw-O-lxWNEWQmE9JpZQsTFWHc5CsAgf5k8FeHp8YUq1kDNAPJbG5sWI-wUNdMjKr8nj1Ei76Ba8NyWuRyxJoWMSj_TJUqht696oMx5Vs92LPucn8Bc1_LkGMZ-z1_3ECdzBBEmAe_FogTfh43Za152LA3s4xNNR-phqw86ysnapYpwoVrd7lvdQ5HpXZXmQswUPI587bZTN-v5hFl1HWC4yR-A-8Qjur-7J6q122UO1jGaCZWTgrSAQlNNn2vrDdgkE4-J6w1eRCn0cnnfsUjg07PR","created_at":1799404495,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_2a9e86c6a261c21e1ae13ea6","summary":[{"text":"I see the code word TINOBIRU. Musing kimi sim it about it about wants how well think think think and to and answer then well think answer wants answer then it what how wants well answer wants it the how then well user wants think let","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_cfd91d183c25c7852286e9b8","content":[{"annotations":[],"text":"DASUDANA, RISITOKE, TINOBIRU","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":47,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":67,"output_tokens_details":{"reasoning_tokens":47},"total_tokens":114},"store":false,"completed_at":1799404495,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":64,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.556,"first_delta":0.15},"sender":"suite","probe":{"about":"the code words of 3 turns, in order","claim":{"type":"Expected","kind":"answer","pieces":["DASUDANA","RISITOKE","TINOBIRU"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404495.777,"conversation":"kcmfgahiapkf"}'
    status:
      code: 200
      message: ''
...
