"""Rules on the final response object, whether it was streamed or not."""
