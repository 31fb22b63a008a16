"""Decoding an application's output, and comparing it between runs."""

import json
import time

import pytest

from conformance.drills.output import Output, decode_output, find_new_lines


@pytest.mark.parametrize(
    ("texts", "controls", "is_new"),
    [
        (["12:00:03 took 1.2 s\nHi"] * 2, ["12:00:01 took 980 ms\nHi"], False),
        (["id qwerty\nHi", "id uiop\nHi"], ["id asdfgh\nHi", "id zxcvbn\nHi"], False),
        (["id qwerty\nHi\ncut", "id uiop\nHi\ncut"], ["id asdfgh\nHi", "id zxcvbn\nHi"], True),
        (["Hi\ncut", "Hi"], ["Hi"], False),
        (["b\na"] * 2, ["a\nb"], False),
        (["3 ok, 1 failed"] * 2, ["4 ok, 0 failed"] * 2, True),
        (["Done: 2 of 3"] * 2, ["Done: 3 of 3"] * 2, True),
        (["tokens: 0"] * 2, ["tokens: 45", "tokens: 39"], False),
        (["tokens: 0 failed: 1"] * 2, ["tokens: 45 failed: 0", "tokens: 39 failed: 0"], True),
        (["tokens: 0"] * 2, ["tokens: 1200", "tokens: 1300"], False),
        (["100    38    0    38"] * 2, ["100   900    0   900"] * 2, False),
        (["Answer: None"] * 2, ["Answer: Hi"], False),
        (["Hi …"] * 2, ["Hi"], True),
        (["请求失败500"] * 2, ["Hi"], True),
        (['{"ok": false, "cut": true}'] * 2, ['{"ok": true, "cut": false}'], True),
    ],
)
def test_only_a_stable_line_that_no_control_has_is_new(texts, controls, is_new):
    assert bool(find_new_lines(list(map(Output, texts)), list(map(Output, controls)))) is is_new


def test_warning_in_the_middle_of_a_large_output_is_found_quickly():
    started_at = time.process_time()
    lines = "".join(f"processed row {index} of the input file\n\n\n" for index in range(10_000))
    output, control = (Output(decode_output(text, [])) for text in (f"{lines}cut!\n{lines}", lines * 2))
    assert find_new_lines([output, output], [control]) == ["cut!"]
    assert time.process_time() - started_at < 5


@pytest.mark.parametrize(
    "encode_delta",
    [
        lambda delta, _: f"data: {delta}\n\n",
        lambda delta, index: f"id: {index}\r\nevent: text\r\ndata: {json.dumps(delta)}\r\n\r\n: ping\r\n\r\n",
        lambda delta, index: f"data: {json.dumps({'n': index, 'choices': [{'delta': {'content': delta}}]})}\n\n",
        lambda delta, _: json.dumps({"type": "text", "text": delta}) + "\n",
    ],
)
def test_deltas_are_joined(encode_delta):
    output = "".join(encode_delta(delta, index) for index, delta in enumerate(["to", "ken Z", "ürich", " is"]))
    assert "token Zürich is" in decode_output(output, ["token"])


def test_another_event_separates_deltas():
    events = [{"type": "text", "text": "token a"}, {"type": "reset", "text": ""}, {"type": "text", "text": "b"}]
    assert "token ab" not in decode_output("\n".join(map(json.dumps, events)), ["token"])
