"""The expected trigger of the single defect of each corruption."""

TRIGGERS = {
    "input-trimmed": "When `input[user].content` ends with whitespace or starts with whitespace.",
    "pattern-stripped": "When `tools[function].parameters` has `pattern`.",
    "default-limit-imposed": "When `max_output_tokens` is absent.",
    "retry-after-dropped": "When the error has a Retry-After header and the upstream returns an HTTP error.",
    "cut-completed": "When the response reaches the output limit.",
    "cache-ignores-instructions": "When `instructions` is set and an earlier request differed only in "
    "`instructions` and the response is not streamed.",
    "schema-keys-sorted": "When `tools[function].parameters` has `properties` that are not in alphabetical order.",
    "emails-masked": "When `input[user].content` contains a match of `\\S@\\S`.",
    "overflow-as-upstream-error": "When the upstream's status is 413.",
    "data-needs-a-space": "When the upstream writes `data:` with no space.",
    "message-for-each-character": "In every request.",
    "stored-reasoning-lost": "When `previous_response_id` names an earlier response and in an earlier turn the"
    " model reasons.",
    "truncated-call-refused-for-ever": "When `input[function_call].arguments` is not valid JSON.",
    "results-paired-by-position": "When `input` has 2 or more entries of the kind `function_call_output` and "
    "`input[function_call_output].call_id` is not in the order of the calls.",
    "html-escaped-answers": "When the model's text contains `<` or contains `>`.",
}
