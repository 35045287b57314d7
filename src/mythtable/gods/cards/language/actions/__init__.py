"""Wordings for what a card does."""
