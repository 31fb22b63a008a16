version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any.","max_output_tokens":1024,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_gbfi6jIlaGaO5JRHtEyqfNHdnhPV3T4WAZi1JcbPCmkrvkz-_SUHdK6nA8dc_bR69DIvQ-f1rEYMkBG3Vi6OmM18YWX4W0H9Oeh5_By3hFhDSMYu9TmUV518vLm9HSNrPqyk8GNk97rf9tCAKpI3cWaJr9_jmL7qlqV4G8mGJB_YtY0s9FZceoXRjOLydaH6Xk41dsA8qekQfJSXHQP0dDDv75FJsJOFbcyrd-Wf5UVqK2dq65HmFtgDUTX6IythJOw5GQCwg5UKzXhu3EW_Xu1OT6MbwT3H9tyYVfNjHZQAK1gHAy0RqmI4nZm07paVPAwtL2r1b6qlCfM08ssZccRFhqHIuJt1lFNTN3D28_UkDlQ5AIj3N0oI-K9mxWAfBvyYspLYV8denQpAmBieFLjjvsAC6j3YL0_PsFl-","created_at":1799404456,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_gbfi6jIlaGaO5JRHtEyqfNHdnhPV3T4WAZi1JcbPCmkrvkz-_SUHdK6nA8dc_bR69DIvQ-f1rEYMkBG3Vi6OmM18YWX4W0H9Oeh5_By3hFhDSMYu9TmUV518vLm9HSNrPqyk8GNk97rf9tCAKpI3cWaJr9_jmL7qlqV4G8mGJB_YtY0s9FZceoXRjOLydaH6Xk41dsA8qekQfJSXHQP0dDDv75FJsJOFbcyrd-Wf5UVqK2dq65HmFtgDUTX6IythJOw5GQCwg5UKzXhu3EW_Xu1OT6MbwT3H9tyYVfNjHZQAK1gHAy0RqmI4nZm07paVPAwtL2r1b6qlCfM08ssZccRFhqHIuJt1lFNTN3D28_UkDlQ5AIj3N0oI-K9mxWAfBvyYspLYV8denQpAmBieFLjjvsAC6j3YL0_PsFl-","created_at":1799404456,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_becf7de2406077d70180c84f","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" how","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":20,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":21,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" what","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":22,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":23,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":24,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":25,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" then","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":26,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":27,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" me","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":28,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":29,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" to","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":30,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":31,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":32,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" about","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":33,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":34,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":35,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" user","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":36,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" and","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":37,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" think","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":38,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":39,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":40,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":41,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"delta":" answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":42,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"text":"Musing kimi sim me check and answer answer answer think then and to it how wants answer what think think to then answer me let to wants about about let answer user and think answer well the answer","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":43,"item_id":"rs_becf7de2406077d70180c84f","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim me check and answer answer answer think then and to it how wants answer what think think to then answer me let to wants about about let answer user and think answer well the answer"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":44,"item":{"type":"reasoning","id":"rs_becf7de2406077d70180c84f","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim me check and answer answer answer think then and to it how wants answer what think think to then answer me let to wants about about let answer user and think answer well the answer"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"message","id":"msg_3488af0a2759d07aa5ac3f08","status":"in_progress","role":"assistant","content":[]},"sequence_number":45,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.added","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":46,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":"1 2 3 4 5 6 7 8 9 10 11","sequence_number":47,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 12 13 14 15 16 17 18 19 20 21 22","sequence_number":48,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 23 24 25 26 27 28 29 30 31 32 33","sequence_number":49,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 34 35 36 37 38 39 40 41 42 43 44","sequence_number":50,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 45 46 47 48 49 50 51 52 53 54 55","sequence_number":51,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 56 57 58 59 60 61 62 63 64 65 66","sequence_number":52,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 67 68 69 70 71 72 73 74 75 76 77","sequence_number":53,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 78 79 80 81 82 83 84 85 86 87 88","sequence_number":54,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 89 90 91 92 93 94 95 96 97 98 99","sequence_number":55,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 100 101 102 103 104 105 106 107 108 109 110","sequence_number":56,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 111 112 113 114 115 116 117 118 119 120 121","sequence_number":57,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 122 123 124 125 126 127 128 129 130 131 132","sequence_number":58,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 133 134 135 136 137 138 139 140 141 142 143","sequence_number":59,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 144 145 146 147 148 149 150 151 152 153 154","sequence_number":60,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 155 156 157 158 159 160 161 162 163 164 165","sequence_number":61,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 166 167 168 169 170 171 172 173 174 175 176","sequence_number":62,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 177 178 179 180 181 182 183 184 185 186 187","sequence_number":63,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 188 189 190 191 192 193 194 195 196 197 198","sequence_number":64,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 199 200 201 202 203 204 205 206 207 208 209","sequence_number":65,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 210 211 212 213 214 215 216 217 218 219 220","sequence_number":66,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 221 222 223 224 225 226 227 228 229 230 231","sequence_number":67,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 232 233 234 235 236 237 238 239 240 241 242","sequence_number":68,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 243 244 245 246 247 248 249 250 251 252 253","sequence_number":69,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 254 255 256 257 258 259 260 261 262 263 264","sequence_number":70,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 265 266 267 268 269 270 271 272 273 274 275","sequence_number":71,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 276 277 278 279 280 281 282 283 284 285 286","sequence_number":72,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 287 288 289 290 291 292 293 294 295 296 297","sequence_number":73,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 298 299 300 301 302 303 304 305 306 307 308","sequence_number":74,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 309 310 311 312 313 314 315 316 317 318 319","sequence_number":75,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 320 321 322 323 324 325 326 327 328 329 330","sequence_number":76,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 331 332 333 334 335 336 337 338 339 340 341","sequence_number":77,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 342 343 344 345 346 347 348 349 350 351 352","sequence_number":78,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 353 354 355 356 357 358 359 360 361 362 363","sequence_number":79,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 364 365 366 367 368 369 370 371 372 373 374","sequence_number":80,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 375 376 377 378 379 380 381 382 383 384 385","sequence_number":81,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 386 387 388 389 390 391 392 393 394 395 396","sequence_number":82,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 397 398 399 400 401 402 403 404 405 406 407","sequence_number":83,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 408 409 410 411 412 413 414 415 416 417 418","sequence_number":84,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 419 420 421 422 423 424 425 426 427 428 429","sequence_number":85,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 430 431 432 433 434 435 436 437 438 439 440","sequence_number":86,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 441 442 443 444 445 446 447 448 449 450 451","sequence_number":87,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 452 453 454 455 456 457 458 459 460 461 462","sequence_number":88,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 463 464 465 466 467 468 469 470 471 472 473","sequence_number":89,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 474 475 476 477 478 479 480 481 482 483 484","sequence_number":90,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.delta","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"delta":" 485 486 487 488 489 490 491 492 493 ","sequence_number":91,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_text.done","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"text":"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 488 489 490 491 492 493 ","sequence_number":92,"model":"kimi-k3.1-pro"}

        data: {"type":"response.content_part.done","item_id":"msg_3488af0a2759d07aa5ac3f08","output_index":1,"content_index":0,"part":{"type":"output_text","text":"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 488 489 490 491 492 493 ","annotations":[]},"sequence_number":93,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":1,"sequence_number":94,"item":{"type":"message","id":"msg_3488af0a2759d07aa5ac3f08","status":"completed","role":"assistant","content":[{"type":"output_text","text":"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 488 489 490 491 492 493 ","annotations":[]}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_gbfi6jIlaGaO5JRHtEyqfNHdnhPV3T4WAZi1JcbPCmkrvkz-_SUHdK6nA8dc_bR69DIvQ-f1rEYMkBG3Vi6OmM18YWX4W0H9Oeh5_By3hFhDSMYu9TmUV518vLm9HSNrPqyk8GNk97rf9tCAKpI3cWaJr9_jmL7qlqV4G8mGJB_YtY0s9FZceoXRjOLydaH6Xk41dsA8qekQfJSXHQP0dDDv75FJsJOFbcyrd-Wf5UVqK2dq65HmFtgDUTX6IythJOw5GQCwg5UKzXhu3EW_Xu1OT6MbwT3H9tyYVfNjHZQAK1gHAy0RqmI4nZm07paVPAwtL2r1b6qlCfM08ssZccRFhqHIuJt1lFNTN3D28_UkDlQ5AIj3N0oI-K9mxWAfBvyYspLYV8denQpAmBieFLjjvsAC6j3YL0_PsFl-","created_at":1799404456,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_becf7de2406077d70180c84f","summary":[{"text":"Musing kimi sim me check and answer answer answer think then and to it how wants answer what think think to then answer me let to wants about about let answer user and think answer well the answer","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_3488af0a2759d07aa5ac3f08","content":[{"annotations":[],"text":"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 488 489 490 491 492 493 ","type":"output_text"}],"role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":1024,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":25,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":1039,"output_tokens_details":{"reasoning_tokens":38},"total_tokens":1064},"store":false,"completed_at":1799404456,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":95,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.41,"first_delta":0.145},"sender":"suite","probe":{"about":"a small max_output_tokens","claim":{"type":"LongAnswer"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404456.745,"conversation":"kcmcgnmfgkgc"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"kimi-k3.1-pro","input":[{"role":"user","content":"Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."},{"id":"rs_becf7de2406077d70180c84f","summary":[{"text":"Musing kimi sim me check and answer answer answer think then and to it how wants answer what think think to then answer me let to wants about about let answer user and think answer well the answer","type":"summary_text"}],"type":"reasoning","status":"completed"},{"id":"msg_3488af0a2759d07aa5ac3f08","content":[{"annotations":[],"text":"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255 256 257 258 259 260 261 262 263 264 265 266 267 268 269 270 271 272 273 274 275 276 277 278 279 280 281 282 283 284 285 286 287 288 289 290 291 292 293 294 295 296 297 298 299 300 301 302 303 304 305 306 307 308 309 310 311 312 313 314 315 316 317 318 319 320 321 322 323 324 325 326 327 328 329 330 331 332 333 334 335 336 337 338 339 340 341 342 343 344 345 346 347 348 349 350 351 352 353 354 355 356 357 358 359 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470 471 472 473 474 475 476 477 478 479 480 481 482 483 484 485 486 487 488 489 490 491 492 493 ","type":"output_text"}],"role":"assistant","status":"completed","type":"message"},{"role":"user","content":"Thank you. Reply with OK."}],"max_output_tokens":16,"reasoning":{"effort":"low"},"stream":true}'
  response:
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_xMUiittEizI5UsvsQi5AZ-aA7jlk1_rMDZGDrs2imZy6a8ILZ8Hss49W6BoMcZTTc4DIxxizbb49LG9OK6hIz2xKNAGnIuRqvrau2aC2_Li1ijjxGEYD6BVTc5b0Md4P9Jpz5a5OA92R0-xHz1ADGRxZficsDxGQhAGwxvgmm7B8QnSwfcPGYzpwxZr5VlzLQHNLt-E4-red_sigMC5Cd7vVNePrvdgHhRdgvhxvW9rvgSEEanmBkhhatzZnYYHZqT7PrKUaigtVoPBni-e-vcPmZz_-uwbG3FIsZZjxNOiHZslKKO2e8S6ucmKafvuBe574b3Zjj739rFwrY5SZeDNhxCZ7DtLz0aWH5UtHmONPvbITLvRndCJCTgu1OtzBIsLG94eKV42In0amVmBV6_Mud0Qby8gm0iXOtJBa","created_at":1799404457,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":0,"model":"kimi-k3.1-pro"}

        data: {"type":"response.in_progress","response":{"id":"resp_xMUiittEizI5UsvsQi5AZ-aA7jlk1_rMDZGDrs2imZy6a8ILZ8Hss49W6BoMcZTTc4DIxxizbb49LG9OK6hIz2xKNAGnIuRqvrau2aC2_Li1ijjxGEYD6BVTc5b0Md4P9Jpz5a5OA92R0-xHz1ADGRxZficsDxGQhAGwxvgmm7B8QnSwfcPGYzpwxZr5VlzLQHNLt-E4-red_sigMC5Cd7vVNePrvdgHhRdgvhxvW9rvgSEEanmBkhhatzZnYYHZqT7PrKUaigtVoPBni-e-vcPmZz_-uwbG3FIsZZjxNOiHZslKKO2e8S6ucmKafvuBe574b3Zjj739rFwrY5SZeDNhxCZ7DtLz0aWH5UtHmONPvbITLvRndCJCTgu1OtzBIsLG94eKV42In0amVmBV6_Mud0Qby8gm0iXOtJBa","created_at":1799404457,"model":"kimi-k3.1-pro","object":"response","output":[],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"in_progress","text":{"format":{"type":"text"}},"store":false,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":1,"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_0e1f6af8c3b61f53a9dcace0","status":"in_progress","summary":[]},"sequence_number":2,"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.added","sequence_number":3,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":4,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":"Musing","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":5,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" kimi","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":6,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" sim","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":7,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":8,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":9,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" well","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":10,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":11,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":12,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":13,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" the","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":14,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":15,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" wants","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":16,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" let","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":17,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" it","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":18,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" best","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.delta","sequence_number":19,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"delta":" check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_text.done","sequence_number":20,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"text":"Musing kimi sim let best well let best best the wants wants let it best check","model":"kimi-k3.1-pro"}

        data: {"type":"response.reasoning_summary_part.done","sequence_number":21,"item_id":"rs_0e1f6af8c3b61f53a9dcace0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Musing kimi sim let best well let best best the wants wants let it best check"},"model":"kimi-k3.1-pro"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":22,"item":{"type":"reasoning","id":"rs_0e1f6af8c3b61f53a9dcace0","status":"completed","summary":[{"type":"summary_text","text":"Musing kimi sim let best well let best best the wants wants let it best check"}]},"model":"kimi-k3.1-pro"}

        data: {"type":"response.incomplete","response":{"id":"resp_xMUiittEizI5UsvsQi5AZ-aA7jlk1_rMDZGDrs2imZy6a8ILZ8Hss49W6BoMcZTTc4DIxxizbb49LG9OK6hIz2xKNAGnIuRqvrau2aC2_Li1ijjxGEYD6BVTc5b0Md4P9Jpz5a5OA92R0-xHz1ADGRxZficsDxGQhAGwxvgmm7B8QnSwfcPGYzpwxZr5VlzLQHNLt-E4-red_sigMC5Cd7vVNePrvdgHhRdgvhxvW9rvgSEEanmBkhhatzZnYYHZqT7PrKUaigtVoPBni-e-vcPmZz_-uwbG3FIsZZjxNOiHZslKKO2e8S6ucmKafvuBe574b3Zjj739rFwrY5SZeDNhxCZ7DtLz0aWH5UtHmONPvbITLvRndCJCTgu1OtzBIsLG94eKV42In0amVmBV6_Mud0Qby8gm0iXOtJBa","created_at":1799404457,"incomplete_details":{"reason":"max_output_tokens"},"model":"kimi-k3.1-pro","object":"response","output":[{"id":"rs_0e1f6af8c3b61f53a9dcace0","summary":[{"text":"Musing kimi sim let best well let best best the wants wants let it best check","type":"summary_text"}],"type":"reasoning","status":"completed"}],"parallel_tool_calls":true,"temperature":1.0,"tool_choice":"auto","tools":[],"top_p":0.95,"max_output_tokens":16,"reasoning":{"effort":"low"},"status":"incomplete","text":{"format":{"type":"text"}},"usage":{"input_tokens":1059,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":1024},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":16},"total_tokens":1078},"store":false,"completed_at":1799404457,"background":false,"service_tier":"default","prompt_cache_options":{"mode":"implicit","ttl":"5m"}},"sequence_number":23,"model":"kimi-k3.1-pro"}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream; charset=utf-8
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":0.209,"first_delta":0.131},"sender":"suite","probe":{"claim":{"type":"OwnOutput"},"model":"kimi-k3.1-pro","exact_model":true},"sent_at":1799404457.187,"conversation":"kcmcgnmfgkgc"}'
    status:
      code: 200
      message: ''
...
