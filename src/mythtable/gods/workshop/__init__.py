"""For card designers: drafts, suggestions, balance games and printing."""
