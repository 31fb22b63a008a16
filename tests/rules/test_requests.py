"""The rules on the requests of an application."""

import pytest

import conformance
from tests.builders import (
    build_har,
    build_har_entry,
    build_refused_entry,
    record_sample,
)


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"previous_response_id": "resp_1"}, "whole history"),
        ({"conversation": "conv_1"}, "whole history"),
        ({"store": True}, "set it to false"),
        ({"background": True}, "stream the response"),
        ({"max_tokens": 9}, "max_output_tokens"),
        ({"response_format": {"type": "json_object"}}, "text.format"),
    ],
)
def test_openai_only_field_is_named_whether_or_not_it_was_refused(fields, advice):
    request, body = record_sample()
    for entry, expected_code in ((build_refused_entry(fields), 1), (build_har_entry(request | fields, body), 0)):
        results = conformance.check(build_har(entry))
        (finding,) = results.findings
        assert next(iter(fields)) in finding.message
        assert advice in finding.message
        assert results.exit_code == expected_code
