"""Finding, importing and checking the bots that users write."""
