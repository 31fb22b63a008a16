"""Run with: kimi-conformance run --reference --scenarios docs/examples/test_house_rules.py"""

from conformance.testing import both_modes, scenario


@scenario("house-rules")
@both_modes
def test_our_prompt(api, model, stream):
    """The server accepts our application's prompt, and the response satisfies every rule."""
    prompt = [{"role": "developer", "content": "Answer in French."}, {"role": "user", "content": "Say hello."}]
    api.create(model, prompt, stream=stream).require_completed()
