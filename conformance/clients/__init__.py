"""Installs and runs real client programs, and records which server faults break them."""
