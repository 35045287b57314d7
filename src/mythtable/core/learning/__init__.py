"""The neural network that each `master` uses, and its training."""
