"""The routes of puzzles, and of second tries at mistakes. They are internal."""
