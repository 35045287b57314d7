"""Listening, and what is known of a client."""
