version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}],"include":["web_search_call.action.sources","web_search_call.results"]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_vBA4uAPD0GdwSewZ11KBaONL4GdfYN1B","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_vBA4uAPD0GdwSewZ11KBaONL4GdfYN1B","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Official","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Kim","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"i","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" homepage","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":":","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"https","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"://","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"www","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"k","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"im","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"ik","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"ore","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"a","item_id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","delta":"answer"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","delta":">"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3","summary":[],"type":"reasoning","content":[{"text":"Official Kimi homepage:\nhttps://www.kimikorea","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","text":"</answer>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_vBA4uAPD0GdwSewZ11KBaONL4GdfYN1B","object":"response","created_at":1798987821,"status":"completed","model":"smol","output":[{"id":"rs_kcbggItapd99xcGNCKFH8me150WsDSx3","summary":[],"type":"reasoning","content":[{"text":"Official Kimi homepage:\nhttps://www.kimikorea","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_7mOUMOB3y1obTQZWpzJCcfqBs6sB6Xgl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"role":"assistant"}],"usage":{"input_tokens":69,"output_tokens":23,"total_tokens":92,"input_tokens_details":{"cached_tokens":59}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.951,"first_delta":1.636},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}],"include":["web_search_call.action.sources","web_search_call.results"]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_cxAOiojy4BeI9dfEeoRF2CxQHHwfo2lf","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_cxAOiojy4BeI9dfEeoRF2CxQHHwfo2lf","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" official","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Kim","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"i","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" homepage","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" can","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" be","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" found","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" at","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":":","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"www","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"k","item_id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","delta":"thought"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","delta":">"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","text":"\n</thought>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"\n</thought>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n</thought>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_cxAOiojy4BeI9dfEeoRF2CxQHHwfo2lf","object":"response","created_at":1798987823,"status":"completed","model":"smol","output":[{"id":"rs_LIuzJUIwbDMa4NgQSoNP6etiHoaVxeIO","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_2WDAVbX56bYOBciMPg3vWcRtzrGl6rEY","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\n</thought>"}],"role":"assistant"}],"usage":{"input_tokens":82,"output_tokens":24,"total_tokens":106,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.001,"first_delta":1.476},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include","other_id":"resp_vBA4uAPD0GdwSewZ11KBaONL4GdfYN1B"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_gl921Vy5vHBEfoLB1cKd0unMGaA8F3ZN","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_gl921Vy5vHBEfoLB1cKd0unMGaA8F3ZN","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" official","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Kim","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"i","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" homepage","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" can","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" be","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" found","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" at","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":":","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"www","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"k","item_id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_gl921Vy5vHBEfoLB1cKd0unMGaA8F3ZN","object":"response","created_at":1798987824,"status":"completed","model":"smol","output":[{"id":"rs_ox0KOyzgyvrltlWbCEZWs8tL6wKn2kS5","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":82,"output_tokens":16,"total_tokens":98,"input_tokens_details":{"cached_tokens":42}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.369,"first_delta":1.03},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_cxAOiojy4BeI9dfEeoRF2CxQHHwfo2lf"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_c8y1BIPcK6NsXcqi4u8Sc0D8jW1NS8gF","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_c8y1BIPcK6NsXcqi4u8Sc0D8jW1NS8gF","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"One","item_id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" will","item_id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" do","item_id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","delta":"Pear"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","text":"Pear."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_c8y1BIPcK6NsXcqi4u8Sc0D8jW1NS8gF","object":"response","created_at":1798987827,"status":"completed","model":"smol","output":[{"id":"rs_kfM60rPp7hxkZCNCsbcIQ5YDbLlFHr3M","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_zQ3vqi05IU9J0hpUm4h2eju3BVW3C4Kh","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}],"usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":2.798,"first_delta":2.311},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with include","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_gl921Vy5vHBEfoLB1cKd0unMGaA8F3ZN"}}'
    status:
      code: 200
      message: ''
...
