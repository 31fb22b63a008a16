"""Run with: pytest -p conformance.plugin docs/examples/test_client.py"""

import openai
import pytest

from conformance.testing import Script


@pytest.fixture
def get_answer(kimi_server):
    """Replace this with your application's code."""
    client = openai.OpenAI(base_url=kimi_server.base_url, api_key="any")

    def get_answer(question):
        events = list(client.responses.create(model="kimi-k3.1-pro", input=question, stream=True))
        if events[-1].type != "response.completed":
            raise RuntimeError(events[-1].type)
        return events[-1].response.output_text

    return get_answer


def test_parses_unusual_sse_framing(kimi_server, get_answer):
    kimi_server.script(Script(text="北京", awkward=True))
    assert get_answer("Where?") == "北京"


def test_retries_a_429(kimi_server, get_answer):
    kimi_server.script(Script(status=429, retry_after=0.1), Script(text="Here."))
    assert get_answer("Where?") == "Here."


@pytest.mark.parametrize("script", [Script(truncated=True), Script(failed=True)])
def test_rejects_an_incomplete_response(kimi_server, get_answer, script):
    kimi_server.script(script)
    with pytest.raises(RuntimeError):
        get_answer("Where?")
