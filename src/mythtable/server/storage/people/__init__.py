"""Storing profiles, and what belongs to them."""
