"""HTTP transport: the client, the server base class, and the recording proxy that is built from both."""
