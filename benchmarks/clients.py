"""Runs every real client against every seeded fault, and writes the table that ships with the package.

python -m benchmarks.clients [CLIENT or FAULT]...   Install the clients first, with `kimi-conformance install-clients`.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import msgspec

from conformance.clients import catalog, compatibility
from conformance.clients.execution import run_client
from conformance.recording.request_metadata import RequestMetadata
from conformance.reference_server.faults import FAULTS
from conformance.reference_server.server import ReferenceServer
from conformance.rules.evaluation import RULES, evaluate_exchanges, parse_exchange
from conformance.spec.profile import load_profile
from conformance.transport.endpoint import Endpoint
from conformance.transport.event_loop import EventLoopThread
from conformance.transport.http_client import HttpClient
from conformance.transport.proxy import Proxy
from tests.harness import PRO, run_cases

TIMEOUT_SECONDS = 10
METADATA = RequestMetadata(model=PRO, exact_model=True)
# An endless response only exhausts memory, clients retry a single 500 by default, and text that the model
# repeats is valid output.
EXCLUDED_FAULTS = ("endless-stream", "third-request-fails", "unknown-model-repeats-itself")
BATCH_SIZE = 40


def measure_client(name, faults):
    """Run the client `name` against a server for each of `faults`, and return the measurement for each fault."""
    traffic = {fault: [] for fault in faults}
    with ExitStack() as stack:
        loop, urls = stack.enter_context(EventLoopThread()), []
        sender = stack.enter_context(HttpClient("http://127.0.0.1", use_proxies=False).open(loop))
        for fault in faults:
            server = stack.enter_context(ReferenceServer(faults=[fault] if fault else []).serve(loop))
            endpoint = Endpoint(f"{server.url}/v1/responses", use_proxies=False)
            proxy = stack.enter_context(
                Proxy(endpoint, sender.send, traffic[fault].append, placeholder_key="key").serve(loop)
            )
            urls.append(f"{proxy.url}/v1")
        reports = run_client(catalog.CLIENTS[name], urls, "key", PRO, TIMEOUT_SECONDS)
    return {
        fault: build_measurement(name, fault, traffic[fault], report)
        for fault, report in zip(faults, reports, strict=True)
    }


def build_measurement(name, fault, exchanges, report):
    profile = load_profile()
    trace = [replace(exchange, sender=name, probe=METADATA) for exchange in exchanges if exchange.is_responses_api]
    trace[-1] = replace(trace[-1], client_report=report)
    violations = evaluate_exchanges(
        [parse_exchange(exchange, profile, number) for number, exchange in enumerate(trace, 1)], profile
    ).violations
    subjects_by_rule = {}
    for violation in violations:
        # Other violations are consequences of the fault, and not the cause of the client's failure.
        if fault in RULES[violation.rule].detected_faults and not RULES[violation.rule].per_case:
            subjects_by_rule[violation.rule] = sorted({*subjects_by_rule.get(violation.rule, ()), violation.subject})
    is_wrong = any(violation.rule == "client.wrong-content" for violation in violations)
    effect = "hangs" if report.hung else "crashes" if report.crash else "wrong content" if is_wrong else "works"
    return compatibility.Measurement(effect, subjects_by_rule)


def find_suite_violations(fault):
    """Return the subjects by rule that the suite finds for `fault`. Some rules need the suite's request metadata."""
    records = run_cases([FAULTS[fault].example_case_id], [fault], with_preflight=True)
    return {f.rule: sorted(f.subjects) for record in records for f in record.findings if not RULES[f.rule].per_case}


def main(*names):
    measured = [name for name in FAULTS if name not in EXCLUDED_FAULTS]
    faults = ["", *([name for name in names if name in FAULTS] or measured)]
    names = catalog.select_installed_clients([name for name in names if name not in FAULTS] or list(catalog.CLIENTS))
    jobs = [(name, faults[start : start + BATCH_SIZE]) for name in names for start in range(0, len(faults), BATCH_SIZE)]
    table = compatibility.load_compatibility_table()
    with ProcessPoolExecutor(3) as pool:
        for (name, _), measurements in zip(jobs, pool.map(measure_client, *zip(*jobs, strict=True)), strict=True):
            table.versions[name] = list(catalog.CLIENTS[name].packages)
            assert measurements.pop("", compatibility.Measurement("works", {})) == compatibility.Measurement(
                "works", {}
            ), f"{name} fails on a server without faults"
            for fault, measurement in measurements.items():
                table.faults.setdefault(fault, {}).pop(name, None)
                if measurement.violations or measurement.effect != "works":
                    table.faults[fault][name] = measurement
    for fault, measurements in table.faults.items():
        for measurement in measurements.values():
            measurement.violations = measurement.violations or find_suite_violations(fault)
    rows = [
        f"{msgspec.json.encode(name).decode()}: {msgspec.json.encode(row, order='sorted').decode()}"
        for name, row in sorted(table.faults.items())
        if row and name in measured
    ]
    versions = msgspec.json.encode(table.versions).decode()
    compatibility.MEASUREMENTS_PATH.write_text(
        f'{{"versions": {versions}, "faults": {{\n' + ",\n".join(rows) + "\n}}\n"
    )
    for name in names:
        print(name, dict(Counter(row[name].effect for row in table.faults.values() if name in row)))


if __name__ == "__main__":
    main(*sys.argv[1:])
