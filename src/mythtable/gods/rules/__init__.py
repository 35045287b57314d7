"""All that decides what is legal in Battle of the Gods, and what follows from a move."""
