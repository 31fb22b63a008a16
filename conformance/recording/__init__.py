"""Recorded HTTP traffic: the exchange model, the SSE parser, cassettes, capture files and redaction."""
