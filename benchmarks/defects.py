"""Runs the suite against each faulty test bridge, and counts its defects.

python -m benchmarks.defects [--quick] [NAME]...   --quick runs only the fault's cases and a few other relay cases.
"""

import contextlib
import io
import json
import sys
import tempfile
from pathlib import Path

from conformance.cli.main import run_cli
from tests.builders import find_free_port
from tests.gateways.bridge import serve_bridge
from tests.gateways.corruptions import CORRUPTIONS

# The test bridge supports neither search nor sampling parameters.
OPTIONS = ["--without=search", "--skip=sampling", "--skip=generated.seeded", "--backoff=0"]


def run_against_bridge(bridge, *options):
    port = find_free_port()
    with serve_bridge(port, bridge) as gateway, tempfile.TemporaryDirectory() as output_directory:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            run_cli(["run", gateway.url, f"--upstream={port}", f"--out={output_directory}", *OPTIONS, *options])
        return json.loads(Path(output_directory, "results.json").read_text())


def main(*arguments):
    names, single_defect_count = [name for name in arguments if name != "--quick"] or list(CORRUPTIONS), 0
    for name in names:
        bridge, cases = CORRUPTIONS[name]
        options = [] if "silence" in cases else ["--skip=relay.silence"]
        if "--quick" in arguments:
            options = [f"--only=relay.{case}" for case in (*cases, "content", "habits", "generated.successes")]
        results = run_against_bridge(bridge(), *options)
        errors = [defect for defect in results["defects"] if defect["level"] == "error"]
        reported_defects = errors or [
            defect for defect in results["defects"] if defect["rules"][0].startswith(("relay.", "request."))
        ]
        single_defect_count += len(reported_defects) == 1
        print(f"{name}: {len(errors)} in {results['seconds']:.1f} s {results['blockages'] or ''}", flush=True)
        for defect in reported_defects:
            print(f"    {defect['basis'][0]} {defect['rules'][0]}: {defect['title'][:70]} {defect['trigger']}")
    print(f"{single_defect_count} of {len(names)} give exactly one defect.")


if __name__ == "__main__":
    main(*sys.argv[1:])
