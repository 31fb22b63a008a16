"""Kimi's Chat Completions API. A request is validated and converted to Responses, so one model serves both."""
