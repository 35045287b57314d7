"""`master`: a search of its turn over a value learned from self-play. docs/master-gods.md has the outline."""
