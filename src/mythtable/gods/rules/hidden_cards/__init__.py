"""What each seat has seen of the hidden cards, and deals that fit it."""
