"""Provides a valid example of the event or field that a finding reports as invalid."""

from functools import cache
from typing import Any

from conformance.core.json_values import JsonObject, dump_json, format_value, load_json
from conformance.recording.script import Script
from conformance.results.model import Finding
from conformance.rules.evaluation import RULES
lazy from conformance.reference_server.service import ResponseService


def get_valid_example(finding: Finding) -> str:
    """Return a valid example for `finding`, or an empty string if there is none."""
    if not RULES[finding.rule].has_field_subjects:
        return RULES[finding.rule].valid_example
    subjects = [subject for subject in finding.subjects if subject in _get_reference_fields()]
    return ", ".join(f"{subject}: {format_value(_get_reference_fields()[subject], 160)}" for subject in subjects[:6])


@cache
def _get_reference_fields() -> JsonObject:
    """Return each field of a reference server response, by subject."""
    tool = {"type": "function", "name": "get_weather"}
    request = {"model": "kimi-k3.1-pro", "input": "Hi", "tools": [tool], "stream": True}
    service = ResponseService(scripts=[Script(text="Hi.", reasoning="Hm.", calls=[("get_weather", {})])])
    frames = service.handle_request(dump_json(request), "").frames
    fields: JsonObject = {}

    def add_fields(value: Any, subject: str) -> None:
        for name, member in value.items() if isinstance(value, dict) else ():
            fields[f"{subject}.{name}"] = member
            add_fields(member, name if name in ("response", "usage") else f"{subject}.{name}")
            for entry in member if isinstance(member, list) else ():
                add_fields(entry, entry.get("type", ""))

    for frame in frames:
        add_fields(load_json(frame.partition(b"data: ")[2]), "event")
    return fields
