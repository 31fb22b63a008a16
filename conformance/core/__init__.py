"""Utilities for all other packages: the error type, JSON and YAML parsing, file access and the tokenizer."""
