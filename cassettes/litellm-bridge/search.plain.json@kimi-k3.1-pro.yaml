version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"id":"resp_kT3m91BXSKzf72BL-nCj8r0Hi64qjb_NTAoZ-AbAo-EZKNPnMca9oNWzNI9IV7IDnKJZGpUCIBoOxMHzWSWB4D_0xzbm7UVIO2J5V21gtPKLdkbUp2EqGDqMPmUAZUtB6qF9-bLpAXf6Nh3sd9nTNEnbTFw45r6FIu3jbHK_osdbNcSdpfGs1jIm1puOHA0T6G62oiIVnoPBAwqbuTXjjd7w1QtjyldViynBUwoAN5svIYuKhGN6J3NbnDyi3w6xLqfyz6R8EXuYy8mFa7BMy7gj_UHbq2Fii55W_K4zLg9Mv_3Zj72-LixEnrBsjYpfbd1LwXNfZFkn8nffEfQobm8LEIGbeArvUzJDkuIJu1b1AfdhGIBIT_ichSYCHuLBQd9I8nGE8Bm2i_AaPQuERpKEOUaYv6w73hWEF4riwqoudWF76YqdNfdtOSjASQ==","created_at":1798988382,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_90436b7b-8d8c-4bd0-ab1a-6bbac966c23a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Official Kimi homepage:\nhttps://www.kimikorea","annotations":[]}],"phase":null},{"type":"message","id":"msg_68c21b72-ab84-46ab-82bd-6fbd3bb22477","status":"completed","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":null,"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":69,"input_tokens_details":{"audio_tokens":null,"cached_tokens":68,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":23,"output_tokens_details":null,"total_tokens":92,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":65.378},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Use web search to find the official Kimi homepage, and give only its address. You must use the tool now, and not answer from memory.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"web_search"}]}'
  response:
    body:
      string: '{"id":"resp_ZJegDuxRfavXuz8grxa7LKgFru9VFCgOqfxTu3Gr_Rply9H0rmdxQHULYjCnkqWtV2L4Ww3J3nvKQAO-bRmq3gGNftaEOpmQOhaqdxq5viQd6rpXFXdkBpinCsm3pcaHCqpg-LeQ64ZAh2-hAXrO3jmWo_welvmk4TEOmRdDaigiUtVfKRvEt5jgbVIBkHlaJE6LyEnbtmMZoQ_WtjBI9_ZtLIsafVCyXa2vJJ8iNfLa3GI-1VBPRB6ZA1x231AJUAeFN9s6ugH_SNM3iqAEXPQfivh4QzK7z4EKENS_vCwG0ssgaYOuo2Jjsu3mdx10yth8VLvBFBji5BDGaLq2FNvPPiU2tJHAX1-ofJ2uKF2ni1LUCskVQtkgVzHXWAJFn-P_8azO0GanCwTF3LFufrHbzM0CN9vDVmiNbr1u8SxevllZaFrEVzD55GHCbg==","created_at":1798988384,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_2076780f-f87e-40bf-934a-4e28255a8e38","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}],"phase":null},{"type":"message","id":"msg_18d3632e-b22b-482d-962e-f8cb8701d7fb","status":"completed","role":"assistant","content":[{"type":"output_text","text":"</answer>","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"type":"web_search","external_web_access":null,"filters":null,"image_settings":null,"search_content_types":null,"search_context_size":null,"user_location":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":82,"input_tokens_details":{"audio_tokens":null,"cached_tokens":59,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":23,"output_tokens_details":null,"total_tokens":105,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.409},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","other_id":"resp_kT3m91BXSKzf72BL-nCj8r0Hi64qjb_NTAoZ-AbAo-EZKNPnMca9oNWzNI9IV7IDnKJZGpUCIBoOxMHzWSWB4D_0xzbm7UVIO2J5V21gtPKLdkbUp2EqGDqMPmUAZUtB6qF9-bLpAXf6Nh3sd9nTNEnbTFw45r6FIu3jbHK_osdbNcSdpfGs1jIm1puOHA0T6G62oiIVnoPBAwqbuTXjjd7w1QtjyldViynBUwoAN5svIYuKhGN6J3NbnDyi3w6xLqfyz6R8EXuYy8mFa7BMy7gj_UHbq2Fii55W_K4zLg9Mv_3Zj72-LixEnrBsjYpfbd1LwXNfZFkn8nffEfQobm8LEIGbeArvUzJDkuIJu1b1AfdhGIBIT_ichSYCHuLBQd9I8nGE8Bm2i_AaPQuERpKEOUaYv6w73hWEF4riwqoudWF76YqdNfdtOSjASQ=="}}'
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
      string: '{"id":"resp_i2rayYllBwjMgdvp7FAieWIjMHO59NmIb64J6yQQ_NCxcagSESrt-YX3Vf_FEe8PaCJrAWKGv9uChsm68VSLnYB1ytVmcReBVVW3SPIXK2LDYeZQTCpxzDjidG94aWO0hpxY4WRhcahgkxn8sUsOVhPEKEDerUc7wM8UnSbEg4jd2fQWDPV-SNP1fxtT2eKSVn3NQqpcM7OFZC42Wwznmzj5Zk38HVK_D1mgOdpUD4w908rQLfXUVeEeqDAq11IMW5Lbndr8izqm1zNE1gJoRNdxOHRLCB2Jb3_zTbywWYYDiCjsP0lXtlNkwrWwAoo3M0SrBfCa1Z_izy3meUOJdQEHBG-tboqGwSn_KS4dEkw7J7og4Tjywx0DFF1Ju7htXG5VwDGpF-M65WdKqbLfvL0QbWKLMSPP7nrqLxsP4x6R0jfa6QsGns8ZVV4fhQ==","created_at":1798988385,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_ca82a387-df00-4fd1-be70-e6abaddbac83","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"The official Kimi homepage can be found at:\n\nwww.k","annotations":[]}],"phase":null},{"type":"message","id":"msg_151604fe-df83-4fa9-b4c9-59d52db19a64","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":82,"input_tokens_details":{"audio_tokens":null,"cached_tokens":81,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":98,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.955},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82},"other_id":"resp_ZJegDuxRfavXuz8grxa7LKgFru9VFCgOqfxTu3Gr_Rply9H0rmdxQHULYjCnkqWtV2L4Ww3J3nvKQAO-bRmq3gGNftaEOpmQOhaqdxq5viQd6rpXFXdkBpinCsm3pcaHCqpg-LeQ64ZAh2-hAXrO3jmWo_welvmk4TEOmRdDaigiUtVfKRvEt5jgbVIBkHlaJE6LyEnbtmMZoQ_WtjBI9_ZtLIsafVCyXa2vJJ8iNfLa3GI-1VBPRB6ZA1x231AJUAeFN9s6ugH_SNM3iqAEXPQfivh4QzK7z4EKENS_vCwG0ssgaYOuo2Jjsu3mdx10yth8VLvBFBji5BDGaLq2FNvPPiU2tJHAX1-ofJ2uKF2ni1LUCskVQtkgVzHXWAJFn-P_8azO0GanCwTF3LFufrHbzM0CN9vDVmiNbr1u8SxevllZaFrEVzD55GHCbg=="}}'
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
      string: '{"id":"resp_-2JRe438hcrOjEKgTEfo9KCIz2JUdEe6rZiFihHiBhLoHUlepNbSkvGOFoe2jaA30-p1pYLNV8EXFsvyFYXN0VTAuzSL5PoCrFWfi8QUErPoNXHPKJ3G1tdARkxvQ9nsaippJicOcVbaGIV9y15A0Bxmyz_8SJuH99P1ErXAEzaG4JtTlZQOzavyCNvTOjDFqAeuq0CQW-Y0IkJEI2jCOnz2DzsH-uZZCwZiaZkkDioOSUjH9bRdeahwSjR8qeCUMGes36PwYipPN2LlJEKWB4tQ5xHFHthH4oGhdWKVzYAjGD7TfrDfYTxOfaHf2rzNJr6Xi890Gvl8q896rltXPnb-JisYgB0YMVtaFYXqf0aO8M2N6o4u4VWEq9e19aaM7MTjs9nodOK_8NcXVX9zMQBg20XrIU8pGhrnSFpUHhOjt0OTrZX8YlvELc6U5w==","created_at":1798988386,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_00c2e353-bc55-463d-9fa9-7e1467e721ec","status":"completed","role":"assistant","content":[{"type":"output_text","text":"One word will do.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_738b38f0-c830-4b9a-afe4-f8028edb6edd","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":472,"input_tokens_details":{"audio_tokens":null,"cached_tokens":471,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":13,"output_tokens_details":null,"total_tokens":485,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":0.959},"expectation":{"model":"kimi-k3.1-pro","about":"the web_search tool","control":{"carried":"tool","probe":2,"with_load":82,"without_load":82},"other_id":"resp_i2rayYllBwjMgdvp7FAieWIjMHO59NmIb64J6yQQ_NCxcagSESrt-YX3Vf_FEe8PaCJrAWKGv9uChsm68VSLnYB1ytVmcReBVVW3SPIXK2LDYeZQTCpxzDjidG94aWO0hpxY4WRhcahgkxn8sUsOVhPEKEDerUc7wM8UnSbEg4jd2fQWDPV-SNP1fxtT2eKSVn3NQqpcM7OFZC42Wwznmzj5Zk38HVK_D1mgOdpUD4w908rQLfXUVeEeqDAq11IMW5Lbndr8izqm1zNE1gJoRNdxOHRLCB2Jb3_zTbywWYYDiCjsP0lXtlNkwrWwAoo3M0SrBfCa1Z_izy3meUOJdQEHBG-tboqGwSn_KS4dEkw7J7og4Tjywx0DFF1Ju7htXG5VwDGpF-M65WdKqbLfvL0QbWKLMSPP7nrqLxsP4x6R0jfa6QsGns8ZVV4fhQ=="}}'
    status:
      code: 200
      message: ''
