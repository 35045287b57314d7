"""`master`: a value learned from self-play, a search of its turn, and rollouts of the close plans."""
