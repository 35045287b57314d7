"""Learning `master`'s weights by self-play."""
