"""More bots than seats: the schedule, and the ratings."""

import math
from collections import Counter
from itertools import combinations

import pytest

import mythtable
from benchmarks.arena_statistics import coverage
from mythtable.tournaments.rotation import league_seating
from mythtable.tournaments.statistics.ratings import Ratings
from mythtable.tournaments.tournament import Tournament


@pytest.mark.parametrize(("bots", "seats"), [(3, 2), (8, 2), (4, 3), (6, 3), (14, 3), (9, 4), (12, 5), (32, 3)])
def test_every_lap_gives_each_bot_each_seat_and_pairs_stay_level(bots, seats):
    met = Counter(dict.fromkeys(combinations(range(bots), 2), 0))
    for lap in range(40):
        tables = [league_seating(lap * bots + turn, bots, seats, 1) for turn in range(bots)]
        assert len({pair for table in tables for pair in enumerate(table)}) == bots * seats
        assert {len(set(table)) for table in tables} == {seats}
        met.update(pair for table in tables for pair in combinations(sorted(table), 2))
        assert max(met.values()) - min(met.values()) <= 3


def test_every_table_comes_up_in_every_order():
    assert len({league_seating(index, 7, 3, 1) for index in range(3000)}) == 7 * 6 * 5


@pytest.mark.parametrize(
    ("game", "bots", "options", "players"),
    [
        ("gods", 5, {}, 5),
        ("gods", 6, {}, 3),
        ("gods", 5, {"players": "4"}, 4),
        ("gods", 7, {"decks": "greek,norse,random,random"}, 4),
        ("delphi", 5, {}, 2),
    ],
)
def test_the_size_of_a_table(game, bots, options, players):
    assert Tournament.plan(game, ["random"] * bots, 1, options).players == players


def test_a_league_rates_its_bots_and_gives_each_every_deck_in_every_seat(home):
    result = mythtable.arena("gods", ["random", "novice", "random", "random"], 60, seed=1, jobs=1, players=3, goal=3)
    data, standings = result.to_dict(), result._run.standings
    assert [bot["games"] for bot in data["bots"]] == [45] * 4
    assert {tally.games for (_, heading, _), tally in standings.crossed.items() if heading == "decks"} == {9}
    assert max(result.ratings) == result.ratings[1] > data["bots"][1]["elo_interval"][0] > 0
    assert "novice beats random" in str(result)
    assert "Ratings" in result.to_html()


def test_a_league_that_has_not_seated_everybody_still_reports(home):
    result = mythtable.arena("gods", ["random"] * 7, 1, seed=1, jobs=1, goal=1)
    assert sorted(bot["games"] for bot in result.to_dict()["bots"]) == [0] * 4 + [1] * 3
    assert "at most" in str(result)
    assert "at most" in result.to_html()


def test_ratings_recover_the_strengths_whatever_the_tables():
    strengths = [8, 4, 2, 1]
    tables = {(0, 1, 2): 1e6, (1, 2, 3): 3e5, (0, 3): 5e5}
    wins = {t: [games * strengths[bot] / sum(strengths[n] for n in t) for bot in t] for t, games in tables.items()}
    expected = [400 * math.log10(strength / 3.75) for strength in strengths]
    assert [rating.elo for rating in Ratings(4, wins).bots] == pytest.approx(expected, abs=0.1)


def test_a_bot_that_never_wins_has_no_lower_limit_and_blurs_no_other():
    ratings = Ratings(3, {(0, 1): [600, 400], (0, 2): [1000, 0], (1, 2): [1000, 0]})
    best, second, hopeless = ratings.bots
    assert (hopeless.low, hopeless.high < -600, best.high - best.low < 20) == (None, True, True)
    assert (ratings.clearly_ahead(0, 1), ratings.clearly_ahead(1, 0), second.low < second.elo) == (True, False, True)


def test_a_clean_sweep_is_clear_only_beyond_luck():
    assert [Ratings(2, {(0, 1): [wins, 0]}).clearly_ahead(0, 1) for wins in (4, 12)] == [False, True]
    assert Ratings(2, {(0, 1): [12, 0]}).bots[1].high < 0


def test_the_intervals_cover_the_true_ratings():
    assert 0.93 < coverage([150, 80, 0, 0, -100, -300], seats=3, games=120, runs=200) < 0.975
    assert coverage([900, 600, 550, 0, -50, -900], seats=2, games=60, runs=100) > 0.9
