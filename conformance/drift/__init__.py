"""Drift: what changed in a server, or in the vendor page."""
