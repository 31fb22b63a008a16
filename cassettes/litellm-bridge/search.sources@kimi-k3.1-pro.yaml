version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}],"include":["web_search_call.action.sources","web_search_call.results"]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_D9kKY4lpDxzIhL55Skzheaz7TgW9lsCfeasiHlfk7ZQbCzKVFIepnE33oaRqqQKZXK9Ep-UfNl4B8TwdCYGWnAaIAlfDJOOyfHLvU-bTumE5iagSMUxoWNlzrZ6rODa1UDL9KFoG0mUtvI8DLLm5SGwpmHwsdXXhxNwuYhwDYoEe1Nr36iCDV_gJahFcIfa8hBvmZYm9T2GOO_8JEVV5biertHFxqJzuAr3nS-j2fgV1g3fgUK7O3N4-3klhBRed99mQdel62ZdYx21aWNN4UhWOXF7BBwYb8x1olbnSgSGrLiiWAp6xHyM3KiqX0Fntm76fUqQYxDzo-FyWnOlbCLOa67iWTnWePtgIz3zoG32m-EuCrkZFtzs1cyJeXEJrIiW1yMnuAEUMmm-OYDi3KosvatSbgddq9wcdhMYITO_NUvGQzqlRt58ySrjRQA==","created_at":1798988386,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_D9kKY4lpDxzIhL55Skzheaz7TgW9lsCfeasiHlfk7ZQbCzKVFIepnE33oaRqqQKZXK9Ep-UfNl4B8TwdCYGWnAaIAlfDJOOyfHLvU-bTumE5iagSMUxoWNlzrZ6rODa1UDL9KFoG0mUtvI8DLLm5SGwpmHwsdXXhxNwuYhwDYoEe1Nr36iCDV_gJahFcIfa8hBvmZYm9T2GOO_8JEVV5biertHFxqJzuAr3nS-j2fgV1g3fgUK7O3N4-3klhBRed99mQdel62ZdYx21aWNN4UhWOXF7BBwYb8x1olbnSgSGrLiiWAp6xHyM3KiqX0Fntm76fUqQYxDzo-FyWnOlbCLOa67iWTnWePtgIz3zoG32m-EuCrkZFtzs1cyJeXEJrIiW1yMnuAEUMmm-OYDi3KosvatSbgddq9wcdhMYITO_NUvGQzqlRt58ySrjRQA==","created_at":1798988386,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"Official","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":" Kim","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"i","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":" homepage","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":":","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"https","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"://","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"www","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":".","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"k","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"im","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"ik","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"ore","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"delta":"a","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"sequence_number":18,"summary_index":0,"text":"Official Kimi homepage:\nhttps://www.kimikorea","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"Official Kimi homepage:\nhttps://www.kimikorea"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","type":"reasoning","summary":[{"type":"summary_text","text":"Official Kimi homepage:\nhttps://www.kimikorea"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","output_index":1,"content_index":0,"delta":"</","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","output_index":1,"content_index":0,"delta":"answer","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","output_index":1,"content_index":0,"delta":">","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","output_index":1,"content_index":0,"text":"</answer>","sequence_number":26,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","output_index":1,"content_index":0,"part":{"type":"output_text","text":"</answer>","annotations":[]},"sequence_number":27,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":28,"item":{"id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_D9kKY4lpDxzIhL55Skzheaz7TgW9lsCfeasiHlfk7ZQbCzKVFIepnE33oaRqqQKZXK9Ep-UfNl4B8TwdCYGWnAaIAlfDJOOyfHLvU-bTumE5iagSMUxoWNlzrZ6rODa1UDL9KFoG0mUtvI8DLLm5SGwpmHwsdXXhxNwuYhwDYoEe1Nr36iCDV_gJahFcIfa8hBvmZYm9T2GOO_8JEVV5biertHFxqJzuAr3nS-j2fgV1g3fgUK7O3N4-3klhBRed99mQdel62ZdYx21aWNN4UhWOXF7BBwYb8x1olbnSgSGrLiiWAp6xHyM3KiqX0Fntm76fUqQYxDzo-FyWnOlbCLOa67iWTnWePtgIz3zoG32m-EuCrkZFtzs1cyJeXEJrIiW1yMnuAEUMmm-OYDi3KosvatSbgddq9wcdhMYITO_NUvGQzqlRt58ySrjRQA==","created_at":1798988386,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_8979b1fe-9241-40e2-8ec2-e3c74c511d66","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Official Kimi homepage:\nhttps://www.kimikorea","annotations":[]}]},{"type":"message","id":"msg_1347ac97-ccc9-429e-9aa0-3579ac12f1f1","status":"completed","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"type":"web_search"}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":69,"input_tokens_details":{"cached_tokens":59},"output_tokens":23,"output_tokens_details":{"reasoning_tokens":12,"text_tokens":11},"total_tokens":92}},"sequence_number":29,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.26,"first_delta":0.735},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}],"include":["web_search_call.action.sources","web_search_call.results"]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_CyVRMqOlk2YhJOkfyvaBsHoBhnCPP3Gl3tSYsTY65OfH9lONQnZpccrDz4B2SdlBxsRKmCmj0wJ310S4ROx4zL9FxvUVC9BuoE7DU1fq98Qh5EFEFOkeJTVYziY-0c-XPGa9Ulos6eEa8mj1oNv-7hszWl2TO7dqlKuDHyryFoj_BDqzoKNQQjvGEOCAMyVWi5GuO1zFjSgcs8WoSBAUvcMLGkrXGCNbYtpVnvNzM1QyYDadCQMjNaOnRDjl6wGe6yeP4FEVQrOO8JcRyDGKKze_fOfZoQ5ON9DpmTcjs838epZdRolzYleGsv63pso_Zmy0d8hzlNSiPdsyEzdCp7Mcq9hWJk2YbqveDvx3Sx3O_XD2Zbxt2Z-9WoLCQGqoycf8BexMGEpH0nZHnysMRT78XOipYdiG8rHvRxVZpgTCyrAHx50XGdLa0Ntd6w==","created_at":1798988388,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_CyVRMqOlk2YhJOkfyvaBsHoBhnCPP3Gl3tSYsTY65OfH9lONQnZpccrDz4B2SdlBxsRKmCmj0wJ310S4ROx4zL9FxvUVC9BuoE7DU1fq98Qh5EFEFOkeJTVYziY-0c-XPGa9Ulos6eEa8mj1oNv-7hszWl2TO7dqlKuDHyryFoj_BDqzoKNQQjvGEOCAMyVWi5GuO1zFjSgcs8WoSBAUvcMLGkrXGCNbYtpVnvNzM1QyYDadCQMjNaOnRDjl6wGe6yeP4FEVQrOO8JcRyDGKKze_fOfZoQ5ON9DpmTcjs838epZdRolzYleGsv63pso_Zmy0d8hzlNSiPdsyEzdCp7Mcq9hWJk2YbqveDvx3Sx3O_XD2Zbxt2Z-9WoLCQGqoycf8BexMGEpH0nZHnysMRT78XOipYdiG8rHvRxVZpgTCyrAHx50XGdLa0Ntd6w==","created_at":1798988388,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":" official","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":" Kim","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":"i","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":" homepage","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":" can","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":" be","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":" found","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":" at","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":":","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":"\n","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":"www","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":".","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"delta":"k","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"sequence_number":18,"summary_index":0,"text":"The official Kimi homepage can be found at:\n\nwww.k","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","type":"reasoning","summary":[{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":21,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":22,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","output_index":1,"content_index":0,"delta":"\n","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","output_index":1,"content_index":0,"delta":"</","sequence_number":24,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","output_index":1,"content_index":0,"delta":"thought","sequence_number":25,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","output_index":1,"content_index":0,"delta":">","sequence_number":26,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","output_index":1,"content_index":0,"text":"\n</thought>","sequence_number":27,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","output_index":1,"content_index":0,"part":{"type":"output_text","text":"\n</thought>","annotations":[]},"sequence_number":28,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":29,"item":{"id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"\n</thought>","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_CyVRMqOlk2YhJOkfyvaBsHoBhnCPP3Gl3tSYsTY65OfH9lONQnZpccrDz4B2SdlBxsRKmCmj0wJ310S4ROx4zL9FxvUVC9BuoE7DU1fq98Qh5EFEFOkeJTVYziY-0c-XPGa9Ulos6eEa8mj1oNv-7hszWl2TO7dqlKuDHyryFoj_BDqzoKNQQjvGEOCAMyVWi5GuO1zFjSgcs8WoSBAUvcMLGkrXGCNbYtpVnvNzM1QyYDadCQMjNaOnRDjl6wGe6yeP4FEVQrOO8JcRyDGKKze_fOfZoQ5ON9DpmTcjs838epZdRolzYleGsv63pso_Zmy0d8hzlNSiPdsyEzdCp7Mcq9hWJk2YbqveDvx3Sx3O_XD2Zbxt2Z-9WoLCQGqoycf8BexMGEpH0nZHnysMRT78XOipYdiG8rHvRxVZpgTCyrAHx50XGdLa0Ntd6w==","created_at":1798988388,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_9e376390-0b9a-4bea-b858-692774bddc3c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}]},{"type":"message","id":"msg_e2cf6340-93a3-496a-b5a8-e78cbbe13122","status":"completed","role":"assistant","content":[{"type":"output_text","text":"\n</thought>","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"type":"web_search"}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":82,"input_tokens_details":{"cached_tokens":42},"output_tokens":24,"output_tokens_details":{"reasoning_tokens":12,"text_tokens":12},"total_tokens":106}},"sequence_number":30,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.609,"first_delta":1.047},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include","other_id":"resp_D9kKY4lpDxzIhL55Skzheaz7TgW9lsCfeasiHlfk7ZQbCzKVFIepnE33oaRqqQKZXK9Ep-UfNl4B8TwdCYGWnAaIAlfDJOOyfHLvU-bTumE5iagSMUxoWNlzrZ6rODa1UDL9KFoG0mUtvI8DLLm5SGwpmHwsdXXhxNwuYhwDYoEe1Nr36iCDV_gJahFcIfa8hBvmZYm9T2GOO_8JEVV5biertHFxqJzuAr3nS-j2fgV1g3fgUK7O3N4-3klhBRed99mQdel62ZdYx21aWNN4UhWOXF7BBwYb8x1olbnSgSGrLiiWAp6xHyM3KiqX0Fntm76fUqQYxDzo-FyWnOlbCLOa67iWTnWePtgIz3zoG32m-EuCrkZFtzs1cyJeXEJrIiW1yMnuAEUMmm-OYDi3KosvatSbgddq9wcdhMYITO_NUvGQzqlRt58ySrjRQA=="}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_HRlIUx9RAyNqWuQ0ccxmW_1hoGxM4grF6H1aOx209SqSM7kkPScdchnRf5cjRt6iY_otgQEZgIasFXNGNzIk9WGXy2dWziJM7Ta9Luh1UTbZrsc9hmbbk2pqAVZvs_lzwIgaTJVl9KYzF5rOm2R7g27hh3CjwCBgF3cuLCrakKPBb09J_x7HSnev4urWt6ccpElx2XMyj-YQ3brPfTSEYCgND23_KbRxJBczJRU4NCTEsT63y4WxZd9MHJnsZrUq42vBnjwK3ZqO4kuvxy5fSxV-RS_obRq5B-JjQer0hDojNTdu8vLGUC1UgcPwhZyE28HOcIX-kFOTzIJXAZq2EkMp2RfgoJbUYd1ZPcyjY1R8rimXmTPCkMnBm1B2HyinItq3tlm7Jhb2GOzP_T8vfut3wF6no4rkF-SJKGqLQa4_WJrH2tRjiwzqrSAvHQ==","created_at":1798988390,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_HRlIUx9RAyNqWuQ0ccxmW_1hoGxM4grF6H1aOx209SqSM7kkPScdchnRf5cjRt6iY_otgQEZgIasFXNGNzIk9WGXy2dWziJM7Ta9Luh1UTbZrsc9hmbbk2pqAVZvs_lzwIgaTJVl9KYzF5rOm2R7g27hh3CjwCBgF3cuLCrakKPBb09J_x7HSnev4urWt6ccpElx2XMyj-YQ3brPfTSEYCgND23_KbRxJBczJRU4NCTEsT63y4WxZd9MHJnsZrUq42vBnjwK3ZqO4kuvxy5fSxV-RS_obRq5B-JjQer0hDojNTdu8vLGUC1UgcPwhZyE28HOcIX-kFOTzIJXAZq2EkMp2RfgoJbUYd1ZPcyjY1R8rimXmTPCkMnBm1B2HyinItq3tlm7Jhb2GOzP_T8vfut3wF6no4rkF-SJKGqLQa4_WJrH2tRjiwzqrSAvHQ==","created_at":1798988390,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":"The","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":" official","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":" Kim","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":"i","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":" homepage","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":" can","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":" be","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":" found","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":" at","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":":","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":"\n","sequence_number":13,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":"\n","sequence_number":14,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":"www","sequence_number":15,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":".","sequence_number":16,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"delta":"k","sequence_number":17,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"sequence_number":18,"summary_index":0,"text":"The official Kimi homepage can be found at:\n\nwww.k","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","output_index":0,"sequence_number":19,"summary_index":0,"part":{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":20,"item":{"id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","type":"reasoning","summary":[{"type":"summary_text","text":"The official Kimi homepage can be found at:\n\nwww.k"}]},"model":"bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_HRlIUx9RAyNqWuQ0ccxmW_1hoGxM4grF6H1aOx209SqSM7kkPScdchnRf5cjRt6iY_otgQEZgIasFXNGNzIk9WGXy2dWziJM7Ta9Luh1UTbZrsc9hmbbk2pqAVZvs_lzwIgaTJVl9KYzF5rOm2R7g27hh3CjwCBgF3cuLCrakKPBb09J_x7HSnev4urWt6ccpElx2XMyj-YQ3brPfTSEYCgND23_KbRxJBczJRU4NCTEsT63y4WxZd9MHJnsZrUq42vBnjwK3ZqO4kuvxy5fSxV-RS_obRq5B-JjQer0hDojNTdu8vLGUC1UgcPwhZyE28HOcIX-kFOTzIJXAZq2EkMp2RfgoJbUYd1ZPcyjY1R8rimXmTPCkMnBm1B2HyinItq3tlm7Jhb2GOzP_T8vfut3wF6no4rkF-SJKGqLQa4_WJrH2tRjiwzqrSAvHQ==","created_at":1798988390,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_980a1982-1a0c-4ec4-a362-2efa14d84145","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"usage":{"input_tokens":82,"input_tokens_details":{"cached_tokens":42},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":12,"text_tokens":4},"total_tokens":98}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":1.454,"first_delta":1.09},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_CyVRMqOlk2YhJOkfyvaBsHoBhnCPP3Gl3tSYsTY65OfH9lONQnZpccrDz4B2SdlBxsRKmCmj0wJ310S4ROx4zL9FxvUVC9BuoE7DU1fq98Qh5EFEFOkeJTVYziY-0c-XPGa9Ulos6eEa8mj1oNv-7hszWl2TO7dqlKuDHyryFoj_BDqzoKNQQjvGEOCAMyVWi5GuO1zFjSgcs8WoSBAUvcMLGkrXGCNbYtpVnvNzM1QyYDadCQMjNaOnRDjl6wGe6yeP4FEVQrOO8JcRyDGKKze_fOfZoQ5ON9DpmTcjs838epZdRolzYleGsv63pso_Zmy0d8hzlNSiPdsyEzdCp7Mcq9hWJk2YbqveDvx3Sx3O_XD2Zbxt2Z-9WoLCQGqoycf8BexMGEpH0nZHnysMRT78XOipYdiG8rHvRxVZpgTCyrAHx50XGdLa0Ntd6w=="}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_vUoizg6746JmyI1Kbt627FI-vm89JYWkkNe4Rwn49-N-433fdmDm8KZG9VXz6XEuPG2cm6Rhj1_DH55lx7rwHJEZUoCWnTIB5-l8QIslBc9rhAdUMXJ16gN5f87MdOsgdDVDL0lFaCXlgX3twOuwEeTCnpBBWyBVbQTmMBw5ytI2ChQo5Tsrc5mXcR2kVpenh_b1BII9hGB7f5vKk6uF3JHFOZ0yQcUbEdUFg_9Ym-o3_gY0DQ_P9FDpjN7BQ6pM__EhQR4k_QUhSRGAI9qMtyJtfDfzzVsOXA6qecQbhJcWp8xugN_4zi5UNdLbMIjia_i9t9YOLc3X1tOG3k9ygbO-YBLlL6YODKdJIxqyLKkyn6CWberaaai0ZW0lqf7gRdiqQEwRco9fnGHpetzwF-BGZn-3ebPKRpUOVVnlbBga4EsKJ3nPag-ZTMoB4A==","created_at":1798988392,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_vUoizg6746JmyI1Kbt627FI-vm89JYWkkNe4Rwn49-N-433fdmDm8KZG9VXz6XEuPG2cm6Rhj1_DH55lx7rwHJEZUoCWnTIB5-l8QIslBc9rhAdUMXJ16gN5f87MdOsgdDVDL0lFaCXlgX3twOuwEeTCnpBBWyBVbQTmMBw5ytI2ChQo5Tsrc5mXcR2kVpenh_b1BII9hGB7f5vKk6uF3JHFOZ0yQcUbEdUFg_9Ym-o3_gY0DQ_P9FDpjN7BQ6pM__EhQR4k_QUhSRGAI9qMtyJtfDfzzVsOXA6qecQbhJcWp8xugN_4zi5UNdLbMIjia_i9t9YOLc3X1tOG3k9ygbO-YBLlL6YODKdJIxqyLKkyn6CWberaaai0ZW0lqf7gRdiqQEwRco9fnGHpetzwF-BGZn-3ebPKRpUOVVnlbBga4EsKJ3nPag-ZTMoB4A==","created_at":1798988392,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"delta":"One","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"delta":" word","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"delta":" will","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"delta":" do","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"sequence_number":9,"summary_index":0,"text":"One word will do.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"One word will do.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":13,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","output_index":1,"content_index":0,"delta":"Pear","sequence_number":14,"model":"bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","output_index":1,"content_index":0,"delta":".","sequence_number":15,"model":"bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","output_index":1,"content_index":0,"text":"Pear.","sequence_number":16,"model":"bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Pear.","annotations":[]},"sequence_number":17,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":18,"item":{"id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_vUoizg6746JmyI1Kbt627FI-vm89JYWkkNe4Rwn49-N-433fdmDm8KZG9VXz6XEuPG2cm6Rhj1_DH55lx7rwHJEZUoCWnTIB5-l8QIslBc9rhAdUMXJ16gN5f87MdOsgdDVDL0lFaCXlgX3twOuwEeTCnpBBWyBVbQTmMBw5ytI2ChQo5Tsrc5mXcR2kVpenh_b1BII9hGB7f5vKk6uF3JHFOZ0yQcUbEdUFg_9Ym-o3_gY0DQ_P9FDpjN7BQ6pM__EhQR4k_QUhSRGAI9qMtyJtfDfzzVsOXA6qecQbhJcWp8xugN_4zi5UNdLbMIjia_i9t9YOLc3X1tOG3k9ygbO-YBLlL6YODKdJIxqyLKkyn6CWberaaai0ZW0lqf7gRdiqQEwRco9fnGHpetzwF-BGZn-3ebPKRpUOVVnlbBga4EsKJ3nPag-ZTMoB4A==","created_at":1798988392,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_f25d587d-9f21-4b8e-b84b-641c536b7706","status":"completed","role":"assistant","content":[{"type":"output_text","text":"One word will do.\n","annotations":[]}]},{"type":"message","id":"msg_ceeecb78-121d-4557-949e-99ae5128dc04","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"completed","text":{},"usage":{"input_tokens":472,"input_tokens_details":{"cached_tokens":471},"output_tokens":13,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":8},"total_tokens":485}},"sequence_number":19,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"timing":{"total":2.637,"first_delta":2.126},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_HRlIUx9RAyNqWuQ0ccxmW_1hoGxM4grF6H1aOx209SqSM7kkPScdchnRf5cjRt6iY_otgQEZgIasFXNGNzIk9WGXy2dWziJM7Ta9Luh1UTbZrsc9hmbbk2pqAVZvs_lzwIgaTJVl9KYzF5rOm2R7g27hh3CjwCBgF3cuLCrakKPBb09J_x7HSnev4urWt6ccpElx2XMyj-YQ3brPfTSEYCgND23_KbRxJBczJRU4NCTEsT63y4WxZd9MHJnsZrUq42vBnjwK3ZqO4kuvxy5fSxV-RS_obRq5B-JjQer0hDojNTdu8vLGUC1UgcPwhZyE28HOcIX-kFOTzIJXAZq2EkMp2RfgoJbUYd1ZPcyjY1R8rimXmTPCkMnBm1B2HyinItq3tlm7Jhb2GOzP_T8vfut3wF6no4rkF-SJKGqLQa4_WJrH2tRjiwzqrSAvHQ=="}}'
    status:
      code: 200
      message: ''
...
