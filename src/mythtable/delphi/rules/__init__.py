"""All that decides what is legal in Delphi, and what follows from a move."""
