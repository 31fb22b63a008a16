version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","max_output_tokens":16,"input":[{"role":"system","content":"Be brief."},{"role":"user","content":"What is the weather in Paris?"},{"type":"reasoning","summary":[{"type":"summary_text","text":"I will look it up."}],"id":"rs_1","status":"in_progress"},{"type":"function_call","call_id":"get_weather_0","name":"get_weather","arguments":"{\"city\":\"Paris\"}","id":"fc_1"},{"type":"function_call_output","call_id":"get_weather_0","output":"It is sunny."}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false}],"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_kSffdsJPJ9GPtCIMDMDfRg5pewvXm78Uqmqdum-3quCQ_BNoyJK8Sm44mEnerYGbFRD7gYNPHjSo1XRvvdeYUtzS0430zUifIXvvZvKb8joCblynRQnAS6B0TmpQ3WJ4k1jwE4CCNS-rakTBfy5MbP6fFbtgk7dvnYVUOezCpQX0mqji9DCNkwdLboqHeVANDok8ZaFR82hX_Cev1Il8_IOIQ9dKDNMvm4XXhShOCwDIQrHdRwttAwW6RRrD4wTQKDq5h3LyzRZ9HBd3gekpp17HGMfXKe4g6oixDtBjebNS8Bbj-vGrmouKBcgJa-kz3K0hO2MTj0O3T8TLtehpJ9nMHP1XoXyOEQ1xn6dPjiGLIPwWRnGX94jogKfNWqV6AD6uqUIeHKV5dEbG9lGeC55XQJTOx-6Ue_stxPX0","created_at":1799404464,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_kSffdsJPJ9GPtCIMDMDfRg5pewvXm78Uqmqdum-3quCQ_BNoyJK8Sm44mEnerYGbFRD7gYNPHjSo1XRvvdeYUtzS0430zUifIXvvZvKb8joCblynRQnAS6B0TmpQ3WJ4k1jwE4CCNS-rakTBfy5MbP6fFbtgk7dvnYVUOezCpQX0mqji9DCNkwdLboqHeVANDok8ZaFR82hX_Cev1Il8_IOIQ9dKDNMvm4XXhShOCwDIQrHdRwttAwW6RRrD4wTQKDq5h3LyzRZ9HBd3gekpp17HGMfXKe4g6oixDtBjebNS8Bbj-vGrmouKBcgJa-kz3K0hO2MTj0O3T8TLtehpJ9nMHP1XoXyOEQ1xn6dPjiGLIPwWRnGX94jogKfNWqV6AD6uqUIeHKV5dEbG9lGeC55XQJTOx-6Ue_stxPX0","created_at":1799404464,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_59f647c3e3e8728736f7df2f","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"text":"Musing kimi sim how answer the check how and what best check and let check how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_59f647c3e3e8728736f7df2f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim how answer the check how and what best check and let check how"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_59f647c3e3e8728736f7df2f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim how answer the check how and what best check and let check how"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_kSffdsJPJ9GPtCIMDMDfRg5pewvXm78Uqmqdum-3quCQ_BNoyJK8Sm44mEnerYGbFRD7gYNPHjSo1XRvvdeYUtzS0430zUifIXvvZvKb8joCblynRQnAS6B0TmpQ3WJ4k1jwE4CCNS-rakTBfy5MbP6fFbtgk7dvnYVUOezCpQX0mqji9DCNkwdLboqHeVANDok8ZaFR82hX_Cev1Il8_IOIQ9dKDNMvm4XXhShOCwDIQrHdRwttAwW6RRrD4wTQKDq5h3LyzRZ9HBd3gekpp17HGMfXKe4g6oixDtBjebNS8Bbj-vGrmouKBcgJa-kz3K0hO2MTj0O3T8TLtehpJ9nMHP1XoXyOEQ1xn6dPjiGLIPwWRnGX94jogKfNWqV6AD6uqUIeHKV5dEbG9lGeC55XQJTOx-6Ue_stxPX0","created_at":1799404464,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_59f647c3e3e8728736f7df2f","summary":[{"text":"Musing kimi sim how answer the check how and what best check and let check how","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":0.95,"max_output_tokens":16,"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":88,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":107},"store":false,"completed_at":1799404464,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.186,"first_delta":0.111},"sender":"suite","probe":{"about":"the shape of langchain","claim":{"type":"ClientShaped","client":"langchain"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404464.851,"conversation":"kcmkodeeifak"}'
    status:
      code: 200
      message: ''
...
