"""Scenarios for streaming and for the content of responses."""
