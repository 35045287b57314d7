"""Playing and reviewing a game in the terminal."""
