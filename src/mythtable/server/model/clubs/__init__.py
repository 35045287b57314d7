"""The rules of clubs: rated games, ratings and leagues."""
