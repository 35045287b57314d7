"""What a tournament's games prove: ratings, and the sequential test."""
