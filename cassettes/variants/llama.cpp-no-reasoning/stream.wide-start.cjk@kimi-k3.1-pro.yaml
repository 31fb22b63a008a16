version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18181/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Repeat exactly: 北京欢迎你","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","delta":"北"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","delta":"京"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","delta":"欢"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","delta":"迎"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","delta":"你"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","text":"北京欢迎你"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"北京欢迎你"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"北京欢迎你"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_nHSolaqv56CCFMzOn8ykkfwNMnNGWGOy","object":"response","created_at":1798987655,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_e8AkKjTKdw1wzRqlSitqYEOQscOBnAKm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"北京欢迎你"}],"role":"assistant"}],"usage":{"input_tokens":32,"output_tokens":12,"total_tokens":44,"input_tokens_details":{"cached_tokens":11}}}}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"timing":{"total":0.559,"first_delta":0.355},"expectation":{"model":"kimi-k3.1-pro","verbatim":"北京欢迎你"}}'
    status:
      code: 200
      message: ''
...
