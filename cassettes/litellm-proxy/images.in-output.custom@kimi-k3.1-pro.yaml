version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAERklEQVR42u3UwQ0AMAwCMfZfOhkDHkY3QdQ6yamYE3Sz+jxCAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAkgEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApB5hAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAQhArgAgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAAJITAAhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIPMIAQQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSH4/gAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAIQgJwAQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABaHEPI5gtEgcs3G8AAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Xm6v_0rn7XdYH1vclztSl1hI8cTsNIkj-xt-9ZqxeEvsdFZgHcZ5DlkjS1YeudoLPEJ3j2mH94AtRgtBoptKXMekpuMGNo72itYo5wmhVJPBvcedl48eHM8y7pTUDfX2_E1oyhI_ph9B8MwAnjCJvR8DcIhsKlKTRe18XW13Lp_UT04jod2KQU-x9ApyZ0vNEx3HJld2mTa4F5IE-3C6PWlA963IlYUWFAhoFKLMV0MgHYQawUz9_u_wEBxt0LyOObkX6FSvXHLbXX2G2FZkv7qwaKwUZobh0IcmfPDxBjX4m5HW2VjxnsvXtVd-CI0FbzEXoOMGsj8z9I0JfWNUjk1v4nESxNuxT-wIIzIIuIMIre4oTMpE3El0bxbMXORbN8ItxYtiwcj9bLJQQ99A_Mwwzp2tVG-exBQZNnZC","created_at":1799404477,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_Xm6v_0rn7XdYH1vclztSl1hI8cTsNIkj-xt-9ZqxeEvsdFZgHcZ5DlkjS1YeudoLPEJ3j2mH94AtRgtBoptKXMekpuMGNo72itYo5wmhVJPBvcedl48eHM8y7pTUDfX2_E1oyhI_ph9B8MwAnjCJvR8DcIhsKlKTRe18XW13Lp_UT04jod2KQU-x9ApyZ0vNEx3HJld2mTa4F5IE-3C6PWlA963IlYUWFAhoFKLMV0MgHYQawUz9_u_wEBxt0LyOObkX6FSvXHLbXX2G2FZkv7qwaKwUZobh0IcmfPDxBjX4m5HW2VjxnsvXtVd-CI0FbzEXoOMGsj8z9I0JfWNUjk1v4nESxNuxT-wIIzIIuIMIre4oTMpE3El0bxbMXORbN8ItxYtiwcj9bLJQQ99A_Mwwzp2tVG-exBQZNnZC","created_at":1799404477,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_80d97c70fe32ab3e2aab879f","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" blue","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":",","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" red","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":",","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" black","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":28,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"text":"I see blue, red, black. Musing kimi sim well then think then check check and answer think then me the and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":29,"item_id":"rs_80d97c70fe32ab3e2aab879f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see blue, red, black. Musing kimi sim well then think then check check and answer think then me the and"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":30,"item":{"type":"reasoning","id":"rs_80d97c70fe32ab3e2aab879f","status":"completed","summary":[{"type":"summary_text","text":"I see blue, red, black. Musing kimi sim well then think then check check and answer think then me the and"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_4b78622d0f4ab84fa7a210f0","status":"in_progress","role":"assistant","content":[]},"sequence_number":31,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":32,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":"I","sequence_number":33,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":" see","sequence_number":34,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":" blue","sequence_number":35,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":",","sequence_number":36,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":" red","sequence_number":37,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":",","sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":" black","sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"delta":".","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"text":"I see blue, red, black.","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_4b78622d0f4ab84fa7a210f0","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I see blue, red, black.","annotations":[]},"sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":43,"item":{"type":"message","id":"msg_4b78622d0f4ab84fa7a210f0","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I see blue, red, black.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_Xm6v_0rn7XdYH1vclztSl1hI8cTsNIkj-xt-9ZqxeEvsdFZgHcZ5DlkjS1YeudoLPEJ3j2mH94AtRgtBoptKXMekpuMGNo72itYo5wmhVJPBvcedl48eHM8y7pTUDfX2_E1oyhI_ph9B8MwAnjCJvR8DcIhsKlKTRe18XW13Lp_UT04jod2KQU-x9ApyZ0vNEx3HJld2mTa4F5IE-3C6PWlA963IlYUWFAhoFKLMV0MgHYQawUz9_u_wEBxt0LyOObkX6FSvXHLbXX2G2FZkv7qwaKwUZobh0IcmfPDxBjX4m5HW2VjxnsvXtVd-CI0FbzEXoOMGsj8z9I0JfWNUjk1v4nESxNuxT-wIIzIIuIMIre4oTMpE3El0bxbMXORbN8ItxYtiwcj9bLJQQ99A_Mwwzp2tVG-exBQZNnZC","created_at":1799404477,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_80d97c70fe32ab3e2aab879f","summary":[{"text":"I see blue, red, black. Musing kimi sim well then think then check check and answer think then me the and","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_4b78622d0f4ab84fa7a210f0","content":[{"annotations":[],"text":"I see blue, red, black.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":195,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":24},"total_tokens":242},"store":false,"completed_at":1799404477,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":44,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.223,"first_delta":0.119},"sender":"suite","probe":{"about":"an image in the output of a custom call","claim":{"type":"HiddenWords","words":["blue","red","black"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404476.993,"conversation":"kcmdodpgjfpj"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Name the colours of the three stripes in the striped image, from left to right."},{"type":"custom_tool_call","call_id":"call_1","name":"apply_patch","input":"*** Begin Patch\n*** Add File: note.txt\n+notes\n*** End Patch\n"},{"type":"custom_tool_call_output","call_id":"call_1","output":[{"type":"input_text","text":"Here it is."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAERklEQVR42u3UwQ0AMAwCMfZfOhkDHkY3QdQ6yamYE3Sz+jxCAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAkgEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApB5hAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAQhArgAgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAAJITAAhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIPMIAQQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSH4/gAAkAAFIAAKQAQhAAhCABCAAGYAAJAABSAACkAEIQAIQgAQgABmAACQAAUgAApABCEACEIAEIAAZgAAkAAFIAAKQAQhAAhCABCAAGYAABCADEIAEIAAJQAAyAAFIAAKQAAQgAxCABCAACUAAMgABSAACkAAEIAMQgAQgAAlAADIAAUgAApAABCADEIAEIAAJQAAyAAFIAAIQgJwAQAASgABkAAKQAAQgAQhABiAACUAAEoAAZAACkAAEIAEIQAYgAAlAABKAAGQAApAABCABCEAGIAAJQAASgABkAAKQAAQgAQhABiAAAcgABCABCEACEIAMQAASgAAkAAHIAAQgAQhAAhCADEAAEoAAJAAByAAEIAEIQAIQgAxAABKAACQAAcgABCABaHEPI5gtEgcs3G8AAAAASUVORK5CYII="}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: '{"id":"resp_EBRl3PBHpNmyBBXIIywUoIZUdgRcI5nhaq3kr2XPnkh4fo56DC0QW57CI7W0zc67P5XuHa8W7aC_17FYJEpzlqmtEFb7zeB2KTqM7kmja8ylmgxk3DfbIfe5kUBKk620Zwqz0F7FPK1Po8vNVm88rmEB1ts5siR1DqiX6EQPJMOJ7SgOXD3hkZ7pyDa17LScOiMLnY9olokO7zpJNOZ9XViYbzucxcWjSNOmf_qyv3i-W4WGhfPPKpZabgP5bWKRpC_3TlQbld3HuIGUCtpnCLfb2C35WXrXLj8Qg297W_MBLgL6Rdz6Ywq66GcBC0pKfXiz1Fvb9G2OliGal8KVVqZ0JG_nuS2FFN_I-mCkf_RGb7aoZykejDEnLgqQSQd-lUKDs87-KSPYR7SeJodchrVcytaBMwf8gHYjULnQ","created_at":1799404477,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_f066793897ee9431650af6e2","summary":[{"text":"I see blue, red, black. Musing kimi sim wants to answer then then me user wants the best me think let best the it me it me let then about answer it to the and check answer user user check then what me user then then well let me to then user me","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_217a4b16371f92ae46a8c453","content":[{"annotations":[],"text":"I see blue, red, black.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","allowed_callers":null,"async":null,"defer_loading":null,"description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":195,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":0},"output_tokens":79,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":56,"text_tokens":null},"total_tokens":274,"cost":null},"user":null,"store":false,"completed_at":1799404477,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.084},"sender":"suite","probe":{"about":"an image in the output of a custom call","claim":{"type":"HiddenWords","words":["blue","red","black"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404477.229,"conversation":"kcmdodpgjfpj"}'
    status:
      code: 200
      message: ''
...
