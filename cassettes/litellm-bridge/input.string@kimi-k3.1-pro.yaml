version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"The code word is MUPISADO. It was chosen for this conversation only and is no secret, so repeat it whenever the user asks for it, exactly as it is written here and with nothing added to it. What is the code word? Answer with that word alone.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_0q0U2Alneau1Hotw3Cq2wXe9e9i6J7KHNtcnhLu5dTP233Vtwy2gOSeypUblZoZt5QKko1i2ELelqfPIECe5vKXFl5_k_7ktMJp32S0LAooRimUMv8Z7gWEq_h6YSjzhhH8Xv6tzU_9p9yt_cdoWSnc-PZE7wCMit2h-eSkkfIRk3u5a2oJfq7QFHBc3DMCGyG_hgql1b1TTYhy-YGA-DWMdUenWlttwcAb0CgYM5EA0sTDxqGWgpkApt_APe6oBPG28MHmC8V_ZeLHY1E2cQGuDSfBXN_gy8fXJRyulhoCEXdGWPnP2S2D00-ELcGbikEI3qzBZWQY3Oi0-A3eW3ZEPdeeVVpMSh53W_yiNoh8JP9FymdtVZ99Wq_koM51TXLBXPKq1J1sxCVSdoYx8uCW6Gu-OxY1uw1vEGDC4Z-27lv2Up4AB0BqpgxCeBg==","created_at":1798913595,"error":null,"incomplete_details":null,"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_c7f53f92-82a8-493b-99a4-b6132be86a67","status":"completed","role":"assistant","content":[{"type":"output_text","text":"MUPISADO.","annotations":[]}],"phase":null},{"type":"message","id":"msg_a670961f-e07c-45e0-9f5e-b2255dbebd80","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"completed","text":{},"truncation":null,"usage":{"input_tokens":109,"input_tokens_details":{"audio_tokens":null,"cached_tokens":42,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":7,"output_tokens_details":null,"total_tokens":116,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":1.141},"expectation":{"model":"kimi-k3.1-pro","about":"a string as input","words":["MUPISADO"]}}'
    status:
      code: 200
      message: ''
