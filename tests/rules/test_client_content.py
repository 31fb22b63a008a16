"""With a real model, the inputs of a client's tool are compared with the calls in the exchanges."""

import json

import pytest

from conformance.recording.exchange import Body, ClientReport, Exchange
from conformance.rules.clients import check_client_content
from conformance.rules.evaluation import parse_exchange
from conformance.rules.trace import Trace
from tests.harness import PROFILE

PARIS, ROME = '{"city": "Paris"}', '{"city": "Rome"}'


@pytest.mark.parametrize(
    ("arguments_by_turn", "tool_inputs", "is_violation"),
    [
        ([[PARIS], []], ["Paris"], False),
        ([[PARIS], []], [], True),
        ([[PARIS], []], ["Pari"], True),
        ([[PARIS, ROME], []], ["Rome", "Paris"], False),
        ([[PARIS], [ROME]], ["Paris", "Rome"], False),
        ([[PARIS], [ROME]], ["Paris"], False),
        ([[PARIS, '{"city": 1}'], []], ["Paris", "1"], False),
        ([[PARIS, '{"city": "Rom'], []], ["Paris", "Rom"], False),
    ],
)
def test_tool_input_must_be_that_of_a_valid_call(arguments_by_turn, tool_inputs, is_violation):
    report, exchanges = ClientReport("langchain", tool_inputs=tool_inputs), []
    for number, turn_arguments in enumerate(arguments_by_turn, 1):
        calls = [{"type": "function_call", "arguments": arguments} for arguments in turn_arguments]
        body = Body.from_bytes(json.dumps({"object": "response", "status": "completed", "output": calls}).encode())
        exchange = Exchange(body, client_report=report if number == len(arguments_by_turn) else None)
        exchanges.append(parse_exchange(exchange, PROFILE, number))
    ((_, violation),) = check_client_content(Trace(exchanges))
    assert bool(violation) == is_violation
