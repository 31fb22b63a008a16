version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"You must call save_text with this text: Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true,"tools":[{"type":"function","name":"save_text","description":"Save a text of any length.","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false}}]}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_JnBBU9rMN3Y6USmd6KuGNC_XnUqb2JDBrrqBHt1O_vfVwU7w5hMWQttrvfBP7lZZEJVyu90vL87WsN2cvWvWiIjaF0dYjmLI7l4yxx8DjUZy9FeIWU0Cmc54Zib-CjFhP48mbPHk1pAiMmwDXBXkog-xw5BWAqsd1sghsgNOt_iAP7z1sIho0563DwrXYRz1J-KBVafxc1Y7CjOjDpnn6pGohsid7d0sqxRFnYvbInPHsMdN5WbTMArLCcAr88WU8BbDGfvG8ycLvDa7JOlmG1OHFZuAawB5P2h9U2tu8jjkhLo3YqesxNUB5ci6KL7wBGMQEtuXpkWAlPjTxQFutAmE_gJ_xOZUQ8VuAbtQV7ao9IbbDasBqhNKozi7TzYMGZBrmXI95uxxSNzAedFYAqlGaFafUVi3pYil6EAK","created_at":1799404457,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"save_text","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false},"type":"function","description":"Save a text of any length."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_JnBBU9rMN3Y6USmd6KuGNC_XnUqb2JDBrrqBHt1O_vfVwU7w5hMWQttrvfBP7lZZEJVyu90vL87WsN2cvWvWiIjaF0dYjmLI7l4yxx8DjUZy9FeIWU0Cmc54Zib-CjFhP48mbPHk1pAiMmwDXBXkog-xw5BWAqsd1sghsgNOt_iAP7z1sIho0563DwrXYRz1J-KBVafxc1Y7CjOjDpnn6pGohsid7d0sqxRFnYvbInPHsMdN5WbTMArLCcAr88WU8BbDGfvG8ycLvDa7JOlmG1OHFZuAawB5P2h9U2tu8jjkhLo3YqesxNUB5ci6KL7wBGMQEtuXpkWAlPjTxQFutAmE_gJ_xOZUQ8VuAbtQV7ao9IbbDasBqhNKozi7TzYMGZBrmXI95uxxSNzAedFYAqlGaFafUVi3pYil6EAK","created_at":1799404457,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"save_text","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false},"type":"function","description":"Save a text of any length."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_643cec39d75a0beb5fa91682","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":42,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":43,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":44,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":45,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"text":"Musing kimi sim answer me how how the what best it best let user best check let wants let what and user best think check then well check best answer it wants about to well and me the me well let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":46,"item_id":"rs_643cec39d75a0beb5fa91682","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim answer me how how the what best it best let user best check let wants let what and user best think check then well check best answer it wants about to well and me the me well let"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":47,"item":{"type":"reasoning","id":"rs_643cec39d75a0beb5fa91682","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim answer me how how the what best it best let user best check let wants let what and user best think check then well check best answer it wants about to well and me the me well let"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_e56078eb8364155b98e7d75a","status":"in_progress","role":"assistant","content":[]},"sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"delta":"I","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"delta":" will","sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"delta":" look","sequence_number":52,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"delta":" into","sequence_number":53,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"delta":" it","sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"delta":".","sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"text":"I will look into it.","sequence_number":56,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_e56078eb8364155b98e7d75a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"I will look into it.","annotations":[]},"sequence_number":57,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":58,"item":{"type":"message","id":"msg_e56078eb8364155b98e7d75a","status":"completed","role":"assistant","content":[{"type":"output_text","text":"I will look into it.","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":2,"item":{"type":"function_call","id":"fc_9d9f265a6a5e81d91bf47a18","status":"in_progress","call_id":"save_text_0","name":"save_text","arguments":""},"sequence_number":59,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":"{\"text\":\"1 2 3 4 5","sequence_number":60,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 6 7 8 9 10 11 12 13 14 15 16","sequence_number":61,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 17 18 19 20 21 22 23 24 25 26 27","sequence_number":62,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 28 29 30 31 32 33 34 35 36 37 38","sequence_number":63,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 39 40 41 42 43 44 45 46 47 48 49","sequence_number":64,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 50 51 52 53 54 55 56 57 58 59 60","sequence_number":65,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 61 62 63 64 65 66 67 68 69 70 71","sequence_number":66,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 72 73 74 75 76 77 78 79 80 81 82","sequence_number":67,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 83 84 85 86 87 88 89 90 91 92 93","sequence_number":68,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 94 95 96 97 98 99 100 101 102 103 104","sequence_number":69,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 105 106 107 108 109 110 111 112 113 114 115","sequence_number":70,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 116 117 118 119 120 121 122 123 124 125 126","sequence_number":71,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 127 128 129 130 131 132 133 134 135 136 137","sequence_number":72,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 138 139 140 141 142 143 144 145 146 147 148","sequence_number":73,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 149 150 151 152 153 154 155 156 157 158 159","sequence_number":74,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 160 161 162 163 164 165 166 167 168 169 170","sequence_number":75,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 171 172 173 174 175 176 177 178 179 180 181","sequence_number":76,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 182 183 184 185 186 187 188 189 190 191 192","sequence_number":77,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 193 194 195 196 197 198 199 200 201 202 203","sequence_number":78,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 204 205 206 207 208 209 210 211 212 213 214","sequence_number":79,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 215 216 217 218 219 220 221 222 223 224 225","sequence_number":80,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 226 227 228 229 230 231 232 233 234 235 236","sequence_number":81,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 237 238 239 240 241 242 243 244 245 246 247","sequence_number":82,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 248 249 250 251 252 253 254 255 256 257 258","sequence_number":83,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 259 260 261 262 263 264 265 266 267 268 269","sequence_number":84,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 270 271 272 273 274 275 276 277 278 279 280","sequence_number":85,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 281 282 283 284 285 286 287 288 289 290 291","sequence_number":86,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 292 293 294 295 296 297 298 299 300 301 302","sequence_number":87,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 303 304 305 306 307 308 309 310 311 312 313","sequence_number":88,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 314 315 316 317 318 319 320 321 322 323 324","sequence_number":89,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 325 326 327 328 329 330 331 332 333 334 335","sequence_number":90,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 336 337 338 339 340 341 342 343 344 345 346","sequence_number":91,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 347 348 349 350 351 352 353 354 355 356 357","sequence_number":92,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 358 359 360 361 362 363 364 365 366 367 368","sequence_number":93,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 369 370 371 372 373 374 375 376 377 378 379","sequence_number":94,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 380 381 382 383 384 385 386 387 388 389 390","sequence_number":95,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 391 392 393 394 395 396 397 398 399 400 401","sequence_number":96,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 402 403 404 405 406 407 408 409 410 411 412","sequence_number":97,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 413 414 415 416 417 418 419 420 421 422 423","sequence_number":98,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 424 425 426 427 428 429 430 431 432 433 434","sequence_number":99,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 435 436 437 438 439 440 441 442 443 444 445","sequence_number":100,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 446 447 448 449 450 451 452 453 454 455 456","sequence_number":101,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 457 458 459 460 461 462 463 464 465 466 467","sequence_number":102,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 468 469 470 471 472 473 474 475 476 477 478","sequence_number":103,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"delta":" 479 480 481 482 483 484 485 486 487 ","sequence_number":104,"model":"kimi-k3.1-pro"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_9d9f265a6a5e81d91bf47a18","output_index":2,"arguments":"{\"text\":\"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 ","sequence_number":105,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":2,"sequence_number":106,"item":{"type":"function_call","id":"fc_9d9f265a6a5e81d91bf47a18","status":"completed","call_id":"save_text_0","name":"save_text","arguments":"{\"text\":\"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 "},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_JnBBU9rMN3Y6USmd6KuGNC_XnUqb2JDBrrqBHt1O_vfVwU7w5hMWQttrvfBP7lZZEJVyu90vL87WsN2cvWvWiIjaF0dYjmLI7l4yxx8DjUZy9FeIWU0Cmc54Zib-CjFhP48mbPHk1pAiMmwDXBXkog-xw5BWAqsd1sghsgNOt_iAP7z1sIho0563DwrXYRz1J-KBVafxc1Y7CjOjDpnn6pGohsid7d0sqxRFnYvbInPHsMdN5WbTMArLCcAr88WU8BbDGfvG8ycLvDa7JOlmG1OHFZuAawB5P2h9U2tu8jjkhLo3YqesxNUB5ci6KL7wBGMQEtuXpkWAlPjTxQFutAmE_gJ_xOZUQ8VuAbtQV7ao9IbbDasBqhNKozi7TzYMGZBrmXI95uxxSNzAedFYAqlGaFafUVi3pYil6EAK","created_at":1799404457,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_643cec39d75a0beb5fa91682","summary":[{"text":"Musing kimi sim answer me how how the what best it best let user best check let wants let what and user best think check then well check best answer it wants about to well and me the me well let","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_e56078eb8364155b98e7d75a","content":[{"annotations":[],"text":"I will look into it.","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"arguments":"{\"text\":\"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 ","call_id":"save_text_0","name":"save_text","type":"function_call","id":"fc_9d9f265a6a5e81d91bf47a18","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[{"name":"save_text","parameters":{"type":"object","properties":{"text":{"type":"string","description":"The whole text."}},"required":["text"],"additionalProperties":false},"type":"function","description":"Save a text of any length."}],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":83,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":1059,"output_tokens_details":{"reasoning_tokens":41},"total_tokens":1142},"store":false,"completed_at":1799404457,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":107,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.397,"first_delta":0.16},"sender":"suite","probe":{"about":"a small max_output_tokens","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404457.597,"conversation":"kcmgmpfbihkd"}'
    status:
      code: 200
      message: ''
...
