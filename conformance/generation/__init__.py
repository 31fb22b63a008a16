"""Generates requests and whole conversations from the spec, with schemathesis and Hypothesis."""
