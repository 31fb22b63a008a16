"""Measurements that add up over cases and runs: billing, quality and their statistics."""
