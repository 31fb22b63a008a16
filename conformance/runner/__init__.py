"""Runs the suite: settings, preflight, the budget, rate limiting, retries and the pytest session."""
