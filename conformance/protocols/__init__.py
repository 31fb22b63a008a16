"""Parses Responses and Chat Completions traffic into one data model, so that a rule is written once for both."""
