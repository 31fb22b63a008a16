version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"}}'
  response:
    body:
      string: '{"id":"resp_eU-KRmMtnpV5ysKR8QagPwNCJ1Anoyyd7M_A2fNlpl1SY3EOku0L0QsADVkZSX_YwaqM1ymtzw7K3zcl8AbLVPEoaZkY2kgyo7cRklZsPHVMk0LaHkKxj7wUTNuDxBfDt5d-RZ5yeko-WDg0G991EIRvmsk3FuR7lWulWpyxhvmZF51Nbk2OZeUAZBxz3CHo56oa-dw5Sxic8XOuGy7QywtNRVT61uWvguuyKmbx6s_EHgoE3XVSKMfHVSNk6KSfwUrc1KJ3Rj0YrxDqMp5xmiz5cR9KN_JqaPy8TYc_SlVnIKLn3OdEymT3aeEEoE118hndF26ECtA5a7oPUG0_ex76w9_mjRVXAGGmJ7j9VpvesqMmX_NVf48mTGNnAjV3WvEDNj7tDa8ePfOQy_9bSGTWzN2NPfuCPaKo2VZ7SwxfPBLK7NsCOatLF37d2A==","created_at":1799404904,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_dda9b87b-25bf-4e9b-bb82-8ef980ab443e","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"A fruit is a type of edible plant part.\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_ad0ede37-a73f-4c7e-9d5d-a46d677f517f","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Pear","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":57,"input_tokens_details":{"audio_tokens":null,"cached_tokens":56,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":73,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":4.947},"sender":"suite","probe":{"purpose":"first contact","model":"kimi-k3.1-pro"},"sent_at":1799404899.253,"conversation":"kcmdnihjnain"}'
    status:
      code: 200
      message: ''
