"""Frozen and generated requests agree with the spec."""

from conformance.generation.corpus import load_corpus
from conformance.spec.coverage import get_all_elements, iter_covered_elements
from conformance.spec.openapi import get_request_examples
from conformance.spec.profile import load_profile
from conformance.spec.request import Request


def test_frozen_corpus_matches_the_spec():
    def classify_requests(family):
        return {Request(entry.body, load_profile()).outcome for entry in load_corpus(family).values()}

    assert classify_requests("valid") == {"accept"}
    assert classify_requests("invalid") == {"refuse"}
    assert [entry.body for entry in load_corpus("example").values()] == list(get_request_examples().values())
    reached = {
        element.context
        for entry in load_corpus("valid").values()
        for element, _, _ in iter_covered_elements(entry.body)
    }
    nested = {e.context for e in get_all_elements() if "additional_tools" in e.context or "_output" in e.context}
    assert {context for context in nested - reached if "output_text" not in context} == set()
