"""Runs an application once for each API fault, and evaluates from outside how it handles the fault."""
