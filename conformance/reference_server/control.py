"""The control endpoint, through which a remote run queues scripts and collects the requests of a gateway."""

from itertools import chain
from pathlib import Path

import msgspec

from conformance.core import safe_yaml
from conformance.core.errors import CannotJudge
from conformance.core.files import convert, read_text
from conformance.core.json_values import filter_objects, parse_json
from conformance.core.version import __version__
from conformance.recording.script import QUIRKS, CaptureOptions, Script
from conformance.reference_server.captures import CaptureRegistry
from conformance.reference_server.context import ApiError
from conformance.reference_server.faults import find_fault
from conformance.reference_server.service import ResponseService


async def run_control_action(action: str, data: bytes, service: ResponseService, captures: CaptureRegistry) -> object:
    """Run `action` on `service` or `captures` with the JSON body `data`, and return its result."""
    try:
        match action:
            case "version":
                return __version__
            case "scripts":
                service.scripts += parse_scripts(msgspec.json.decode(data))
                return {"waiting": len(service.scripts)}
            case "open_capture":
                await captures.open_capture(msgspec.json.decode(data, type=CaptureOptions))
                return None
            case "close_capture" | "release_stall" | "wait_for_stall" | "get_idle_seconds":
                return await getattr(captures, action)(msgspec.json.decode(data, type=str))
    except (msgspec.DecodeError, CannotJudge, RecursionError) as error:
        raise ApiError(400, f"The body is not valid: {error}") from None
    raise ApiError(404, "There is no such action.")


def parse_scripts(value: object) -> list[Script]:
    """Convert `value`, one script or a list of them, into scripts. Raise `CannotJudge` if one is invalid."""
    entries = value if isinstance(value, list) else [value]
    for name in chain(*filter_objects(entries)):
        if name not in Script.__dataclass_fields__:
            raise CannotJudge(f"A script has no field {name!r}. It has: {', '.join(Script.__dataclass_fields__)}.")
    scripts = convert(entries, list[Script], "A script")
    for script in scripts:
        if script.fault:
            find_fault(script.fault)
        if not QUIRKS.keys() >= set(script.quirks):
            raise CannotJudge(f"In a script, the quirks are: {', '.join(QUIRKS)}.")
        if not 400 <= (script.status or 400) < 600 or min(script.delta_size, script.pause, script.most_deltas - 1) < 0:
            raise CannotJudge("In a script, status is from 400 to 599, and no number is negative.")
    return scripts


def read_script_file(path: Path) -> list[Script]:
    """Read the scripts in the JSON or YAML file at `path`. Raise `CannotJudge` if it is invalid."""
    text = read_text(path, "script")
    try:
        # JSON may be indented with tabs, which YAML forbids.
        return parse_scripts(parse_json(text) or safe_yaml.load(text))
    except (ValueError, CannotJudge) as error:
        raise CannotJudge(f"Cannot use the script {path}: {str(error).removesuffix('.')}.") from None
