version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Call get_weather for Paris.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_I_1bvXfNI51nPjZqqVbwuY8GZU9YuQ8YI6FcTB8RDd_xf6KWfAN2Fkrzg8SiOzkbyYFMD0zDoTHm9pW7GC_tAsoC8BqRcUlT__82I_ZoAMNxfKMQSsJdkFsPRD2dqZq0DlieTOESiaJ6WydpbIHewpeYufRT7zvmeKH20a3SKX0H6-VofA5q05uOzxF_9JMkDHuo0CX15vT6hiBzg7AUhsn1CYNE551YdtWTJqbhCBHSj5wMD7QJ9ts55mu0olA0fvrtyjMPZYiXYEmcvSkTFf_w2D-kVxvMkQ4qKrD4RlaZ61nOQadK4vyTMmvvRezNzDtDFG73KLgl66k4pzEsNktvQWtuYef_VL-95Q23Setmtzzw6iL-Yn_xq5Ppruqrjuxb2qbY9cJvF0TnFUUw2mXOdvWff20peSCstf8KoRdEptkFblA-Z9aOAUPZFg==","created_at":1798988396,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_77982a1a-d0e8-44dc-9334-d48bbd5f092b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_0afaff7e-deb0-4160-97ff-cc42ea48114d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"Paris\"}","call_id":"PfCtDK562N7gMXimZ7Y5om9hfAWo4W43","name":"get_weather","type":"function_call","id":"fc_PfCtDK562N7gMXimZ7Y5om9hfAWo4W43","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current weather in one city.","output_schema":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":207,"input_tokens_details":{"audio_tokens":null,"cached_tokens":206,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":45,"output_tokens_details":null,"total_tokens":252,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":3.704},"expectation":{"model":"kimi-k3.1-pro","about":"a function tool"}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Call get_weather for Paris."},{"type":"reasoning","id":"rs_77982a1a-d0e8-44dc-9334-d48bbd5f092b","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_0afaff7e-deb0-4160-97ff-cc42ea48114d","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"Paris\"}","call_id":"PfCtDK562N7gMXimZ7Y5om9hfAWo4W43","name":"get_weather","type":"function_call","id":"fc_PfCtDK562N7gMXimZ7Y5om9hfAWo4W43","async":null,"caller":null,"namespace":null,"status":"completed"},{"type":"function_call_output","call_id":"PfCtDK562N7gMXimZ7Y5om9hfAWo4W43","output":"Done."}],"max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather in one city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false}}]}'
  response:
    body:
      string: '{"id":"resp_pmHuJkdshPdA3eEDDMFAYNoGm-PXr-QlF1LN9msYr0ZiHmKSJcaC0S_QcIl2O-aFG1n6PavKNroVMFZe1yzE_L40Z4a1gTr5PbJkSSjyH491UaJCOmTo8qjgEY_Mw5t0vKluncvll6Pb7JgjGH-nUQ-wK3PtiUmFatEBFwjnCPnLKO4E85va8Fb_YN3W0Zk7bhYjigcvmgfnNF39tndkw_QNDWCUEj4G_WPV79W6XyCSfjH-pSRXGRJC6Qv3sr5WRp1hcG9JXRxqaYdeOYPO_PXaU5bKR3-2bOIsdrzwFw2vu6IMGD3hGYFgTbJlXtGPy8npr_qVbv5pb8kyhwZaryiYxRsuCALsZesCtwqYWRgQbESgc_UTAxc2UoZnTuS8_61-MFBmlQ4gRyRbuyi9g5YF0TiN1QSys5DvkwzBE_g7ijTNvMHGCtOe4e161A==","created_at":1798988400,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_d88ea081-70ff-4750-9ff1-a2a32e475d90","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A function is needed.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_d3857c29-bc77-498d-9a85-3ddcf15fe7ae","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"city\": \"\"}","call_id":"onV3SqVtLZttRqwBg5PSyBgsPvxN2yq5","name":"get_weather","type":"function_call","id":"fc_onV3SqVtLZttRqwBg5PSyBgsPvxN2yq5","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city."}},"required":["city"],"additionalProperties":false},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current weather in one city.","output_schema":null}],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":280,"input_tokens_details":{"audio_tokens":null,"cached_tokens":196,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":43,"output_tokens_details":null,"total_tokens":323,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":4.041},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_I_1bvXfNI51nPjZqqVbwuY8GZU9YuQ8YI6FcTB8RDd_xf6KWfAN2Fkrzg8SiOzkbyYFMD0zDoTHm9pW7GC_tAsoC8BqRcUlT__82I_ZoAMNxfKMQSsJdkFsPRD2dqZq0DlieTOESiaJ6WydpbIHewpeYufRT7zvmeKH20a3SKX0H6-VofA5q05uOzxF_9JMkDHuo0CX15vT6hiBzg7AUhsn1CYNE551YdtWTJqbhCBHSj5wMD7QJ9ts55mu0olA0fvrtyjMPZYiXYEmcvSkTFf_w2D-kVxvMkQ4qKrD4RlaZ61nOQadK4vyTMmvvRezNzDtDFG73KLgl66k4pzEsNktvQWtuYef_VL-95Q23Setmtzzw6iL-Yn_xq5Ppruqrjuxb2qbY9cJvF0TnFUUw2mXOdvWff20peSCstf8KoRdEptkFblA-Z9aOAUPZFg=="}}'
    status:
      code: 200
      message: ''
