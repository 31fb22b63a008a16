version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"bridge\",\"stream\":true,\"input\":[{\"content\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\",\"role\":\"user\",\"type\":\"message\"}],\"tools\":[{\"type\":\"function\",\"name\":\"get_weather\",\"description\":\"Get the current weather in one city.\",\"parameters\":{\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false}]}"
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_tdlAJZywrFPHhL_-ws0sx5qN_PpzjtBSf9WDFtHq989ab_UuuqofdveQtmUt2DnToVrAgp-tde30OejyFfOVqT-TUAexju4KO7_-z1FqW7TGbaUf-hVqev0YT3Yvk0VZultbq726SQI1XeHOoE29zxnE1ZQNnzN2Vjmx6YGV-v85dTTtauO_TftofqanNtvEsAC4CSmsSe8MFQQBBkO9RHUT1E9sDAC_g2D_-LOwz29_oEbqd9YiDWMIBn94M96wdMc2eKpBdzwqWRV9l2UdyaLK8V1JxAEeLEtIVXEuONgsvKKq7lmqufEndOdP_ou4AlFAQkZpIBnVbnDtaVgCI8Of3y6b-_mWR-Jgd4A7ViCtIvzKZCyA9-Y0JaGa5ZNdh9kSur7zXnw2x9Nj9tk2tvFlP1KSTIOTGCs7kncRQjKrZY4tsRN53tbgW81kdw==","created_at":1799405160,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_tdlAJZywrFPHhL_-ws0sx5qN_PpzjtBSf9WDFtHq989ab_UuuqofdveQtmUt2DnToVrAgp-tde30OejyFfOVqT-TUAexju4KO7_-z1FqW7TGbaUf-hVqev0YT3Yvk0VZultbq726SQI1XeHOoE29zxnE1ZQNnzN2Vjmx6YGV-v85dTTtauO_TftofqanNtvEsAC4CSmsSe8MFQQBBkO9RHUT1E9sDAC_g2D_-LOwz29_oEbqd9YiDWMIBn94M96wdMc2eKpBdzwqWRV9l2UdyaLK8V1JxAEeLEtIVXEuONgsvKKq7lmqufEndOdP_ou4AlFAQkZpIBnVbnDtaVgCI8Of3y6b-_mWR-Jgd4A7ViCtIvzKZCyA9-Y0JaGa5ZNdh9kSur7zXnw2x9Nj9tk2tvFlP1KSTIOTGCs7kncRQjKrZY4tsRN53tbgW81kdw==","created_at":1799405160,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","call_id":"AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","output_index":1,"delta":" \"\"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","output_index":1,"delta":"}","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","output_index":1,"arguments":"{\"city\": \"\"}","sequence_number":19,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":20,"item":{"type":"function_call","id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","call_id":"AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","name":"get_weather","status":"completed","arguments":"{\"city\": \"\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_tdlAJZywrFPHhL_-ws0sx5qN_PpzjtBSf9WDFtHq989ab_UuuqofdveQtmUt2DnToVrAgp-tde30OejyFfOVqT-TUAexju4KO7_-z1FqW7TGbaUf-hVqev0YT3Yvk0VZultbq726SQI1XeHOoE29zxnE1ZQNnzN2Vjmx6YGV-v85dTTtauO_TftofqanNtvEsAC4CSmsSe8MFQQBBkO9RHUT1E9sDAC_g2D_-LOwz29_oEbqd9YiDWMIBn94M96wdMc2eKpBdzwqWRV9l2UdyaLK8V1JxAEeLEtIVXEuONgsvKKq7lmqufEndOdP_ou4AlFAQkZpIBnVbnDtaVgCI8Of3y6b-_mWR-Jgd4A7ViCtIvzKZCyA9-Y0JaGa5ZNdh9kSur7zXnw2x9Nj9tk2tvFlP1KSTIOTGCs7kncRQjKrZY4tsRN53tbgW81kdw==","created_at":1799405160,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_89711318-c380-4ab8-99ba-15bb6f4163ee","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"\"}","call_id":"AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","name":"get_weather","type":"function_call","id":"fc_AllPWdZJDUUDNllAOtnG1Zsg1toy4IwO","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":202,"input_tokens_details":{"cached_tokens":68},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":38},"total_tokens":245}},"sequence_number":21,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":64.529,"first_delta":26.142},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405134.255,"conversation":"b5600c1cc08a"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":true,"input":[{"content":"Be brief.","role":"system","type":"message"},{"content":"You must call get_weather for Paris.","role":"user","type":"message"}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_LyXQmYC5c0qO-94hDc-hXkw7_tT_3R8tG7SjJSkxmX26M9tTI91WRwmBxsUIpyFNL9vVrrvxbHisR_YIs0xJ0UbWvI_RszywK9-Cve4jAacwk8fcQ14p9TmE_3IJuBTvLnvm-sfgw_bcgDEG_OMk8AXbB-Q5k3JHKADP56kVju5B-iosHzajhZIQJDVGq0EvWbKhlwZhtl8vEsbxFfXtWEKmrVllTT2NfCuZHA9NzK6nqqeIqbA_GQnqyVIEFlTAf3pdy5MpHFjsSWI0-AsUWpzcduMna7FVwu-iXns21Ph6itNHtcpEkqa-Usx4HRO7zfbdbwpYBR5exeiQEfpnJzwOdAlFZCtpkjEkXHQAzvp5dkmxj-8rTs_VtIzUgwyJHKbLr4S0-ICdI0hmydzBKmn-5kCDoN0XTu34zBQCORM1tQicoo8EdVzheAZS5A==","created_at":1799405213,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_LyXQmYC5c0qO-94hDc-hXkw7_tT_3R8tG7SjJSkxmX26M9tTI91WRwmBxsUIpyFNL9vVrrvxbHisR_YIs0xJ0UbWvI_RszywK9-Cve4jAacwk8fcQ14p9TmE_3IJuBTvLnvm-sfgw_bcgDEG_OMk8AXbB-Q5k3JHKADP56kVju5B-iosHzajhZIQJDVGq0EvWbKhlwZhtl8vEsbxFfXtWEKmrVllTT2NfCuZHA9NzK6nqqeIqbA_GQnqyVIEFlTAf3pdy5MpHFjsSWI0-AsUWpzcduMna7FVwu-iXns21Ph6itNHtcpEkqa-Usx4HRO7zfbdbwpYBR5exeiQEfpnJzwOdAlFZCtpkjEkXHQAzvp5dkmxj-8rTs_VtIzUgwyJHKbLr4S0-ICdI0hmydzBKmn-5kCDoN0XTu34zBQCORM1tQicoo8EdVzheAZS5A==","created_at":1799405213,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"delta":" function","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"delta":" is","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"delta":" needed","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"delta":".","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"sequence_number":9,"summary_index":0,"text":"A function is needed.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","output_index":0,"sequence_number":10,"summary_index":0,"part":{"type":"summary_text","text":"A function is needed.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":11,"item":{"id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","type":"reasoning","summary":[{"type":"summary_text","text":"A function is needed.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":12,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":"{","sequence_number":13,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":"\"","sequence_number":14,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":"city","sequence_number":15,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":"\":","sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":" \"","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":"Paris","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":"\"","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"delta":"}","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","output_index":1,"arguments":"{\"city\": \"Paris\"}","sequence_number":21,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":22,"item":{"type":"function_call","id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","name":"get_weather","status":"completed","arguments":"{\"city\": \"Paris\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_LyXQmYC5c0qO-94hDc-hXkw7_tT_3R8tG7SjJSkxmX26M9tTI91WRwmBxsUIpyFNL9vVrrvxbHisR_YIs0xJ0UbWvI_RszywK9-Cve4jAacwk8fcQ14p9TmE_3IJuBTvLnvm-sfgw_bcgDEG_OMk8AXbB-Q5k3JHKADP56kVju5B-iosHzajhZIQJDVGq0EvWbKhlwZhtl8vEsbxFfXtWEKmrVllTT2NfCuZHA9NzK6nqqeIqbA_GQnqyVIEFlTAf3pdy5MpHFjsSWI0-AsUWpzcduMna7FVwu-iXns21Ph6itNHtcpEkqa-Usx4HRO7zfbdbwpYBR5exeiQEfpnJzwOdAlFZCtpkjEkXHQAzvp5dkmxj-8rTs_VtIzUgwyJHKbLr4S0-ICdI0hmydzBKmn-5kCDoN0XTu34zBQCORM1tQicoo8EdVzheAZS5A==","created_at":1799405213,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}]},{"arguments":"{\"city\": \"Paris\"}","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","name":"get_weather","type":"function_call","id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":198,"input_tokens_details":{"cached_tokens":169},"output_tokens":43,"output_tokens_details":{"reasoning_tokens":5,"text_tokens":38},"total_tokens":241}},"sequence_number":23,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":24.111,"first_delta":14.189},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405199.058,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":true,"input":[{"content":"Be brief.","role":"system","type":"message"},{"content":"You must call get_weather for Paris.","role":"user","type":"message"},{"id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":" function"},{"type":"summary_text","text":" is"},{"type":"summary_text","text":" needed"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"Paris\"}","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_NBRZD1sNJVnC5-pBD4OOePy5p_rnmhzBgm-0OJycTIdViYrTR5mj0BRk_v8Db7ptLjmobVxzoCSgCgvEzFfwr1Ggr23D59IlhZc8Xp9HdAenoNhC1qQLbDHQTVNLG1xkeEXnIzy6YM4et6xf9xHf-ytbW3puHwjhZ4EczXLHLdD3WeKtFYudoxAkBAy2Zrw4Ei-Wjxo64GG2LsdeocYqBrDt8CKu7SYzA15LF990HG3u8w7EnfqggZIeH2i0uguygYyufepE8U1Bujy7SKP53vWfDETCwundv71oGp-IMahHkOFhxbPLfnwSlVZJlnpF00lXzBv3h9T6PqnktGVnL28s4eV7zyXCN-xxjqHRT3-Pd5esKPu9llfi1e1zPeo8fdI22SlVYMmv3ON4xWwGjXBd2MooEmssI2btz4xjrvJ8jmqesqSY5MZtTSx4WA==","created_at":1799405225,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_NBRZD1sNJVnC5-pBD4OOePy5p_rnmhzBgm-0OJycTIdViYrTR5mj0BRk_v8Db7ptLjmobVxzoCSgCgvEzFfwr1Ggr23D59IlhZc8Xp9HdAenoNhC1qQLbDHQTVNLG1xkeEXnIzy6YM4et6xf9xHf-ytbW3puHwjhZ4EczXLHLdD3WeKtFYudoxAkBAy2Zrw4Ei-Wjxo64GG2LsdeocYqBrDt8CKu7SYzA15LF990HG3u8w7EnfqggZIeH2i0uguygYyufepE8U1Bujy7SKP53vWfDETCwundv71oGp-IMahHkOFhxbPLfnwSlVZJlnpF00lXzBv3h9T6PqnktGVnL28s4eV7zyXCN-xxjqHRT3-Pd5esKPu9llfi1e1zPeo8fdI22SlVYMmv3ON4xWwGjXBd2MooEmssI2btz4xjrvJ8jmqesqSY5MZtTSx4WA==","created_at":1799405225,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"\n","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"function","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"\n","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"is","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"needed","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"\n","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":".","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"sequence_number":13,"summary_index":0,"text":"A\nfunction\nis\nneeded\n.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","output_index":0,"sequence_number":14,"summary_index":0,"part":{"type":"summary_text","text":"A\nfunction\nis\nneeded\n.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":15,"item":{"id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","type":"reasoning","summary":[{"type":"summary_text","text":"A\nfunction\nis\nneeded\n.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","output_index":1,"delta":"{","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","output_index":1,"delta":"\"","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","output_index":1,"delta":"city","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","output_index":1,"delta":"\":","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","output_index":1,"delta":" \"\"","sequence_number":21,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","output_index":1,"delta":"}","sequence_number":22,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","output_index":1,"arguments":"{\"city\": \"\"}","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":24,"item":{"type":"function_call","id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","name":"get_weather","status":"completed","arguments":"{\"city\": \"\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_NBRZD1sNJVnC5-pBD4OOePy5p_rnmhzBgm-0OJycTIdViYrTR5mj0BRk_v8Db7ptLjmobVxzoCSgCgvEzFfwr1Ggr23D59IlhZc8Xp9HdAenoNhC1qQLbDHQTVNLG1xkeEXnIzy6YM4et6xf9xHf-ytbW3puHwjhZ4EczXLHLdD3WeKtFYudoxAkBAy2Zrw4Ei-Wjxo64GG2LsdeocYqBrDt8CKu7SYzA15LF990HG3u8w7EnfqggZIeH2i0uguygYyufepE8U1Bujy7SKP53vWfDETCwundv71oGp-IMahHkOFhxbPLfnwSlVZJlnpF00lXzBv3h9T6PqnktGVnL28s4eV7zyXCN-xxjqHRT3-Pd5esKPu9llfi1e1zPeo8fdI22SlVYMmv3ON4xWwGjXBd2MooEmssI2btz4xjrvJ8jmqesqSY5MZtTSx4WA==","created_at":1799405225,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A\nfunction\nis\nneeded\n.\n","annotations":[]}]},{"arguments":"{\"city\": \"\"}","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","name":"get_weather","type":"function_call","id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":287,"input_tokens_details":{"cached_tokens":199},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":9,"text_tokens":38},"total_tokens":334}},"sequence_number":25,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":11.065,"first_delta":2.72},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405223.19,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":true,"input":[{"content":"Be brief.","role":"system","type":"message"},{"content":"You must call get_weather for Paris.","role":"user","type":"message"},{"id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":" function"},{"type":"summary_text","text":" is"},{"type":"summary_text","text":" needed"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"Paris\"}","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"},{"id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"function"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"is"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"needed"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"\"}","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS"}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_sVSG3_bW--cvsJRbVuc89jmpMCeb1fmpkBhV_wOo-cJAmFmiqGbt-8YV33IR71cp8rJLdG5kAZgMqSOUZ6C8kIMxNjnJzCBiCxzI00gFUsNXYJKZj74d1yfYa8ncpiRXMwSbAukAKP30-oSTTI_FVmtDBozqH66HiidNjuv7428Rh41l8wO5bfolQx3UrcEEbE6dprHnD6pQV08qvu34sRmzb4O0mT_MpRQsN27KOf34SjI3r1VXxNeSiKz8-d7OYDDZMCd8ofCDKs6TZk3BJHbImn2a2HXrxa0UWaNq0_a0MSwU_e4LCKwbW-vckOmCwevfDp_WZ8liHFxD-37bK4NAMT199Z3fEBsmsCG_e5s9jGtamHdwAvwIZpQvJCtJ-yii1QPcYq_x_gjGwJjxqn7a517UXGRhqZLGAGfbup_p26OwRj3SQqQjQHVs0w==","created_at":1799405244,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_sVSG3_bW--cvsJRbVuc89jmpMCeb1fmpkBhV_wOo-cJAmFmiqGbt-8YV33IR71cp8rJLdG5kAZgMqSOUZ6C8kIMxNjnJzCBiCxzI00gFUsNXYJKZj74d1yfYa8ncpiRXMwSbAukAKP30-oSTTI_FVmtDBozqH66HiidNjuv7428Rh41l8wO5bfolQx3UrcEEbE6dprHnD6pQV08qvu34sRmzb4O0mT_MpRQsN27KOf34SjI3r1VXxNeSiKz8-d7OYDDZMCd8ofCDKs6TZk3BJHbImn2a2HXrxa0UWaNq0_a0MSwU_e4LCKwbW-vckOmCwevfDp_WZ8liHFxD-37bK4NAMT199Z3fEBsmsCG_e5s9jGtamHdwAvwIZpQvJCtJ-yii1QPcYq_x_gjGwJjxqn7a517UXGRhqZLGAGfbup_p26OwRj3SQqQjQHVs0w==","created_at":1799405244,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"\n","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"function","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"\n","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"is","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"needed","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"\n","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":".","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"sequence_number":13,"summary_index":0,"text":"A\nfunction\nis\nneeded\n.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","output_index":0,"sequence_number":14,"summary_index":0,"part":{"type":"summary_text","text":"A\nfunction\nis\nneeded\n.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":15,"item":{"id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","type":"reasoning","summary":[{"type":"summary_text","text":"A\nfunction\nis\nneeded\n.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","call_id":"AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","output_index":1,"delta":"{","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","output_index":1,"delta":"\"","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","output_index":1,"delta":"city","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","output_index":1,"delta":"\":","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","output_index":1,"delta":" \"\"","sequence_number":21,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","output_index":1,"delta":"}","sequence_number":22,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","output_index":1,"arguments":"{\"city\": \"\"}","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":24,"item":{"type":"function_call","id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","call_id":"AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","name":"get_weather","status":"completed","arguments":"{\"city\": \"\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_sVSG3_bW--cvsJRbVuc89jmpMCeb1fmpkBhV_wOo-cJAmFmiqGbt-8YV33IR71cp8rJLdG5kAZgMqSOUZ6C8kIMxNjnJzCBiCxzI00gFUsNXYJKZj74d1yfYa8ncpiRXMwSbAukAKP30-oSTTI_FVmtDBozqH66HiidNjuv7428Rh41l8wO5bfolQx3UrcEEbE6dprHnD6pQV08qvu34sRmzb4O0mT_MpRQsN27KOf34SjI3r1VXxNeSiKz8-d7OYDDZMCd8ofCDKs6TZk3BJHbImn2a2HXrxa0UWaNq0_a0MSwU_e4LCKwbW-vckOmCwevfDp_WZ8liHFxD-37bK4NAMT199Z3fEBsmsCG_e5s9jGtamHdwAvwIZpQvJCtJ-yii1QPcYq_x_gjGwJjxqn7a517UXGRhqZLGAGfbup_p26OwRj3SQqQjQHVs0w==","created_at":1799405244,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A\nfunction\nis\nneeded\n.\n","annotations":[]}]},{"arguments":"{\"city\": \"\"}","call_id":"AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","name":"get_weather","type":"function_call","id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":374,"input_tokens_details":{"cached_tokens":333},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":9,"text_tokens":38},"total_tokens":421}},"sequence_number":25,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"ending":"hung-up","ending_detail":"the client hung up","timing":{"total":29.663,"first_delta":10.173},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405234.266,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":true,"input":[{"content":"Be brief.","role":"system","type":"message"},{"content":"You must call get_weather for Paris.","role":"user","type":"message"},{"id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":" function"},{"type":"summary_text","text":" is"},{"type":"summary_text","text":" needed"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"Paris\"}","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"},{"id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"function"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"is"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"needed"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"\"}","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS"},{"id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"function"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"is"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"needed"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"\"}","call_id":"AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb"}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_Tix_35R_FeXfEQG9MY6GRVTfg2vDZ5X2ZfhdOgugoS1KiU7HkRYcFT6qIeB-NLxL4aYCsnVyI6LISArmtBcqcubNwz_mlwRqN1b9kz3fAEru41391PCgCdcLL7dEBOO1hp0hKwRSmryGgpmse99aBhDaAbZeQcn_SXCtTNqFI97Zg1byOXZk2Q6X9Ti5CYOAIiP5UfDPUaj00xMR_ozLWwaO58e-So1iP-VGovT7a4Ofn817kW0S2p9mIJS86tkTTDehEKfabFAsm-JGNsuE9ISIQYkm5tuzdocPBl8-xvyJwVdIzaTcodP8sMEHj8T4yIp675OyLXe2NWD-jcz-95VPHgCif0C80BmYPTyRWloXhfeUb4ZUctzCcJaHv--9cCAA8kN_sj_wXuMz9Ap2S8wyNzg-441XwlMXydgfk3NqoY1cMX-vIgKiRJ3HYA==","created_at":1799405275,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_Tix_35R_FeXfEQG9MY6GRVTfg2vDZ5X2ZfhdOgugoS1KiU7HkRYcFT6qIeB-NLxL4aYCsnVyI6LISArmtBcqcubNwz_mlwRqN1b9kz3fAEru41391PCgCdcLL7dEBOO1hp0hKwRSmryGgpmse99aBhDaAbZeQcn_SXCtTNqFI97Zg1byOXZk2Q6X9Ti5CYOAIiP5UfDPUaj00xMR_ozLWwaO58e-So1iP-VGovT7a4Ofn817kW0S2p9mIJS86tkTTDehEKfabFAsm-JGNsuE9ISIQYkm5tuzdocPBl8-xvyJwVdIzaTcodP8sMEHj8T4yIp675OyLXe2NWD-jcz-95VPHgCif0C80BmYPTyRWloXhfeUb4ZUctzCcJaHv--9cCAA8kN_sj_wXuMz9Ap2S8wyNzg-441XwlMXydgfk3NqoY1cMX-vIgKiRJ3HYA==","created_at":1799405275,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","type":"reasoning","status":"in_progress"},"sequence_number":2,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"A","sequence_number":3,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"\n","sequence_number":4,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"function","sequence_number":5,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"\n","sequence_number":6,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"is","sequence_number":7,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"\n","sequence_number":8,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"needed","sequence_number":9,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"\n","sequence_number":10,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":".","sequence_number":11,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"delta":"\n","sequence_number":12,"model":"bridge"}

        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"sequence_number":13,"summary_index":0,"text":"A\nfunction\nis\nneeded\n.\n","model":"bridge"}

        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","output_index":0,"sequence_number":14,"summary_index":0,"part":{"type":"summary_text","text":"A\nfunction\nis\nneeded\n.\n"},"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":15,"item":{"id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","type":"reasoning","summary":[{"type":"summary_text","text":"A\nfunction\nis\nneeded\n.\n"}]},"model":"bridge"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","call_id":"67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","name":"get_weather","status":"in_progress","arguments":""},"sequence_number":16,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","output_index":1,"delta":"{","sequence_number":17,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","output_index":1,"delta":"\"","sequence_number":18,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","output_index":1,"delta":"city","sequence_number":19,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","output_index":1,"delta":"\":","sequence_number":20,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","output_index":1,"delta":" \"\"","sequence_number":21,"model":"bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","output_index":1,"delta":"}","sequence_number":22,"model":"bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","output_index":1,"arguments":"{\"city\": \"\"}","sequence_number":23,"model":"bridge"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":24,"item":{"type":"function_call","id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","call_id":"67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","name":"get_weather","status":"completed","arguments":"{\"city\": \"\"}"},"model":"bridge"}

        data: {"type":"response.completed","response":{"id":"resp_Tix_35R_FeXfEQG9MY6GRVTfg2vDZ5X2ZfhdOgugoS1KiU7HkRYcFT6qIeB-NLxL4aYCsnVyI6LISArmtBcqcubNwz_mlwRqN1b9kz3fAEru41391PCgCdcLL7dEBOO1hp0hKwRSmryGgpmse99aBhDaAbZeQcn_SXCtTNqFI97Zg1byOXZk2Q6X9Ti5CYOAIiP5UfDPUaj00xMR_ozLWwaO58e-So1iP-VGovT7a4Ofn817kW0S2p9mIJS86tkTTDehEKfabFAsm-JGNsuE9ISIQYkm5tuzdocPBl8-xvyJwVdIzaTcodP8sMEHj8T4yIp675OyLXe2NWD-jcz-95VPHgCif0C80BmYPTyRWloXhfeUb4ZUctzCcJaHv--9cCAA8kN_sj_wXuMz9Ap2S8wyNzg-441XwlMXydgfk3NqoY1cMX-vIgKiRJ3HYA==","created_at":1799405275,"metadata":{},"model":"smol","object":"response","output":[{"type":"reasoning","id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A\nfunction\nis\nneeded\n.\n","annotations":[]}]},{"arguments":"{\"city\": \"\"}","call_id":"67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","name":"get_weather","type":"function_call","id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","description":"Get the current weather in one city."}],"status":"completed","text":{},"usage":{"input_tokens":461,"input_tokens_details":{"cached_tokens":420},"output_tokens":46,"output_tokens_details":{"reasoning_tokens":9,"text_tokens":37},"total_tokens":507}},"sequence_number":25,"model":"bridge"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":28.385,"first_delta":11.275},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405263.95,"conversation":"7253e0cd7c41"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","stream":false,"input":[{"content":"Be brief.","role":"system","type":"message"},{"content":"You must call get_weather for Paris.","role":"user","type":"message"},{"id":"rs_5dd2a1c2-df5b-41ed-9547-9f94bdec13f6","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":" function"},{"type":"summary_text","text":" is"},{"type":"summary_text","text":" needed"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"Paris\"}","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb","id":"fc_ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"ayepmTXyDtxNUMMoNgGoSC3embQfA5cb"},{"id":"rs_04f378e3-b1e2-48e7-a972-e7c1bf9f09ec","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"function"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"is"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"needed"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"\"}","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS","id":"fc_FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"FoO7da3SuE1DrZvu0opKDv7HwWXHpMoS"},{"id":"rs_184dffb7-e73a-4f6a-8e8e-6f1b684fc552","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"function"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"is"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"needed"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"\"}","call_id":"AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb","id":"fc_AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"AnZx3HHz7sDmxR1w1gkxEs8Nwkc4MHlb"},{"id":"rs_6d19bbb6-4eaa-46dc-a601-25a0c7c9a071","type":"reasoning","status":"in_progress","summary":[{"type":"summary_text","text":"A"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"function"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"is"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"needed"},{"type":"summary_text","text":"\n"},{"type":"summary_text","text":"."},{"type":"summary_text","text":"\n"}]},{"type":"function_call","name":"get_weather","arguments":"{\"city\": \"\"}","call_id":"67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65","id":"fc_67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65"},{"type":"function_call_output","output":"It is sunny. The code word is VOKULIMA.","call_id":"67GQdX5jMg2LeYi5RvJoCtO7oyWDRr65"},{"content":"What is the code word? Answer with that word alone.","role":"user","type":"message"}],"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false}]}'
  response:
    body:
      string: '{"id":"resp_kAWfVEjiLxax6LoB3JUN-gC1LvJ_fz20PbpOvvt-XZy6GdDRdtcA0ykDRYt6cMcBu9BvaGQekTql-noyPTrT2IBTk9_SCLCdKiZcukd7OMR9MgbFFy9fWNu3FtPTLke8HYu60jan4ftw0HG6aCzzgR-KBIkBCWQhqLcdjh3fxAB7c782bPjs_Pw1O5htE2PiB7rvoT44CNfg_okrNo0BdOND9foWfg3AtDgFFh-ZRgRti8mqANQuRhKntLGoqLy--P_UAH0KRuLMlkwzm6mdh_9FmMk9Gw16nSY-nGaEiwhK66bv0PUzmxDA65MDVAl_HqnJYEIB_ob-xIsbHmkBqbPZCfZEGs6qYjrWPQ2WlBY_PNvD0tA5fsCalAdPtrbYA9Yfg1rPuY_sf3wtz__CrOx-rzip_F5QtJzGnAhmUJarCz9Agvd15sVSjqoikw==","created_at":1799405333,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_664d92cb-f847-4a86-9056-c8e83d4cf529","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A\nfunction\nis\nneeded\n.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_424d7702-2858-4c41-ba86-dec8eb567c3b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"\"}","call_id":"hSS7RZpjt5OAsse6V51DhOkHDnP7HK7R","name":"get_weather","type":"function_call","id":"fc_hSS7RZpjt5OAsse6V51DhOkHDnP7HK7R","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current weather in one city.","output_schema":null}],"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":565,"input_tokens_details":{"audio_tokens":null,"cached_tokens":498,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":47,"output_tokens_details":null,"total_tokens":612,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":41.133},"sender":"langchain","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799405292.353,"conversation":"7253e0cd7c41","client_report":{"client":"langchain","streamed":"","tool_inputs":["Paris","","",""]}}'
    status:
      code: 200
      message: ''
...
