"""Valid framing changes no finding, and no input crashes the rules."""

import json
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

import conformance
from conformance.recording.exchange import Body, Exchange
from conformance.recording.request_metadata import HiddenWords, LongAnswer, RequestMetadata
from conformance.results.model import Case
from conformance.results.record import evaluate_case
from conformance.rules.evaluation import parse_exchange
from conformance.spec.profile import load_profile
from tests.builders import parse_events, record_sample
from tests.random_json import mutate_json

PROFILES = [load_profile(), load_profile("openai")]
STREAMS = [
    ("stream.wide-start.emoji",),
    ("tools.parallel",),
    ("search.plain.stream",),
    ("stream.text", "lost-delta"),
    ("stream.text", "no-created", "store-true"),
]


def parse_chunks(chunks, request):
    parsed_exchange = parse_exchange(
        Exchange(Body(lambda: chunks), json.dumps(request).encode(), status=200), PROFILES[0]
    )
    return {
        "violations": parsed_exchange.violations,
        "text": parsed_exchange.text,
        "events": parsed_exchange.event_count,
    }


@settings(max_examples=40)
@given(st.sampled_from(STREAMS), st.randoms(use_true_random=True), st.sampled_from([0, 0.05, 0.6]))
def test_any_legal_framing_gives_the_same_findings(stream, random, unusual_rate):
    request, body = record_sample(*stream)

    def choose_form(unusual, default=""):
        return unusual if random.random() < unusual_rate else default

    lines = []
    for event in parse_events(body):
        payload = json.dumps(event, ensure_ascii=bool(choose_form("yes")), indent=choose_form(0, None))
        fields = [f"data:{choose_form('', ' ')}{line}" for line in payload.split("\n")]
        fields.insert(choose_form(len(fields), 0), f"event:{choose_form('', ' ')}{event['type']}")
        lines += [
            *choose_form([": ping", ""], []),
            *choose_form(["id: 7", "retry: 10", "x-extra"], []),
            *fields,
            *choose_form([":"], []),
            "",
            *choose_form([""], []),
        ]
    line_terminator = random.choice(["\n", "\n", "\r\n", "\r"])
    data = (
        random.choice(["", "\ufeff"]) + line_terminator.join([*lines, *random.choice([[], ["data: [DONE]", ""]]), ""])
    ).encode()
    size = random.choice([1, 3, 200, 5000, len(data)])
    offsets = sorted({0, len(data), *(random.randrange(len(data)) for _ in range(len(data) // size))})
    chunks = [data[start:end] for start, end in pairwise(offsets)]
    assert parse_chunks(chunks, request) == parse_chunks([body], request)


def is_evaluated(exchange, profile):
    record = evaluate_case(Case("c", "c"), [parse_exchange(exchange, profile)], profile)
    return all(finding.message for finding in record.findings) and (
        record.evaluated_rules or exchange.sender == "suite"
    )


@settings(max_examples=250)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from(["tools.parallel", "search.plain.stream", "format.strict.stream", "tools.apply-patch.stream"]),
    st.sampled_from(PROFILES),
)
def test_no_json_shape_crashes_the_rules(random, case, profile):
    request, body = record_sample(case)
    events = parse_events(body)
    events = [
        event for event, before in zip(events, [{}, *events], strict=False) if event["type"] != before.get("type")
    ]
    request = random.choice([request, mutate_json(random, request)])
    if random.random() < 0.5:
        body = json.dumps(mutate_json(random, events[-1]["response"])).encode()
    else:
        changed = mutate_json(random, events)
        body = b"".join(
            b"data: %s\n\n" % json.dumps(event).encode()
            for event in (changed if isinstance(changed, list) else [changed])
        )
    metadata = RequestMetadata(expectation=random.choice([None, HiddenWords(("a",)), LongAnswer()]))
    sender = "suite" if metadata.expectation else "application"
    status = random.choice([200, 200, 200, 400, 500])
    assert is_evaluated(
        Exchange(Body.from_bytes(body), json.dumps(request).encode(), status=status, sender=sender, probe=metadata),
        profile,
    )


FRAGMENTS = [
    b"event: ",
    b"data: ",
    b"data",
    b"\n",
    b"\r",
    b"\n\n",
    b"{",
    b"}",
    b"[DONE]",
    b'{"type":"error"}',
    b"\xff",
    b"\xef\xbb\xbf",
    b":",
    b"HTTP/1.1 200 OK",
    b"interactions:",
    b"- ",
    b"&a ",
    b"*a",
    b"\0",
]
noise = st.lists(st.sampled_from(FRAGMENTS) | st.binary(max_size=3), max_size=14).map(b"".join)


@settings(max_examples=60)
@given(noise, st.integers(0, 3000), st.integers(0, 40))
def test_no_byte_corruption_crashes_the_rules_or_makes_a_faulty_stream_pass(data, offset, removed):
    _, body = record_sample("stream.text", "store-true")
    for damaged in (data, body[:offset] + data + body[offset + removed :]):
        assert is_evaluated(Exchange(Body.from_bytes(damaged), data, status=200), PROFILES[0])
        assert not conformance.check(damaged).ok
