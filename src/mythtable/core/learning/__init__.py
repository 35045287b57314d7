"""Learning: the neural network that each `master` uses with its training, and games as a learner steps them."""
