"""Decks as spreadsheets keep them."""
