version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","reasoning":{"effort":"low"},"max_output_tokens":1024,"prompt_cache_options":{"mode":"implicit","ttl":"1h"}}'
  response:
    body:
      string: '{"id":"resp_jwEIxci9O_Vr0_5VGInCXheOqT0xsy-xGRKNgTVp25inaXUijqSEHPDDzl4SQUButwc17xP3Q1HY6q4OrGYDND95QByv8SVyjOTCzGLmWbdn3YdgAz3f2TDh6eP2ufxvLhtV25Y7-q12co85DNFw9L4uKbIPz9aPvzBK5yKwApAHEgWtdVSOpzkn0phKG_crhGzR6oynkiUBL1VeKIoDCSbe1aMITePCyEiS8YvZcgT7_5z41ogztDixAWel1Ics7jTsC3sE8Qx6CosVA1QPw2WXm8yaRRU1u-XoJK213UfYNjdhS93Bxk6_urNIKbkSYAm_SBIIGphl0c8FprqlfmVbuIZIILrpML-irasxf5vSdQB8LajIEPD0kd2sOOAyByt8INYoAPE4EESpUUYZ4o4vcSF4kckxvLcYYIarL2f2u8RIBRjiJVvy8lhxJQ==","created_at":1798988489,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_141c616b-6d4b-4751-8263-a509548c3e96","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_ea1beba1-3d37-430c-afee-dd5e3e459921","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Pear.","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":18,"output_tokens_details":null,"total_tokens":75,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.251},"expectation":{"model":"kimi-k3.1-pro","about":"the page''s own example"}}'
    status:
      code: 200
      message: ''
