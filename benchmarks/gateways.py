"""Derives from the spec a gateway that refuses, and one that drops, each field, branch and enum value.

Each gateway is tested with the cases of the standard suite whose requests use its element.
"""

import io
import os
import re
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from benchmarks.commands import build_target_options, run_command
from conformance.cli.main import run_cli
from conformance.core.json_values import load_json
from conformance.recording.captures import read_capture
from conformance.reference_server.server import ReferenceServer
from conformance.spec.coverage import get_all_elements, iter_covered_elements
from tests.builders import make_fault, make_refusal_fault

# The spec requires no effect of these elements on the response.
UNOBSERVABLE = {
    r"\.(id|status)(=|$)": "Bookkeeping of a replayed item, which the model never sees.",
    r"^MessageItem\.type": "A message is the default kind.",
    r"CallItem\.namespace$": "Whether a replayed namespace is shown to the model is not promised.",
    r"^WebSearchCallItem\.action|^InputItem\(web_search_call\)": "A replayed search need only be accepted.",
    r"\.detail": "No effect of an image's detail is promised.",
    r"^Request\.reasoning": "Token counts cannot show the effort, and the echo may be null.",
    r"tool_choice|^ToolChoice|\.mode|\.ttl=5m|search_content_types=text": "It is the default.",
    r"format\.name$|\.strict$": "Shows only if the model happens to stray, or in an echo; a changed echo is a warning.",
}


def find_uses(element, body):
    return [(parent, key) for used, parent, key in iter_covered_elements(body) if used[:2] == element]


def make_dropping_fault(element):
    def apply(context):
        for parent, key in reversed(find_uses(element, context.body)):
            del parent[key]

    return make_fault("request", apply)


def group_cases_by_element(directory):
    run_command(directory, "run", "--reference", "--record=recording")
    cases = defaultdict(dict)
    for path in sorted(Path(directory, "recording").glob("*.yaml")):
        for exchange in read_capture(path):
            if exchange.request.endswith(b"}"):
                for element, _, _ in iter_covered_elements(load_json(exchange.request)):
                    cases[element[:2]][path.stem] = None
    return cases


def run_gateway(directory, server, fault, cases):
    """Run `cases` against `server` with `fault`, and return caught, blocked, warned or missed."""
    server.service.faults[:] = [fault]
    os.environ["KEY"] = "sk-benchmark"
    # The first four cases usually detect the fault.
    for selection in dict.fromkeys([tuple(cases)[:4], tuple(cases)]):
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            code = run_cli(
                [
                    "run",
                    *build_target_options(server),
                    f"--out={directory}/out",
                    *(f"--only={case}" for case in selection),
                ]
            )
        if code == 1:
            return "caught"
    if code == 2:
        return "blocked"
    return "warned" if load_json(Path(directory, "out/results.json").read_bytes())["findings"] else "missed"


def main():
    counts, failures = Counter(), 0
    with (
        tempfile.TemporaryDirectory() as directory,
        ReferenceServer(api_key="sk-benchmark").serve_in_thread() as server,
    ):
        cases = group_cases_by_element(directory)
        for element in sorted({element[:2] for element in get_all_elements()}):
            if len(sys.argv) > 1 and not re.search(sys.argv[1], element[1]):
                continue
            refuser = make_refusal_fault(
                400, "Not supported.", lambda context, element=element: find_uses(element, context.body)
            )
            for kind, fault in (("refuses", refuser), ("drops", make_dropping_fault(element))):
                outcome = run_gateway(directory, server, fault, cases[element])
                reason = next(
                    (reason for pattern, reason in UNOBSERVABLE.items() if re.search(pattern, element[1])), None
                )
                is_unobservable = kind == "drops" and outcome in ("warned", "missed") and reason
                counts[kind, f"{outcome} (unobservable)" if is_unobservable else outcome] += 1
                if outcome != "caught":
                    failures += outcome != "blocked" and not is_unobservable
                    print(f"{kind} {' '.join(element)}: {outcome}. {reason if is_unobservable else ''}", flush=True)
    for (kind, outcome), count in sorted(counts.items()):
        print(f"{kind}: {count} {outcome}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
