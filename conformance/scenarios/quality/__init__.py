"""Scenarios that only supply quality metrics."""
