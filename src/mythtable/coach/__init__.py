"""Hints and reviews, from a game's `Judge`. It knows no game."""
