"""The reference server's Responses API, tested with the official SDK and through `serve`."""

import json
import subprocess
from collections import Counter
from pathlib import Path

import httpx
import openai
import pytest

from conformance.generation.builders import WEATHER_TOOL, build_user_message
from conformance.recording.script import Script
from conformance.reference_server import events
from conformance.reference_server.service import ResponseService
from tests.builders import parse_events
from tests.conftest import COMMAND
from tests.harness import KEY, PRO


@pytest.fixture
def client(serve):
    return openai.OpenAI(base_url=f"{serve().url}/v1", api_key=KEY, max_retries=0)


def test_sdk_parses_a_text_response(client):
    response = client.responses.create(model="kimi-k3", input="Reply with OK.")
    assert response.status == "completed"
    assert response.output_text == "OK"
    assert 200 <= response.usage.output_tokens_details.reasoning_tokens <= 2000


def test_sdk_accumulates_a_stream(client):
    with client.responses.stream(model=PRO, input="Repeat exactly: 北京 🦊") as stream:
        deltas = "".join(event.delta for event in stream if event.type == "response.output_text.delta")
        assert deltas == stream.get_final_response().output_text == "北京 🦊"


def test_sdk_runs_a_tool_loop(client):
    history = [build_user_message("You must call get_weather for Paris and Tokyo.")]
    first = client.responses.create(model=PRO, input=history, tools=[WEATHER_TOOL])
    calls = [item for item in first.output if item.type == "function_call"]
    assert [json.loads(call.arguments) for call in calls] == [{"city": "Paris"}, {"city": "Tokyo"}]
    history += [
        *first.output,
        *({"type": "function_call_output", "call_id": c.call_id, "output": "Sunny."} for c in calls),
    ]
    second = client.responses.create(model=PRO, input=history, tools=[WEATHER_TOOL])
    assert second.output_text
    assert second.usage.input_tokens > first.usage.input_tokens


def test_sdk_raises_the_matching_error_types(client):
    with pytest.raises(openai.BadRequestError, match="temperature"):
        client.responses.create(model="kimi-k3", input="Hi", temperature=0.5)
    with pytest.raises(openai.AuthenticationError):
        client.with_options(api_key="wrong").responses.create(model=PRO, input="Hi")


def test_serve_command_applies_its_options(cli):
    arguments = ["serve", "--port=0", "--api-key=k", "--seed=1", "--latency=0.01", "--fault=store-true"]
    with subprocess.Popen([COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1] + "/responses"
            response = httpx.post(
                url, json={"model": PRO, "input": "Hi"}, headers={"authorization": "Bearer k"}, trust_env=False
            )
        finally:
            process.terminate()
    assert (response.json()["store"]) is True
    assert process.returncode == 0
    assert "Did you mean store-true?" in cli("serve", "--fault=store-tru").output


HELLO = {"model": PRO, "input": "Hi"}


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"tool_choice": "required"}, "Leave it out"),
        ({"input": [{"type": "item_reference", "id": "rs_1"}]}, "Set store to false"),
        ({"previous_response_id": "resp_1"}, "whole history"),
        ({"input": [build_user_message([{"type": "input_text"}])]}, "input.0.content.0"),
    ],
)
def test_refusal_names_the_required_change(fields, advice):
    http_response = ResponseService().handle_request(json.dumps(HELLO | fields).encode(), "")
    assert http_response.status == 400
    assert advice in json.loads(http_response.frames[0])["error"]["message"]


def test_strict_requests_refuses_what_the_spec_omits():
    request = json.dumps(HELLO | {"input": [{"role": "system", "content": "Hi"}]}).encode()
    assert ResponseService().handle_request(request, "").status == 200
    assert ResponseService(strict_requests=True).handle_request(request, "").status == 400


def test_responses_are_scripted_from_a_file_and_over_http(cli, tmp_path):
    example = (Path(__file__).parents[2] / "docs/examples/script.yaml").read_text()
    (tmp_path / "script.yaml").write_text("\ufeff" + example, newline="\r\n")
    arguments = [COMMAND, "serve", "--port=0", "--profile=moonshot", f"--script={tmp_path / 'script.yaml'}"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1].removesuffix("/v1")
            with httpx.Client(base_url=url, trust_env=False) as client:
                assert client.post("/v1/responses", json=HELLO).status_code == 429
                assert "Oslo" in client.post("/v1/responses", json=HELLO | {"input": "The weather?"}).text
                assert "It is sunny." in client.post("/v1/responses", json=HELLO).text
                assert "no field 'txt'" in client.post("/kimi-conformance/scripts", json={"txt": "a"}).text
                client.post("/kimi-conformance/scripts", json={"text": "Scripted."}).raise_for_status()
                low_on_k3 = {"model": "kimi-k3", "reasoning": {"effort": "low"}}
                assert "Scripted." in client.post("/v1/responses", json=HELLO | low_on_k3).text
        finally:
            process.terminate()
    (tmp_path / "bad.json").write_text('[{"status": 200}]')
    assert "from 400 to 599" in cli("serve", "--port=0", "--script=bad.json").output


@pytest.mark.parametrize("text", ["100% of :0, %d %s", '""}\n\n北', "a " * 200])
def test_batched_deltas_are_encoded_like_single_events(text):
    script = Script(reasoning=text, text=text, calls=[("note", {"text": text}), ("apply_patch", text)])
    http_response = ResponseService(scripts=[script]).handle_request(
        json.dumps({"model": PRO, "input": "Hi", "stream": True}).encode(), ""
    )
    steps = events.build_steps(parse_events(b"".join(http_response.frames))[-1]["response"], script)
    assert http_response.frames == events.encode_frames(events.expand_steps(steps))


def test_change_of_effort_invalidates_the_prompt_cache():
    service = ResponseService()

    def get_cached_tokens(effort):
        request = {"model": PRO, "input": "word " * 600, "reasoning": {"effort": effort}}
        (body,) = service.handle_request(json.dumps(request).encode(), "").frames
        return json.loads(body)["usage"]["input_tokens_details"]["cached_tokens"]

    assert [get_cached_tokens(effort) for effort in ("low", "low", "high", "medium")] == [0, 512, 0, 512]


def test_lenient_acceptance_is_counted_for_a_model_alias():
    service = ResponseService(aliases={"house-model": PRO}, leniency_counts=Counter())
    for role in ("system", "user", "unknown"):
        request = {"model": "house-model", "input": [{"role": role, "content": "Hi"}]}
        service.handle_request(json.dumps(request).encode(), "")
    assert service.leniency_counts.total() == 1


def test_pause_applies_with_split_bytes(serve):
    server = serve()
    server.service.scripts.append(Script(text="Hi", reasoning="", quirks=["split-bytes"], pause=0.03))
    headers = {"authorization": f"Bearer {KEY}"}
    response = httpx.post(f"{server.url}/v1/responses", json=HELLO | {"stream": True}, headers=headers, trust_env=False)
    assert response.elapsed.total_seconds() >= 0.03 * (len(parse_events(response.content)) - 1)
