"""A table as immutable data, and the functions that change it."""
