"""Every interval stays within what is possible, and holds the truth often enough in the smallest runs."""

import random
from collections import Counter
from math import comb

import pytest

from mythtable.balance.findings import DeckTotals, Pairs
from mythtable.reports.intervals import length_interval, win_rate_interval
from mythtable.tournaments.outcome import WHOLE_WIN
from mythtable.tournaments.standings import Tally


def odds(games, wins, rate):
    return comb(games, wins) * rate**wins * (1 - rate) ** (games - wins)


def test_intervals_match_worked_values():
    assert win_rate_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert win_rate_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert win_rate_interval(1, 1) == pytest.approx((0.025, 1))
    assert win_rate_interval(2, 5) == pytest.approx((0.0527, 0.8534), abs=1e-4)
    # The squares about the mean come to 8, and 1 is added. Student's t for 2 degrees is 4.3027, and for 9 is 2.2622.
    assert length_interval(Counter([12, 14, 16]), None) == pytest.approx((8.7303, 19.2697), abs=1e-3)
    assert length_interval(Counter([12, 16] + [14] * 8), None) == pytest.approx((13.2846, 14.7154), abs=1e-3)


@pytest.mark.parametrize("games", range(1, 10))
def test_a_few_games_hold_any_true_rate_95_times_in_100(games):
    spans = [win_rate_interval(wins, games) for wins in range(games + 1)]
    for rate in (hundredths / 100 for hundredths in range(101)):
        assert sum(odds(games, wins, rate) for wins, (low, high) in enumerate(spans) if low <= rate <= high) >= 0.95


def test_a_rate_lies_in_its_interval_and_that_between_none_and_all():
    for games in (0.5, 1, 2.5, 9, 10, 11, 37, 1000):
        for wins in (0, games / 3, games - 1 / 3, games):
            low, high = win_rate_interval(wins, games)
            assert 0 <= low <= wins / games <= high <= 1


@pytest.mark.parametrize("games", [1, 2, 3, 12])
@pytest.mark.parametrize("players", [3, 5])
def test_a_decks_edge_is_one_that_a_win_rate_can_have_and_luck_seldom_makes_it_clear(games, players):
    misses = 0
    for wins in range(games + 1):
        deck = DeckTotals(1)
        deck.wins[players] = Tally(games, wins * WHOLE_WIN)
        edge, (low, high) = deck.edge()
        assert -1 / players <= low <= edge <= high <= 1 - 1 / players
        misses += odds(games, wins, 1 / players) * (low > 0 or high < 0)
    assert misses <= 0.075


@pytest.mark.parametrize("games", range(1, 13))
def test_luck_seldom_tells_two_equal_versions_apart(games):
    misses, differs = 0, 4 / 9  # two separate games of three players
    for differing in range(games + 1):
        for better in range(differing + 1):
            pairs = Pairs()
            pairs.other.games = games
            pairs.differences.update({WHOLE_WIN: better, -WHOLE_WIN: differing - better})
            low, high = pairs.change.interval()
            assert -1 <= low <= high <= 1
            misses += odds(games, differing, differs) * odds(differing, better, 0.5) * (low > 0 or high < 0)
    assert misses <= 0.05


def test_a_mean_length_is_one_that_a_game_can_have():
    assert length_interval(Counter([3, 19]), 20) == (1, 20)
    assert length_interval(Counter([1] * 5), 1) == (1, 1)
    assert length_interval(Counter([5]), None) is None
    low, high = length_interval(Counter([9, 9]), None)
    assert (low < 8, high > 10) == (True, True), "two games of one length prove little"


@pytest.mark.parametrize("games", [2, 3, 5, 10])
def test_a_few_games_hold_the_true_mean_length(games):
    rng = random.Random(1)
    spans = (
        length_interval(Counter(rng.randint(4, 10) + rng.randint(0, 6) for _ in range(games)), 99) for _ in range(600)
    )
    assert sum(low <= 10 <= high for low, high in spans) >= 0.93 * 600
