"""The test scenarios. Each sends requests, and the rules evaluate the resulting exchanges."""
