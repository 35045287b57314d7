"""What a card is worth, from the luck of the draw.

A card that is played in games that are won need not have won them: a long game shows more cards, and a player who is
ahead can afford more. But which cards a draw brings is pure chance, at known odds. So every draw is a small randomised
experiment, and the slope of the result on the surplus of a card in a draw, over what the odds promised, is the mean
effect of drawing that card in place of another from the same pile. Taking from the result a guess that was made before
the draw removes noise, and cannot bias the slope however poor the guess is.
"""

from collections import Counter
from collections.abc import Sequence
from math import fsum, sqrt

from mythtable.core.abilities.balance_games import Draw
from mythtable.reports.intervals import Estimate

_FEWEST_GAMES = 30  # with a chance to draw the card; below that the normal interval cannot be trusted


class Worths:
    """Running sums for the cards of one deck. Games are independent, and the draws within one are not."""

    def __init__(self, cards: int) -> None:
        # For each card, the sums over games of the four terms below, and of their products.
        self._sums = [[0.0] * 4 for _ in range(cards)]
        self._products = [[0.0] * 16 for _ in range(cards)]
        self._games = [0] * cards
        self._guesses = [0.0] * 5  # over draws: their count, hope, its square, the result, and hope times result

    def add(self, draws: Sequence[Draw], won: float) -> None:
        terms: dict[int, list[float]] = {}  # the surplus times the result, times hope, and alone; and its variance
        for draw in draws:
            size, taken, hope = len(draw.pile), len(draw.drawn), draw.hope
            _add(self._guesses, (1, hope, hope * hope, won, hope * won))
            for card, copies in Counter(draw.pile).items():
                if taken < size and copies < size:
                    share = copies / size
                    surplus = draw.drawn.count(card) - taken * share
                    variance = taken * share * (1 - share) * (size - taken) / (size - 1)
                    _add(terms.setdefault(card, [0.0] * 4), (surplus * won, surplus * hope, surplus, variance))
        for card, term in terms.items():
            self._games[card] += 1
            _add(self._sums[card], term)
            _add(self._products[card], [a * b for a in term for b in term])

    def of(self, card: int) -> Estimate | None:
        """The change in the chance to win, or None while there is too little to go on."""
        if self._games[card] < _FEWEST_GAMES:
            return None
        moved, hoped, surplus, variance = self._sums[card]
        base, trust = self._calibration()
        worth = (moved - trust * hoped - base * surplus) / variance
        weights = (1, -trust, -base, -worth)
        pairs = (a * b for a in weights for b in weights)
        squares = fsum(pair * product for pair, product in zip(pairs, self._products[card], strict=True))
        # One more game, with a whole win at stake: a deck that has hardly won or lost yet has shown nothing.
        return Estimate(max(-1.0, min(1.0, worth)), sqrt(max(0.0, squares) + 1) / variance)

    def _calibration(self) -> tuple[float, float]:
        """The line that best tells the result from the hope, which does not know how good the deck is."""
        count, hopes, squares, results, both = self._guesses
        spread = squares - hopes * hopes / count
        trust = (both - hopes * results / count) / spread if spread > 1e-6 else 0.0
        return (results - trust * hopes) / count, trust


def _add(sums: list[float], more: Sequence[float]) -> None:
    for place, amount in enumerate(more):
        sums[place] += amount
