"""`mythtable arena` and its arithmetic."""

import json
import sys

import pytest

import mythtable
from mythtable.reports.intervals import clearly_ahead
from mythtable.tournaments.outcome import Forfeit, Outcome
from mythtable.tournaments.output.wording import caveats, verdict
from mythtable.tournaments.standings import Standings
from mythtable.tournaments.tournament import Tournament
from tests.cli.command import at_keyboard, run

GODS = ("arena", "gods", "--bots", "novice,random,random", "--games", 12, "--seed", 1)


def test_the_json_has_the_documented_shape(tmp_path):
    result = json.loads(run(tmp_path, *GODS, "--jobs", 1, "--json").stdout)
    assert (result["games"], result["unfinished"], len(result["seats"])) == (12, 0, 3)
    assert [bot["name"] for bot in result["bots"]] == ["novice", "random", "random"]
    assert sum(result["seats"]) == pytest.approx(1) == sum(bot["win_rate"] for bot in result["bots"])
    assert all(bot["interval"][0] <= bot["win_rate"] <= bot["interval"][1] for bot in result["bots"])
    assert set(result["decks"]) == {"christian", "greek", "norse", "egyptian", "yoruba"}
    assert result["rounds_mean"] > 1


@pytest.mark.slow
def test_the_result_depends_on_the_seed_and_not_on_the_jobs(tmp_path):
    one, two = (run(tmp_path, *GODS, "--jobs", jobs, "--json").stdout for jobs in (1, 2))
    assert one == two
    other = json.loads(run(tmp_path, *GODS, "--jobs", 1, "--json", "--seed", 2).stdout)
    assert other | {"seed": 1} != json.loads(one)


def test_games_stopped_by_the_round_limit_count_as_unfinished(tmp_path):
    arguments = ("arena", "delphi", "--bots", "random,random", "--games", 3, "--max-rounds", 4, "--jobs", 1)
    result = json.loads(run(tmp_path, *arguments, "--json").stdout)
    assert (result["unfinished"], result["rounds_mean"], result["seats"]) == (3, 4, [0, 0])
    assert "3 games have no winner" in run(tmp_path, *arguments).stdout


def test_the_table_gives_counts_and_intervals(tmp_path):
    words = run(tmp_path, *GODS, "--jobs", 1).words
    assert "12 games, seed 1" in words
    assert all(f"{heading} Games Wins 95% interval" in words for heading in ("Bots", "Seats", "Decks"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("gods", "--bots", "adept,adept"), "3 to 5 players"),
        (("delphi", "--bots", "adept,me"), "random, novice, adept, master or level1 to level8"),
        (("delphi", "--bots", "adept,adept", "--games", 0), "--games"),
        (("delphi", "--bots", "adept,adept", "--map", "flat"), "compact or open"),
    ],
)
def test_errors_go_to_standard_error(tmp_path, arguments, cause):
    done = run(tmp_path, "arena", *arguments, "--json")
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_python_gives_what_the_command_gives_and_leaves_no_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = mythtable.arena("gods", ["novice", "random", "random"], 12, seed=1, jobs=1)
    assert result.to_dict() == json.loads(run(tmp_path, *GODS, "--jobs", 1, "--json").stdout)
    assert result.win_rates == [bot["win_rate"] for bot in result.to_dict()["bots"]]
    assert all(seconds > 0 for seconds in result.decision_seconds)
    assert ("95% interval" in str(result), "12 games: novice" in repr(result)) == (True, True)
    assert 'srcdoc="&lt;!doctype' in result._repr_html_()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bots": None}, "a list of bots"),
        ({"bots": ["adept"]}, "2 to 4 players"),
        ({"bots": ["adept", mythtable.new_bot("adept")]}, "each game makes its own"),
        ({"games": 0}, "games takes a whole number"),
        ({"jobs": 1.5}, "jobs takes a whole number"),
        ({"seed": "x"}, "A seed is a whole number"),
        ({"time_limit": float("nan")}, "A time limit"),
        ({"players": 3}, "bots names 2"),
        ({"records": True}, "need a folder"),
        ({"out": 3}, "Give the path"),
        ({"task": 8}, "Did you mean 'tasks'"),
        ({"cluster": ""}, "scheduler's address"),
        ({"cluster": "tcp://127.0.0.1:1", "jobs": 2}, "not both"),
    ],
)
def test_python_refuses_bad_arguments(tmp_path, monkeypatch, change, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(mythtable.BadOption, match=cause):
        mythtable.arena(**{"game": "delphi", "bots": ["adept", "adept"], **change})
    assert list(tmp_path.iterdir()) == []


def test_a_cluster_without_dask_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(mythtable.BadOption, match=r"pip install '\.\[dask\]'"):
        mythtable.arena("delphi", ["adept", "adept"], cluster="tcp://127.0.0.1:1")


def test_a_terminal_shows_progress(tmp_path):
    with at_keyboard(tmp_path, *GODS, "--jobs", 1, NO_COLOR="1") as keyboard:
        assert "12/12" in keyboard.until("Decks")


def test_a_game_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr("mythtable.tournaments.tournament.MOST_DECISIONS", 50)
    played = Tournament.plan("delphi", ["random", "random"], 1, {}).play(1)
    assert (played.winners, played.shares, sum(played.decisions)) == ((), [0, 0], 50)


def outcome(number, bots, decks, winners, rounds=1, forfeiting=()):
    forfeits = tuple(Forfeit(number, seat, bots[seat], 1, "raised") for seat in forfeiting)
    traits = tuple({"decks": deck} for deck in decks)
    return Outcome(number, bots, traits, winners, rounds, False, (1, 1, 1), (0.0,) * 3, (0.0,) * 3, forfeits)


def test_a_shared_win_is_split_and_a_deck_counts_only_where_it_played():
    standings = Standings(Tournament.plan("gods", ["random"] * 3, 0, {}))
    standings.add(outcome(1, (0, 1, 2), "xyz", (0, 1), 5))
    standings.add(outcome(2, (2, 0, 1), "xwz", (1,), 8))
    result = standings.to_dict()
    assert [bot["win_rate"] for bot in result["bots"]] == [0.75, 0.25, 0]
    assert (result["seats"], result["rounds_mean"]) == ([0.25, 0.75, 0], 6.5)
    assert result["decks"] == {"w": 1, "x": 0.25, "y": 0.5, "z": 0}
    assert (result["details"]["decks"]["y"]["games"], result["lengths"]) == (1, {"5": 1, "8": 1})


@pytest.mark.parametrize(
    ("winners", "forfeiting", "shares"),
    [((1,), (0,), [0, 60, 0]), ((0, 1), (0,), [0, 30, 0]), ((0,), (0,), [0, 0, 0]), ((0,), (0, 1, 2), [0, 0, 0])],
)
def test_who_forfeits_scores_nothing_and_nobody_gets_a_stand_ins_win(winners, forfeiting, shares):
    assert outcome(1, (0, 1, 2), "xyz", winners, forfeiting=forfeiting).shares == shares


def test_a_stand_ins_win_counts_for_its_seat_and_deck_and_is_told():
    standings = Standings(Tournament.plan("gods", ["random"] * 3, 0, {}))
    standings.add(outcome(1, (0, 1, 2), "xyz", (0,), forfeiting=(0,)))
    result = standings.to_dict()
    assert ([bot["wins"] for bot in result["bots"]], result["stand_in_wins"]) == ([0, 0, 0], 1)
    assert (result["seats"], result["decks"]) == ([1, 0, 0], {"x": 1, "y": 0, "z": 0})
    assert list(caveats(standings)) == ["Games won by a stand-in after a forfeit, which no bot is given: 1."]


@pytest.mark.parametrize(
    ("wins", "forfeiting", "words"),
    [
        ((20, 5, 0), (), "adept beats novice and random"),
        ((10, 9, 0), (), "adept and novice are too close to call; adept beats random"),
        ((8, 10, 9), (), "novice, random and adept are too close to call"),
        ((2, 1, 0), (2,), "adept, novice and random are too close to call; random forfeited 3 games"),
        ((0, 0, 1), (2,), "No bot won a game; random forfeited 1 game"),
    ],
)
def test_the_verdict_places_every_bot(wins, forfeiting, words):
    standings = Standings(Tournament.plan("gods", ["adept", "novice", "random"], 0, {}))
    for seat, count in enumerate(wins):
        for _ in range(count):
            standings.add(outcome(standings.games + 1, (0, 1, 2), "xyz", (seat,), forfeiting=forfeiting))
    assert verdict(standings) == words


def test_the_totals_stay_small_and_ignore_the_order():
    tournament = Tournament.plan("gods", ["random"] * 3, 0, {})
    outcomes = [outcome(n, (0, 1, 2), "xyz", (0, 1, 2)[: 1 + n % 3], forfeiting=(2,)) for n in range(1, 1001)]
    forwards, backwards = Standings(tournament), Standings(tournament)
    for one, other in zip(outcomes, reversed(outcomes), strict=True):
        forwards.add(one)
        backwards.add(other)
    assert forwards.to_dict() == backwards.to_dict()
    assert (len(forwards.forfeits), len(forwards.course) < 160) == (20, True)


def test_a_lead_is_clear_only_beyond_luck():
    # By the exact sign test, 61 of 100 is the least at 95%, and 5 of 5 is too few.
    assert [clearly_ahead(*wins) for wins in ((61, 39), (60, 40), (5, 0), (6, 0))] == [True, False, False, True]
