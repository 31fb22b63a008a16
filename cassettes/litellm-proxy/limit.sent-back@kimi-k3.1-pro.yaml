version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Mk7cecL1qDRRgYzThCRX1MJUBy7H9gb8rOXMjPab-Akn9NV_sPvdcg-hkWHh9xPmBl8XPWN7waNsUHS6XSENHMXu4rCz_MT47vgZf2uLxT6uvnN1mmA8y5K917p6qh9_OMYXmbj_79OMu8EpC_X5HtBISIio7s-nnu1Osy4yvHtdIrr3MDtQDipW1YSiWa5xkne7jzNk08h9DzUR4J9NcrO3HG45gIzsq4W6llGOIojEr7wyH8whYzGjY8G6ZTYTLnW204ge8qqxszMjVWfDqdw707k8QwEkRKcKQOOztlHUsnY0v1R7JSNTON1ZuosM0KCsc_65jZ1jwZAO6_HwJBAyYRV4DR5SZlS8EWPHp-dzrX_LR0iQaXrjYIt3GYgd2so147nKpPeErSoRo2AFDZKNRJS8oGozR4AJGQYN","created_at":1799404485,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_Mk7cecL1qDRRgYzThCRX1MJUBy7H9gb8rOXMjPab-Akn9NV_sPvdcg-hkWHh9xPmBl8XPWN7waNsUHS6XSENHMXu4rCz_MT47vgZf2uLxT6uvnN1mmA8y5K917p6qh9_OMYXmbj_79OMu8EpC_X5HtBISIio7s-nnu1Osy4yvHtdIrr3MDtQDipW1YSiWa5xkne7jzNk08h9DzUR4J9NcrO3HG45gIzsq4W6llGOIojEr7wyH8whYzGjY8G6ZTYTLnW204ge8qqxszMjVWfDqdw707k8QwEkRKcKQOOztlHUsnY0v1R7JSNTON1ZuosM0KCsc_65jZ1jwZAO6_HwJBAyYRV4DR5SZlS8EWPHp-dzrX_LR0iQaXrjYIt3GYgd2so147nKpPeErSoRo2AFDZKNRJS8oGozR4AJGQYN","created_at":1799404485,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_9d0b0251e84d2cb3180cb466","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"text":"Musing kimi sim wants to how let user how about it what to how answer to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_9d0b0251e84d2cb3180cb466","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim wants to how let user how about it what to how answer to"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_9d0b0251e84d2cb3180cb466","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim wants to how let user how about it what to how answer to"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_Mk7cecL1qDRRgYzThCRX1MJUBy7H9gb8rOXMjPab-Akn9NV_sPvdcg-hkWHh9xPmBl8XPWN7waNsUHS6XSENHMXu4rCz_MT47vgZf2uLxT6uvnN1mmA8y5K917p6qh9_OMYXmbj_79OMu8EpC_X5HtBISIio7s-nnu1Osy4yvHtdIrr3MDtQDipW1YSiWa5xkne7jzNk08h9DzUR4J9NcrO3HG45gIzsq4W6llGOIojEr7wyH8whYzGjY8G6ZTYTLnW204ge8qqxszMjVWfDqdw707k8QwEkRKcKQOOztlHUsnY0v1R7JSNTON1ZuosM0KCsc_65jZ1jwZAO6_HwJBAyYRV4DR5SZlS8EWPHp-dzrX_LR0iQaXrjYIt3GYgd2so147nKpPeErSoRo2AFDZKNRJS8oGozR4AJGQYN","created_at":1799404485,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_9d0b0251e84d2cb3180cb466","summary":[{"text":"Musing kimi sim wants to how let user how about it what to how answer to","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":44},"store":false,"completed_at":1799404485,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.547,"first_delta":0.387},"sender":"suite","probe":{"about":"a small max_output_tokens","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404484.987,"conversation":"kcmanefcdmpd"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."},{"id":"rs_9d0b0251e84d2cb3180cb466","summary":[{"text":"Musing kimi sim wants to how let user how about it what to how answer to","type":"summary_text"}],"type":"reasoning","status":"completed"},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_U2VEgzxPJQtxVsJaUHCZRg2nebxVk_LOc5k2H7Jt9opiiVjwome97sQXqPvgbayaWw-thW1KDnN8rpbOi6-SAOVGxrNezn3YKswXBuRgr-ZPO3Lcn_o_2MocQv_VS98yNaGZmq9CJB99kExkYArn0MHB84j5hgaKHUBJak2T7OFz7LpOdqRts2Gq7-jiX9vvPgXwkSaDlqhqsRmn2piNcJMYPpAliSKSkXsfrdzNNZZhNyn3StiXhmDIdCBoQPw6-NsuH0k4_GOpQ8JpaKMiT70LfhiJDtIt9IcZlcKGKuFhIr7jILPURcChmAwEUmPbvUGgTdm9DmpujOt04OtEoP6GVS1IvGZAYQPsiL53u5XCVXAjQCe7A-3J_MabYD7gdGdWTAyePiRnXodOIXG4224E52AkG0JL6NrsDJ6G","created_at":1799404485,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_U2VEgzxPJQtxVsJaUHCZRg2nebxVk_LOc5k2H7Jt9opiiVjwome97sQXqPvgbayaWw-thW1KDnN8rpbOi6-SAOVGxrNezn3YKswXBuRgr-ZPO3Lcn_o_2MocQv_VS98yNaGZmq9CJB99kExkYArn0MHB84j5hgaKHUBJak2T7OFz7LpOdqRts2Gq7-jiX9vvPgXwkSaDlqhqsRmn2piNcJMYPpAliSKSkXsfrdzNNZZhNyn3StiXhmDIdCBoQPw6-NsuH0k4_GOpQ8JpaKMiT70LfhiJDtIt9IcZlcKGKuFhIr7jILPURcChmAwEUmPbvUGgTdm9DmpujOt04OtEoP6GVS1IvGZAYQPsiL53u5XCVXAjQCe7A-3J_MabYD7gdGdWTAyePiRnXodOIXG4224E52AkG0JL6NrsDJ6G","created_at":1799404485,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_615f8764b2ea9dbb604ee9d0","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"text":"Musing kimi sim it user well and then to well let user let how well the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_615f8764b2ea9dbb604ee9d0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim it user well and then to well let user let how well the"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_615f8764b2ea9dbb604ee9d0","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim it user well and then to well let user let how well the"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_U2VEgzxPJQtxVsJaUHCZRg2nebxVk_LOc5k2H7Jt9opiiVjwome97sQXqPvgbayaWw-thW1KDnN8rpbOi6-SAOVGxrNezn3YKswXBuRgr-ZPO3Lcn_o_2MocQv_VS98yNaGZmq9CJB99kExkYArn0MHB84j5hgaKHUBJak2T7OFz7LpOdqRts2Gq7-jiX9vvPgXwkSaDlqhqsRmn2piNcJMYPpAliSKSkXsfrdzNNZZhNyn3StiXhmDIdCBoQPw6-NsuH0k4_GOpQ8JpaKMiT70LfhiJDtIt9IcZlcKGKuFhIr7jILPURcChmAwEUmPbvUGgTdm9DmpujOt04OtEoP6GVS1IvGZAYQPsiL53u5XCVXAjQCe7A-3J_MabYD7gdGdWTAyePiRnXodOIXG4224E52AkG0JL6NrsDJ6G","created_at":1799404485,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_615f8764b2ea9dbb604ee9d0","summary":[{"text":"Musing kimi sim it user well and then to well let user let how well the","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":50,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":69},"store":false,"completed_at":1799404485,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.479,"first_delta":0.298},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404485.559,"conversation":"kcmanefcdmpd"}'
    status:
      code: 200
      message: ''
...
