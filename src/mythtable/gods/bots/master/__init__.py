"""`master`: a value learned from self-play, a search of its turn, and rehearsals of the close plans."""
