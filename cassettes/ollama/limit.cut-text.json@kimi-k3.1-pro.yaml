version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: |
        {"id":"resp_311483","object":"response","created_at":1798987434,"completed_at":1798987434,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_311483","type":"reasoning","summary":[{"type":"summary_text","text":"One word will do.\u003c/thought\u003e\n1.1\n2.2\n3.3\n4.4\n5.5\n6.6\n7.7\n8.8\n9.9\n10.10\n11.11\n12.12\n13.13\n14.14\n15.15\n16.16\n17.17\n18.18\n19.19\n20.20\n21.21\n22.22\n23.23\n24.24\n25.25\n26.26\n27.27\n28.28\n29.29\n30.30\n31.31\n32.32\n33.33\n34.34\n35.35\n36.36\n37.37\n38.38\n39.39\n40.40\n41.41\n42.42\n43.43\n44.44\n45.45\n46.46\n47.47\n48.48\n49.49\n50.50\n51.51\n52.52\n53.53\n54.54\n55.55\n56.56\n57.57\n58.58\n59.59\n60.60\n61.61\n62.62\n63.63\n64.64\n65.65\n66.66\n67.67\n68.68\n69.69\n70.70\n71.71\n72.72\n73.73\n74.74\n75.75\n76.76\n77.77\n78.78\n79.79\n80.80\n81.81\n82.82\n83.83\n84.84\n85.85\n86.86\n87.87\n88.88\n89.89\n90.90\n91.91\n92.92\n93.93\n94.94\n95.95\n96.96\n97.97\n98.98\n99.99"}],"encrypted_content":"One word will do.\u003c/thought\u003e\n1.1\n2.2\n3.3\n4.4\n5.5\n6.6\n7.7\n8.8\n9.9\n10.10\n11.11\n12.12\n13.13\n14.14\n15.15\n16.16\n17.17\n18.18\n19.19\n20.20\n21.21\n22.22\n23.23\n24.24\n25.25\n26.26\n27.27\n28.28\n29.29\n30.30\n31.31\n32.32\n33.33\n34.34\n35.35\n36.36\n37.37\n38.38\n39.39\n40.40\n41.41\n42.42\n43.43\n44.44\n45.45\n46.46\n47.47\n48.48\n49.49\n50.50\n51.51\n52.52\n53.53\n54.54\n55.55\n56.56\n57.57\n58.58\n59.59\n60.60\n61.61\n62.62\n63.63\n64.64\n65.65\n66.66\n67.67\n68.68\n69.69\n70.70\n71.71\n72.72\n73.73\n74.74\n75.75\n76.76\n77.77\n78.78\n79.79\n80.80\n81.81\n82.82\n83.83\n84.84\n85.85\n86.86\n87.87\n88.88\n89.89\n90.90\n91.91\n92.92\n93.93\n94.94\n95.95\n96.96\n97.97\n98.98\n99.99"},{"id":"msg_631787","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":{"effort":"low"},"usage":{"input_tokens":106,"output_tokens":585,"total_tokens":691,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":1024,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":30.619},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
