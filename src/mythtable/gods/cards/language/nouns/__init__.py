"""Wordings for players, cards, Followers and numbers."""
