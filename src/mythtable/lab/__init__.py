"""Tools for studying the games and their bots."""
