version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Shelf 0 of the TAKONAZA archive holds maps and letters. Shelf 1 of the TAKONAZA archive holds maps and letters. Shelf 2 of the TAKONAZA archive holds maps and letters. Shelf 3 of the TAKONAZA archive holds maps and letters. Shelf 4 of the TAKONAZA archive holds maps and letters. Shelf 5 of the TAKONAZA archive holds maps and letters. Shelf 6 of the TAKONAZA archive holds maps and letters. Shelf 7 of the TAKONAZA archive holds maps and letters. Shelf 8 of the TAKONAZA archive holds maps and letters. Shelf 9 of the TAKONAZA archive holds maps and letters. Shelf 10 of the TAKONAZA archive holds maps and letters. Shelf 11 of the TAKONAZA archive holds maps and letters. Shelf 12 of the TAKONAZA archive holds maps and letters. Shelf 13 of the TAKONAZA archive holds maps and letters. Shelf 14 of the TAKONAZA archive holds maps and letters. Shelf 15 of the TAKONAZA archive holds maps and letters. Shelf 16 of the TAKONAZA archive holds maps and letters. Shelf 17 of the TAKONAZA archive holds maps and letters. Shelf 18 of the TAKONAZA archive holds maps and letters. Shelf 19 of the TAKONAZA archive holds maps and letters. Shelf 20 of the TAKONAZA archive holds maps and letters. Shelf 21 of the TAKONAZA archive holds maps and letters. Shelf 22 of the TAKONAZA archive holds maps and letters. Shelf 23 of the TAKONAZA archive holds maps and letters. Shelf 24 of the TAKONAZA archive holds maps and letters. Shelf 25 of the TAKONAZA archive holds maps and letters. Shelf 26 of the TAKONAZA archive holds maps and letters. Shelf 27 of the TAKONAZA archive holds maps and letters. Shelf 28 of the TAKONAZA archive holds maps and letters. Shelf 29 of the TAKONAZA archive holds maps and letters. Reply with OK.","max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_TqToxy8c2golrenAxrYE03UQl4njYJsrEGxFGtwW56abNcYdtk--CpH0Cu26c0JmlL7w4E874QMYZsfol-OxfyOOMSaoS1DihBm-xGFGsAYVk49peB0xCc1SzUTTw5vZ4AJBR-CeHr18Rz8M-GWGdDZB2ZhscOtcAq9Z925Y8IlLKoo6Yf48kpIDAU9bbuDOpFv4mQ9J37s3C0bgfmswuJDfhLx0kavFbbkbRpDK_g8mpzxC4-HoBRmEv8MW08rpWxlYrpW7W4B97klBy8IJwSYdxJ2DD7waQfOmisA36Sr7pE0_9MJnCeLGpUSokpUmmgdRmd4J1wsf9Dv9JfDpC3BFve9pbjNdCroSZ7rhPmAAXSaVOuiC5v_ImZvimoyhysZr2V96pdp-5l7p-ullEuOm2qP_473gT1ZIeAA7","created_at":1799404471,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_b4cd2daac2e6b8d1e44cda22","summary":[{"text":"Musing kimi sim how the wants let check think to about let think best think wants","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"truncation":null,"usage":{"input_tokens":365,"input_tokens_details":{"audio_tokens":null,"cached_tokens":0,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null,"cache_write_tokens":256},"output_tokens":19,"output_tokens_details":{"audio_tokens":null,"reasoning_tokens":16,"text_tokens":null},"total_tokens":384,"cost":null},"user":null,"store":false,"completed_at":1799404471,"background":false,"conversation":null,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.145},"sender":"suite","probe":{"about":"prompt_cache_options","model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404471.074,"conversation":"kcmmhhcphlgd"}'
    status:
      code: 200
      message: ''
