"""`mythtable arena` and its arithmetic."""

import json
from collections import Counter

import pytest

from mythtable.lab.arena import Outcome, Tournament
from mythtable.lab.intervals import mean_interval, win_rate_interval
from mythtable.lab.standings import Standings
from tests.cli.command import run

GODS = ("arena", "gods", "--bots", "novice,random,random", "--games", 12, "--seed", 1)


def test_the_json_has_the_documented_shape(tmp_path):
    result = json.loads(run(tmp_path, *GODS, "--jobs", 1, "--json").stdout)
    assert (result["games"], result["unfinished"], len(result["seats"])) == (12, 0, 3)
    assert [bot["name"] for bot in result["bots"]] == ["novice", "random", "random"]
    assert sum(result["seats"]) == pytest.approx(1) == sum(bot["win_rate"] for bot in result["bots"])
    assert all(bot["interval"][0] <= bot["win_rate"] <= bot["interval"][1] for bot in result["bots"])
    assert set(result["decks"]) == {"christian", "greek", "norse", "egyptian", "yoruba"}
    assert result["rounds_mean"] > 1


def test_the_result_depends_on_the_seed_and_not_on_the_jobs(tmp_path):
    one, two = (run(tmp_path, *GODS, "--jobs", jobs, "--json").stdout for jobs in (1, 2))
    assert one == two
    other = json.loads(run(tmp_path, *GODS, "--jobs", 1, "--json", "--seed", 2).stdout)
    assert other | {"seed": 1} != json.loads(one)


def test_games_stopped_by_the_round_limit_count_as_unfinished(tmp_path):
    arguments = ("arena", "delphi", "--bots", "random,random", "--games", 3, "--max-rounds", 4, "--jobs", 1)
    result = json.loads(run(tmp_path, *arguments, "--json").stdout)
    assert (result["unfinished"], result["rounds_mean"], result["seats"]) == (3, 4, [0, 0])
    assert "3 have no winner" in run(tmp_path, *arguments).stdout


def test_the_table_gives_counts_and_intervals(tmp_path):
    words = run(tmp_path, *GODS, "--jobs", 1).words
    assert "12 games, seed 1" in words
    assert all(f"{heading} Games Wins 95% interval" in words for heading in ("Bots", "Seats", "Decks"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("gods", "--bots", "adept,adept"), "3 to 5 players"),
        (("delphi", "--bots", "adept,me"), "random, novice or adept"),
        (("delphi", "--bots", "adept,adept", "--games", 0), "--games"),
        (("delphi", "--bots", "adept,adept", "--map", "flat"), "compact or open"),
    ],
)
def test_errors_go_to_standard_error(tmp_path, arguments, cause):
    done = run(tmp_path, "arena", *arguments, "--json")
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_every_bot_meets_every_seat_and_deck_equally():
    tournament = Tournament("gods", ("random",) * 3, 1, {"decks": ["greek", "norse", "yoruba"], "goal": 1})
    outcomes = list(tournament.outcomes(9, jobs=1))
    met = Counter((bot, seat, o.traits[seat]["decks"]) for o in outcomes for seat, bot in enumerate(o.bots))
    assert (len(met), set(met.values())) == (27, {1})


def test_a_shared_win_is_split_and_a_deck_counts_only_where_it_played():
    standings = Standings(Tournament("gods", ("a", "b", "c"), 0, {}))
    for bots, decks, winners, rounds in (((0, 1, 2), "xyz", (0, 1), 5), ((2, 0, 1), "xwz", (1,), 8)):
        traits = tuple({"decks": deck} for deck in decks)
        standings.add(Outcome(bots, traits, winners, rounds, False, (1, 1, 1), (0.0, 0.0, 0.0)))
    result = standings.to_dict()
    assert [bot["win_rate"] for bot in result["bots"]] == [0.75, 0.25, 0]
    assert (result["seats"], result["rounds_mean"]) == ([0.25, 0.75, 0], 6.5)
    assert result["decks"] == {"w": 1, "x": 0.25, "y": 0.5, "z": 0}


def test_intervals_match_worked_values():
    assert win_rate_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert win_rate_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert mean_interval(2 + 4 + 6, 4 + 16 + 36, 3) == pytest.approx((1.7368, 6.2632), abs=1e-4)
    assert mean_interval(5, 25, 1) is None
