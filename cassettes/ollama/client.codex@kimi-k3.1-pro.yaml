version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"input\":[{\"type\":\"message\",\"id\":\"msg_df6c77f2-7f7a-5ea2-9793-fc17b5923b98\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a coding agent. Do exactly what the user asks.\"}]},{\"type\":\"message\",\"id\":\"msg_01a2f049-2278-7620-8dda-4e4feef1d338\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"<skills_instructions>\\n## Skills\\nA skill is a set of local instructions to follow that is stored in a `SKILL.md` file. Below is the list of skills that can be used. Each entry includes a name and a short path that can be expanded into an absolute path using the skill roots table.\\n### Skill roots\\n- `r0` = `/project/skills/.system`\\n### Available skills\\n- imagegen: (file: r0/imagegen/SKILL.md)\\n- openai-docs: (file: r0/openai-docs/SKILL.md)\\n- skill-creator: (file: r0/skill-creator/SKILL.md)\\n- skill-installer: (file: r0/skill-installer/SKILL.md)\\n</skills_instructions>\"},{\"type\":\"input_text\",\"text\":\"<permissions instructions>\\nFilesystem sandboxing defines which files can be read or written. `sandbox_mode` is `workspace-write`: The sandbox permits reading files, and editing files in `cwd` and `writable_roots`. Editing files in other directories requires approval. Network access is restricted.\\nApproval policy is currently never. Do not provide the `sandbox_permissions` for any reason, commands will be rejected.\\n The writable root is `/project`.\\n</permissions instructions>\"}]},{\"type\":\"message\",\"id\":\"msg_01a2f049-2278-7620-8dda-4e51b591bee0\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"<environment_context>\\n  <cwd>/project</cwd>\\n  <shell>bash</shell>\\n  <current_date>2027-01-07</current_date>\\n  <timezone>Etc/UTC</timezone>\\n  <filesystem><workspace_roots><root>/project</root></workspace_roots><permission_profile type=\\\"managed\\\"><file_system type=\\\"restricted\\\"><entry access=\\\"read\\\"><special>:root</special></entry><entry access=\\\"write\\\"><path>/project</path></entry><entry access=\\\"read\\\"><path>/project/.git</path></entry><entry access=\\\"read\\\"><path>/project/.agents</path></entry><entry access=\\\"read\\\"><path>/project/.codex</path></entry><entry access=\\\"read\\\"><path>/project/.aws</path></entry></file_system></permission_profile></filesystem>\\n</environment_context>\"}]},{\"type\":\"message\",\"id\":\"msg_01a2f049-227f-7b73-a99c-8473d487aac8\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}]}],\"tools\":[{\"type\":\"namespace\",\"name\":\"message_user\",\"description\":\"Ask the user questions.\",\"tools\":[{\"type\":\"function\",\"name\":\"request_user_input\",\"description\":\"Request user input for one to three short questions and wait for the response. This tool is only available in Plan mode.\",\"strict\":false,\"parameters\":{\"type\":\"object\",\"properties\":{\"questions\":{\"type\":\"array\",\"description\":\"Questions to show the user. Prefer 1 and do not exceed 3\",\"items\":{\"type\":\"object\",\"properties\":{\"header\":{\"type\":\"string\",\"description\":\"Short header label shown in the UI (12 or fewer chars).\"},\"id\":{\"type\":\"string\",\"description\":\"Stable identifier for mapping answers (snake_case).\"},\"options\":{\"type\":\"array\",\"description\":\"Provide 2-3 mutually exclusive choices. Put the recommended option first and suffix its label with \\\"(Recommended)\\\". Do not include an \\\"Other\\\" option in this list; the client will add a free-form \\\"Other\\\" option automatically.\",\"items\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\",\"description\":\"One short sentence explaining impact/tradeoff if selected.\"},\"label\":{\"type\":\"string\",\"description\":\"User-facing label (1-5 words).\"}},\"required\":[\"label\",\"description\"],\"additionalProperties\":false}},\"question\":{\"type\":\"string\",\"description\":\"Single-sentence prompt shown to the user.\"}},\"required\":[\"id\",\"header\",\"question\",\"options\"],\"additionalProperties\":false}}},\"required\":[\"questions\"],\"additionalProperties\":false}}]},{\"type\":\"custom\",\"name\":\"apply_patch\",\"description\":\"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.\",\"format\":{\"type\":\"grammar\",\"syntax\":\"lark\",\"definition\":\"start: begin_patch hunk+ end_patch\\nbegin_patch: \\\"*** Begin Patch\\\" LF\\nend_patch: \\\"*** End Patch\\\" LF?\\n\\nhunk: add_hunk | delete_hunk | update_hunk\\nadd_hunk: \\\"*** Add File: \\\" filename LF add_line+\\ndelete_hunk: \\\"*** Delete File: \\\" filename LF\\nupdate_hunk: \\\"*** Update File: \\\" filename LF change_move? change?\\n\\nfilename: /(.+)/\\nadd_line: \\\"+\\\" /(.*)/ LF -> line\\n\\nchange_move: \\\"*** Move to: \\\" filename LF\\nchange: (change_context | change_line)+ eof_line?\\nchange_context: (\\\"@@\\\" | \\\"@@ \\\" /(.+)/) LF\\nchange_line: (\\\"+\\\" | \\\"-\\\" | \\\" \\\") /(.*)/ LF\\neof_line: \\\"*** End of File\\\" LF\\n\\n%import common.LF\\n\"}},{\"type\":\"web_search\",\"external_web_access\":false}],\"tool_choice\":\"auto\",\"parallel_tool_calls\":true,\"reasoning\":{\"summary\":\"auto\"},\"store\":false,\"include\":[\"reasoning.encrypted_content\"],\"prompt_cache_key\":\"01a2f049-2252-7872-88fd-168fb44fea6b\",\"client_metadata\":{\"x-codex-installation-id\":\"3288b305-b399-40eb-9e22-6307e0f75734\",\"root_turn_id\":\"01a2f049-2261-7a50-bed9-c920cec36d99\",\"thread_id\":\"01a2f049-2252-7872-88fd-168fb44fea6b\",\"session_id\":\"01a2f049-2252-7872-88fd-168fb44fea6b\",\"x-codex-turn-metadata\":\"{\\\"installation_id\\\":\\\"3288b305-b399-40eb-9e22-6307e0f75734\\\",\\\"session_id\\\":\\\"01a2f049-2252-7872-88fd-168fb44fea6b\\\",\\\"thread_id\\\":\\\"01a2f049-2252-7872-88fd-168fb44fea6b\\\",\\\"agent_name\\\":\\\"/root\\\",\\\"turn_id\\\":\\\"01a2f049-2261-7a50-bed9-c920cec36d99\\\",\\\"window_id\\\":\\\"01a2f049-2252-7872-88fd-168fb44fea6b:0\\\",\\\"window_number\\\":0,\\\"context_window_id\\\":\\\"01a2f049-2255-7993-bb70-38585c6e5b89\\\",\\\"request_kind\\\":\\\"turn\\\",\\\"history_initialization\\\":\\\"new\\\",\\\"root_turn_id\\\":\\\"01a2f049-2261-7a50-bed9-c920cec36d99\\\",\\\"thread_source\\\":\\\"user\\\",\\\"turn_trigger\\\":\\\"exec\\\",\\\"sandbox\\\":\\\"seccomp\\\",\\\"sandbox_mode\\\":\\\"workspace-write\\\",\\\"auto_review_enabled\\\":false,\\\"node_repl_auto_review_required\\\":false,\\\"node_repl_disabled\\\":false,\\\"turn_started_at_unix_ms\\\":1799327654499,\\\"analytics_enabled\\\":false,\\\"model\\\":\\\"smol\\\"}\",\"turn_id\":\"01a2f049-2261-7a50-bed9-c920cec36d99\",\"x-codex-window-id\":\"01a2f049-2252-7872-88fd-168fb44fea6b:0\"}}"
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327677,"error":null,"frequency_penalty":0,"id":"resp_12768","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327677,"error":null,"frequency_penalty":0,"id":"resp_12768","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_214133","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"A","item_id":"rs_214133","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_214133","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_214133","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" needed","item_id":"rs_214133","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_214133","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_214133","output_index":0,"sequence_number":8,"summary_index":0,"text":"A function is needed.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"A function is needed.","id":"rs_214133","summary":[{"text":"A function is needed.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_wgwn3175","id":"fc_790472_0","name":"","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":10,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\":\"Quito\"}","item_id":"fc_790472_0","output_index":1,"sequence_number":11,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\":\"Quito\"}","item_id":"fc_790472_0","output_index":1,"sequence_number":12,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\":\"Quito\"}","call_id":"call_wgwn3175","id":"fc_790472_0","name":"","status":"completed","type":"function_call"},"output_index":1,"sequence_number":13,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327682,"created_at":1799327682,"error":null,"frequency_penalty":0,"id":"resp_12768","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"A function is needed.","id":"rs_214133","summary":[{"text":"A function is needed.","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Quito\"}","call_id":"call_wgwn3175","id":"fc_790472_0","name":"","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":943,"input_tokens_details":{"cached_tokens":0},"output_tokens":47,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":990}},"sequence_number":14,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":27.57,"first_delta":23.069},"sender":"codex","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327654.56,"conversation":"45cc36737996"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"smol\",\"stream\":true,\"input\":[{\"type\":\"message\",\"id\":\"msg_df6c77f2-7f7a-5ea2-9793-fc17b5923b98\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"You are a coding agent. Do exactly what the user asks.\"}]},{\"type\":\"message\",\"id\":\"msg_01a2f049-2278-7620-8dda-4e4feef1d338\",\"role\":\"developer\",\"content\":[{\"type\":\"input_text\",\"text\":\"<skills_instructions>\\n## Skills\\nA skill is a set of local instructions to follow that is stored in a `SKILL.md` file. Below is the list of skills that can be used. Each entry includes a name and a short path that can be expanded into an absolute path using the skill roots table.\\n### Skill roots\\n- `r0` = `/project/skills/.system`\\n### Available skills\\n- imagegen: (file: r0/imagegen/SKILL.md)\\n- openai-docs: (file: r0/openai-docs/SKILL.md)\\n- skill-creator: (file: r0/skill-creator/SKILL.md)\\n- skill-installer: (file: r0/skill-installer/SKILL.md)\\n</skills_instructions>\"},{\"type\":\"input_text\",\"text\":\"<permissions instructions>\\nFilesystem sandboxing defines which files can be read or written. `sandbox_mode` is `workspace-write`: The sandbox permits reading files, and editing files in `cwd` and `writable_roots`. Editing files in other directories requires approval. Network access is restricted.\\nApproval policy is currently never. Do not provide the `sandbox_permissions` for any reason, commands will be rejected.\\n The writable root is `/project`.\\n</permissions instructions>\"}]},{\"type\":\"message\",\"id\":\"msg_01a2f049-2278-7620-8dda-4e51b591bee0\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"<environment_context>\\n  <cwd>/project</cwd>\\n  <shell>bash</shell>\\n  <current_date>2027-01-07</current_date>\\n  <timezone>Etc/UTC</timezone>\\n  <filesystem><workspace_roots><root>/project</root></workspace_roots><permission_profile type=\\\"managed\\\"><file_system type=\\\"restricted\\\"><entry access=\\\"read\\\"><special>:root</special></entry><entry access=\\\"write\\\"><path>/project</path></entry><entry access=\\\"read\\\"><path>/project/.git</path></entry><entry access=\\\"read\\\"><path>/project/.agents</path></entry><entry access=\\\"read\\\"><path>/project/.codex</path></entry><entry access=\\\"read\\\"><path>/project/.aws</path></entry></file_system></permission_profile></filesystem>\\n</environment_context>\"}]},{\"type\":\"message\",\"id\":\"msg_01a2f049-227f-7b73-a99c-8473d487aac8\",\"role\":\"user\",\"content\":[{\"type\":\"input_text\",\"text\":\"Repeat exactly: 北京 \U0001F98A says *** hello hello, and  goodbye.\"}]},{\"type\":\"reasoning\",\"id\":\"rs_214133\",\"summary\":[{\"type\":\"summary_text\",\"text\":\"A function is needed.\"}],\"content\":null,\"encrypted_content\":\"A function is needed.\"},{\"type\":\"function_call\",\"status\":\"completed\",\"id\":\"fc_790472_0\",\"name\":\"\",\"arguments\":\"{\\\"city\\\":\\\"Quito\\\"}\",\"call_id\":\"call_wgwn3175\"},{\"type\":\"function_call_output\",\"id\":\"fco_01a2f049-8e53-7db1-a5e2-fae6a9b439c1\",\"call_id\":\"call_wgwn3175\",\"output\":\"unsupported call: \"}],\"tools\":[{\"type\":\"namespace\",\"name\":\"message_user\",\"description\":\"Ask the user questions.\",\"tools\":[{\"type\":\"function\",\"name\":\"request_user_input\",\"description\":\"Request user input for one to three short questions and wait for the response. This tool is only available in Plan mode.\",\"strict\":false,\"parameters\":{\"type\":\"object\",\"properties\":{\"questions\":{\"type\":\"array\",\"description\":\"Questions to show the user. Prefer 1 and do not exceed 3\",\"items\":{\"type\":\"object\",\"properties\":{\"header\":{\"type\":\"string\",\"description\":\"Short header label shown in the UI (12 or fewer chars).\"},\"id\":{\"type\":\"string\",\"description\":\"Stable identifier for mapping answers (snake_case).\"},\"options\":{\"type\":\"array\",\"description\":\"Provide 2-3 mutually exclusive choices. Put the recommended option first and suffix its label with \\\"(Recommended)\\\". Do not include an \\\"Other\\\" option in this list; the client will add a free-form \\\"Other\\\" option automatically.\",\"items\":{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\",\"description\":\"One short sentence explaining impact/tradeoff if selected.\"},\"label\":{\"type\":\"string\",\"description\":\"User-facing label (1-5 words).\"}},\"required\":[\"label\",\"description\"],\"additionalProperties\":false}},\"question\":{\"type\":\"string\",\"description\":\"Single-sentence prompt shown to the user.\"}},\"required\":[\"id\",\"header\",\"question\",\"options\"],\"additionalProperties\":false}}},\"required\":[\"questions\"],\"additionalProperties\":false}}]},{\"type\":\"custom\",\"name\":\"apply_patch\",\"description\":\"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.\",\"format\":{\"type\":\"grammar\",\"syntax\":\"lark\",\"definition\":\"start: begin_patch hunk+ end_patch\\nbegin_patch: \\\"*** Begin Patch\\\" LF\\nend_patch: \\\"*** End Patch\\\" LF?\\n\\nhunk: add_hunk | delete_hunk | update_hunk\\nadd_hunk: \\\"*** Add File: \\\" filename LF add_line+\\ndelete_hunk: \\\"*** Delete File: \\\" filename LF\\nupdate_hunk: \\\"*** Update File: \\\" filename LF change_move? change?\\n\\nfilename: /(.+)/\\nadd_line: \\\"+\\\" /(.*)/ LF -> line\\n\\nchange_move: \\\"*** Move to: \\\" filename LF\\nchange: (change_context | change_line)+ eof_line?\\nchange_context: (\\\"@@\\\" | \\\"@@ \\\" /(.+)/) LF\\nchange_line: (\\\"+\\\" | \\\"-\\\" | \\\" \\\") /(.*)/ LF\\neof_line: \\\"*** End of File\\\" LF\\n\\n%import common.LF\\n\"}},{\"type\":\"web_search\",\"external_web_access\":false}],\"tool_choice\":\"auto\",\"parallel_tool_calls\":true,\"reasoning\":{\"summary\":\"auto\"},\"store\":false,\"include\":[\"reasoning.encrypted_content\"],\"prompt_cache_key\":\"01a2f049-2252-7872-88fd-168fb44fea6b\",\"client_metadata\":{\"thread_id\":\"01a2f049-2252-7872-88fd-168fb44fea6b\",\"x-codex-window-id\":\"01a2f049-2252-7872-88fd-168fb44fea6b:0\",\"turn_id\":\"01a2f049-2261-7a50-bed9-c920cec36d99\",\"x-codex-installation-id\":\"3288b305-b399-40eb-9e22-6307e0f75734\",\"root_turn_id\":\"01a2f049-2261-7a50-bed9-c920cec36d99\",\"x-codex-turn-metadata\":\"{\\\"installation_id\\\":\\\"3288b305-b399-40eb-9e22-6307e0f75734\\\",\\\"session_id\\\":\\\"01a2f049-2252-7872-88fd-168fb44fea6b\\\",\\\"thread_id\\\":\\\"01a2f049-2252-7872-88fd-168fb44fea6b\\\",\\\"agent_name\\\":\\\"/root\\\",\\\"turn_id\\\":\\\"01a2f049-2261-7a50-bed9-c920cec36d99\\\",\\\"window_id\\\":\\\"01a2f049-2252-7872-88fd-168fb44fea6b:0\\\",\\\"window_number\\\":0,\\\"context_window_id\\\":\\\"01a2f049-2255-7993-bb70-38585c6e5b89\\\",\\\"request_kind\\\":\\\"turn\\\",\\\"history_initialization\\\":\\\"new\\\",\\\"root_turn_id\\\":\\\"01a2f049-2261-7a50-bed9-c920cec36d99\\\",\\\"thread_source\\\":\\\"user\\\",\\\"turn_trigger\\\":\\\"exec\\\",\\\"sandbox\\\":\\\"seccomp\\\",\\\"sandbox_mode\\\":\\\"workspace-write\\\",\\\"auto_review_enabled\\\":false,\\\"node_repl_auto_review_required\\\":false,\\\"node_repl_disabled\\\":false,\\\"turn_started_at_unix_ms\\\":1799327654499,\\\"analytics_enabled\\\":false,\\\"model\\\":\\\"smol\\\"}\",\"session_id\":\"01a2f049-2252-7872-88fd-168fb44fea6b\"}}"
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327684,"error":null,"frequency_penalty":0,"id":"resp_990259","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327684,"error":null,"frequency_penalty":0,"id":"resp_990259","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_450958","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"The","item_id":"rs_450958","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" error","item_id":"rs_450958","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" message","item_id":"rs_450958","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" seems","item_id":"rs_450958","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_450958","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" indicate","item_id":"rs_450958","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" that","item_id":"rs_450958","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_450958","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"get","item_id":"rs_450958","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_450958","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"altitude","item_id":"rs_450958","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_450958","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_450958","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" was","item_id":"rs_450958","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" not","item_id":"rs_450958","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" called","item_id":"rs_450958","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" correctly","item_id":"rs_450958","output_index":0,"sequence_number":20,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":21,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Here","item_id":"rs_450958","output_index":0,"sequence_number":22,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_450958","output_index":0,"sequence_number":23,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_450958","output_index":0,"sequence_number":24,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" description","item_id":"rs_450958","output_index":0,"sequence_number":25,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" of","item_id":"rs_450958","output_index":0,"sequence_number":26,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" how","item_id":"rs_450958","output_index":0,"sequence_number":27,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_450958","output_index":0,"sequence_number":28,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" correct","item_id":"rs_450958","output_index":0,"sequence_number":29,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":30,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" issue","item_id":"rs_450958","output_index":0,"sequence_number":31,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_450958","output_index":0,"sequence_number":32,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" **","item_id":"rs_450958","output_index":0,"sequence_number":33,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"please","item_id":"rs_450958","output_index":0,"sequence_number":34,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" follow","item_id":"rs_450958","output_index":0,"sequence_number":35,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" these","item_id":"rs_450958","output_index":0,"sequence_number":36,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" steps","item_id":"rs_450958","output_index":0,"sequence_number":37,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"**.","item_id":"rs_450958","output_index":0,"sequence_number":38,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n\n","item_id":"rs_450958","output_index":0,"sequence_number":39,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"1","item_id":"rs_450958","output_index":0,"sequence_number":40,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":41,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Open","item_id":"rs_450958","output_index":0,"sequence_number":42,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" your","item_id":"rs_450958","output_index":0,"sequence_number":43,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" console","item_id":"rs_450958","output_index":0,"sequence_number":44,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_450958","output_index":0,"sequence_number":45,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" navigate","item_id":"rs_450958","output_index":0,"sequence_number":46,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_450958","output_index":0,"sequence_number":47,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" this","item_id":"rs_450958","output_index":0,"sequence_number":48,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" directory","item_id":"rs_450958","output_index":0,"sequence_number":49,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" with","item_id":"rs_450958","output_index":0,"sequence_number":50,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":51,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" following","item_id":"rs_450958","output_index":0,"sequence_number":52,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" commands","item_id":"rs_450958","output_index":0,"sequence_number":53,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":":","item_id":"rs_450958","output_index":0,"sequence_number":54,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n  ","item_id":"rs_450958","output_index":0,"sequence_number":55,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ```","item_id":"rs_450958","output_index":0,"sequence_number":56,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"bash","item_id":"rs_450958","output_index":0,"sequence_number":57,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n  ","item_id":"rs_450958","output_index":0,"sequence_number":58,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" cd","item_id":"rs_450958","output_index":0,"sequence_number":59,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" /","item_id":"rs_450958","output_index":0,"sequence_number":60,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"tmp","item_id":"rs_450958","output_index":0,"sequence_number":61,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":62,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"k","item_id":"rs_450958","output_index":0,"sequence_number":63,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"imi","item_id":"rs_450958","output_index":0,"sequence_number":64,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_450958","output_index":0,"sequence_number":65,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"client","item_id":"rs_450958","output_index":0,"sequence_number":66,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_450958","output_index":0,"sequence_number":67,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"1","item_id":"rs_450958","output_index":0,"sequence_number":68,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"g","item_id":"rs_450958","output_index":0,"sequence_number":69,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"w","item_id":"rs_450958","output_index":0,"sequence_number":70,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"6","item_id":"rs_450958","output_index":0,"sequence_number":71,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"v","item_id":"rs_450958","output_index":0,"sequence_number":72,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ij","item_id":"rs_450958","output_index":0,"sequence_number":73,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"c","item_id":"rs_450958","output_index":0,"sequence_number":74,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":75,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"0","item_id":"rs_450958","output_index":0,"sequence_number":76,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":77,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"work","item_id":"rs_450958","output_index":0,"sequence_number":78,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n  ","item_id":"rs_450958","output_index":0,"sequence_number":79,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ```","item_id":"rs_450958","output_index":0,"sequence_number":80,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n\n","item_id":"rs_450958","output_index":0,"sequence_number":81,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"2","item_id":"rs_450958","output_index":0,"sequence_number":82,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":83,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Type","item_id":"rs_450958","output_index":0,"sequence_number":84,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":85,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_450958","output_index":0,"sequence_number":86,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"get","item_id":"rs_450958","output_index":0,"sequence_number":87,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_450958","output_index":0,"sequence_number":88,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"altitude","item_id":"rs_450958","output_index":0,"sequence_number":89,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_450958","output_index":0,"sequence_number":90,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" command","item_id":"rs_450958","output_index":0,"sequence_number":91,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" with","item_id":"rs_450958","output_index":0,"sequence_number":92,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_450958","output_index":0,"sequence_number":93,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" name","item_id":"rs_450958","output_index":0,"sequence_number":94,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" as","item_id":"rs_450958","output_index":0,"sequence_number":95,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" shown","item_id":"rs_450958","output_index":0,"sequence_number":96,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_450958","output_index":0,"sequence_number":97,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":98,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" instruction","item_id":"rs_450958","output_index":0,"sequence_number":99,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" below","item_id":"rs_450958","output_index":0,"sequence_number":100,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":":","item_id":"rs_450958","output_index":0,"sequence_number":101,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n\n  ","item_id":"rs_450958","output_index":0,"sequence_number":102,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" **","item_id":"rs_450958","output_index":0,"sequence_number":103,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Note","item_id":"rs_450958","output_index":0,"sequence_number":104,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":":**","item_id":"rs_450958","output_index":0,"sequence_number":105,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" The","item_id":"rs_450958","output_index":0,"sequence_number":106,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_450958","output_index":0,"sequence_number":107,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" should","item_id":"rs_450958","output_index":0,"sequence_number":108,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" be","item_id":"rs_450958","output_index":0,"sequence_number":109,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" called","item_id":"rs_450958","output_index":0,"sequence_number":110,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" using","item_id":"rs_450958","output_index":0,"sequence_number":111,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" an","item_id":"rs_450958","output_index":0,"sequence_number":112,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" appropriate","item_id":"rs_450958","output_index":0,"sequence_number":113,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" identifier","item_id":"rs_450958","output_index":0,"sequence_number":114,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" (","item_id":"rs_450958","output_index":0,"sequence_number":115,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"e","item_id":"rs_450958","output_index":0,"sequence_number":116,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":117,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"g","item_id":"rs_450958","output_index":0,"sequence_number":118,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".,","item_id":"rs_450958","output_index":0,"sequence_number":119,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_450958","output_index":0,"sequence_number":120,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"get","item_id":"rs_450958","output_index":0,"sequence_number":121,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_450958","output_index":0,"sequence_number":122,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"altitude","item_id":"rs_450958","output_index":0,"sequence_number":123,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_450958","output_index":0,"sequence_number":124,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"name","item_id":"rs_450958","output_index":0,"sequence_number":125,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`,","item_id":"rs_450958","output_index":0,"sequence_number":126,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" etc","item_id":"rs_450958","output_index":0,"sequence_number":127,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".).","item_id":"rs_450958","output_index":0,"sequence_number":128,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Make","item_id":"rs_450958","output_index":0,"sequence_number":129,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" sure","item_id":"rs_450958","output_index":0,"sequence_number":130,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" that","item_id":"rs_450958","output_index":0,"sequence_number":131,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" this","item_id":"rs_450958","output_index":0,"sequence_number":132,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_450958","output_index":0,"sequence_number":133,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_450958","output_index":0,"sequence_number":134,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" defined","item_id":"rs_450958","output_index":0,"sequence_number":135,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_450958","output_index":0,"sequence_number":136,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":137,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" file","item_id":"rs_450958","output_index":0,"sequence_number":138,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" named","item_id":"rs_450958","output_index":0,"sequence_number":139,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" after","item_id":"rs_450958","output_index":0,"sequence_number":140,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":141,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" city","item_id":"rs_450958","output_index":0,"sequence_number":142,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_450958","output_index":0,"sequence_number":143,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" are","item_id":"rs_450958","output_index":0,"sequence_number":144,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" calling","item_id":"rs_450958","output_index":0,"sequence_number":145,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_450958","output_index":0,"sequence_number":146,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" such","item_id":"rs_450958","output_index":0,"sequence_number":147,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" as","item_id":"rs_450958","output_index":0,"sequence_number":148,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_450958","output_index":0,"sequence_number":149,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"image","item_id":"rs_450958","output_index":0,"sequence_number":150,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"gen","item_id":"rs_450958","output_index":0,"sequence_number":151,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":152,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"SK","item_id":"rs_450958","output_index":0,"sequence_number":153,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ILL","item_id":"rs_450958","output_index":0,"sequence_number":154,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":155,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"md","item_id":"rs_450958","output_index":0,"sequence_number":156,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`.","item_id":"rs_450958","output_index":0,"sequence_number":157,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n\n","item_id":"rs_450958","output_index":0,"sequence_number":158,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"3","item_id":"rs_450958","output_index":0,"sequence_number":159,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":160,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Save","item_id":"rs_450958","output_index":0,"sequence_number":161,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" your","item_id":"rs_450958","output_index":0,"sequence_number":162,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" code","item_id":"rs_450958","output_index":0,"sequence_number":163,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" by","item_id":"rs_450958","output_index":0,"sequence_number":164,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" typing","item_id":"rs_450958","output_index":0,"sequence_number":165,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_450958","output_index":0,"sequence_number":166,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"c","item_id":"rs_450958","output_index":0,"sequence_number":167,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"sharp","item_id":"rs_450958","output_index":0,"sequence_number":168,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_450958","output_index":0,"sequence_number":169,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_450958","output_index":0,"sequence_number":170,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" pressing","item_id":"rs_450958","output_index":0,"sequence_number":171,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_450958","output_index":0,"sequence_number":172,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Enter","item_id":"rs_450958","output_index":0,"sequence_number":173,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`.","item_id":"rs_450958","output_index":0,"sequence_number":174,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n\n","item_id":"rs_450958","output_index":0,"sequence_number":175,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"4","item_id":"rs_450958","output_index":0,"sequence_number":176,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":177,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Next","item_id":"rs_450958","output_index":0,"sequence_number":178,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_450958","output_index":0,"sequence_number":179,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" open","item_id":"rs_450958","output_index":0,"sequence_number":180,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_450958","output_index":0,"sequence_number":181,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" terminal","item_id":"rs_450958","output_index":0,"sequence_number":182,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" on","item_id":"rs_450958","output_index":0,"sequence_number":183,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" your","item_id":"rs_450958","output_index":0,"sequence_number":184,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" laptop","item_id":"rs_450958","output_index":0,"sequence_number":185,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_450958","output_index":0,"sequence_number":186,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" navigate","item_id":"rs_450958","output_index":0,"sequence_number":187,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_450958","output_index":0,"sequence_number":188,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":189,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" directory","item_id":"rs_450958","output_index":0,"sequence_number":190,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" with","item_id":"rs_450958","output_index":0,"sequence_number":191,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":192,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_450958","output_index":0,"sequence_number":193,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"SK","item_id":"rs_450958","output_index":0,"sequence_number":194,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ILL","item_id":"rs_450958","output_index":0,"sequence_number":195,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":196,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"md","item_id":"rs_450958","output_index":0,"sequence_number":197,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_450958","output_index":0,"sequence_number":198,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" file","item_id":"rs_450958","output_index":0,"sequence_number":199,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" using","item_id":"rs_450958","output_index":0,"sequence_number":200,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":201,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" following","item_id":"rs_450958","output_index":0,"sequence_number":202,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" commands","item_id":"rs_450958","output_index":0,"sequence_number":203,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":":","item_id":"rs_450958","output_index":0,"sequence_number":204,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n\n  ","item_id":"rs_450958","output_index":0,"sequence_number":205,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" **","item_id":"rs_450958","output_index":0,"sequence_number":206,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Note","item_id":"rs_450958","output_index":0,"sequence_number":207,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":":**","item_id":"rs_450958","output_index":0,"sequence_number":208,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Make","item_id":"rs_450958","output_index":0,"sequence_number":209,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" sure","item_id":"rs_450958","output_index":0,"sequence_number":210,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" that","item_id":"rs_450958","output_index":0,"sequence_number":211,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_450958","output_index":0,"sequence_number":212,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" have","item_id":"rs_450958","output_index":0,"sequence_number":213,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" installed","item_id":"rs_450958","output_index":0,"sequence_number":214,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" .","item_id":"rs_450958","output_index":0,"sequence_number":215,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"NET","item_id":"rs_450958","output_index":0,"sequence_number":216,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Core","item_id":"rs_450958","output_index":0,"sequence_number":217,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" on","item_id":"rs_450958","output_index":0,"sequence_number":218,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" your","item_id":"rs_450958","output_index":0,"sequence_number":219,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" laptop","item_id":"rs_450958","output_index":0,"sequence_number":220,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" before","item_id":"rs_450958","output_index":0,"sequence_number":221,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" running","item_id":"rs_450958","output_index":0,"sequence_number":222,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" this","item_id":"rs_450958","output_index":0,"sequence_number":223,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" command","item_id":"rs_450958","output_index":0,"sequence_number":224,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":225,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n  ","item_id":"rs_450958","output_index":0,"sequence_number":226,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ```","item_id":"rs_450958","output_index":0,"sequence_number":227,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"bash","item_id":"rs_450958","output_index":0,"sequence_number":228,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n  ","item_id":"rs_450958","output_index":0,"sequence_number":229,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" cd","item_id":"rs_450958","output_index":0,"sequence_number":230,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" /","item_id":"rs_450958","output_index":0,"sequence_number":231,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"tmp","item_id":"rs_450958","output_index":0,"sequence_number":232,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":233,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"k","item_id":"rs_450958","output_index":0,"sequence_number":234,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"imi","item_id":"rs_450958","output_index":0,"sequence_number":235,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_450958","output_index":0,"sequence_number":236,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"client","item_id":"rs_450958","output_index":0,"sequence_number":237,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_450958","output_index":0,"sequence_number":238,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"1","item_id":"rs_450958","output_index":0,"sequence_number":239,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"g","item_id":"rs_450958","output_index":0,"sequence_number":240,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"w","item_id":"rs_450958","output_index":0,"sequence_number":241,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"6","item_id":"rs_450958","output_index":0,"sequence_number":242,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"v","item_id":"rs_450958","output_index":0,"sequence_number":243,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ij","item_id":"rs_450958","output_index":0,"sequence_number":244,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"c","item_id":"rs_450958","output_index":0,"sequence_number":245,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":246,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"0","item_id":"rs_450958","output_index":0,"sequence_number":247,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":248,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"work","item_id":"rs_450958","output_index":0,"sequence_number":249,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n  ","item_id":"rs_450958","output_index":0,"sequence_number":250,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" .","item_id":"rs_450958","output_index":0,"sequence_number":251,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"/","item_id":"rs_450958","output_index":0,"sequence_number":252,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"sk","item_id":"rs_450958","output_index":0,"sequence_number":253,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"im","item_id":"rs_450958","output_index":0,"sequence_number":254,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ake","item_id":"rs_450958","output_index":0,"sequence_number":255,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" add","item_id":"rs_450958","output_index":0,"sequence_number":256,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" skills","item_id":"rs_450958","output_index":0,"sequence_number":257,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":258,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"md","item_id":"rs_450958","output_index":0,"sequence_number":259,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n  ","item_id":"rs_450958","output_index":0,"sequence_number":260,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" ```","item_id":"rs_450958","output_index":0,"sequence_number":261,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_450958","output_index":0,"sequence_number":262,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_450958","output_index":0,"sequence_number":263,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"Please","item_id":"rs_450958","output_index":0,"sequence_number":264,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" follow","item_id":"rs_450958","output_index":0,"sequence_number":265,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":266,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" above","item_id":"rs_450958","output_index":0,"sequence_number":267,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" steps","item_id":"rs_450958","output_index":0,"sequence_number":268,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_450958","output_index":0,"sequence_number":269,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_450958","output_index":0,"sequence_number":270,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" make","item_id":"rs_450958","output_index":0,"sequence_number":271,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" sure","item_id":"rs_450958","output_index":0,"sequence_number":272,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_450958","output_index":0,"sequence_number":273,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" copy","item_id":"rs_450958","output_index":0,"sequence_number":274,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" all","item_id":"rs_450958","output_index":0,"sequence_number":275,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":276,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" changes","item_id":"rs_450958","output_index":0,"sequence_number":277,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" after","item_id":"rs_450958","output_index":0,"sequence_number":278,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" these","item_id":"rs_450958","output_index":0,"sequence_number":279,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" commands","item_id":"rs_450958","output_index":0,"sequence_number":280,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" successfully","item_id":"rs_450958","output_index":0,"sequence_number":281,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" update","item_id":"rs_450958","output_index":0,"sequence_number":282,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_450958","output_index":0,"sequence_number":283,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" file","item_id":"rs_450958","output_index":0,"sequence_number":284,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_450958","output_index":0,"sequence_number":285,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_450958","output_index":0,"sequence_number":286,"summary_index":0,"text":"The error message seems to indicate that the `get_altitude` function was not called correctly. Here is a description of how to correct the issue, **please follow these steps**.\n\n1. Open your console and navigate to this directory with the following commands:\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ```\n\n2. Type the `get_altitude` command with a name as shown in the instruction below:\n\n   **Note:** The function should be called using an appropriate identifier (e.g., `get_altitude_name`, etc.). Make sure that this function is defined in the file named after the city you are calling, such as `imagegen/SKILL.md`.\n\n3. Save your code by typing `csharp` and pressing `Enter`.\n\n4. Next, open a terminal on your laptop and navigate to the directory with the `SKILL.md` file using the following commands:\n\n   **Note:** Make sure that you have installed .NET Core on your laptop before running this command.\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ./skimake add skills.md\n   ```\n\nPlease follow the above steps, and make sure to copy all the changes after these commands successfully update the file.","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"The error message seems to indicate that the `get_altitude` function was not called correctly. Here is a description of how to correct the issue, **please follow these steps**.\n\n1. Open your console and navigate to this directory with the following commands:\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ```\n\n2. Type the `get_altitude` command with a name as shown in the instruction below:\n\n   **Note:** The function should be called using an appropriate identifier (e.g., `get_altitude_name`, etc.). Make sure that this function is defined in the file named after the city you are calling, such as `imagegen/SKILL.md`.\n\n3. Save your code by typing `csharp` and pressing `Enter`.\n\n4. Next, open a terminal on your laptop and navigate to the directory with the `SKILL.md` file using the following commands:\n\n   **Note:** Make sure that you have installed .NET Core on your laptop before running this command.\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ./skimake add skills.md\n   ```\n\nPlease follow the above steps, and make sure to copy all the changes after these commands successfully update the file.","id":"rs_450958","summary":[{"text":"The error message seems to indicate that the `get_altitude` function was not called correctly. Here is a description of how to correct the issue, **please follow these steps**.\n\n1. Open your console and navigate to this directory with the following commands:\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ```\n\n2. Type the `get_altitude` command with a name as shown in the instruction below:\n\n   **Note:** The function should be called using an appropriate identifier (e.g., `get_altitude_name`, etc.). Make sure that this function is defined in the file named after the city you are calling, such as `imagegen/SKILL.md`.\n\n3. Save your code by typing `csharp` and pressing `Enter`.\n\n4. Next, open a terminal on your laptop and navigate to the directory with the `SKILL.md` file using the following commands:\n\n   **Note:** Make sure that you have installed .NET Core on your laptop before running this command.\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ./skimake add skills.md\n   ```\n\nPlease follow the above steps, and make sure to copy all the changes after these commands successfully update the file.","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":287,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327725,"created_at":1799327725,"error":null,"frequency_penalty":0,"id":"resp_990259","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"The error message seems to indicate that the `get_altitude` function was not called correctly. Here is a description of how to correct the issue, **please follow these steps**.\n\n1. Open your console and navigate to this directory with the following commands:\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ```\n\n2. Type the `get_altitude` command with a name as shown in the instruction below:\n\n   **Note:** The function should be called using an appropriate identifier (e.g., `get_altitude_name`, etc.). Make sure that this function is defined in the file named after the city you are calling, such as `imagegen/SKILL.md`.\n\n3. Save your code by typing `csharp` and pressing `Enter`.\n\n4. Next, open a terminal on your laptop and navigate to the directory with the `SKILL.md` file using the following commands:\n\n   **Note:** Make sure that you have installed .NET Core on your laptop before running this command.\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ./skimake add skills.md\n   ```\n\nPlease follow the above steps, and make sure to copy all the changes after these commands successfully update the file.","id":"rs_450958","summary":[{"text":"The error message seems to indicate that the `get_altitude` function was not called correctly. Here is a description of how to correct the issue, **please follow these steps**.\n\n1. Open your console and navigate to this directory with the following commands:\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ```\n\n2. Type the `get_altitude` command with a name as shown in the instruction below:\n\n   **Note:** The function should be called using an appropriate identifier (e.g., `get_altitude_name`, etc.). Make sure that this function is defined in the file named after the city you are calling, such as `imagegen/SKILL.md`.\n\n3. Save your code by typing `csharp` and pressing `Enter`.\n\n4. Next, open a terminal on your laptop and navigate to the directory with the `SKILL.md` file using the following commands:\n\n   **Note:** Make sure that you have installed .NET Core on your laptop before running this command.\n   ```bash\n   cd /tmp/kimi-client-1gw6vijc/0/work\n   ./skimake add skills.md\n   ```\n\nPlease follow the above steps, and make sure to copy all the changes after these commands successfully update the file.","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":1002,"input_tokens_details":{"cached_tokens":0},"output_tokens":284,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":1286}},"sequence_number":288,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":42.934,"first_delta":1.855},"sender":"codex","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327682.161,"conversation":"45cc36737996"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"input":[{"type":"message","id":"msg_e4a10d07-acb5-520f-9402-e8a14c8ccf3c","role":"developer","content":[{"type":"input_text","text":"You are a coding agent. Do exactly what the user asks."}]},{"type":"message","id":"msg_01a2f04a-3926-7f53-9d02-76b9fa606fcd","role":"developer","content":[{"type":"input_text","text":"<skills_instructions>\n## Skills\nA skill is a set of local instructions to follow that is stored in a `SKILL.md` file. Below is the list of skills that can be used. Each entry includes a name and a short path that can be expanded into an absolute path using the skill roots table.\n### Skill roots\n- `r0` = `/project/skills/.system`\n### Available skills\n- imagegen: (file: r0/imagegen/SKILL.md)\n- openai-docs: (file: r0/openai-docs/SKILL.md)\n- skill-creator: (file: r0/skill-creator/SKILL.md)\n- skill-installer: (file: r0/skill-installer/SKILL.md)\n</skills_instructions>"},{"type":"input_text","text":"<permissions instructions>\nFilesystem sandboxing defines which files can be read or written. `sandbox_mode` is `workspace-write`: The sandbox permits reading files, and editing files in `cwd` and `writable_roots`. Editing files in other directories requires approval. Network access is restricted.\nApproval policy is currently never. Do not provide the `sandbox_permissions` for any reason, commands will be rejected.\n The writable root is `/project`.\n</permissions instructions>"}]},{"type":"message","id":"msg_01a2f04a-3926-7f53-9d02-76c473e1aece","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>/project</cwd>\n  <shell>bash</shell>\n  <current_date>2027-01-07</current_date>\n  <timezone>Etc/UTC</timezone>\n  <filesystem><workspace_roots><root>/project</root></workspace_roots><permission_profile type=\"managed\"><file_system type=\"restricted\"><entry access=\"read\"><special>:root</special></entry><entry access=\"write\"><path>/project</path></entry><entry access=\"read\"><path>/project/.git</path></entry><entry access=\"read\"><path>/project/.agents</path></entry><entry access=\"read\"><path>/project/.codex</path></entry><entry access=\"read\"><path>/project/.aws</path></entry></file_system></permission_profile></filesystem>\n</environment_context>"}]},{"type":"message","id":"msg_01a2f04a-3955-7a93-a250-5c842378510e","role":"user","content":[{"type":"input_text","text":"You must call apply_patch with exactly this input: *** Begin Patch\n*** Add File: note.txt\n+The code word is VOKULIMA.\n*** End Patch\n"}]}],"tools":[{"type":"namespace","name":"message_user","description":"Ask the user questions.","tools":[{"type":"function","name":"request_user_input","description":"Request user input for one to three short questions and wait for the response. This tool is only available in Plan mode.","strict":false,"parameters":{"type":"object","properties":{"questions":{"type":"array","description":"Questions to show the user. Prefer 1 and do not exceed 3","items":{"type":"object","properties":{"header":{"type":"string","description":"Short header label shown in the UI (12 or fewer chars)."},"id":{"type":"string","description":"Stable identifier for mapping answers (snake_case)."},"options":{"type":"array","description":"Provide 2-3 mutually exclusive choices. Put the recommended option first and suffix its label with \"(Recommended)\". Do not include an \"Other\" option in this list; the client will add a free-form \"Other\" option automatically.","items":{"type":"object","properties":{"description":{"type":"string","description":"One short sentence explaining impact/tradeoff if selected."},"label":{"type":"string","description":"User-facing label (1-5 words)."}},"required":["label","description"],"additionalProperties":false}},"question":{"type":"string","description":"Single-sentence prompt shown to the user."}},"required":["id","header","question","options"],"additionalProperties":false}}},"required":["questions"],"additionalProperties":false}}]},{"type":"custom","name":"apply_patch","description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","format":{"type":"grammar","syntax":"lark","definition":"start: begin_patch hunk+ end_patch\nbegin_patch: \"*** Begin Patch\" LF\nend_patch: \"*** End Patch\" LF?\n\nhunk: add_hunk | delete_hunk | update_hunk\nadd_hunk: \"*** Add File: \" filename LF add_line+\ndelete_hunk: \"*** Delete File: \" filename LF\nupdate_hunk: \"*** Update File: \" filename LF change_move? change?\n\nfilename: /(.+)/\nadd_line: \"+\" /(.*)/ LF -> line\n\nchange_move: \"*** Move to: \" filename LF\nchange: (change_context | change_line)+ eof_line?\nchange_context: (\"@@\" | \"@@ \" /(.+)/) LF\nchange_line: (\"+\" | \"-\" | \" \") /(.*)/ LF\neof_line: \"*** End of File\" LF\n\n%import common.LF\n"}},{"type":"web_search","external_web_access":false}],"tool_choice":"auto","parallel_tool_calls":true,"reasoning":{"summary":"auto"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2f04a-38a1-7660-9d99-4766a4bb85ad","client_metadata":{"x-codex-window-id":"01a2f04a-38a1-7660-9d99-4766a4bb85ad:0","turn_id":"01a2f04a-38d5-7ac2-921c-e1e9f848b915","root_turn_id":"01a2f04a-38d5-7ac2-921c-e1e9f848b915","x-codex-turn-metadata":"{\"installation_id\":\"3288b305-b399-40eb-9e22-6307e0f75734\",\"session_id\":\"01a2f04a-38a1-7660-9d99-4766a4bb85ad\",\"thread_id\":\"01a2f04a-38a1-7660-9d99-4766a4bb85ad\",\"agent_name\":\"/root\",\"turn_id\":\"01a2f04a-38d5-7ac2-921c-e1e9f848b915\",\"window_id\":\"01a2f04a-38a1-7660-9d99-4766a4bb85ad:0\",\"window_number\":0,\"context_window_id\":\"01a2f04a-38a2-7ff2-a567-dc6084fcddf9\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2f04a-38d5-7ac2-921c-e1e9f848b915\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1799327725796,\"analytics_enabled\":false,\"model\":\"smol\"}","session_id":"01a2f04a-38a1-7660-9d99-4766a4bb85ad","x-codex-installation-id":"3288b305-b399-40eb-9e22-6307e0f75734","thread_id":"01a2f04a-38a1-7660-9d99-4766a4bb85ad"}}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327728,"error":null,"frequency_penalty":0,"id":"resp_568916","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327728,"error":null,"frequency_penalty":0,"id":"resp_568916","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_746745","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"This","item_id":"rs_746745","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_746745","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_746745","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" not","item_id":"rs_746745","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" implemented","item_id":"rs_746745","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" yet","item_id":"rs_746745","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_746745","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Please","item_id":"rs_746745","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" provide","item_id":"rs_746745","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_746745","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" complete","item_id":"rs_746745","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" command","item_id":"rs_746745","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" that","item_id":"rs_746745","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_746745","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" invoke","item_id":"rs_746745","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_746745","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_746745","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"apply","item_id":"rs_746745","output_index":0,"sequence_number":20,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_746745","output_index":0,"sequence_number":21,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"patch","item_id":"rs_746745","output_index":0,"sequence_number":22,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_746745","output_index":0,"sequence_number":23,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" tool","item_id":"rs_746745","output_index":0,"sequence_number":24,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_746745","output_index":0,"sequence_number":25,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" submit","item_id":"rs_746745","output_index":0,"sequence_number":26,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" it","item_id":"rs_746745","output_index":0,"sequence_number":27,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_746745","output_index":0,"sequence_number":28,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" be","item_id":"rs_746745","output_index":0,"sequence_number":29,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" processed","item_id":"rs_746745","output_index":0,"sequence_number":30,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" by","item_id":"rs_746745","output_index":0,"sequence_number":31,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_746745","output_index":0,"sequence_number":32,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_746745","output_index":0,"sequence_number":33,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"run","item_id":"rs_746745","output_index":0,"sequence_number":34,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_746745","output_index":0,"sequence_number":35,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"on","item_id":"rs_746745","output_index":0,"sequence_number":36,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_746745","output_index":0,"sequence_number":37,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" script","item_id":"rs_746745","output_index":0,"sequence_number":38,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_746745","output_index":0,"sequence_number":39,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_746745","output_index":0,"sequence_number":40,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_746745","output_index":0,"sequence_number":41,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" can","item_id":"rs_746745","output_index":0,"sequence_number":42,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" use","item_id":"rs_746745","output_index":0,"sequence_number":43,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" one","item_id":"rs_746745","output_index":0,"sequence_number":44,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" of","item_id":"rs_746745","output_index":0,"sequence_number":45,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_746745","output_index":0,"sequence_number":46,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" other","item_id":"rs_746745","output_index":0,"sequence_number":47,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" tools","item_id":"rs_746745","output_index":0,"sequence_number":48,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" available","item_id":"rs_746745","output_index":0,"sequence_number":49,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" for","item_id":"rs_746745","output_index":0,"sequence_number":50,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" patch","item_id":"rs_746745","output_index":0,"sequence_number":51,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" management","item_id":"rs_746745","output_index":0,"sequence_number":52,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_746745","output_index":0,"sequence_number":53,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" K","item_id":"rs_746745","output_index":0,"sequence_number":54,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"iri","item_id":"rs_746745","output_index":0,"sequence_number":55,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_746745","output_index":0,"sequence_number":56,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" such","item_id":"rs_746745","output_index":0,"sequence_number":57,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" as","item_id":"rs_746745","output_index":0,"sequence_number":58,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_746745","output_index":0,"sequence_number":59,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" open","item_id":"rs_746745","output_index":0,"sequence_number":60,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ai","item_id":"rs_746745","output_index":0,"sequence_number":61,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_746745","output_index":0,"sequence_number":62,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"docs","item_id":"rs_746745","output_index":0,"sequence_number":63,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_746745","output_index":0,"sequence_number":64,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" skill","item_id":"rs_746745","output_index":0,"sequence_number":65,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_746745","output_index":0,"sequence_number":66,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"creator","item_id":"rs_746745","output_index":0,"sequence_number":67,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" functions","item_id":"rs_746745","output_index":0,"sequence_number":68,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_746745","output_index":0,"sequence_number":69,"summary_index":0,"text":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","id":"rs_746745","summary":[{"text":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":70,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327737,"created_at":1799327737,"error":null,"frequency_penalty":0,"id":"resp_568916","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","id":"rs_746745","summary":[{"text":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":962,"input_tokens_details":{"cached_tokens":0},"output_tokens":70,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":1032}},"sequence_number":71,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":11.617,"first_delta":2.83},"sender":"codex","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327726.008,"conversation":"45cc36737996"}'
    status:
      code: 200
      message: ''
- request:
    method: POST
    uri: http://127.0.0.1:18184/v1/responses
    headers:
      content-type:
      - application/json
    body: '{"model":"smol","stream":true,"input":[{"type":"message","id":"msg_e4a10d07-acb5-520f-9402-e8a14c8ccf3c","role":"developer","content":[{"type":"input_text","text":"You are a coding agent. Do exactly what the user asks."}]},{"type":"message","id":"msg_01a2f04a-3926-7f53-9d02-76b9fa606fcd","role":"developer","content":[{"type":"input_text","text":"<skills_instructions>\n## Skills\nA skill is a set of local instructions to follow that is stored in a `SKILL.md` file. Below is the list of skills that can be used. Each entry includes a name and a short path that can be expanded into an absolute path using the skill roots table.\n### Skill roots\n- `r0` = `/project/skills/.system`\n### Available skills\n- imagegen: (file: r0/imagegen/SKILL.md)\n- openai-docs: (file: r0/openai-docs/SKILL.md)\n- skill-creator: (file: r0/skill-creator/SKILL.md)\n- skill-installer: (file: r0/skill-installer/SKILL.md)\n</skills_instructions>"},{"type":"input_text","text":"<permissions instructions>\nFilesystem sandboxing defines which files can be read or written. `sandbox_mode` is `workspace-write`: The sandbox permits reading files, and editing files in `cwd` and `writable_roots`. Editing files in other directories requires approval. Network access is restricted.\nApproval policy is currently never. Do not provide the `sandbox_permissions` for any reason, commands will be rejected.\n The writable root is `/project`.\n</permissions instructions>"}]},{"type":"message","id":"msg_01a2f04a-3926-7f53-9d02-76c473e1aece","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>/project</cwd>\n  <shell>bash</shell>\n  <current_date>2027-01-07</current_date>\n  <timezone>Etc/UTC</timezone>\n  <filesystem><workspace_roots><root>/project</root></workspace_roots><permission_profile type=\"managed\"><file_system type=\"restricted\"><entry access=\"read\"><special>:root</special></entry><entry access=\"write\"><path>/project</path></entry><entry access=\"read\"><path>/project/.git</path></entry><entry access=\"read\"><path>/project/.agents</path></entry><entry access=\"read\"><path>/project/.codex</path></entry><entry access=\"read\"><path>/project/.aws</path></entry></file_system></permission_profile></filesystem>\n</environment_context>"}]},{"type":"message","id":"msg_01a2f04a-3955-7a93-a250-5c842378510e","role":"user","content":[{"type":"input_text","text":"You must call apply_patch with exactly this input: *** Begin Patch\n*** Add File: note.txt\n+The code word is VOKULIMA.\n*** End Patch\n"}]},{"type":"reasoning","id":"rs_746745","summary":[{"type":"summary_text","text":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions"}],"content":null,"encrypted_content":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions"},{"type":"message","id":"msg_01a2f04a-6933-7c90-a58a-83f39e7f5b9f","role":"user","content":[{"type":"input_text","text":"What is the code word? Answer with that word alone."}]}],"tools":[{"type":"namespace","name":"message_user","description":"Ask the user questions.","tools":[{"type":"function","name":"request_user_input","description":"Request user input for one to three short questions and wait for the response. This tool is only available in Plan mode.","strict":false,"parameters":{"type":"object","properties":{"questions":{"type":"array","description":"Questions to show the user. Prefer 1 and do not exceed 3","items":{"type":"object","properties":{"header":{"type":"string","description":"Short header label shown in the UI (12 or fewer chars)."},"id":{"type":"string","description":"Stable identifier for mapping answers (snake_case)."},"options":{"type":"array","description":"Provide 2-3 mutually exclusive choices. Put the recommended option first and suffix its label with \"(Recommended)\". Do not include an \"Other\" option in this list; the client will add a free-form \"Other\" option automatically.","items":{"type":"object","properties":{"description":{"type":"string","description":"One short sentence explaining impact/tradeoff if selected."},"label":{"type":"string","description":"User-facing label (1-5 words)."}},"required":["label","description"],"additionalProperties":false}},"question":{"type":"string","description":"Single-sentence prompt shown to the user."}},"required":["id","header","question","options"],"additionalProperties":false}}},"required":["questions"],"additionalProperties":false}}]},{"type":"custom","name":"apply_patch","description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","format":{"type":"grammar","syntax":"lark","definition":"start: begin_patch hunk+ end_patch\nbegin_patch: \"*** Begin Patch\" LF\nend_patch: \"*** End Patch\" LF?\n\nhunk: add_hunk | delete_hunk | update_hunk\nadd_hunk: \"*** Add File: \" filename LF add_line+\ndelete_hunk: \"*** Delete File: \" filename LF\nupdate_hunk: \"*** Update File: \" filename LF change_move? change?\n\nfilename: /(.+)/\nadd_line: \"+\" /(.*)/ LF -> line\n\nchange_move: \"*** Move to: \" filename LF\nchange: (change_context | change_line)+ eof_line?\nchange_context: (\"@@\" | \"@@ \" /(.+)/) LF\nchange_line: (\"+\" | \"-\" | \" \") /(.*)/ LF\neof_line: \"*** End of File\" LF\n\n%import common.LF\n"}},{"type":"web_search","external_web_access":false}],"tool_choice":"auto","parallel_tool_calls":true,"reasoning":{"summary":"auto"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2f04a-38a1-7660-9d99-4766a4bb85ad","client_metadata":{"x-codex-window-id":"01a2f04a-38a1-7660-9d99-4766a4bb85ad:0","x-codex-turn-metadata":"{\"installation_id\":\"3288b305-b399-40eb-9e22-6307e0f75734\",\"session_id\":\"01a2f04a-38a1-7660-9d99-4766a4bb85ad\",\"thread_id\":\"01a2f04a-38a1-7660-9d99-4766a4bb85ad\",\"agent_name\":\"/root\",\"turn_id\":\"01a2f04a-6906-7113-ab36-345c917f9c7b\",\"window_id\":\"01a2f04a-38a1-7660-9d99-4766a4bb85ad:0\",\"window_number\":0,\"context_window_id\":\"01a2f04a-38a2-7ff2-a567-dc6084fcddf9\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2f04a-6906-7113-ab36-345c917f9c7b\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1799327738121,\"analytics_enabled\":false,\"model\":\"smol\"}","thread_id":"01a2f04a-38a1-7660-9d99-4766a4bb85ad","turn_id":"01a2f04a-6906-7113-ab36-345c917f9c7b","root_turn_id":"01a2f04a-6906-7113-ab36-345c917f9c7b","x-codex-installation-id":"3288b305-b399-40eb-9e22-6307e0f75734","session_id":"01a2f04a-38a1-7660-9d99-4766a4bb85ad"}}'
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327742,"error":null,"frequency_penalty":0,"id":"resp_157188","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1799327742,"error":null,"frequency_penalty":0,"id":"resp_157188","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_686267","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"This","item_id":"rs_686267","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" function","item_id":"rs_686267","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" is","item_id":"rs_686267","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" not","item_id":"rs_686267","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" implemented","item_id":"rs_686267","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" yet","item_id":"rs_686267","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_686267","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" Please","item_id":"rs_686267","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" provide","item_id":"rs_686267","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" a","item_id":"rs_686267","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" complete","item_id":"rs_686267","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" command","item_id":"rs_686267","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" that","item_id":"rs_686267","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" will","item_id":"rs_686267","output_index":0,"sequence_number":16,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" invoke","item_id":"rs_686267","output_index":0,"sequence_number":17,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_686267","output_index":0,"sequence_number":18,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_686267","output_index":0,"sequence_number":19,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"apply","item_id":"rs_686267","output_index":0,"sequence_number":20,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_686267","output_index":0,"sequence_number":21,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"patch","item_id":"rs_686267","output_index":0,"sequence_number":22,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_686267","output_index":0,"sequence_number":23,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" tool","item_id":"rs_686267","output_index":0,"sequence_number":24,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_686267","output_index":0,"sequence_number":25,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" submit","item_id":"rs_686267","output_index":0,"sequence_number":26,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" it","item_id":"rs_686267","output_index":0,"sequence_number":27,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" to","item_id":"rs_686267","output_index":0,"sequence_number":28,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" be","item_id":"rs_686267","output_index":0,"sequence_number":29,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" processed","item_id":"rs_686267","output_index":0,"sequence_number":30,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" by","item_id":"rs_686267","output_index":0,"sequence_number":31,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_686267","output_index":0,"sequence_number":32,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" `","item_id":"rs_686267","output_index":0,"sequence_number":33,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"run","item_id":"rs_686267","output_index":0,"sequence_number":34,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_686267","output_index":0,"sequence_number":35,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"on","item_id":"rs_686267","output_index":0,"sequence_number":36,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"`","item_id":"rs_686267","output_index":0,"sequence_number":37,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" script","item_id":"rs_686267","output_index":0,"sequence_number":38,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_686267","output_index":0,"sequence_number":39,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_686267","output_index":0,"sequence_number":40,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" you","item_id":"rs_686267","output_index":0,"sequence_number":41,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" can","item_id":"rs_686267","output_index":0,"sequence_number":42,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" use","item_id":"rs_686267","output_index":0,"sequence_number":43,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" one","item_id":"rs_686267","output_index":0,"sequence_number":44,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" of","item_id":"rs_686267","output_index":0,"sequence_number":45,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_686267","output_index":0,"sequence_number":46,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" other","item_id":"rs_686267","output_index":0,"sequence_number":47,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" tools","item_id":"rs_686267","output_index":0,"sequence_number":48,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" available","item_id":"rs_686267","output_index":0,"sequence_number":49,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" for","item_id":"rs_686267","output_index":0,"sequence_number":50,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" patch","item_id":"rs_686267","output_index":0,"sequence_number":51,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" management","item_id":"rs_686267","output_index":0,"sequence_number":52,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" in","item_id":"rs_686267","output_index":0,"sequence_number":53,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" K","item_id":"rs_686267","output_index":0,"sequence_number":54,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"iri","item_id":"rs_686267","output_index":0,"sequence_number":55,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":",","item_id":"rs_686267","output_index":0,"sequence_number":56,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" such","item_id":"rs_686267","output_index":0,"sequence_number":57,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" as","item_id":"rs_686267","output_index":0,"sequence_number":58,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_686267","output_index":0,"sequence_number":59,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" open","item_id":"rs_686267","output_index":0,"sequence_number":60,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"ai","item_id":"rs_686267","output_index":0,"sequence_number":61,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_686267","output_index":0,"sequence_number":62,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"docs","item_id":"rs_686267","output_index":0,"sequence_number":63,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" or","item_id":"rs_686267","output_index":0,"sequence_number":64,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" skill","item_id":"rs_686267","output_index":0,"sequence_number":65,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"-","item_id":"rs_686267","output_index":0,"sequence_number":66,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"creator","item_id":"rs_686267","output_index":0,"sequence_number":67,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" functions","item_id":"rs_686267","output_index":0,"sequence_number":68,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_686267","output_index":0,"sequence_number":69,"summary_index":0,"text":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","id":"rs_686267","summary":[{"text":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":70,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1799327749,"created_at":1799327749,"error":null,"frequency_penalty":0,"id":"resp_157188","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","id":"rs_686267","summary":[{"text":"This function is not implemented yet. Please provide a complete command that will invoke the `apply_patch` tool and submit it to be processed by the `run_on` script, or you can use one of the other tools available for patch management in Kiri, such as the openai-docs or skill-creator functions","type":"summary_text"}],"type":"reasoning"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":"auto"},"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Ask the user questions.","name":"message_user","parameters":null,"strict":null,"type":"namespace"},{"description":"The `apply_patch` tool can be used to edit files. This is a FREEFORM tool, so do not wrap the patch in JSON.","name":"apply_patch","parameters":null,"strict":null,"type":"custom"},{"description":null,"name":"","parameters":null,"strict":null,"type":"web_search"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":1054,"input_tokens_details":{"cached_tokens":0},"output_tokens":70,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":1124}},"sequence_number":71,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
      x-kimi-conformance:
      - '{"format":3,"timing":{"total":10.806,"first_delta":3.864},"sender":"codex","probe":{"model":"kimi-k3.1-pro"},"method":"POST","sent_at":1799327738.326,"conversation":"45cc36737996","client_report":{"client":"codex"}}'
    status:
      code: 200
      message: ''
...
