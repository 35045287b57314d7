"""What a card does for its deck by being in it.

The luck of the draw cannot tell that: a card that a player misses now comes a little later, and wins the game then. So
each game is played once more with some of the deck's cards, chosen by chance, swapped for ordinary cards of their
types. A card's effect is the difference between the games that kept it and those that swapped it.

The difference is taken in the deck's lead at the end, which needs a third fewer games than wins alone, and is turned
into a win rate by the slope of wins on the lead in the same games.
"""

from collections.abc import Collection
from math import sqrt

from mythtable.reports.intervals import Estimate

_FEWEST_GAMES = 15  # with the card, and as many without


class Effects:
    """Running sums for the cards of one deck."""

    def __init__(self, cards: int) -> None:
        self._games = 0
        self._leads = self._squares = self._wins = self._products = 0.0
        self._games_without = [0] * cards
        self._leads_without = [0.0] * cards

    def add(self, swapped: Collection[int], won: float, lead: float) -> None:
        self._games += 1
        self._leads += lead
        self._squares += lead * lead
        self._wins += won
        self._products += won * lead
        for card in swapped:
            self._games_without[card] += 1
            self._leads_without[card] += lead

    def of(self, card: int) -> Estimate | None:
        """The change in the chance to win, or None while there is too little to go on."""
        without = self._games_without[card]
        kept = self._games - without
        if min(kept, without) < _FEWEST_GAMES:
            return None
        mean = self._leads / self._games
        variance = max(1e-9, self._squares / self._games - mean * mean)
        slope = (self._products - self._wins * mean) / self._games / variance
        gap = (self._leads - self._leads_without[card]) / kept - self._leads_without[card] / without
        # One more game, with a whole win at stake: a deck that has hardly won or lost yet has shown nothing.
        error = sqrt((slope * slope * variance + 1 / self._games) * (1 / kept + 1 / without))
        return Estimate(max(-1.0, min(1.0, slope * gap)), error)
