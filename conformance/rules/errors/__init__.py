"""Rules that check error responses and persistent failures."""
