"""Measures the speed figures of docs/benchmarks.md. python -m benchmarks.speed [NAME]..."""

import json
import os
import platform
import shutil
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path

import httpx

import conformance
from benchmarks.commands import build_target_options, run_command, run_timed
from conformance.core.json_values import dump_json, load_json
from conformance.reference_server.server import ReferenceServer
from conformance.spec.openapi import RESPONSES_PATH, load_spec, make_schema_reference
from tests.builders import build_har, build_har_entry, encode_sse, make_fault, parse_events, record_sample
from tests.harness import KEY, record_exchanges


def measure_min_seconds(action, repeats=3):
    def measure_once():
        started = time.perf_counter()
        action()
        return time.perf_counter() - started

    return min(measure_once() for _ in range(repeats))


def select_fastest(run, repeats=3):
    return min((run() for _ in range(repeats)), key=lambda finished: finished.seconds)


def generate_long_stream(count, events=None, damage=None):
    """Yield the frames of `events` with an answer of `count` deltas. `damage` is applied to each event."""
    events = events or parse_events(record_sample()[1])
    words = [" word", " 北京", ",\n", " another", " 42"]
    whole = "".join(words) * (count // len(words))
    number = 0
    for event in events:
        if event["type"] == "response.output_text.delta":
            run = (event | {"delta": words[n % len(words)]} for n in range(count))
        else:
            run = [load_json(dump_json(event).replace(b'"text":"OK"', b'"text":' + dump_json(whole)))]
            # Without the echoed limit, so that a long answer breaks no rule.
            run[0].get("response", {}).pop("max_output_tokens", None)
            if usage := run[0].get("response", {}).get("usage"):
                usage.update({name: usage[name] + count for name in ("output_tokens", "total_tokens")})
        for item in run:
            item["sequence_number"], number = number, number + 1
            yield encode_sse([damage(item) if damage else item])


def make_schemathesis_validator(data):
    import schemathesis

    spec = load_spec()
    payload = {
        "type": "string",
        "contentMediaType": "application/json",
        "contentSchema": make_schema_reference("ResponsesStreamEvent"),
    }
    content = spec["paths"][RESPONSES_PATH]["post"]["responses"]["200"]["content"]
    content["text/event-stream"] = {"schema": {"type": "object", "properties": {"data": payload}}}
    operation = schemathesis.openapi.from_dict(spec)[RESPONSES_PATH]["POST"]
    request = httpx.Request("POST", f"http://localhost{RESPONSES_PATH}")
    response = httpx.Response(200, headers={"content-type": "text/event-stream"}, content=data, request=request)
    response.elapsed = timedelta()
    return lambda: operation.is_valid_response(response)


def make_sdk_accumulator(data):
    import httpx2
    import openai

    response = httpx2.MockTransport(
        lambda _: httpx2.Response(200, headers={"content-type": "text/event-stream"}, content=data)
    )
    client = openai.OpenAI(
        api_key="none", base_url="http://localhost/v1", http_client=httpx2.Client(transport=response)
    )

    def accumulate():
        with client.responses.stream(model="m", input="") as stream:
            stream.get_final_response()

    return accumulate


def measure_stream(directory):
    count, sdk_count = 200_000, 20_000
    data = b"".join(generate_long_stream(count))
    last = data.rindex(b'"sequence_number"')
    assert make_schemathesis_validator(data)()
    assert not make_schemathesis_validator(data[:last] + b'"x' + data[last + 1 :])(), "the peer must read to the end"
    peer = count / measure_min_seconds(make_schemathesis_validator(data))
    sdk = sdk_count / measure_min_seconds(make_sdk_accumulator(b"".join(generate_long_stream(sdk_count))), 1)
    print(f"schemathesis {peer:,.0f} events/s; the OpenAI SDK {sdk:,.0f}")
    forms = {
        "tidy SSE": data,
        "CRLF": data.replace(b"\n", b"\r\n"),
        "no space after the colon": data.replace(b"event: ", b"event:").replace(b"data: ", b"data:"),
        "a comment after each frame": data.replace(b"\n\n", b"\n\n: ping\n\n"),
        "JSON lines": b"\n".join(line[6:] for line in data.split(b"\n") if line.startswith(b"data")),
    }
    for name, form in forms.items():
        (directory / "long").write_bytes(form)
        assert conformance.check(directory / "long").findings == []
        rate = count / measure_min_seconds(lambda: conformance.check(directory / "long"))
        print(f"check(), {name}: {rate:,.0f} events/s, {rate / peer:.1f}x schemathesis, {rate / sdk:.0f}x the SDK")


def measure_million(directory):
    def remove_indexes(event):
        return {name: value for name, value in event.items() if name not in ("sequence_number", "output_index")}

    for name, damage in (("valid", None), ("every event faulty", remove_indexes)):
        for count in (100_000, 1_000_000):
            with (directory / "long").open("wb") as file:
                file.writelines(generate_long_stream(count, damage=damage))
            run = run_command(directory, "check", "long")
            print(f"check, {count:,} events, {name}: {run.seconds:.1f} s, {run.megabytes:.0f} MB, exit {run.code}")

        def send_long_stream(context, damage=damage):
            if context.body["max_output_tokens"] > 10**6:
                context.http_response.frames = list(generate_long_stream(1_000_000, context.events, damage))

        (directory / "test_long.py").write_text(
            "from conformance.testing import scenario\n\n@scenario('long')\ndef test_long(api, model):\n"
            "    api.create(model, 'Reply with OK.', limit=1_048_576, stream=True)\n"
        )
        with ReferenceServer(faults=[make_fault("wire", send_long_stream)]).serve_in_thread() as server:
            run = run_command(
                directory,
                "run",
                *build_target_options(server),
                "--model=kimi-k3",
                "--scenarios=test_long.py",
                "--only=long",
            )
        print(
            f"run, 1,000,000 events, {name}: {run.seconds:.1f} s with the server, "
            f"{run.megabytes:.0f} MB, exit {run.code}"
        )


PARSE = """
import sys, yaml, pathlib
from msgspec.json import decode as load_json
for path in pathlib.Path(sys.argv[1]).iterdir():
    if path.suffix == ".har":
        bodies = [e["response"]["content"]["text"] for e in load_json(path.read_bytes())["log"]["entries"]]
    else:
        cassette = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        bodies = [i["response"]["body"]["string"] for i in cassette["interactions"]]
    for body in bodies if len(sys.argv) > 2 else ():
        [load_json(line.removeprefix("data: ")) for line in body.split("\\n") if line.startswith(("data: {", "{"))]
"""


def measure_files(directory):
    run_command(directory, "run", "--reference", "--record=recording")
    cassettes = sorted((directory / "recording").glob("*.yaml"))
    exchanges = record_exchanges(
        ["stream.agrees-with-plain", "tools.parallel", "search.plain.stream", "format.strict.json"]
    )
    archives = [
        build_har(build_har_entry(json.loads(exchange.request), exchange.body.read_prefix(1 << 20)))
        for exchange in exchanges
    ]
    for kind, contents in (("yaml", [path.read_bytes() for path in cassettes]), ("har", archives)):
        for count in (2000, 20_000):
            (many := directory / f"{kind}-{count}").mkdir()
            for number in range(count):
                (many / f"{number}.{kind}").write_bytes(contents[number % len(contents)])
            repeats = 3 if count == 2000 else 1
            check_run = select_fastest(lambda many=many: run_command(directory, "check", many), repeats)
            outer, inner = (
                select_fastest(
                    lambda m=many, d=deep: run_timed([sys.executable, "-c", PARSE, m, *d], directory), repeats
                ).seconds
                for deep in ([], ["events"])
            )
            print(
                f"check, {count:,} {kind} files: {check_run.seconds:.2f} s, "
                f"exit {check_run.code}; parsing the files {outer:.2f} s, "
                f"with their bodies {inner:.2f} s ({check_run.seconds / inner:.1f}x)"
            )
            shutil.rmtree(many)


def record_har_entries(*faults):
    """Return HAR entries, as JSON text, for streamed and plain cases on a server with `faults`."""
    names = ["stream", "tools", "search", "format"]
    headers = [("authorization", f"Bearer {KEY}"), *((f"x-header-{n}", "a typical value") for n in range(12))]
    return [
        json.dumps(
            build_har_entry(json.loads(item.request), item.body.read_prefix(1 << 20), item.status, headers=headers),
            indent=1,
        )
        for item in record_exchanges(names, faults)
    ]


def write_har(path, entries, megabytes):
    with path.open("w") as file:
        file.write('{"log": {"version": "1.2", "entries": [' + entries[0])
        for entry in cycle(entries):
            if file.tell() > megabytes * 1e6:
                break
            file.write(",\n" + entry)
        file.write("]}}")


def measure_large_har(directory):
    for name, faults in (("valid", []), ("every response faulty", ["store-true"])):
        entries = record_har_entries(*faults)
        for megabytes in (50, 500):
            write_har(directory / "large.har", entries, megabytes)
            run = run_command(directory, "check", "large.har")
            print(
                f"check, a HAR of {megabytes} MB, {name}: {len(run.results['cases']):,} exchanges, "
                f"{run.seconds:.1f} s, {run.megabytes:.0f} MB, exit {run.code}"
            )


def measure_live(directory):
    with ReferenceServer(latency=2, api_key="sk-benchmark").serve_in_thread() as server:
        run = run_command(directory, "run", *build_target_options(server), "--concurrency=8")
    ideal = run.results["spent"]["requests"] * 2 / 8
    print(f"live standard run: {run.seconds:.1f} s, exit {run.code}; ideal {ideal:.1f} s ({run.seconds / ideal:.2f}x)")


def measure_offline(directory):
    run_command(directory, "run", "--reference", "--record=recording")
    for arguments in (
        ["run", "--reference"],
        ["run", "--replay=recording"],
        ["run", "--reference", "--suite=deep"],
        ["demo"],
    ):
        run = select_fastest(lambda arguments=arguments: run_command(directory, *arguments), 2)
        print(f"{' '.join(arguments)}: {run.seconds:.1f} s, exit {run.code}")


def measure_startup(directory):
    (directory / "small.sse").write_bytes(record_sample()[1])
    (directory / "faulty.sse").write_bytes(record_sample("stream.text", "no-output-index")[1])
    for arguments in (["--help"], ["rules"], ["check", "small.sse"], ["check", "faulty.sse"]):
        run = select_fastest(lambda arguments=arguments: run_command(directory, *arguments), 7)
        print(f"{' '.join(arguments)}: {run.seconds:.2f} s")


def measure_page_load(page_file):
    if not (chromium := shutil.which("chromium")):
        return "not opened, as chromium is not installed"
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        seconds = measure_min_seconds(lambda: (page.goto("about:blank"), page.goto(page_file.as_uri())))
        # Expand every list, and wait for the next paint.
        drawn = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        page.evaluate(f"document.querySelectorAll('.cases').forEach((list) => (list.open = true)), {drawn}")
        slowest = max(
            measure_min_seconds(lambda words=words: (page.fill("#search", words), page.evaluate(drawn)), 1)
            for words in ("passed", "#19", "failed", "")
        )
    return f"{page_file.stat().st_size / 1e6:.2f} MB, opens in {seconds:.2f} s, filters in {slowest:.2f} s"


def measure_reports(directory):
    faults = [
        "no-output-index",
        "no-event-lines",
        "store-true",
        "truncation-as-completed",
        "images-dropped",
        "errors-as-detail",
    ]
    run_command(directory, "run", "--reference", "--out=broken", *(f"--fault={name}" for name in faults))
    for count in (1, 10, 100):
        run = run_command(directory, "report", *["broken/results.json"] * count)
        print(
            f"report of {count} broken standard runs: {run.seconds:.2f} s; {measure_page_load(run.out / 'report.html')}"
        )
    entries = [*record_har_entries(), *record_har_entries(*faults)]
    (directory / "many.har").write_text(f'{{"log": {{"entries": [{",".join(islice(cycle(entries), 20_000))}]}}}}')
    run = run_command(directory, "check", "many.har")
    print(f"report of {len(run.results['cases']):,} cases: {measure_page_load(run.out / 'report.html')}")
    probe = ["drift", "snap.json", "--reference", "--suite=smoke"]
    run_command(directory, *probe, "--init")
    history_entry = run_command(directory, *probe, "--fault=store-true").results["drift"]["history"][-1]
    for count in (1, 365, 3650):
        days = (date(2020, 1, 1) + timedelta(n) for n in range(count))
        (directory / "snap.history.jsonl").write_text(
            "".join(json.dumps(history_entry | {"started": f"{day}T03:00:00"}) + "\n" for day in days)
        )
        run = run_command(directory, *probe)
        print(f"smoke drift over {count} runs: {run.seconds:.2f} s; {measure_page_load(run.out / 'report.html')}")


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for benchmark in (
        measure_stream,
        measure_million,
        measure_files,
        measure_large_har,
        measure_live,
        measure_offline,
        measure_startup,
        measure_reports,
    ):
        if benchmark.__name__.removeprefix("measure_") in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as temporary_directory:
                benchmark(Path(temporary_directory))
