"""Renders results for the terminal, HTML and CI. Text from a server or a capture is escaped in each format."""
