"""Wordings that make clauses and sentences of actions."""
