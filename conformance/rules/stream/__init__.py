"""The reader for event streams, and the rules that it reports."""
