"""Finding the fewest changes that make a deck fair. `search.py` has the outline."""
