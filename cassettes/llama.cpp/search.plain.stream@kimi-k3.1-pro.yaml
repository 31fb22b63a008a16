version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_ByQ4UiUazJKyPJjOgGHGnfNfGhiXePh7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ByQ4UiUazJKyPJjOgGHGnfNfGhiXePh7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Official","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Kim","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"i","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" homepage","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":":","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"https","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"://","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"www","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"k","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"im","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"ik","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"ore","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"a","item_id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","delta":"answer"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","delta":">"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC","summary":[],"type":"reasoning","content":[{"text":"Official Kimi homepage:\nhttps://www.kimikorea","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","text":"</answer>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ByQ4UiUazJKyPJjOgGHGnfNfGhiXePh7","object":"response","created_at":1798987813,"status":"completed","model":"smol","output":[{"id":"rs_IHJxjaKn3jDGdfSqzi5kbp4ACGOIuipC","summary":[],"type":"reasoning","content":[{"text":"Official Kimi homepage:\nhttps://www.kimikorea","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_6KqRufvLebWnjP1Hys38SXv64GFu52wA","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"role":"assistant"}],"usage":{"input_tokens":69,"output_tokens":23,"total_tokens":92,"input_tokens_details":{"cached_tokens":68}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.36,"first_delta":0.881},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_RVdd2lVR4cror7TB5WyNshPlnZ4mgzAv","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_RVdd2lVR4cror7TB5WyNshPlnZ4mgzAv","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" official","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Kim","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"i","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" homepage","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" can","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" be","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" found","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" at","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":":","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"www","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"k","item_id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","delta":"answer"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","delta":">"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","text":"</answer>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_RVdd2lVR4cror7TB5WyNshPlnZ4mgzAv","object":"response","created_at":1798987814,"status":"completed","model":"smol","output":[{"id":"rs_aj328QHh9flK2kmVC1ejlTZ3qq84oAFA","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_PIzo870GUZbWYl7XRf1NaXTKSiolkvV7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"</answer>"}],"role":"assistant"}],"usage":{"input_tokens":82,"output_tokens":23,"total_tokens":105,"input_tokens_details":{"cached_tokens":81}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":1.338,"first_delta":0.851},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","other_id":"resp_ByQ4UiUazJKyPJjOgGHGnfNfGhiXePh7"}}'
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
        data: {"type":"response.created","response":{"id":"resp_gtD1EhcNPg0OVb2hUPIRJIDyy80YzU4e","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_gtD1EhcNPg0OVb2hUPIRJIDyy80YzU4e","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"The","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" official","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Kim","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"i","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" homepage","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" can","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" be","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" found","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" at","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":":","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"www","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"k","item_id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_gtD1EhcNPg0OVb2hUPIRJIDyy80YzU4e","object":"response","created_at":1798987815,"status":"completed","model":"smol","output":[{"id":"rs_JAPVcrjQhLNrVChskt5FvDDyX3tWIdq4","summary":[],"type":"reasoning","content":[{"text":"The official Kimi homepage can be found at:\n\nwww.k","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":82,"output_tokens":16,"total_tokens":98,"input_tokens_details":{"cached_tokens":81}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.709,"first_delta":0.377},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_RVdd2lVR4cror7TB5WyNshPlnZ4mgzAv"}}'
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
        data: {"type":"response.created","response":{"id":"resp_f16a6AZT9Z2IycMOKu8eQDqXsqsiqPgh","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_f16a6AZT9Z2IycMOKu8eQDqXsqsiqPgh","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"One","item_id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" word","item_id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" will","item_id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" do","item_id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","delta":"Pear"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","text":"Pear."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_f16a6AZT9Z2IycMOKu8eQDqXsqsiqPgh","object":"response","created_at":1798987819,"status":"completed","model":"smol","output":[{"id":"rs_ArySbq0Kn8KAQQ1f1YzoXb1bDk0rnpnj","summary":[],"type":"reasoning","content":[{"text":"One word will do.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_5JwpsBzqVlC3gqc2PIk79bja60HxxTMb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Pear."}],"role":"assistant"}],"usage":{"input_tokens":472,"output_tokens":13,"total_tokens":485,"input_tokens_details":{"cached_tokens":471}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":4.153,"first_delta":2.937},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_gtD1EhcNPg0OVb2hUPIRJIDyy80YzU4e"}}'
    status:
      code: 200
      message: ''
...
