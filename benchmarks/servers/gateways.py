"""Tests real gateways from both sides, on loopback, and checks that their known faults are found.

python -m benchmarks.servers.gateways WORK_DIRECTORY [--record] [--five] [--seeds] [GATEWAY]...

--five tests each gateway five times, and compares the defects. --record writes cassettes/codex-relay.
--seeds runs only the generated cases, with twenty seeds. EARLIER_COMMAND names a release to time beside this one.
"""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.servers.processes import (
    API_KEY,
    CASSETTE_DIRECTORY,
    COMMAND,
    ROOT,
    install_litellm,
    install_with_micromamba,
    install_with_pip,
    redact_recording,
    run_suite,
    start_server,
)

GATEWAY_PORT, UPSTREAM_PORT = 18190, 18191
UPSTREAM_URL = f"http://127.0.0.1:{UPSTREAM_PORT}/v1"
MODELS = ("kimi-k3.1-pro", "kimi-k3.1-pro-highspeed", "kimi-k3")
_UNBUFFERED_DIRECTIVES = "proxy_buffering off; proxy_http_version 1.1; client_max_body_size 0;"
_GZIP_DIRECTIVES = "gzip on; gzip_types *; gzip_proxied any; proxy_http_version 1.1; client_max_body_size 0;"
_RECORDED_CASES = (
    *("relay.content.space", "relay.content.developer-*", "relay.content.repeated-*", "relay.upstream.429"),
    *("relay.timing", "tools.function", "stream.text", "client", "shaped"),
)


def configure_codex_relay(work_directory, _directory):
    """Return the command that starts codex-relay from `work_directory`."""
    program = install_with_pip(work_directory, "codex-relay", "codex-relay==0.5.8")
    return [program, "--bind=127.0.0.1", f"--port={GATEWAY_PORT}", f"--upstream={UPSTREAM_URL}", f"--api-key={API_KEY}"]


def configure_litellm(work_directory, directory, provider, **parameters):
    """Write a configuration for `provider` with `parameters` to `directory`, and return the command for LiteLLM."""
    parameters |= {"api_base": UPSTREAM_URL, "api_key": API_KEY, "num_retries": 0}
    models = [
        {
            "model_name": name,
            "litellm_params": parameters | {"model": f"{provider}/{name}"},
            "model_info": {"supports_reasoning": True},
        }
        for name in MODELS
    ]
    configuration = {
        "router_settings": {"num_retries": 0},
        "litellm_settings": {"telemetry": False},
        "general_settings": {"master_key": API_KEY},
        "model_list": models,
    }
    (directory / "litellm.yaml").write_text(json.dumps(configuration))
    return [install_litellm(work_directory), "--config=litellm.yaml", "--host=127.0.0.1", f"--port={GATEWAY_PORT}"]


def configure_rosetta(work_directory, directory):
    """Write a configuration to `directory`, and return the command that starts llm-rosetta from `work_directory`."""
    configuration = {
        "config_version": 6,
        "providers": {"kimi": {"type": "chat_completions", "api_key": API_KEY, "base_url": UPSTREAM_URL}},
        "models": dict.fromkeys(MODELS, "kimi"),
        "server": {"host": "127.0.0.1", "port": GATEWAY_PORT, "open_on_no_keys": True},
    }
    (directory / "rosetta.jsonc").write_text(json.dumps(configuration))
    program = install_with_pip(work_directory, "llm-rosetta-gateway", "llm-rosetta-gateway==0.14.3")
    return [program, "--config", directory / "rosetta.jsonc"]


def configure_nginx(work_directory, directory, directives=""):
    """Write a configuration with `directives` to `directory`, and return the command that starts nginx."""
    temporary_paths = "".join(
        f"{name}_temp_path {directory}/{name}-temp;" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    # As root, nginx would look for the group "nobody", which Debian lacks.
    user = "user root;" if os.getuid() == 0 else ""
    location = f"location / {{ proxy_pass http://127.0.0.1:{UPSTREAM_PORT}; {directives} }}"
    (directory / "nginx.conf").write_text(
        f"{user} daemon off; master_process off; pid {directory}/nginx.pid; events {{}}"
        f"http {{ access_log off; {temporary_paths} server {{ listen 127.0.0.1:{GATEWAY_PORT}; {location} }} }}"
    )
    program = install_with_micromamba(work_directory, "nginx", "nginx=1.31") / "nginx"
    return [program, "-e", "stderr", "-c", directory / "nginx.conf"]


def configure_example_bridge(_work_directory, _directory):
    """Return the command that starts the example bridge."""
    return [sys.executable, ROOT / "docs/examples/bridge.py", str(GATEWAY_PORT), UPSTREAM_URL]


class Gateway(NamedTuple):
    label: str
    configure: Callable
    options: tuple[str, ...] = ()  # The options that a run needs for this gateway.
    # Each is a rule id and the start of a subject. None means that the gateway must pass.
    known_faults: list[tuple[str, str]] | None = None


GATEWAYS = {
    "nginx-tuned": Gateway("nginx 1.31, unbuffered", partial(configure_nginx, directives=_UNBUFFERED_DIRECTIVES)),
    "nginx-stock": Gateway("nginx 1.31", configure_nginx, known_faults=[("probe.refused", "")]),
    "nginx-gzip": Gateway(
        "nginx 1.31 with gzip",
        partial(configure_nginx, directives=_GZIP_DIRECTIVES),
        known_faults=[("relay.buffered", "a client that accepts gzip")],
    ),
    "example-bridge": Gateway("The example bridge", configure_example_bridge, ("--without=search",)),
    "codex-relay": Gateway(
        "codex-relay 0.5.8",
        configure_codex_relay,
        known_faults=[
            ("relay.crosstalk", "request"),
            ("relay.input-changed", "reasoning"),
            ("relay.input-moved", "system text"),
            ("relay.error-changed", "retry-after"),
            ("relay.error-changed", "status 429, stream"),
        ],
    ),
    "llm-rosetta": Gateway("llm-rosetta 0.14.3", configure_rosetta, known_faults=[]),
    "litellm-bridge": Gateway(
        "LiteLLM 1.108 as a bridge",
        partial(configure_litellm, provider="moonshot", use_chat_completions_api=True),
        ("--api-key-env=SERVER_KEY",),
        [
            ("relay.ending-changed", "broken off as completed"),
            ("relay.error-changed", "retry-after"),
            ("relay.not-cancelled", "a plain request"),
        ],
    ),
    "litellm-proxy": Gateway(
        "LiteLLM 1.108 as a proxy",
        partial(configure_litellm, provider="openai"),
        ("--api-key-env=SERVER_KEY",),
        [("relay.not-cancelled", "a stream"), ("relay.setting-changed", "max_output_tokens changed")],
    ),
}


def run_on_gateway(work_directory, name, output_directory, *options, command=COMMAND):
    """Start the gateway `name`, and run `command` with `options`. Return its results and its duration in seconds.

    `output_directory` is relative to `work_directory`.
    """
    gateway = GATEWAYS[name]
    options = (f"--upstream={UPSTREAM_PORT}", f"--label={gateway.label}", *gateway.options, *options)
    with TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        server_command = gateway.configure(work_directory, directory)
        with start_server(directory, server_command, GATEWAY_PORT, "/health/liveliness", is_proxy=True):
            started = time.perf_counter()
            results = run_suite(work_directory, GATEWAY_PORT, output_directory, *options, command=command)
            return results, time.perf_counter() - started


def get_errors(results):
    """Return the id and the trigger of each error in `results`."""
    return {(defect["id"], defect["trigger"]) for defect in results["defects"] if defect["level"] == "error"}


def record_codex_relay(work_directory):
    """Record a few two-sided cases of codex-relay from `work_directory`, which the tests replay."""
    recording = CASSETTE_DIRECTORY / "codex-relay"
    shutil.rmtree(recording, ignore_errors=True)
    options = [f"--only={case}" for case in _RECORDED_CASES]
    options += ["--client=all", "--skip=relay.silence", f"--model={MODELS[0]}", f"--record={recording}"]
    run_on_gateway(work_directory, "codex-relay", "reports/recording", *options)
    redact_recording(recording)


def measure_gateway(work_directory, name, repeat_count):
    """Print the results of the gateway `name`, and of `repeat_count` more runs. Return whether they are as expected."""
    run = partial(run_on_gateway, work_directory, name, f"reports/{name}")
    results, seconds = run()
    violations = {(finding["rule"], subject) for finding in results["findings"] for subject in finding["subjects"]}
    known_faults, errors = GATEWAYS[name].known_faults, get_errors(results)
    missed_faults = [
        (known_rule, prefix)
        for known_rule, prefix in known_faults or ()
        if not any(rule == known_rule and subject.startswith(prefix) for rule, subject in violations)
    ]
    print(f"{name}: exit {results['exit_code']}, {len(errors)} defects, {seconds:.1f} s; missed {missed_faults}")
    if errors:
        recheck, seconds = run("--last-failed")
        print(f"    --last-failed: {len(get_errors(recheck))} remain, {seconds:.1f} s")
    for _ in range(repeat_count):
        repetition, seconds = run()
        print(f"    again: {seconds:.1f} s; differing {sorted(errors ^ get_errors(repetition))}")
    if earlier_command := os.environ.get("EARLIER_COMMAND"):
        _, seconds = run_on_gateway(work_directory, name, f"reports/{name}-earlier", command=[earlier_command])
        print(f"    the earlier release: {seconds:.1f} s")
    return results["exit_code"] == 0 if known_faults is None else not missed_faults


def measure_seeds(work_directory, name):
    """Run the generated cases on the gateway `name` with twenty seeds, and return whether all pass."""
    run = partial(
        run_on_gateway, work_directory, name, f"reports/{name}", "--only=relay.generated", "--only=generated.seeded"
    )
    failed_seeds = [seed for seed in range(1, 21) if run(f"--seed={seed}")[0]["exit_code"]]
    print(f"{name}: failed seeds {failed_seeds}")
    return not failed_seeds


def main(work_path, *arguments):
    work_directory = Path(work_path).resolve()
    work_directory.mkdir(parents=True, exist_ok=True)
    if "--record" in arguments:
        record_codex_relay(work_directory)
        return 0
    names = [name for name in arguments if not name.startswith("--")] or GATEWAYS
    if "--seeds" in arguments:
        outcomes = [measure_seeds(work_directory, name) for name in names]
        return 0 if all(outcomes) else 1
    outcomes = [measure_gateway(work_directory, name, 4 if "--five" in arguments else 0) for name in names]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
