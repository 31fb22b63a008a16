"""Explains failures by experiment: reduces each to a minimal conversation, and derives its trigger from that."""
