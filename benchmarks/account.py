"""Runs against the realistic server, in real time.

python -m benchmarks.account rate REQUESTS_PER_MINUTE CONCURRENCY SUITE   The share of 429s and the duration of a run.
python -m benchmarks.account drift   Fourteen drift runs with ten injected changes.
"""

import sys
import tempfile

from benchmarks.commands import run_command
from benchmarks.nights import NO_RULE_BROKEN, RULE_BROKEN
from conformance.reference_server.realism import REALISTIC_FAULTS, Account
from conformance.reference_server.server import ReferenceServer
from tests.builders import make_fault

KEY = "sk-benchmark"


def set_wrong_arguments(context):
    for call in context.model_output.calls:
        if "arguments" in call:
            call["arguments"] = '{"query": 1}'


CHANGES = NO_RULE_BROKEN | RULE_BROKEN | {"wrong arguments in every call": make_fault("draft", set_wrong_arguments)}
CHANGE_BY_DAY = {
    3: "a new usage field",
    4: "developer-messages-dropped",
    5: "another service tier",
    7: "created-at-float",
    8: "default-ttl-an-hour",
    9: "untyped-assistant-refused",
    10: "false completed, on one model in one mode",
    12: "search-filters-dropped",
    13: "parts-never-opened",
    14: "wrong arguments in every call",
}


def build_server_options(server):
    return f"--base-url={server.url}", "--api-key-env=KEY"


def measure_rate_limit(per_minute, max_concurrency, suite):
    account, latency = Account(int(per_minute), max_concurrency=int(max_concurrency)), 1
    with tempfile.TemporaryDirectory() as directory:
        with ReferenceServer(api_key=KEY, account=account, latency=latency).serve_in_thread() as server:
            received, admitted, admit = [], [], account.check_rate_limits
            # A request with a wrong key never reaches the account.
            account.check_rate_limits = lambda request: (
                received.append(request),
                admit(request),
                admitted.append(request),
            )
            result = run_command(directory, "run", *build_server_options(server), f"--suite={suite}")
        results = result.results
    # The first minute's requests need not wait.
    min_seconds = (len(admitted) - 1) // account.requests_per_minute * 60 + latency
    blocked = [case["id"] for case in results["cases"] if case["status"] == "blocked"]
    print(f"{len(admitted)} admitted of {results['spent']['requests']} sent, blocked: {blocked}. {results['notes']}")
    print(f"{len(received) - len(admitted)} of {len(received)} requests got a 429.")
    print(f"{result.seconds:.0f} s, where the limit forces {min_seconds} s: {result.seconds / min_seconds:.2f} times")


def measure_drift_detection(seed=0):
    # The request rate is measured separately. The token limit still rejects the largest requests.
    account, wrong_count = Account(requests_per_minute=5000, tokens_per_minute=1_000_000), 0
    server = ReferenceServer(api_key=KEY, account=account, latency=0.01, seed=100 * int(seed))
    with tempfile.TemporaryDirectory() as directory, server.serve_in_thread():
        for day in range(1, 15):
            change_name = CHANGE_BY_DAY.get(day)
            server.service.seed += 1
            server.service.faults[:] = [*REALISTIC_FAULTS, *([CHANGES[change_name]] if change_name else [])]
            server.account = Account(account.requests_per_minute, account.tokens_per_minute)
            result = run_command(directory, "drift", "kimi.json", *build_server_options(server), "--init")
            entries = [f"{change['kind']} {change['subject']}" for change in result.results["drift"]["changes"]]
            wrong_count += result.code != int(bool(change_name))
            spent = f"{result.results['spent']['requests']} requests"
            print(f"Run {day}, {change_name or 'unchanged'}: exit {result.code}, {spent}, {entries}", flush=True)
    print(f"{wrong_count} of 14 runs had the wrong exit status.")
    return wrong_count


if __name__ == "__main__":
    sys.exit({"rate": measure_rate_limit, "drift": measure_drift_detection}[sys.argv[1]](*sys.argv[2:]))
