"""Corrupts real and reference streams one step at a time, and counts the mutants that get a finding.

python -m benchmarks.mutation [MOONSHOT_CAPTURE_DIRECTORY]
"""

import dataclasses
import re
import sys
from collections import Counter
from copy import deepcopy
from itertools import islice
from pathlib import Path

from conformance.core.json_values import dump_json, load_json
from conformance.recording.captures import read_capture
from conformance.recording.exchange import Body
from conformance.recording.sse import read_frames
from conformance.rules.evaluation import load_validated_profile, parse_exchange
from conformance.rules.suppression import get_rule_level
from tests.builders import encode_sse
from tests.harness import find_violated_rules, record_exchanges

MOONSHOT = Path(__file__).parents[2] / "shared" / "traffic" / "moonshot"
CASES = [
    *(
        "stream.text",
        "limit.cut-reasoning.stream",
        "tools.parallel",
        "tools.apply-patch.stream",
        "format.strict.stream",
    ),
    *(
        f"{name}@{model}"
        for name in ("tools.namespace.function", "search.domains", "search.images.captions")
        for model in ("kimi-k3.1-pro", "kimi-k3.1-pro-highspeed")
    ),
]
# The response fields that clients read. The others echo the request, or are specific to Moonshot.
RESPONSE_FIELDS = {
    "id",
    "object",
    "created_at",
    "completed_at",
    "status",
    "model",
    "output",
    "usage",
    "error",
    "incomplete_details",
}
IGNORED_FIELDS = {"logprobs", "encrypted_content"}

# Mutants that are equivalent to the original for every client.
SAME_MEANING = {
    r"swap .* of different items": "Items may overlap, so their events may interleave either way.",
    r"remove .* which is null": "To a client, null and absent are the same.",
    r"(remove|retype) response.function_call_arguments.done name$": "It is optional, or null; the item has the name.",
    r"repeat response.in_progress$": "The event carries no new state.",
    r"remove .* .*cache_write_tokens which is 0": "kimi-k3 need not report them.",
}
# Mutants that change a value, but are still a valid stream.
SURVIVORS = {
    r"alter .* response.usage.*(cached|cache_write|reasoning)_tokens": "Stated once, and still within its bounds.",
    r"alter .* response.completed_at": "A later time is as plausible as the true one.",
}


def iter_paths(node, path=()):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        if key not in IGNORED_FIELDS and (path != ("response",) or key in RESPONSE_FIELDS):
            yield (*path, key)
            yield from iter_paths(node[key], (*path, key))


def change_value(value):
    if isinstance(value, str):
        return [value + "x", ""] if value else ["x"]
    if isinstance(value, int):
        return [value + 1]
    return [type(value)()] if value else []


def change_type(value):
    other = {str: [7], int: [str(value), float(value) if isinstance(value, int) else 0], list: [{}], dict: [[]]}
    return [*other[type(value)], None] if value is not None else ["x"]


def iter_field_mutants(event):
    for path in iter_paths(event):

        def get_parent(root, path=path):
            for key in path[:-1]:
                root = root[key]
            return root

        value = get_parent(event)[path[-1]]
        name = f"{event['type']} {'.'.join('*' if isinstance(key, int) else key for key in path)}"
        mutant = deepcopy(event)
        del get_parent(mutant)[path[-1]]
        yield (
            f"remove {name}"
            + (
                f" which is {dump_json(value).decode()}"
                if value is None or (value == 0 and "cache_write" in name)
                else ""
            ),
            mutant,
        )
        for verb, replacements in (("retype", change_type(value)), ("alter", change_value(value))):
            for replacement in replacements:
                mutant = deepcopy(event)
                get_parent(mutant)[path[-1]] = replacement
                yield f"{verb} {name}", mutant


def iter_reorderings(events):
    for n, event in enumerate(events):
        yield f"drop {event['type']}", events[:n] + events[n + 1 :]
        yield f"repeat {event['type']}", events[: n + 1] + events[n:]
        for following in events[n + 1 : n + 2]:
            is_across_items = len({event.get("output_index"), following.get("output_index")} - {None}) == 2
            name = f"swap {event['type']} and {following['type']}" + (" of different items" if is_across_items else "")
            yield name, [*events[:n], following, event, *events[n + 2 :]]


def iter_mutants(events):
    """Yield the name and the bytes of each mutant of `events`. Reorderings come with old and with new numbers."""
    frames = [encode_sse([event]) for event in events]
    for name, changed in iter_reorderings(events):
        yield name.removesuffix(" of different items") + ", numbers kept", encode_sse(changed)
        yield name, encode_sse([event | {"sequence_number": n} for n, event in enumerate(changed)])
    for n, event in enumerate(events):
        for name, mutant in iter_field_mutants(event):
            yield (
                name,
                b"".join(
                    [
                        *frames[:n],
                        b"event: %s\ndata: %s\n\n" % (event["type"].encode(), dump_json(mutant)),
                        *frames[n + 1 :],
                    ]
                ),
            )


def iter_streams(directory):
    for path in sorted(directory.glob("*.har")):
        yield from (("moonshot", exchange) for exchange in read_capture(path))
    yield from (("evolink", exchange) for exchange in record_exchanges(CASES))


def measure(sources, step=1):
    """Evaluate every `step`th mutant of the streams in `sources`."""
    totals, survivors, cascades = Counter(), Counter(), Counter()
    for profile_name, exchange in sources:
        profile = load_validated_profile(profile_name)
        original = find_violated_rules(exchange, profile)
        if not parse_exchange(exchange, profile).streamed:
            continue
        totals[f"streams from {'Moonshot' if profile_name == 'moonshot' else 'the reference'}"] += 1
        events = [load_json(data) for frames, _ in read_frames(exchange.body.chunks()) for _, data in frames]
        unchanged = encode_sse(events)
        for name, data in islice(iter_mutants(events), 0, None, step):
            rule_ids = (
                find_violated_rules(dataclasses.replace(exchange, body=Body.from_bytes(data)), profile) - original
            )
            if data == unchanged or (not rule_ids and any(re.match(pattern, name) for pattern in SAME_MEANING)):
                totals["same meaning"] += 1
                continue
            totals["mutants"] += 1
            totals["caught"] += bool(rule_ids)
            totals["caught as errors"] += any(get_rule_level(rule_id, profile) == "error" for rule_id in rule_ids)
            totals["caught by one rule"] += len(rule_ids) == 1
            if not rule_ids:
                survivors[name] += 1
            elif len(rule_ids) > 1:
                cascades[name.split()[0], *sorted(rule_ids)] += 1
    return totals, survivors, cascades


def explain_survivor(name):
    return next((reason for pattern, reason in SURVIVORS.items() if re.match(pattern, name)), None)


def main():
    directory = Path(sys.argv[1]) if len(sys.argv) > 1 else MOONSHOT
    if not directory.is_dir():
        print(f"No Moonshot captures at {directory}, so only the reference's streams are mutated.")
    totals, survivors, cascades = measure(iter_streams(directory))
    for name, count in totals.items():
        print(f"{name}: {count:,}" + (f" ({count / totals['mutants']:.2%})" if name.startswith("caught") else ""))
    for name, count in sorted(survivors.items()):
        print(f"survived {count:>3}  {name}: {explain_survivor(name) or 'UNEXPLAINED'}")
    for rules, count in cascades.most_common(25):
        print(f"several  {count:>3}  {' '.join(rules)}")
    return int(totals["caught"] < 0.99 * totals["mutants"] or not all(map(explain_survivor, survivors)))


if __name__ == "__main__":
    sys.exit(main())
