"""Rules that check whether a request is valid, is accepted, and reaches the model."""
