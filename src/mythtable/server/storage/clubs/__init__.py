"""Storing clubs. Each function works in its caller's transaction."""
