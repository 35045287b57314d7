"""Wordings for what happens and what holds: events and conditions."""
