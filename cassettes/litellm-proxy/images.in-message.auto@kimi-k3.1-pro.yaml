version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENUlEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOyGxdXuXF1BAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAQACEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCAAUQBAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkBAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAACEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCAhAEAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAPr5AdYYMSzh1P4CAAAAAElFTkSuQmCC","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_XRQ_VldkePRqEbqZmBrVriUkFrqdO4npOTAhg03Z9BclMo5-J514jPUX9QsjeFWk4JGuIMB0a7ysIGYzA-9gNnn0_qhPMdyk1FjptqMeYCsFwAcBSoTSkjtMgruSGd8a-ZCkqNhrX1jPpuLVIPNOZV319ORmGlsLnnDAo2DOzpS6PZUOg5mTwKZJrjy2Bebxz0MAEz5ssYE8D3nrDRHun8av4yC7-Bn9YqM0zL-Roai2L65wcChgy7c5QvMllM1zRqUa1gXoehfYEYOWcWm3dzCx7bqNW2G18YvA-QotnGcnBtfzdWrvMl2pjbhYUzcm-CDYtAFuzSL6fKEYtfFQsLBH8V6-CY5q8VuzOydACZAmErCZCqC-FFyfi1BXwpUOWZzsv2hXTKOrnlHZYRqmd0py6EF6HpkgQMc3xkpI","created_at":1799404476,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_3006e670b252e6dc207fc584","summary":[{"text":"I see yellow, black, green. Musing kimi sim about best about how wants let the how user well wants well wants the best check think what about well best me answer check me answer how to it about","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_1e404b8ca5200df4a702eb41","content":[{"annotations":[],"text":"I see yellow, black, green.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":273,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":256},"output_tokens":64,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":41,"text_tokens":null},"total_tokens":337,"cost":null},"user":null,"store":false,"completed_at":1799404476,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.101},"sender":"suite","probe":{"about":"an image with detail auto, between two others","claim":{"type":"HiddenWords","words":["yellow","black","green"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404476.179,"conversation":"kcmkbfmhfcoo"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":[{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAYAAAADgCAIAAACFJiYGAAAENUlEQVR42u3UQREAAAjDsPlXgVOQMR7pVUOyGxdXuXF1BAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCADCEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAQACEACEIAMIAAZQAASgABkAAHIAAKQAAQgAwhABhCABCAAGUAAMoAAJAAByAACkAEEIAEIQAYQgAwgAAlAADKAAGQAAUgAApABBCAAUQBAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkBAAIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAACEAGEIAMIAAJQAAygABkAAFIAAKQAQQgAwhAAhCADCAAGUAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCAhAEAAEoAAZAAByAACkAAEIAMIQAYQgAQgABlAADKAACQAAcgAApABBCABCEAGEIAMIAAJQAAygABkAAFIAPr5AdYYMSzh1P4CAAAAAElFTkSuQmCC","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAIAAAADgCAIAAABEqPnGAAAAaklEQVR42u3BMQEAAADCoPVPbQhfoAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4DdQ7wAB//IQPwAAAABJRU5ErkJggg=="},{"type":"input_text","text":"Name the colours of the three stripes in the striped image, from left to right."}]}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_sqYr77hWNIAIjv3b1we86VPMS2Jhn0PD3vBmxWuKY13bRVWEb506ipuMPJsUO96f91eNSoSdzgCV5qMeU3G5lPQQ9wQ6FjMa8_B41ajXEy_SDm6HBUgHKgnCKxZGe4LwcWxQ1qQQAMXaGz53_Pw3xOLgSgSMvsNj3hv0A17q8Sfsq_8w6ZEa_2nQGBcxMOGr5COX_pWTbgKbwSS0vXIz7T4I7k7OCDn479IxB337kuXx2VPMhtz8wxq5IEZex_60TGqMTSlrymIHOn1P76lEQshraKrU5riUUslx0_nEmnXhS80in8q0yYCMFvfJSfyZILqAX11KDpSi7obgM7y1KamEPvuSYu_sa_3L2ssh_hbTk18UmHVqbaHkGLMbew1hf9tJK0h0t90Zenvr30QUxbT5XDVxYX0VhIjNBBT8","created_at":1799404476,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_sqYr77hWNIAIjv3b1we86VPMS2Jhn0PD3vBmxWuKY13bRVWEb506ipuMPJsUO96f91eNSoSdzgCV5qMeU3G5lPQQ9wQ6FjMa8_B41ajXEy_SDm6HBUgHKgnCKxZGe4LwcWxQ1qQQAMXaGz53_Pw3xOLgSgSMvsNj3hv0A17q8Sfsq_8w6ZEa_2nQGBcxMOGr5COX_pWTbgKbwSS0vXIz7T4I7k7OCDn479IxB337kuXx2VPMhtz8wxq5IEZex_60TGqMTSlrymIHOn1P76lEQshraKrU5riUUslx0_nEmnXhS80in8q0yYCMFvfJSfyZILqAX11KDpSi7obgM7y1KamEPvuSYu_sa_3L2ssh_hbTk18UmHVqbaHkGLMbew1hf9tJK0h0t90Zenvr30QUxbT5XDVxYX0VhIjNBBT8","created_at":1799404476,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_eb1119824b791489b14e49ea","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":"I","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" see","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" yellow","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":",","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" black","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":",","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" green","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":".","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":35,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"text":"I see yellow, black, green. Musing kimi sim wants user me then how the best then best wants user about user wants the about to think answer the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":36,"item_id":"rs_eb1119824b791489b14e49ea","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"I see yellow, black, green. Musing kimi sim wants user me then how the best then best wants user about user wants the about to think answer the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":37,"item":{"type":"reasoning","id":"rs_eb1119824b791489b14e49ea","status":"completed","summary":[{"type":"summary_text","text":"I see yellow, black, green. Musing kimi sim wants user me then how the best then best wants user about user wants the about to think answer the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_7000432f5d9b4fd9c233315c","status":"in_progress","role":"assistant","content":[]},"sequence_number":38,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":39,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":"I","sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":" see","sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":" yellow","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":",","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":" black","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":",","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":" green","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"delta":".","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"text":"I see yellow, black, green.","sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_7000432f5d9b4fd9c233315c","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I see yellow, black, green.","annotations":[]},"sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":50,"item":{"type":"message","id":"msg_7000432f5d9b4fd9c233315c","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I see yellow, black, green.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_sqYr77hWNIAIjv3b1we86VPMS2Jhn0PD3vBmxWuKY13bRVWEb506ipuMPJsUO96f91eNSoSdzgCV5qMeU3G5lPQQ9wQ6FjMa8_B41ajXEy_SDm6HBUgHKgnCKxZGe4LwcWxQ1qQQAMXaGz53_Pw3xOLgSgSMvsNj3hv0A17q8Sfsq_8w6ZEa_2nQGBcxMOGr5COX_pWTbgKbwSS0vXIz7T4I7k7OCDn479IxB337kuXx2VPMhtz8wxq5IEZex_60TGqMTSlrymIHOn1P76lEQshraKrU5riUUslx0_nEmnXhS80in8q0yYCMFvfJSfyZILqAX11KDpSi7obgM7y1KamEPvuSYu_sa_3L2ssh_hbTk18UmHVqbaHkGLMbew1hf9tJK0h0t90Zenvr30QUxbT5XDVxYX0VhIjNBBT8","created_at":1799404476,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_eb1119824b791489b14e49ea","summary":[{"text":"I see yellow, black, green. Musing kimi sim wants user me then how the best then best wants user about user wants the about to think answer the","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_7000432f5d9b4fd9c233315c","content":[{"annotations":[],"text":"I see yellow, black, green.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":273,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0},"output_tokens":54,"output_tokens_details":{"reasoning_tokens":31},"total_tokens":327},"store":false,"completed_at":1799404476,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":51,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.234,"first_delta":0.108},"sender":"suite","probe":{"about":"an image with detail auto, between two others","claim":{"type":"HiddenWords","words":["yellow","black","green"]},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404476.306,"conversation":"kcmkbfmhfcoo"}'
    status:
      code: 200
      message: ''
...
