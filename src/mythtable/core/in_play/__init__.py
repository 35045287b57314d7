"""The inner parts of a `Game` and its views."""
