version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"You must call apply_patch to create numbers.txt with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"custom","name":"apply_patch","description":"Create a file by giving a patch.","format":{"type":"grammar","syntax":"lark","definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n"}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_xrXIajF26RN7HzYtYGE0PteyfUL2pBdvi90dDwbL_Lmpy4JtYxIQW9-eNWXXsuSKTJz-JMtH6vFO7BoEkYj10hB7EeMxVAaw2_ARbqCQYG6nLzL3AR3apkPvvs7Q0O5cTepHK1HcUTyoeHF6U-2lWARfXdPQmVBCq35roBU282Mh419OyDziLIHmUX1-8iKA51VSeJxZzsGvp_PGu6voOvMLfCgXhPuGBlyuc2-K8iTC4Eod93OPXIfURe3f6xq5E5wXRxqLKuX1YSClwOdgNkGKWFnV1-1HO2MWWjgMU2J7oQUIF5VtpZipnbQIuNtEwZ566eP_or6p2hJOjHoA0RmnDffLkmdFuKTmHffi7q3hl9x-2PZs58YHRbJtNIZy5SNMHzA7CyT6ldsrhM5Lp9bBLrt5N8n2Au30yC-5","created_at":1799404458,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_xrXIajF26RN7HzYtYGE0PteyfUL2pBdvi90dDwbL_Lmpy4JtYxIQW9-eNWXXsuSKTJz-JMtH6vFO7BoEkYj10hB7EeMxVAaw2_ARbqCQYG6nLzL3AR3apkPvvs7Q0O5cTepHK1HcUTyoeHF6U-2lWARfXdPQmVBCq35roBU282Mh419OyDziLIHmUX1-8iKA51VSeJxZzsGvp_PGu6voOvMLfCgXhPuGBlyuc2-K8iTC4Eod93OPXIfURe3f6xq5E5wXRxqLKuX1YSClwOdgNkGKWFnV1-1HO2MWWjgMU2J7oQUIF5VtpZipnbQIuNtEwZ566eP_or6p2hJOjHoA0RmnDffLkmdFuKTmHffi7q3hl9x-2PZs58YHRbJtNIZy5SNMHzA7CyT6ldsrhM5Lp9bBLrt5N8n2Au30yC-5","created_at":1799404458,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_87c45b18d3cc65a2f78066e5","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":37,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"text":"Musing kimi sim wants me to to well user about to the what to to well best check the how about well answer think best what well answer user answer about me it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":38,"item_id":"rs_87c45b18d3cc65a2f78066e5","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim wants me to to well user about to the what to to well best check the how about well answer think best what well answer user answer about me it"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":39,"item":{"type":"reasoning","id":"rs_87c45b18d3cc65a2f78066e5","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim wants me to to well user about to the what to to well best check the how about well answer think best what well answer user answer about me it"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_eadc8fe5c3d048af489414c4","status":"in_progress","role":"assistant","content":[]},"sequence_number":40,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":41,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"delta":"I","sequence_number":42,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"delta":" will","sequence_number":43,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"delta":" look","sequence_number":44,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"delta":" into","sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"delta":" it","sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"delta":".","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"text":"I will look into it.","sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_eadc8fe5c3d048af489414c4","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I will look into it.","annotations":[]},"sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":50,"item":{"type":"message","id":"msg_eadc8fe5c3d048af489414c4","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I will look into it.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":2,"item":{"type":"custom_tool_call","id":"ctc_4e8611648e2718f4aaf8ee56","status":"in_progress","call_id":"apply_patch_0","name":"apply_patch","input":""},"sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":52,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":"*** Begin Patch\n*** Add File:","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":53,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" hello.txt\n+1 2 3 4 5 6 7","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":54,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 8 9 10 11 12 13 14 15 16 17 18","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":55,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 19 20 21 22 23 24 25 26 27 28 29","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":56,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 30 31 32 33 34 35 36 37 38 39 40","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":57,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 41 42 43 44 45 46 47 48 49 50 51","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":58,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 52 53 54 55 56 57 58 59 60 61 62","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":59,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 63 64 65 66 67 68 69 70 71 72 73","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":60,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 74 75 76 77 78 79 80 81 82 83 84","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":61,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 85 86 87 88 89 90 91 92 93 94 95","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":62,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 96 97 98 99 100 101 102 103 104 105 106","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":63,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 107 108 109 110 111 112 113 114 115 116 117","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":64,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 118 119 120 121 122 123 124 125 126 127 128","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":65,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 129 130 131 132 133 134 135 136 137 138 139","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":66,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 140 141 142 143 144 145 146 147 148 149 150","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":67,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 151 152 153 154 155 156 157 158 159 160 161","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":68,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 162 163 164 165 166 167 168 169 170 171 172","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":69,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 173 174 175 176 177 178 179 180 181 182 183","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":70,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 184 185 186 187 188 189 190 191 192 193 194","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":71,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 195 196 197 198 199 200 201 202 203 204 205","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":72,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 206 207 208 209 210 211 212 213 214 215 216","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":73,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 217 218 219 220 221 222 223 224 225 226 227","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":74,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 228 229 230 231 232 233 234 235 236 237 238","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":75,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 239 240 241 242 243 244 245 246 247 248 249","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":76,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 250 251 252 253 254 255 256 257 258 259 260","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":77,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 261 262 263 264 265 266 267 268 269 270 271","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":78,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 272 273 274 275 276 277 278 279 280 281 282","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":79,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 283 284 285 286 287 288 289 290 291 292 293","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":80,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 294 295 296 297 298 299 300 301 302 303 304","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":81,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 305 306 307 308 309 310 311 312 313 314 315","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":82,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 316 317 318 319 320 321 322 323 324 325 326","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":83,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 327 328 329 330 331 332 333 334 335 336 337","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":84,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 338 339 340 341 342 343 344 345 346 347 348","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":85,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 349 350 351 352 353 354 355 356 357 358 359","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":86,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 360 361 362 363 364 365 366 367 368 369 370","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":87,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 371 372 373 374 375 376 377 378 379 380 381","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":88,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 382 383 384 385 386 387 388 389 390 391 392","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":89,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 393 394 395 396 397 398 399 400 401 402 403","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":90,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 404 405 406 407 408 409 410 411 412 413 414","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":91,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 415 416 417 418 419 420 421 422 423 424 425","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":92,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 426 427 428 429 430 431 432 433 434 435 436","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":93,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 437 438 439 440 441 442 443 444 445 446 447","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":94,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 448 449 450 451 452 453 454 455 456 457 458","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":95,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 459 460 461 462 463 464 465 466 467 468 469","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":96,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 470 471 472 473 474 475 476 477 478 479 480","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.delta","sequence_number":97,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"delta":" 481 482 483 484 485 486 487","model":"kimi-k3.1-pro"}

        data: {"type":"response.custom_tool_call_input.done","sequence_number":98,"item_id":"ctc_4e8611648e2718f4aaf8ee56","output_index":2,"input":"*** Begin Patch\n*** Add File: hello.txt\n+1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487","model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":2,"sequence_number":99,"item":{"type":"custom_tool_call","id":"ctc_4e8611648e2718f4aaf8ee56","status":"completed","call_id":"apply_patch_0","name":"apply_patch","input":"*** Begin Patch\n*** Add File: hello.txt\n+1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_xrXIajF26RN7HzYtYGE0PteyfUL2pBdvi90dDwbL_Lmpy4JtYxIQW9-eNWXXsuSKTJz-JMtH6vFO7BoEkYj10hB7EeMxVAaw2_ARbqCQYG6nLzL3AR3apkPvvs7Q0O5cTepHK1HcUTyoeHF6U-2lWARfXdPQmVBCq35roBU282Mh419OyDziLIHmUX1-8iKA51VSeJxZzsGvp_PGu6voOvMLfCgXhPuGBlyuc2-K8iTC4Eod93OPXIfURe3f6xq5E5wXRxqLKuX1YSClwOdgNkGKWFnV1-1HO2MWWjgMU2J7oQUIF5VtpZipnbQIuNtEwZ566eP_or6p2hJOjHoA0RmnDffLkmdFuKTmHffi7q3hl9x-2PZs58YHRbJtNIZy5SNMHzA7CyT6ldsrhM5Lp9bBLrt5N8n2Au30yC-5","created_at":1799404458,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_87c45b18d3cc65a2f78066e5","summary":[{"text":"Musing kimi sim wants me to to well user about to the what to to well best check the how about well answer think best what well answer user answer about me it","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_eadc8fe5c3d048af489414c4","content":[{"annotations":[],"text":"I will look into it.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"call_id":"apply_patch_0","input":"*** Begin Patch\n*** Add File: hello.txt\n+1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487","name":"apply_patch","type":"custom_tool_call","id":"ctc_4e8611648e2718f4aaf8ee56","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"apply_patch","type":"custom","description":"Create a file by giving a patch.","format":{"definition":"start: \"*** Begin Patch\\n*** Add File: \" /[^\\n]+/ \"\\n\" (\"+\" /[^\\n]*/ \"\\n\")+ \"*** End Patch\" \"\\n\"?\n","syntax":"lark","type":"grammar"}}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":105,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":1059,"output_tokens_details":{"reasoning_tokens":33},"total_tokens":1164},"store":false,"completed_at":1799404458,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":100,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.362,"first_delta":0.153},"sender":"suite","probe":{"about":"the apply_patch tool","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404458.031,"conversation":"kcmlbfmahaai"}'
    status:
      code: 200
      message: ''
...
