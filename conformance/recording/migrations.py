"""Migrates recordings and reproducer files from old formats when they are loaded.

Format 1 of recordings stored an `expectation` where there is now a `probe`.
Format 2 stored a real client's report as an exchange of its own, on the hop "outcome".
"""

from dataclasses import replace

from conformance.core.json_values import JsonObject, as_int, as_list, as_object, filter_objects, load_json
from conformance.recording.exchange import Exchange


def migrate_metadata(metadata: JsonObject, body: bytes) -> JsonObject:
    """Return the `metadata` of a cassette's exchange in the current format. `body` is its response body."""
    if isinstance(expectation := metadata.get("expectation"), dict):
        return metadata | {"sender": "suite", "probe": _convert_expectation(expectation)}
    if metadata.get("hop") == "outcome":
        return metadata | {"hop": "front", "is_of_responses": False, "client_report": load_json(body)}
    return metadata


def migrate_exchanges(entries: list[Exchange | ValueError]) -> list[Exchange | ValueError]:
    """Return `entries` with each standalone client report moved to the exchange before it."""
    migrated: list[Exchange | ValueError] = []
    for entry in entries:
        report = entry.client_report if isinstance(entry, Exchange) and not entry.is_responses_api else None
        if report and migrated and isinstance(previous := migrated[-1], Exchange):
            migrated[-1] = replace(previous, client_report=report)
        else:
            migrated.append(entry)
    return migrated


def matches_manifest_count(exchanges: list[Exchange], manifest_count: int) -> bool:
    """Return whether `exchanges` are all of the `manifest_count`, which in format 2 included client reports."""
    report_count = sum(exchange.client_report is not None for exchange in exchanges)
    return manifest_count in (len(exchanges), len(exchanges) + report_count)


def _convert_expectation(expectation: JsonObject) -> JsonObject:
    return {
        "about": expectation.get("about", ""),
        "claim": _convert_claim(expectation),
        "purpose": _convert_purpose(expectation),
        "model": expectation.get("model") or None,
        "credentials": "wrong" if expectation.get("unauthorised") else "valid",
        "confirms": expectation.get("outage") == "persistent",
    }


def _convert_claim(expectation: JsonObject) -> JsonObject | None:
    if isinstance(words := expectation.get("words"), list):
        return {"type": "HiddenWords", "words": words, "overridden": expectation.get("overridden_word", "")}
    if expectation.get("verbatim"):
        return {"type": "Echo", "text": expectation["verbatim"]}
    if expectation.get("own_output"):
        return {"type": "OwnOutput"}
    return {"type": "LongAnswer"} if expectation.get("long_answer") else None


def _convert_purpose(expectation: JsonObject) -> str:
    if expectation.get("aside"):
        return "shrink" if expectation.get("about") else "health check"
    if expectation.get("outage") == "blocked":
        return "first contact"
    if control := as_object(expectation.get("control")):
        return "calibration" if "without_load" in control else "control"
    return "scenario"


def migrate_reproducer_file(data: JsonObject) -> JsonObject:
    """Return the parsed reproducer file `data` in the current format. Format 1 called its reproducers `trials`."""
    if "trials" not in data:
        return data
    reproducers = []
    for trial in filter_objects(data.pop("trials")):
        steps = filter_objects(trial.get("steps"))
        steps += steps[-1:] * min(as_int(trial.get("repeats")) or 0, 1000)
        # The upstream's cache was then filled by sending a step twice.
        rule_id, topic = [*as_list(trial.get("symptom")), None, None][:2]
        if topic == "cached_tokens":
            steps = [step | {"upstream": as_object(step.get("upstream")) | {"cached_tokens": 256}} for step in steps]
        copy_count = trial.get("conversations", 1)
        # A few conversations then ran side by side, and shared their call ids.
        if copy_count in range(2, 9):
            steps, copy_count = [step | {"user": user} for step in steps for user in range(copy_count)], 1
        known = [{"rule": pair[0]} for pair in as_list(trial.get("beside")) if as_list(pair)[:1] not in ([], [rule_id])]
        reproducers.append({"steps": steps, "rule": rule_id, "copies": copy_count, "known": known})
    return data | {"reproducers": reproducers}
