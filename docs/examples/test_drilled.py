"""Run with: pytest -p conformance.plugin docs/examples/test_drilled.py"""

from openai import AsyncOpenAI


async def summarize(client):
    response = await client.responses.create(model="kimi-k3.1-pro", input="Summarize the report.")
    if response.status != "completed":
        raise RuntimeError(f"The summary is {response.status}.")
    return response.output_text


def test_summarize_passes_the_drills(kimi_drill):
    client = AsyncOpenAI()  # The fixture has set OPENAI_BASE_URL.
    kimi_drill(lambda: summarize(client))
