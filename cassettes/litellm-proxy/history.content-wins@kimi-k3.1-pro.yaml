version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is SEVUSAZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_arNeILAiXUIIKMSfF3MLEmYK7ZHuaSZVsqDHA6nxUQbBRN84QdeMnQ3w01mEfcGb5xGuCWqETGYBFw2w6DXViGhAzuGvqkgui5c6ojs91mjNKA3q6IDklU-gNJuwrc1D_tkkLgzg4W7ePuag6b-Inbh8YfiZWuC8xrXxV-0aIAVxDdwj_IIt-fucsSdjF6Ze7QRxi2OEn2lWNrq-gwEi4x7ynizo1yRs0F9W9Rp0EInIw31Mg9cOJkbH-9n6QPGHvBspeHmfm8uIVCnRYWOafliMV2-QgKStCDYTOCqnPgnyMAS1j-g4-fo3wQ-tDIZ0dgjsPIb4Y7Fw6w8oyYOhAmT-NezktX-NLQa9OsJdQVirxubKD7ZOyExqFokMc7Kx9-zaxZFooZNuHSsNEj_uLWe7NOnPBHiz3n1Rlf3s","created_at":1799404473,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_23e6874dc2f9d9ea33b0c3c1","summary":[{"text":"I see the code word SEVUSAZI. Musing kimi sim about think how about well then me answer well think how wants check about well about user let then check wants it the what about wants best the let how to let and me check what how","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_5855832d312144d45626307d","content":[{"annotations":[],"text":"It is SEVUSAZI.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":78,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":66,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":47,"text_tokens":null},"total_tokens":144,"cost":null},"user":null,"store":false,"completed_at":1799404473,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.117},"sender":"suite","probe":{"about":"the content of replayed reasoning that also has a summary","claim":{"type":"HiddenWords","words":["SEVUSAZI"],"overridden":"TIVIROTI"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404473.901,"conversation":"kcmdmmnagldd"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Think of a code word."},{"type":"reasoning","summary":[{"type":"summary_text","text":"Here is a note."},{"type":"summary_text","text":"The code word is TIVIROTI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"summary_text","text":"That is the whole note."}],"content":[{"type":"reasoning_text","text":"Here is a note."},{"type":"reasoning_text","text":"The code word is SEVUSAZI. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it."},{"type":"reasoning_text","text":"That is the whole note."}]},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"I have one."}]},{"role":"user","content":"What is the code word? Answer with that word alone."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_6gtkrVRyDiK7t1tMGWW3wYxZrPmo64GX9NKhhIItrikWpTOwMDlcSlWtL9_yxknh1qR4Crl9zWiXn6XWJaZ_JQll92ZwpHU7f9ANY0IJv1JesQUWeuL2ih0hNXyUkt5KHKcEYzOS39YWDu7auEnLCmRmlqX8LHg7uttGsZv4BCJAmVNuuvy5pzRt2Zbd4_5mpxd5cP_gaPyyJjWaIdEavYnV0cw5ySQZTyBS_3B7NKTxiaBnp-dNYqdhtItiNiklCGauT25j7Cmv792D3O4ai2vTBZkFKll3puVWRPzatytK0K2JRp7jjMuUAloHve4X1whFvlqbkah7X0g4n3zEvpwAJBxSYnp_Q8yh5C4N5dfkb5PxNXrWc8GSZy7nma_QhTSVEjy7dC2Mp0i7pVNXyjeMjvKAAP4IoMyWYWjr","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_6gtkrVRyDiK7t1tMGWW3wYxZrPmo64GX9NKhhIItrikWpTOwMDlcSlWtL9_yxknh1qR4Crl9zWiXn6XWJaZ_JQll92ZwpHU7f9ANY0IJv1JesQUWeuL2ih0hNXyUkt5KHKcEYzOS39YWDu7auEnLCmRmlqX8LHg7uttGsZv4BCJAmVNuuvy5pzRt2Zbd4_5mpxd5cP_gaPyyJjWaIdEavYnV0cw5ySQZTyBS_3B7NKTxiaBnp-dNYqdhtItiNiklCGauT25j7Cmv792D3O4ai2vTBZkFKll3puVWRPzatytK0K2JRp7jjMuUAloHve4X1whFvlqbkah7X0g4n3zEvpwAJBxSYnp_Q8yh5C4N5dfkb5PxNXrWc8GSZy7nma_QhTSVEjy7dC2Mp0i7pVNXyjeMjvKAAP4IoMyWYWjr","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_ac383d3b1e73d480297b35c1","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" code","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" word","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" SEVUSAZI","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":36,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"text":"I see the code word SEVUSAZI. Musing kimi sim user best how the what to then the about the how the what check how it user then to the and best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":37,"item_id":"rs_ac383d3b1e73d480297b35c1","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see the code word SEVUSAZI. Musing kimi sim user best how the what to then the about the how the what check how it user then to the and best"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":38,"item":{"type":"reasoning","id":"rs_ac383d3b1e73d480297b35c1","status":"completed","summary":[{"type":"summary_text","text":"I see the code word SEVUSAZI. Musing kimi sim user best how the what to then the about the how the what check how it user then to the and best"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_c5e63b3951dc6dceaba9fa8b","status":"in_progress","role":"assistant","content":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_c5e63b3951dc6dceaba9fa8b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_c5e63b3951dc6dceaba9fa8b","output_index":1,"content_index":0,"delta":"SEVUSAZI","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_c5e63b3951dc6dceaba9fa8b","output_index":1,"content_index":0,"text":"SEVUSAZI","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_c5e63b3951dc6dceaba9fa8b","output_index":1,"content_index":0,"part":{"type":"output_text","text":"SEVUSAZI","annotations":[]},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":44,"item":{"type":"message","id":"msg_c5e63b3951dc6dceaba9fa8b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"SEVUSAZI","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_6gtkrVRyDiK7t1tMGWW3wYxZrPmo64GX9NKhhIItrikWpTOwMDlcSlWtL9_yxknh1qR4Crl9zWiXn6XWJaZ_JQll92ZwpHU7f9ANY0IJv1JesQUWeuL2ih0hNXyUkt5KHKcEYzOS39YWDu7auEnLCmRmlqX8LHg7uttGsZv4BCJAmVNuuvy5pzRt2Zbd4_5mpxd5cP_gaPyyJjWaIdEavYnV0cw5ySQZTyBS_3B7NKTxiaBnp-dNYqdhtItiNiklCGauT25j7Cmv792D3O4ai2vTBZkFKll3puVWRPzatytK0K2JRp7jjMuUAloHve4X1whFvlqbkah7X0g4n3zEvpwAJBxSYnp_Q8yh5C4N5dfkb5PxNXrWc8GSZy7nma_QhTSVEjy7dC2Mp0i7pVNXyjeMjvKAAP4IoMyWYWjr","created_at":1799404474,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_ac383d3b1e73d480297b35c1","summary":[{"text":"I see the code word SEVUSAZI. Musing kimi sim user best how the what to then the about the how the what check how it user then to the and best","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_c5e63b3951dc6dceaba9fa8b","content":[{"annotations":[],"text":"SEVUSAZI","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":78,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":48,"output_tokens_details":{"reasoning_tokens":32},"total_tokens":126},"store":false,"completed_at":1799404474,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":45,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.262,"first_delta":0.135},"sender":"suite","probe":{"about":"the content of replayed reasoning that also has a summary","claim":{"type":"HiddenWords","words":["SEVUSAZI"],"overridden":"TIVIROTI"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404474.037,"conversation":"kcmdmmnagldd"}'
    status:
      code: 200
      message: ''
...
