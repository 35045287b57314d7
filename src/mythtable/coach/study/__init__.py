"""The study board: a tree of variations, the game at each of its points, and the judge's figures for them."""
