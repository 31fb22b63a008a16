"""The cost of traffic at a profile's prices."""

import json

import pytest

import conformance
from conformance.recording.exchange import Body, Exchange
from conformance.reference_server.service import ResponseService
from conformance.results.model import Case
from conformance.results.record import evaluate_case
from conformance.rules.evaluation import parse_exchange
from conformance.spec.profile import load_profile
from tests.builders import build_har, build_har_entry
from tests.harness import PRO


def compute_dollars(model, profile="evolink", *, cached_tokens=0, cache_write_tokens=0, ttl="5m"):
    """Return the reported cost of one exchange with 1,000,000 input tokens and 100,000 output tokens."""
    response = json.loads(
        ResponseService().handle_request(json.dumps({"model": PRO, "input": "Hi"}).encode(), "").frames[0]
    )
    details = {"cached_tokens": cached_tokens, "cache_write_tokens": cache_write_tokens}
    response["usage"] |= {"input_tokens": 1_000_000, "input_tokens_details": details, "output_tokens": 100_000}
    request = {"model": model, "input": "Hi", "prompt_cache_options": {"ttl": ttl}}
    body, headers = Body.from_bytes(json.dumps(response).encode()), {"content-type": "application/json"}
    exchange = Exchange(body, json.dumps(request).encode(), "/v1/responses", 200, headers)
    profile, case = load_profile(profile), Case("capture", "capture", model, "replies", origin="captured")
    return evaluate_case(case, [parse_exchange(exchange, profile, 1)], profile).spent.dollars


@pytest.mark.parametrize(
    ("model", "miss", "hit", "write_1h", "output"),
    [(PRO, 2, 0.2, 4, 1), (f"{PRO}-highspeed", 4, 0.2, 8, 2), ("kimi-k3", 3, 0.3, 6, 1.5)],
)
def test_each_kind_of_input_token_has_its_list_price(model, miss, hit, write_1h, output):
    assert compute_dollars(model) == pytest.approx(miss + output)
    assert compute_dollars(model, cached_tokens=1_000_000) == pytest.approx(hit + output)
    assert compute_dollars(model, cache_write_tokens=1_000_000) == pytest.approx(miss + output)
    assert compute_dollars(model, cache_write_tokens=1_000_000, ttl="1h") == pytest.approx(write_1h + output)


@pytest.mark.parametrize(("model", "like"), [("kimi-k3", ""), ("custom", 'like = "kimi-k3"')], ids=["extends", "like"])
def test_cost_is_unknown_if_a_required_cache_price_is_missing(tmp_path, model, like):
    profile = tmp_path / "custom.toml"
    profile.write_text(f'extends = "evolink"\n[models.{model}]\n{like}\ninput_price = 7\n')
    assert compute_dollars(model, str(profile)) == pytest.approx(8.5)
    assert compute_dollars(model, str(profile), cached_tokens=256) is None
    assert compute_dollars(model, str(profile), cache_write_tokens=256, ttl="1h") is None


def test_check_reports_the_cost_of_captures():
    request = {"model": PRO, "input": "Hi"}
    body = ResponseService().handle_request(json.dumps(request).encode(), "").frames[0]
    usage = json.loads(body)["usage"]
    spent = conformance.check(build_har(*[build_har_entry(request, body)] * 2)).spent
    assert spent.requests == 2
    assert spent.dollars == pytest.approx(2 * (2 * usage["input_tokens"] + 10 * usage["output_tokens"]) / 1e6)
