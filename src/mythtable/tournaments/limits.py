"""The most that a run may ask for."""

MOST_BOTS = 32
MOST_GAMES = 10**9
MOST_JOBS = 256
