"""The levels are in order. These runs are small and seeded; docs/figures.md has the real measurements."""

import pytest

from mythtable.tournaments.standings import Standings
from mythtable.tournaments.tournament import Tournament


def standings(game, bots, games, **options):
    tournament = Tournament.plan(game, bots.split(","), 1, options)
    result = Standings(tournament)
    for number in range(1, games + 1):
        result.add(tournament.play(number))
    return result


@pytest.mark.parametrize(
    ("game", "bots", "games", "least"),
    [
        ("delphi", "adept,novice", 8, 0.8),
        ("delphi", "novice,random", 6, 1.0),
        ("gods", "adept,novice,novice", 24, 0.6),
        ("gods", "adept,random,random", 24, 0.75),
        ("gods", "novice,random,random", 45, 0.55),
    ],
)
@pytest.mark.slow
def test_each_level_beats_those_below(game, bots, games, least):
    assert standings(game, bots, games).bots[0].win_rate >= least


@pytest.mark.slow
def test_adept_sails_a_short_game():
    result = standings("delphi", "adept,adept", 6, max_rounds=30)
    assert result.unfinished == 0
    assert result.to_dict()["rounds_mean"] <= 15.5


@pytest.mark.parametrize("bot", ["novice", "adept"])
@pytest.mark.slow
def test_bots_finish_with_the_other_options(bot):
    options = {"rules": "rulebook", "map": "open", "ships": "draft", "tasks": 9, "max_rounds": 60}
    assert standings("delphi", ",".join([bot] * 4), 2, **options).unfinished == 0
    assert standings("gods", ",".join([bot] * 5), 3).hit_round_limit == 0
