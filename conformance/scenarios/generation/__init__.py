"""Scenarios that send generated requests."""
