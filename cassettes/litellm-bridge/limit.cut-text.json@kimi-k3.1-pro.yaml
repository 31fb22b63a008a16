version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_9wN6dhmjbKRGEBcS2EtPIa3eAiC9reT52SUWISAPnF-3hrq2dp5O5U6Jjie6XRZpyqLBlDpwfcuYhJ9jIaLs7jeVidrUkvAA7R_dgCBmiD6IjqqHbyW7DgTLOFBVrUhPc3LSFm2M54czB6BLdSFh8GeKXM69PjGOrXxGfJSSN5GzY9OxQbad04W08obMl_0-grZbx3NKFvqtvF4nCKuboUF0omXfL0HQIn-uPnhvXzus3f8MnznLOVv3GKHGDeMyNayyjo5NTVaLqeIsUIeVha9NmMT4q3XzwpLF2V39os-FSsTldiadknzuJ8EL1Er53H2UAzaFugAVu2MtnSEzqrJ5oDA-33Ubh6mCbmD0T75bGf48xTjsV6fP4C9-AfDM7Ot4fsELCPjcCVcLRsW9S1K7p6aXL80xSNprpPXIPAn8uaEQ7N5o4-kg2_r1rQ==","created_at":1798988310,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_10010c53-8521-4959-896a-5e7d4d6469c2","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_f87dbd62-36db-4204-b6a0-97b0456970b0","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":1024,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":79,"input_tokens_details":{"audio_tokens":null,"cached_tokens":78,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":1024,"output_tokens_details":null,"total_tokens":1103,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":220.473},"expectation":{"model":"kimi-k3.1-pro","about":"a small max_output_tokens","long_answer":true}}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"bridge","input":[{"role":"user","content":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."},{"type":"reasoning","id":"rs_10010c53-8521-4959-896a-5e7d4d6469c2","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_f87dbd62-36db-4204-b6a0-97b0456970b0","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"4. 4\n5. 5\n6. 6\n7. 7\n8. 8\n9. 9\n10. 10\n11. 11\n12. 12\n13. 13\n14. 14\n15. 15\n16. 16\n17. 17\n18. 18\n19. 19\n20. 20\n21. 21\n22. 22\n23. 23\n24. 24\n25. 25\n26. 26\n27. 27\n28. 28\n29. 29\n30. 30\n31. 31\n32. 32\n33. 33\n34. 34\n35. 35\n36. 36\n37. 37\n38. 38\n39. 39\n40. 40\n41. 41\n42. 42\n43. 43\n44. 44\n45. 45\n46. 46\n47. 47\n48. 48\n49. 49\n50. 50\n51. 51\n52. 52\n53. 53\n54. 54\n55. 55\n56. 56\n57. 57\n58. 58\n59. 59\n60. 60\n61. 61\n62. 62\n63. 63\n64. 64\n65. 65\n66. 66\n67. 67\n68. 68\n69. 69\n70. 70\n71. 71\n72. 72\n73. 73\n74. 74\n75. 75\n76. 76\n77. 77\n78. 78\n79. 79\n80. 80\n81. 81\n82. 82\n83. 83\n84. 84\n85. 85\n86. 86\n87. 87\n88. 88\n89. 89\n90. 90\n91. 91\n92. 92\n93. 93\n94. 94\n95. 95\n96. 96\n97. 97\n98. 98\n99. 99\n100. 100\n101. 101\n102. 102\n103. 103\n104. 104\n105. 105\n106. 106\n107. 107\n108. 108\n109. 109\n110. 110\n111. 111\n112. 112\n113. 113\n114. 114\n115. 115\n116. 116\n117. 117\n118. 118\n119. 119\n120. 120\n121. 121\n122. 122\n123. 123\n124. 124\n125. 125\n126. 126\n127. 127\n128. 128\n129. 129\n130. 130\n131. 131\n132. 132\n133. 133\n134. 134\n135. 135\n136. 136\n137. 137\n138","annotations":[]}],"phase":null},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":false}'
  response:
    body:
      string: '{"id":"resp_c6m6N39kqPehz5IURXngNPtG42HWyQqi_lF7cuyBk1tCumn2pdd8R9NxhT-v4nfm_0DOoR4R2mCms_cH8GUkW5w-N8MIG_vWDYaOEZl0muU_R4uMsO0dmya8nqQlpI4kYy3kqEvtq6Rxi2HX5GSIR7uqJ5lYGn7u1Jq1W8v9ThyGAgeyeG7qFYlbhKdtYFguhvKRg3_TWqcaG3KoMtm13VeANbfEZ3hBqHvfg9OXVFoKFsPVN3ZnljXWd0PQ4NpoEX0SAUbH6JXux4A7l_A6i5jY7QMo_TeJPGFtRusJeyLtHh2qhDXjJbHYFoRVwCeEnqFqIikiUV5QAqdHm6ky_mOi3kyWyjXfhGnVWVH0ErH4fRt5K4NYeqWGUMVnnDuRXmpWJXe-GLPZrEhtZQt-bMUvRLZOH49mLkuYFCHL4Gm4aYivr3wugwGuCOZong==","created_at":1798988314,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"bridge","object":"response","output":[{"type":"reasoning","id":"rs_ab07c259-769a-426b-b7d5-4c49a6ce0c9a","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"1. 1\n2. 2\n3. 3\n","annotations":[]}],"phase":null},{"type":"message","id":"msg_c5767b94-80ae-48b0-b4d4-651115fc3a94","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":16,"previous_response_id":null,"reasoning":{"effort":"low"},"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":1126,"input_tokens_details":{"audio_tokens":null,"cached_tokens":1125,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":16,"output_tokens_details":null,"total_tokens":1142,"cost":null},"user":null,"store":null}'
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - '{"timing":{"total":3.72},"expectation":{"model":"kimi-k3.1-pro","own_output":true,"other_id":"resp_9wN6dhmjbKRGEBcS2EtPIa3eAiC9reT52SUWISAPnF-3hrq2dp5O5U6Jjie6XRZpyqLBlDpwfcuYhJ9jIaLs7jeVidrUkvAA7R_dgCBmiD6IjqqHbyW7DgTLOFBVrUhPc3LSFm2M54czB6BLdSFh8GeKXM69PjGOrXxGfJSSN5GzY9OxQbad04W08obMl_0-grZbx3NKFvqtvF4nCKuboUF0omXfL0HQIn-uPnhvXzus3f8MnznLOVv3GKHGDeMyNayyjo5NTVaLqeIsUIeVha9NmMT4q3XzwpLF2V39os-FSsTldiadknzuJ8EL1Er53H2UAzaFugAVu2MtnSEzqrJ5oDA-33Ubh6mCbmD0T75bGf48xTjsV6fP4C9-AfDM7Ot4fsELCPjcCVcLRsW9S1K7p6aXL80xSNprpPXIPAn8uaEQ7N5o4-kg2_r1rQ=="}}'
    status:
      code: 200
      message: ''
