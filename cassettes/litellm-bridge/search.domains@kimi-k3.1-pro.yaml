version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search","filters":{"allowed_domains":["wikipedia.org"]}}],"include":["web_search_call.action.sources"]}'
  response:
    body:
      string: '{"id":"resp_Uz-rBXr-pnzKfi1jc9k-3ZxbWGG7l9Ux-o5XVqIGJo59gy-ap_D5h0JJyod4PbiTvJTRKYycDcf3sQ5t3apfAiXnZ3ZZApv6FciVt9mk6aRfBYhnGHBau5QR6jQY-gu743RCwpzb-897InrTN5JEi-7pL1o1nPLbLnXlCTre4WK6U5hnz5aUnKpW4Z2UNqlauPYU2F6f5FFfdt0tjCCXQ0lb3NqrQHUsuRyAHx3qytj2geC-RivHQByg8Z1vy58blDX16RmuqFMBzXmx58y_jCGiD_dxXtleiraf6EKeD1Ccbo_Z14nCTVz1c2Road0G3otfThrgygHbpHOziWqhcSIp8DyNjjNXw_bvzKJnxuwDIuTUr1SwaKPah1sIzM1KQL7DBuQEuz0XfT3k7z1EVO-ssJHxBf64rF3ytRgsYd4xrdbLJjfvplCGf8DG8Q==","created_at":1798988533,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_a1a85645-1984-4d1c-9444-2a1449b41fbd","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Official Kimi homepage:\nhttps://www.kimikorea","annotations":[]}],"phase":null},{"type":"message","id":"msg_ba19ea83-411b-4627-ab9b-c9e728e5552a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":{"allowed_domains":["wikipedia.org"]},"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":69,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":23,"output_tokens_details":null,"total_tokens":92,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.005},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search","filters":{"allowed_domains":["wikipedia.org"]}}],"include":["web_search_call.action.sources"]}'
  response:
    body:
      string: '{"id":"resp_ujJbBkPj9b3So8qaE9FN5-4-iiCU4GNXgMKBpl7rV8S536GqdUUB3Nfv_CDoY6TtdRmeaZ8La9kJ9miaEu00fuiE4cRKDQxuKmBisgNZkgDQKeY_haqOI_5AHlkSx285ITQ8Ykr7f4jmQQl_8BnpGJsVVjIWxGMOkfkvKq8O_tgk6jdbQCIa8sBFAoDBt1x3UQw1wJr6U64qwlOyHIFJsyUr64skgzSHbIzjWqeKbXlQo5KTgPWS3p8p-dMc1bnRXRcjC3O4QtyOYVUj5uFd5PTSYoCXBls1qDg7QhFoX5soCumYDqI4ubmW1mK58PATwIfD2Je-69Q_D1C1W_58VUor8TGnZijGk0e5qQdTV6Ga8vferEzcKdaRPv0Us5Nx3fepJbqnt7PyYFnXrSVQf0CIEB7EUSkBlYsVNGv7_pavMVGTRT3y5tvc_kZSQw==","created_at":1798988534,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_4b267019-6e13-48bd-a802-1a663371cbd5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}],"phase":null},{"type":"message","id":"msg_c1f42b90-1e01-40a5-8a35-763bec3c6862","status":"completed","role":"assistant","content":[{"type":"output_text","text":"\n</thought>","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":{"allowed_domains":["wikipedia.org"]},"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":82,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":24,"output_tokens_details":null,"total_tokens":106,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.627},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains","other_id":"resp_Uz-rBXr-pnzKfi1jc9k-3ZxbWGG7l9Ux-o5XVqIGJo59gy-ap_D5h0JJyod4PbiTvJTRKYycDcf3sQ5t3apfAiXnZ3ZZApv6FciVt9mk6aRfBYhnGHBau5QR6jQY-gu743RCwpzb-897InrTN5JEi-7pL1o1nPLbLnXlCTre4WK6U5hnz5aUnKpW4Z2UNqlauPYU2F6f5FFfdt0tjCCXQ0lb3NqrQHUsuRyAHx3qytj2geC-RivHQByg8Z1vy58blDX16RmuqFMBzXmx58y_jCGiD_dxXtleiraf6EKeD1Ccbo_Z14nCTVz1c2Road0G3otfThrgygHbpHOziWqhcSIp8DyNjjNXw_bvzKJnxuwDIuTUr1SwaKPah1sIzM1KQL7DBuQEuz0XfT3k7z1EVO-ssJHxBf64rF3ytRgsYd4xrdbLJjfvplCGf8DG8Q=="}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_35Gc7M8m1I8_Myzfb257vnc7ryKCztjAuurRjkV9nQPZNIPZlaXFN-WrSHH6ESjHHred8xjmkMz_Jvsf1h3DuHknt2r0W5yXgcdxOt_4z1Jj5fuM5GzqmtIIc6APVnEng1RAG4W86Ygiu5RiqmZKe4bj6bMBNPU7vPQMjRhrJPCi20YvZA4tzfFtPJ3PdTWqY5YP6GsmkY3hNDYJiY37tJ1jYsiMocXmYd8uG1vqogpkHphQhY-OBnIS017qqGZ1AvzJAMQMHu4xdoy-xeELeHzjRvV58-YQq-Wbjp2Uw18kwrU97ZQT_e7D-ZRquZgVyVKlVtnLkSWIeGFUOAyjdyu2BKjfa2OmG2mrVbCDutBWcVpsFZTde9Tbwtdyt2b1G5A4Si67If5_0QKC3HDt2K3wq3onDGVDHPbZip1i3lQExahA8sBo57GRLC_zBA==","created_at":1798988536,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_fa2dfcd1-9251-4c0a-a474-9f5988a09ae3","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}],"phase":null},{"type":"message","id":"msg_85170fb7-c356-40ec-a1cc-3e27f309f15e","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":82,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":98,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.305},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_ujJbBkPj9b3So8qaE9FN5-4-iiCU4GNXgMKBpl7rV8S536GqdUUB3Nfv_CDoY6TtdRmeaZ8La9kJ9miaEu00fuiE4cRKDQxuKmBisgNZkgDQKeY_haqOI_5AHlkSx285ITQ8Ykr7f4jmQQl_8BnpGJsVVjIWxGMOkfkvKq8O_tgk6jdbQCIa8sBFAoDBt1x3UQw1wJr6U64qwlOyHIFJsyUr64skgzSHbIzjWqeKbXlQo5KTgPWS3p8p-dMc1bnRXRcjC3O4QtyOYVUj5uFd5PTSYoCXBls1qDg7QhFoX5soCumYDqI4ubmW1mK58PATwIfD2Je-69Q_D1C1W_58VUor8TGnZijGk0e5qQdTV6Ga8vferEzcKdaRPv0Us5Nx3fepJbqnt7PyYFnXrSVQf0CIEB7EUSkBlYsVNGv7_pavMVGTRT3y5tvc_kZSQw=="}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_DcfJA3RORo09Y4o-KVtI9f5CHRaN1d_U284tYxII9o76V9Lzqal9dnk1kNWwb1MWioTioNkSy20X-EtMm9nJjV4K8Rxj7vd0PRL6Dlkfte6KLXfZFAE29PwHN52e5lf4t8BRbgm0S6g_kg5IXiGrJRpCxYWjBZ7nlvIhzkXVKMUPuPfJ9zy3jP3r8XUwwkJVo-Kke82j4iKK1MFd9ULwu2WEi55rH8wT3gBLTeyN52_Uewy1mx7M-IOUWwgqS70gLajd0xGZ-vjQDbU9gggyegno9Z3l-Wedmm_6OwGykrWwRh4yfBic4dDC6XmZdyYHxibJcBygr56BAfUGXLhg9xuk8YA3FgMGLU7UivBgcHydzJ_PPfAegq3_HV_SqLr1HCmO8HSjrjIEBDugHL-aj2Qhb7X4MFx5xAy0vsei9ZRgdha3qwjMc_-ECKHvyw==","created_at":1798988538,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_4cef9fd5-c922-4d9f-bfff-6249e0d46fc5","status":"completed","role":"assistant","content":[{"type":"output_text","text":"One word will do.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_5e288e3e-84d1-4752-81cc-0c60add393d6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":472,"input_tokens_details":{"audio_tokens":null,"cached_tokens":471,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":13,"output_tokens_details":null,"total_tokens":485,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":2.623},"expectation":{"model":"kimi-k3.1-pro","about":"web_search with allowed_domains","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_35Gc7M8m1I8_Myzfb257vnc7ryKCztjAuurRjkV9nQPZNIPZlaXFN-WrSHH6ESjHHred8xjmkMz_Jvsf1h3DuHknt2r0W5yXgcdxOt_4z1Jj5fuM5GzqmtIIc6APVnEng1RAG4W86Ygiu5RiqmZKe4bj6bMBNPU7vPQMjRhrJPCi20YvZA4tzfFtPJ3PdTWqY5YP6GsmkY3hNDYJiY37tJ1jYsiMocXmYd8uG1vqogpkHphQhY-OBnIS017qqGZ1AvzJAMQMHu4xdoy-xeELeHzjRvV58-YQq-Wbjp2Uw18kwrU97ZQT_e7D-ZRquZgVyVKlVtnLkSWIeGFUOAyjdyu2BKjfa2OmG2mrVbCDutBWcVpsFZTde9Tbwtdyt2b1G5A4Si67If5_0QKC3HDt2K3wq3onDGVDHPbZip1i3lQExahA8sBo57GRLC_zBA=="}}'
    status:
      code: 200
      message: ''
