"""Games that take no time, with a deck whose true win rate is known for any numbers on its cards."""

import random
from math import exp, log
from statistics import NormalDist, fmean
from unittest.mock import patch

from mythtable.balance.tuning.order import Order
from mythtable.balance.tuning.samples import GAMES_IN_A_SET, Ending
from mythtable.registry import WORKSHOP

COUNTS = (3, 4, 5)
NORMAL = NormalDist()


def chance(strength, players):
    """Strength is in log-odds, and 0 is fair."""
    return 1 / (1 + (players - 1) * exp(-strength))


def edge(strength):
    return fmean(chance(strength, players) - 1 / players for players in COUNTS)


def games(strength, rng):
    def game(players):
        lead = NORMAL.inv_cdf(chance(strength, players)) + rng.gauss()
        return Ending(players, float(lead > 0), 0.4 * (lead - NORMAL.inv_cdf(1 / players) + rng.gauss(0, 0.2)))

    return [game(COUNTS[n % len(COUNTS)]) for n in range(GAMES_IN_A_SET)]


class Truth:
    """Each number has an effect of its own, often none or the wrong way, and all together have diminishing returns."""

    def __init__(self, deck, start, seed, planted=None):
        self.deck, self.start, self.seed, self.planted = deck, start, seed, planted or {}

    def effect(self, number, value):
        card = self.deck["cards"][number.row]
        if curve := self.planted.get((card["name"], number.column)):
            return curve(value) - curve(number.value)
        rng = random.Random(f"{self.seed} {number.row} {number.column} {number.start}")
        if number.column == "copies":
            return rng.gauss(0, 0.06) * (value - number.value)
        slope = rng.choice([0, 1, 1, 2]) * rng.gauss(0.17 * number.lean, 0.08) * card["copies"]
        return slope * log((value + 2) / (number.value + 2)) * (1 + 0.3 * rng.choice([-1, 1]) * (value % 2))

    def strength(self, version):
        total = sum(self.effect(*change) for change in version)
        return self.start + total / (1 + 0.04 * max(0, len(version) - 1))


def faith_30(faith):
    """Beyond about 15, more Faith wins no more battles."""
    return 1.3 / (1 + exp((9 - faith) / 2))


def too_strong():
    """Greek, in which Herakles has Faith 30."""
    deck = WORKSHOP.open("greek")
    return deck | {"cards": [card | {"faith": 30} if card["name"] == "Herakles" else card for card in deck["cards"]]}


def play_set(order, game_set):
    """In place of `Order.play`. The deck is fair if Herakles has Faith 4."""
    faith = next(card["faith"] for card in order.deck["cards"] if card["name"] == "Herakles")
    truth = Truth(order.deck, faith_30(faith) - faith_30(4), 0, {("Herakles", "faith"): faith_30})
    rng = random.Random(f"{order.plan.seed} {game_set.number}")
    return game_set.number, games(truth.strength(game_set.version), rng)


def tune_job(report, order):
    """In place of the server's job, in its process."""
    from mythtable.server.work.tune_job import tune_deck

    with patch.object(Order, "play", play_set):
        return tune_deck(report, order)
