"""What cards are good for, read from their parsed text, so that a bot can play any deck."""
