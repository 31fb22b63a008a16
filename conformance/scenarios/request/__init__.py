"""Scenarios for the request fields, with one module per field."""
