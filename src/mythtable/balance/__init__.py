"""Measuring decks: which games to play, what they show, and the report."""
