version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"bridge\",\"input\":[{\"role\":\"system\",\"content\":\"Be brief.\"},{\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}]}],\"store\":false,\"tools\":[{\"type\":\"function\",\"name\":\"get_weather\",\"description\":\"Get the weather.\",\"parameters\":{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"additionalProperties\":false},\"strict\":false}],\"tool_choice\":\"auto\",\"stream\":true}"
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_RQdnaKTceyPGGgx802M4xoLNf7YHG8Xn7Lv0UgDdk7Xb1_JT4A09-K7uoOzpjDxXe9G3ogSVOgOdT49dH6sZlS8WXycJ5_DA9YQCbzviUSGxQE7f4lvPJ3sBDYLlamEkGi7NrNGoR0lZVXOzuRngi5VMY4ATDxes7doi-Ysm846ulJ9wHVyZ7hKstiT-9kk39d8GqwlpUcjTFxr310tqMD9Jbn_T5-NlqrxKaAwjregHGfiCcgv-a2z70SN6ZAgOPjz9jPcYdN9Tn2hZda11rA2HYKkVNGYzuTVoTSYXDiP-yqEuYPkwA8d1CZi9CaeJGIqX_KEguN7k_WDKrpWw9gtRKCspaFf2m2r3LqtHyml63mRFDXLm-4o90gO9azun00fw-kQzHEKMFB4cexH_hQY-3rO_cAgRYp_r3fMjn_iriO5SoTaXzMi9w9W4jg==","created_at":1799405103,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the weather."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_RQdnaKTceyPGGgx802M4xoLNf7YHG8Xn7Lv0UgDdk7Xb1_JT4A09-K7uoOzpjDxXe9G3ogSVOgOdT49dH6sZlS8WXycJ5_DA9YQCbzviUSGxQE7f4lvPJ3sBDYLlamEkGi7NrNGoR0lZVXOzuRngi5VMY4ATDxes7doi-Ysm846ulJ9wHVyZ7hKstiT-9kk39d8GqwlpUcjTFxr310tqMD9Jbn_T5-NlqrxKaAwjregHGfiCcgv-a2z70SN6ZAgOPjz9jPcYdN9Tn2hZda11rA2HYKkVNGYzuTVoTSYXDiP-yqEuYPkwA8d1CZi9CaeJGIqX_KEguN7k_WDKrpWw9gtRKCspaFf2m2r3LqtHyml63mRFDXLm-4o90gO9azun00fw-kQzHEKMFB4cexH_hQY-3rO_cAgRYp_r3fMjn_iriO5SoTaXzMi9w9W4jg==","created_at":1799405103,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the weather."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_7c1e02f3-905d-4663-b95a-27f79a16997c","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_7c1e02f3-905d-4663-b95a-27f79a16997c","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":1.05,"first_delta":1.05},"sender":"vercel-ai","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405102.322,"conversation":"b5600c1cc08a","client_report":{"client":"vercel-ai","crash":"Type validation failed: Value: {\"type\":\"response.reasoning_summary_text.delta\",\"item_id\":\"rs_7c1e02f3-905d-4663-b95a-27f79a16997c\",\"output_index\":0,\"delta\":\"A\",\"sequence_number\":3,\"model\":\"bridge\"}.\nError message: [\n  {\n    \"code\": \"invalid_union\",\n    \"errors\": [\n      [\n        {\n          \"code\": \"invalid_value\",\n          \"values\": [\n            \"response.output_text.delta\"\n          ],\n     …"}}'
    status:
      code: 200
      message: ''
...
