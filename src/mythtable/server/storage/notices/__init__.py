"""Storing the notices that wait to be sent, and where they go."""
