"""The sequential test."""

import json
import shlex

import pytest

import mythtable
from benchmarks.arena_statistics import passes
from mythtable.tournaments.statistics.sprt import Hypotheses, SequentialTest
from tests.cli.command import run

BOTS = ["novice", "random", "random"]
SETTINGS = {"seed": 1, "goal": 2, "sprt": (0, 100), "records": True}


def test_the_evidence_is_the_log_of_the_likelihood_ratio():
    # A lead of 400 wins ten games of eleven: 3 ln(20/11) + ln(2/11).
    assert Hypotheses(0, 400).evidence(3, 1) == pytest.approx(0.088763, abs=1e-6)


def test_it_errs_no_more_often_than_it_says():
    assert 0.02 < passes(Hypotheses(0, 100), lead=0, seats=3, runs=1500)[0] < 0.06
    assert 0.94 < passes(Hypotheses(0, 100), lead=100, seats=3, runs=1500)[0] < 0.98


def test_it_stops_at_the_same_lap_in_any_order():
    for numbers in (range(1, 31), range(30, 0, -1)):
        test = SequentialTest(Hypotheses(0, 400), lap=3)
        for number in numbers:
            test.add(number, number <= 6, number > 6)
        assert (test.passed, test.games) == (True, 6)


def test_it_gives_up_if_neither_bot_ever_wins():
    test = SequentialTest(Hypotheses(0, 30), lap=2)
    for number in range(1, 1100):
        test.add(number, 0, 0)
    assert (test.over, test.passed, test.games) == (True, None, 1000)


def test_the_result_is_the_same_with_more_jobs_and_after_a_stop(home):
    whole = mythtable.arena("gods", BOTS, jobs=1, out="whole", **SETTINGS)
    assert (whole.passed, "novice passes" in str(whole), "Sequential test" in whole.to_html()) == (True, True, True)
    flags = ["--bots", ",".join(BOTS), "--seed", 1, "--goal", 2, "--sprt", "0,100", "--records", "--out", "parts"]
    first = run(home, "arena", "gods", *flags, "--games", 4, "--jobs", 1)
    assert "needs more games" in first.words
    advice = shlex.split(first.stderr.partition("To go on: ")[2])
    rest = run(home, *advice[advice.index("arena") :], "--jobs", 2, "--json")
    assert json.loads(rest.stdout) == whole.to_dict()
    assert len(list((home / "parts" / "records").iterdir())) == whole.to_dict()["games"]
    assert mythtable.arena("gods", BOTS, jobs=1, out="parts", **SETTINGS).to_dict() == whole.to_dict()
    with pytest.raises(mythtable.BadOption, match="sprt was 0,100 and is now 0,50"):
        mythtable.arena("gods", BOTS, out="parts", **SETTINGS | {"sprt": (0, 50)})


def test_a_weaker_version_fails(home):
    assert (
        mythtable.arena("gods", ["random", "novice", "random"], jobs=1, seed=1, goal=2, sprt=(0, 100)).passed is False
    )


@pytest.mark.parametrize("sprt", ["5", "30,0", "a,b", (0, float("nan")), (0, 1, 2), True, (0, None), (0, 10**400)])
def test_bad_bounds_are_refused(home, sprt):
    with pytest.raises(mythtable.BadOption, match="two leads in Elo"):
        mythtable.arena("gods", BOTS, sprt=sprt)
