"""Migrates a baseline of format 1 or 2 when it is loaded.

Format 2 described a defect in English: `damage` named the change, and `when` listed the clauses of each trigger.
"""

import re
from typing import Any

from conformance.core.json_values import JsonObject, as_list, as_text, filter_objects, parse_json

_VAGUE_EDITS = "replaced inserted deleted substituted repeated changed stripped reencoded escaped unescaped"
_EDITS_BY_DAMAGE = {
    "lost": "removed",
    "trimmed": "trimmed",
    "padded": "padded",
    "given other line ends": "respaced trimmed",
    "spaced differently": "respaced trimmed padded",
    "given another letter case": "recased",
    "normalised": "normalized respaced",
    "escaped": "escaped unescaped",
    "stripped of repeats": "deleted respaced",
    "stripped of invisible characters": "stripped",
    "read in another encoding": "reencoded stripped",
    "clipped": "deleted trimmed",
    "thinned out": "deleted stripped",
    "repeated": "repeated",
    "extended": "inserted repeated",
    "rewritten": _VAGUE_EDITS,
    "given other values": _VAGUE_EDITS,
}
_CONDITIONS_BY_CLAUSE: dict[str, list[Any]] = {
    "the reply is streamed": ["stream", "one of", [True]],
    "the reply is not streamed": ["stream", "one of", [False]],
    "the model writes text": ["upstream.text"],
    "the model reasons": ["upstream.reasoning"],
    "the model calls a tool": ["upstream.exact_calls[*]"],
    "the model makes several calls at once": ["upstream.exact_calls[*]", "count", 2],
    "the model's reply is cut at the limit": ["upstream.truncated"],
    "the model's reply is filtered": ["upstream.filtered"],
    "the upstream's error has Retry-After": ["upstream.retry_after"],
    "the upstream resets its connection half-way": ["upstream.cut"],
    "the upstream closes its stream half-way": ["upstream.ends_early"],
    "the upstream sends an error amid its stream": ["upstream.error_midway"],
    "the upstream sends [DONE] with no finish reason": ["upstream.done_midway"],
    "the upstream's deltas have empty fields": ["upstream.quirks[*]", "one of", ["empty-fields"]],
    "one chunk holds both reasoning and text": ["upstream.quirks[*]", "one of", ["combined-chunk"]],
    "the upstream gives a cache hit only in `usage.cached_tokens`": ["upstream.quirks[*]", "one of", ["usage-terse"]],
    "the upstream sends comments and CRLF, and splits characters between packets": ["upstream.quirks[*]"],
    "the deltas of parallel calls take turns": ["upstream.overlap"],
    "the upstream reports a cache hit": ["upstream.cached_tokens"],
    "the request is compressed with zstd": ["client.is_compressed"],
    "the request is invalid": ["violations[*]"],
    "several tools are declared": ["tools[*]", "count", 2],
    "a tool is in a namespace": ["tools[namespace]"],
    "a `web_search` tool is declared": ["$any", "matches", "^web_search"],
    "a `custom` tool is declared": ["$any", "matches", "^custom$"],
    "the input has a developer message": ["$any", "matches", "^developer$"],
    "the input has several developer messages": ["input[developer]", "count", 2],
    "a developer message follows other items": ["input[developer]"],
    "the input has an assistant message": ["input[assistant]"],
    "the input has a reasoning item": ["input[reasoning]"],
    "the input has an `additional_tools` item": ["input[additional_tools]"],
    "the input has an earlier call with its result": ["$any", "matches", "_call_output$"],
    "a call id is used again in a later turn": ["input[function_call].call_id", "repeats"],
    "a tool's result is a list of parts": ["$any", "matches", "^(input|output)_(text|image)$"],
}
# By the end of a clause about a text.
_REGEXES_BY_SUFFIX = {
    "space at its start or end": r"\A\s|\s\Z",
    "a run of spaces or a tab": r"  |\t",
    "a carriage return": r"\r",
    "a line break": r"[\n\x0b\x0c\x85\u2028\u2029]",
    "a control character": r"[\x00-\x08\x0e-\x1f\x7f-\x9f]",
    "a capital letter": r"[A-Z]",
    "a `<think>` tag": r"</?think>",
    "a quote or a sign of markup": r"""["'&`<>]""",
    "a backslash": r"\\",
    "an `@`": "@",
    "a character twice in a row": r"([^\w\s])\1|(\w)\2\2",
    "a character beyond ASCII": r"[^\x00-\x7f]",
    "an invisible character, such as a BOM": r"[\ufeff\u200b-\u200f]",
    "a character that Unicode would normalise": r"[^\x00-\x7f]",
    "an image": "^input_image$",
}
# These cases were replaced by generated ones, in the same family.
_REPLACED_CASES = re.compile(r"(relay\.(?!silence|timing)\w+).*|generated\.(?:fuzzed|conversation).*")


def migrate_baseline(data: JsonObject) -> JsonObject:
    """Return the parsed baseline `data` in the current format. Anything invalid is left for validation."""
    for entry in filter_objects(data.get("known")):
        for key in ("cases", "seen_in") if data["format"] < 3 else ():
            matches = {name: _REPLACED_CASES.fullmatch(name) for name in map(as_text, as_list(entry.get(key)))}
            if any(matches.values()):
                families = [match[1] or "generated.valid" if match else name for name, match in matches.items()]
                # A feature may have moved to another family, but the combinations have every one.
                extra_patterns = (
                    ["relay", "generated"]
                    if key == "cases"
                    else ["relay.generated"] * any(name.startswith("relay.") for name in families)
                )
                entry |= {key: [*dict.fromkeys(families + extra_patterns)], "approximate": True}
        if all(isinstance(entry.get(key, []), list) for key in ("when", "damage")) and entry.keys() & {
            "when",
            "damage",
        }:
            patterns = [_convert_clauses(as_list(clauses)) for clauses in entry.pop("when", ())] or [[]]
            edits = [*_convert_damage(as_text(damage)) for damage in entry.pop("damage", ())]
            # No damage was recorded for these edits.
            edits += [{"edit": kind} for kind in ("", "moved", "added")] if edits else [{}]
            entry |= {"approximate": True, "variants": [edit | {"when": when} for edit in edits for when in patterns]}
    return data


def _convert_damage(damage: str) -> list[JsonObject]:
    if match := re.fullmatch(r"(far )?(higher|lower)", damage):
        kind = "increased" if match[2] == "higher" else "decreased"
        extents: list[JsonObject] = (
            [{}] if match[1] else [{"max_difference": 64}, {"max_factor": 1.5 if match[2] == "higher" else 2}]
        )
        return [{"edit": kind} | extent for extent in extents] + [{"edit": "removed"}] * (match[2] == "lower")
    if damage.startswith("to "):
        number = parse_json(damage[3:])
        numeric: list[JsonObject] = [
            {"edit": kind, "to": number} for kind in ("increased", "decreased") if type(number) is int
        ]
        return [*numeric, {"edit": "changed", "value": damage[3:].strip('"')}, {"edit": "changed", "value": damage[3:]}]
    kinds = next((kinds for prefix, kinds in _EDITS_BY_DAMAGE.items() if damage.startswith(prefix)), "")
    return [{"edit": kind} for kind in kinds.split()]


def _convert_clauses(clauses: list[Any]) -> list[list[Any]]:
    """Return a condition for each of `clauses` that has an equivalent. The entry's subjects limit the rest."""
    conditions = []
    for clause in map(as_text, clauses):
        if clause in _CONDITIONS_BY_CLAUSE:
            conditions.append(_CONDITIONS_BY_CLAUSE[clause])
        elif regex := _REGEXES_BY_SUFFIX.get(clause.partition(" has ")[2]):
            conditions.append(["$any", "matches", regex])
        elif match := re.fullmatch(r"`([\w.]+)` is (set|left out)", clause):
            conditions += [[match[1], "present" if match[2] == "set" else "absent"]]
        elif match := re.search(r"(longer|more) than ([\d,]+) (characters|tools|items)", clause):
            path = {"characters": "$any", "tools": "tools[*]", "items": "input[*]"}[match[3]]
            conditions.append([path, "length" if path == "$any" else "count", int(match[2].replace(",", ""))])
        elif match := re.fullmatch(r"the model is (kimi\S+)", clause):
            conditions.append(["model", "one of", [match[1]]])
    return conditions
