"""The command-line interface. Each command imports its dependencies lazily, so that startup is fast."""
