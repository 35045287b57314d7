"""Puzzles, and second tries at the mistakes that a review found. It knows no game."""
