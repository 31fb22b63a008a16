version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18183/v1/responses
    headers:
      content-type:
      - application/json
    body: "{\"model\":\"kimi-k3.1-pro\",\"input\":\"Repeat exactly: The *** keeper said \\\"no no no\\\" to the  tide, and wrote <b>1000000</b> in the log.\\n\\n    Then the ferry left for 北京 at 06:00, with \U0001F98A & a café in tow.\\nNobody on the quay had seen so many ropes, crates, lanterns, maps and letters in one place, and nobody asked where they were bound, so the keeper closed the gate and went home.\",\"max_output_tokens\":1024,\"reasoning\":{\"effort\":\"low\"},\"stream\":false}"
  response:
    body:
      string: "{\"id\":\"resp_CggchpUDFKRnmjAVrY2aQr-eieFXHTsIj6Ts0M6W6quEMejhnWQtAMkzpKWDZhhgiPhLwtVfy-JzwWDZ_OKACqSJMhULKzudHV37Ps5Z8SQPwjc9FfX03DACcKULO2Ad7qiiwF5ouj4iuVX8OYKtWMWMNg5c98W8B3Ko1AJQOmDBmSJcdGvR-x8JH3xi1trN3eA-7cT3hCmxi4VYGa5vzV6JMV3KMhubS8EZ8fTeh8hV1-eddebAB2jeKVBQsQDNvNdFSMN2k7TejYbjo7uFZEwP8FqnzHfxQ16J331Q8BaRiX06JiZwNeNJQJB6xjmjTN1qeSv6P3u-UtMi-ETEh260VQxaaLIWP9meBP25a8YnyY8u5Cv6fxYRxwkWDHeZzauWoQ0bAlKsdSvqsKZ4s47ct9EpWcArPpi9wzfk\",\"created_at\":1799404494,\"error\":null,\"incomplete_details\":null,\"instructions\":null,\"metadata\":null,\"model\":\"kimi-k3.1-pro\",\"object\":\"response\",\"output\":[{\"id\":\"rs_445502ffd0c56ce4bb430b4b\",\"summary\":[{\"text\":\"Musing kimi sim answer wants it to it user check wants well me best and to the user to it how user check and what\",\"type\":\"summary_text\"}],\"type\":\"reasoning\",\"status\":\"completed\"},{\"id\":\"msg_a259f1cb22ce0c97fce5ceea\",\"content\":[{\"annotations\":[],\"text\":\"The *** keeper said \\\"no no no\\\" to the  tide, and wrote <b>1000000</b> in the log.\\n\\n    Then the ferry left for 北京 at 06:00, with \U0001F98A & a café in tow.\\nNobody on the quay had seen so many ropes, crates, lanterns, maps and letters in one place, and nobody asked where they were bound, so the keeper closed the gate and went home.\",\"type\":\"output_text\",\"logprobs\":null}],\"role\":\"assistant\",\"status\":\"completed\",\"type\":\"message\",\"phase\":null}],\"parallel_tool_calls\":true,\"temperature\":1.0,\"tool_choice\":\"auto\",\"tools\":[],\"top_p\":0.95,\"max_output_tokens\":1024,\"previous_response_id\":null,\"reasoning\":{\"effort\":\"low\"},\"status\":\"completed\",\"text\":{\"format\":{\"type\":\"text\"}},\"truncation\":null,\"usage\":{\"input_tokens\":93,\"input_tokens_details\":{\"audio_tokens\":null,\"cached_tokens\":0,\"cached_tokens_details\":null,\"image_tokens\":null,\"text_tokens\":null,\"video_tokens\":null,\"cache_write_tokens\":0},\"output_tokens\":129,\"output_tokens_details\":{\"audio_tokens\":null,\"reasoning_tokens\":25,\"text_tokens\":null},\"total_tokens\":222,\"cost\":null},\"user\":null,\"store\":false,\"completed_at\":1799404494,\"background\":false,\"conversation\":null,\"service_tier\":\"default\",\"prompt_cache_options\":{\"mode\":\"implicit\",\"ttl\":\"5m\"}}"
    headers:
      content-type:
      - application/json
      x-kimi-conformance:
      - "{\"format\":3,\"timing\":{\"total\":0.219},\"sender\":\"suite\",\"probe\":{\"claim\":{\"type\":\"Echo\",\"text\":\"The *** keeper said \\\"no no no\\\" to the  tide, and wrote <b>1000000</b> in the log.\\n\\n    Then the ferry left for 北京 at 06:00, with \U0001F98A & a café in tow.\\nNobody on the quay had seen so many ropes, crates, lanterns, maps and letters in one place, and nobody asked where they were bound, so the keeper closed the gate and went home.\"},\"model\":\"kimi-k3.1-pro\",\"exact_model\":true},\"sent_at\":1799404494.855,\"conversation\":\"kcmfangojnai\"}"
    status:
      code: 200
      message: ''
