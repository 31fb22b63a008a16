"""Scenarios that run real clients or reproduce their requests."""
