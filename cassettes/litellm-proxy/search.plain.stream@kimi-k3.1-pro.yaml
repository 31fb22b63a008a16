version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_y2FQoGIO-HRMSF7ZOdKxHrndIowb2IshfABR9uKgtB1CuujsbkVn_H5NzHSijN2vOvY0qD-EIqJoLQaTqYQNKVcFbN_zM3wqSRGeYD8-aALvp02zJw3bXSeuZD6BZD_6DXaqsy8U2-JzG13LpKPjzBaecfOZOsl1l7CqBTOdduI7UpuvNh14xr0P3MdeBJjdHezGSioawqm-fbwJkWPk3uFbCC5HbTfxK1QrM9joKaDdDZFKVY6EgUmg9AFcmTQQtpOSiAyCH81FmCc9I03MrY4ffyFpAtTM9a4Pu-zgKNbcWjLbcy0yFh_jEp2_WqRovsVNqhtrn2ec3mU_8aVKHzrbRsLKcpHRSajbPm0NC1XTA3fX_TcNQO5hv83tJKs5p-yuHnSUjd49KvU9tUcvlbrVYwkBASd4bETIRKEh","created_at":1799404458,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_y2FQoGIO-HRMSF7ZOdKxHrndIowb2IshfABR9uKgtB1CuujsbkVn_H5NzHSijN2vOvY0qD-EIqJoLQaTqYQNKVcFbN_zM3wqSRGeYD8-aALvp02zJw3bXSeuZD6BZD_6DXaqsy8U2-JzG13LpKPjzBaecfOZOsl1l7CqBTOdduI7UpuvNh14xr0P3MdeBJjdHezGSioawqm-fbwJkWPk3uFbCC5HbTfxK1QrM9joKaDdDZFKVY6EgUmg9AFcmTQQtpOSiAyCH81FmCc9I03MrY4ffyFpAtTM9a4Pu-zgKNbcWjLbcy0yFh_jEp2_WqRovsVNqhtrn2ec3mU_8aVKHzrbRsLKcpHRSajbPm0NC1XTA3fX_TcNQO5hv83tJKs5p-yuHnSUjd49KvU9tUcvlbrVYwkBASd4bETIRKEh","created_at":1799404458,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"web_search_call","id":"ws_96f172ae765147e5efe78e20","status":"in_progress"},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.web_search_call.in_progress","output_index":0,"item_id":"ws_96f172ae765147e5efe78e20","sequence_number":3,"model":"kimi-k3.1-pro"}

        data: {"type":"response.web_search_call.searching","output_index":0,"item_id":"ws_96f172ae765147e5efe78e20","sequence_number":4,"model":"kimi-k3.1-pro"}

        data: {"type":"response.web_search_call.completed","output_index":0,"item_id":"ws_96f172ae765147e5efe78e20","sequence_number":5,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":6,"item":{"type":"web_search_call","id":"ws_96f172ae765147e5efe78e20","status":"completed","action":{"type":"search","query":"Use web search to find the official Kimi homepage, and give only its address."}},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"reasoning","id":"rs_74ad79997ba8a01a0d474122","status":"in_progress","summary":[]},"sequence_number":7,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":8,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":"Musing kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" sim then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" to wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" it the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" well then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" well answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" answer answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" user how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" best then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" answer then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" what user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" then how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" think answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" answer how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" check how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" check then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" how it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" it about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" then wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" user answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" to then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" the best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" think check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" and then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" to me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" it well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" to user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" what let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" to answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":39,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"text":"Musing kimi sim then to wants it the well then well answer answer answer user how best then answer then what user then how think answer answer how check how check then how it it about then wants user answer to then the best think check and then to me it well to user what let to answer check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":40,"item_id":"rs_74ad79997ba8a01a0d474122","output_index":1,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim then to wants it the well then well answer answer answer user how best then answer then what user then how think answer answer how check how check then how it it about then wants user answer to then the best think check and then to me it well to user what let to answer check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":41,"item":{"type":"reasoning","id":"rs_74ad79997ba8a01a0d474122","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim then to wants it the well then well answer answer answer user how best then answer then what user then how think answer answer how check how check then how it it about then wants user answer to then the best think check and then to me it well to user what let to answer check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":2,"item":{"type":"message","id":"msg_fafcaf1d45d8f1a5a8ca7bfa","status":"in_progress","role":"assistant","content":[]},"sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_fafcaf1d45d8f1a5a8ca7bfa","output_index":2,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_fafcaf1d45d8f1a5a8ca7bfa","output_index":2,"content_index":0,"delta":"Hello","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_fafcaf1d45d8f1a5a8ca7bfa","output_index":2,"content_index":0,"delta":"!","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_fafcaf1d45d8f1a5a8ca7bfa","output_index":2,"content_index":0,"text":"Hello!","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_fafcaf1d45d8f1a5a8ca7bfa","output_index":2,"content_index":0,"part":{"type":"output_text","text":"Hello!","annotations":[]},"sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":2,"sequence_number":48,"item":{"type":"message","id":"msg_fafcaf1d45d8f1a5a8ca7bfa","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Hello!","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.completed","response":{"id":"resp_y2FQoGIO-HRMSF7ZOdKxHrndIowb2IshfABR9uKgtB1CuujsbkVn_H5NzHSijN2vOvY0qD-EIqJoLQaTqYQNKVcFbN_zM3wqSRGeYD8-aALvp02zJw3bXSeuZD6BZD_6DXaqsy8U2-JzG13LpKPjzBaecfOZOsl1l7CqBTOdduI7UpuvNh14xr0P3MdeBJjdHezGSioawqm-fbwJkWPk3uFbCC5HbTfxK1QrM9joKaDdDZFKVY6EgUmg9AFcmTQQtpOSiAyCH81FmCc9I03MrY4ffyFpAtTM9a4Pu-zgKNbcWjLbcy0yFh_jEp2_WqRovsVNqhtrn2ec3mU_8aVKHzrbRsLKcpHRSajbPm0NC1XTA3fX_TcNQO5hv83tJKs5p-yuHnSUjd49KvU9tUcvlbrVYwkBASd4bETIRKEh","created_at":1799404458,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"ws_96f172ae765147e5efe78e20","action":{"type":"search","query":"Use web search to find the official Kimi homepage, and give only its address."},"status":"completed","type":"web_search_call"},{"id":"rs_74ad79997ba8a01a0d474122","summary":[{"text":"Musing kimi sim then to wants it the well then well answer answer answer user how best then answer then what user then how think answer answer how check how check then how it it about then wants user answer to then the best think check and then to me it well to user what let to answer check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_fafcaf1d45d8f1a5a8ca7bfa","content":[{"annotations":[],"text":"Hello!","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"completed","text":{"format":{"type":"text"}},"usage":{"input_tokens":24,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":76,"output_tokens_details":{"reasoning_tokens":59},"total_tokens":100},"store":false,"completed_at":1799404458,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":49,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.257,"first_delta":0.115},"sender":"suite","probe":{"about":"the web_search tool","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404458.647,"conversation":"kcmdmjpjpigb"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Use web search to find the official Kimi homepage, and give only its address."},{"id":"ws_96f172ae765147e5efe78e20","action":{"type":"search","query":"Use web search to find the official Kimi homepage, and give only its address."},"status":"completed","type":"web_search_call"},{"id":"rs_74ad79997ba8a01a0d474122","summary":[{"text":"Musing kimi sim then to wants it the well then well answer answer answer user how best then answer then what user then how think answer answer how check how check then how it it about then wants user answer to then the best think check and then to me it well to user what let to answer check","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_fafcaf1d45d8f1a5a8ca7bfa","content":[{"annotations":[],"text":"Hello!","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_P6zvn2PCp8Y3OQyik7E-xqs9fS-fqEbSB6InF4aH8c7JxWC_y4BgW0hS0QWz5Io278Qk00kApXTw_45iNH6lJPuhvcq6SJ8fd82_URe7sBhEKhlkwp01BWDtB0ewRhXOzbD6pi_deqeolP9Zv6d1lQ5HMm3KJjhuIf2KOdFEACi_SWi6UChXMZDXh_7tmoqBTDcgLTdLo1vnqONpq50ygRL27CNDNGjB9CRrldXA6kX02t5vKNoZd1Z4_QIZb7zDXg_P8_MpVVWeIFnmQ0o_fKMk9wMUQU7cDSzq1_W1bCOovdi4wyK3Bz-ydHUOCNkFGkClQXlHwTX9MYXXONBGhJ-D434kwk8HfQtUXfjP46t_m_71dYmRSv50_DNwqBM3qjY_Mtdl0KRQVa23SY7IOj6_JByWDe15EWZ3PRyz","created_at":1799404458,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_P6zvn2PCp8Y3OQyik7E-xqs9fS-fqEbSB6InF4aH8c7JxWC_y4BgW0hS0QWz5Io278Qk00kApXTw_45iNH6lJPuhvcq6SJ8fd82_URe7sBhEKhlkwp01BWDtB0ewRhXOzbD6pi_deqeolP9Zv6d1lQ5HMm3KJjhuIf2KOdFEACi_SWi6UChXMZDXh_7tmoqBTDcgLTdLo1vnqONpq50ygRL27CNDNGjB9CRrldXA6kX02t5vKNoZd1Z4_QIZb7zDXg_P8_MpVVWeIFnmQ0o_fKMk9wMUQU7cDSzq1_W1bCOovdi4wyK3Bz-ydHUOCNkFGkClQXlHwTX9MYXXONBGhJ-D434kwk8HfQtUXfjP46t_m_71dYmRSv50_DNwqBM3qjY_Mtdl0KRQVa23SY7IOj6_JByWDe15EWZ3PRyz","created_at":1799404458,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_d59a2593c56beb80b1a2c114","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"text":"Musing kimi sim to check how check me how let check what answer to me it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_d59a2593c56beb80b1a2c114","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim to check how check me how let check what answer to me it"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_d59a2593c56beb80b1a2c114","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim to check how check me how let check what answer to me it"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_P6zvn2PCp8Y3OQyik7E-xqs9fS-fqEbSB6InF4aH8c7JxWC_y4BgW0hS0QWz5Io278Qk00kApXTw_45iNH6lJPuhvcq6SJ8fd82_URe7sBhEKhlkwp01BWDtB0ewRhXOzbD6pi_deqeolP9Zv6d1lQ5HMm3KJjhuIf2KOdFEACi_SWi6UChXMZDXh_7tmoqBTDcgLTdLo1vnqONpq50ygRL27CNDNGjB9CRrldXA6kX02t5vKNoZd1Z4_QIZb7zDXg_P8_MpVVWeIFnmQ0o_fKMk9wMUQU7cDSzq1_W1bCOovdi4wyK3Bz-ydHUOCNkFGkClQXlHwTX9MYXXONBGhJ-D434kwk8HfQtUXfjP46t_m_71dYmRSv50_DNwqBM3qjY_Mtdl0KRQVa23SY7IOj6_JByWDe15EWZ3PRyz","created_at":1799404458,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_d59a2593c56beb80b1a2c114","summary":[{"text":"Musing kimi sim to check how check me how let check what answer to me it","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"type":"web_search"}],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":97,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":116},"store":false,"completed_at":1799404458,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.169,"first_delta":0.086},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404458.92,"conversation":"kcmdmjpjpigb"}'
    status:
      code: 200
      message: ''
...
