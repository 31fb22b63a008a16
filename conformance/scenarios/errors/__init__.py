"""Scenarios whose requests must be rejected."""
