version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"bridge\",\"input\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"stream\":true}"
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_jX7Tvah4ChnMlVOZ2TK--zqYXuNuda_17ZsmJk_JeLxiGJzJ1Dz4rbvd99MFAlkvrTynQ_YdTuILJv5PnqG6ZyCU07j2zSEsV34yPJaqW63i5gzN09DSe1GVt6UxqiU7ztlkGJZaLf6fpugLmv2KNiQk0uej9n1t-AnykhYrE9lt7LaArHEQfWiKu82Lcz6nqwNIrsL1i_EZyb-1CTdQIMqJehtZstTFvicOUwGiIALFulkBgVy46EaZndtSCQRx7TYKsmoeeQxIdMgY9iWTxP1FM5IlcVDzpN8XQaxQwgSUO89oYnEmCajFo3Fq1hXEEnz1tr7V9611viBwTWqJ629Ys4csEZXojiZvkePEgMbR6ktvTGBeHHpsJIYMO83j630_ShFb0AfWCy-MkC3EdpRMNuvn66XEnb9Wzd-ZXb1M2jLfyxsM7ZDwsAhFeA==","created_at":1799405100,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_jX7Tvah4ChnMlVOZ2TK--zqYXuNuda_17ZsmJk_JeLxiGJzJ1Dz4rbvd99MFAlkvrTynQ_YdTuILJv5PnqG6ZyCU07j2zSEsV34yPJaqW63i5gzN09DSe1GVt6UxqiU7ztlkGJZaLf6fpugLmv2KNiQk0uej9n1t-AnykhYrE9lt7LaArHEQfWiKu82Lcz6nqwNIrsL1i_EZyb-1CTdQIMqJehtZstTFvicOUwGiIALFulkBgVy46EaZndtSCQRx7TYKsmoeeQxIdMgY9iWTxP1FM5IlcVDzpN8XQaxQwgSUO89oYnEmCajFo3Fq1hXEEnz1tr7V9611viBwTWqJ629Ys4csEZXojiZvkePEgMbR6ktvTGBeHHpsJIYMO83j630_ShFb0AfWCy-MkC3EdpRMNuvn66XEnb9Wzd-ZXb1M2jLfyxsM7ZDwsAhFeA==","created_at":1799405100,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_4b198f9a-84bc-4b5c-b7bb-4013a9871d28","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_4b198f9a-84bc-4b5c-b7bb-4013a9871d28","output_index":0,"delta":"One","sequence_number":3,"model":"bridge"}

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":1.031,"first_delta":1.031},"sender":"openai-node","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405099.159,"conversation":"b5600c1cc08a","client_report":{"client":"openai-node","crash":"missing content at index undefined"}}'
    status:
      code: 200
      message: ''
...
