"""What a review finds, and that its sums are right."""

import pytest

import mythtable
from mythtable.coach import analysis
from mythtable.coach import review as coach
from mythtable.coach.hint import hint
from mythtable.coach.luck_and_skill import ledger
from mythtable.core.abilities.judge import Judge, Verdict
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.server.routes import answers
from tests.coach.positions import blundered, replay_of, twins

LOW = 0.05


def review(game, **settings):
    return coach.review(replay_of(game), lambda *_: None, **{"effort": LOW} | settings)


def test_a_blunder_is_found_and_the_sums_add_up(name):
    game, _, wrong = blundered(name)
    reports = []
    found = coach.review(replay_of(game), lambda *report: reports.append(report), LOW)
    answers.Review.model_validate(found)
    first = found["decisions"][0]
    assert (first["moment"], first["seat"], first["grade"], first["played"]["move"]["text"]) == (0, 0, "blunder", wrong)
    assert first["cost"] == pytest.approx(first["better"]["chance"] - first["played"]["chance"], abs=2e-4)
    assert found["chances"][-1] == [(seat in game.winners) / len(game.winners) for seat in range(game.players)]
    for seat in found["seats"]:
        assert seat["start"] + seat["own_errors"] + seat["rivals_errors"] + seat["luck"] == pytest.approx(
            seat["end"], abs=1e-3
        )
    assert sum(seat["luck"] for seat in found["seats"]) == pytest.approx(0, abs=2e-3)
    assert found["seats"][0]["own_errors"] <= -first["cost"]
    shares = [done for done, _, _ in reports]
    assert (shares == sorted(shares), shares[-1]) == (True, 1)
    assert [so_far["chances"] for _, _, so_far in reports if so_far] == [found["chances"]]


@pytest.mark.slow
def test_a_decision_is_judged_by_what_its_seat_knew_and_a_hint_is_never_an_error(name):
    pair = next(pair for pair in twins(name) if len(pair[0].moves()) > 4)
    view = pair[0].view(pair[0].to_move)
    for move, blameless in ((view.moves[-1], False), (hint(view, LOW)["moves"][0]["move"]["text"], True)):
        games = [game.copy() for game in pair]
        for game in games:
            game.play(move)
        one, other = (analysis.decision(replay_of(game), 0, LOW) for game in games)
        assert one == other
        assert not blameless or one["cost"] == 0


class Jumpy:
    """A judge for whom the move played loses `costs[effort]`."""

    def __init__(self, best, costs):
        self.best, self.costs = best, costs

    outlook = Judge.outlook

    def weigh(self, view, luck, effort, also):
        other = next(move for move in view.moves if move != also)
        return [Verdict(other, self.best), Verdict(also, self.best - self.costs[effort])]


@pytest.mark.parametrize(
    ("best", "costs", "wanted"),
    [
        (0.5, {0.25: 0.3, 1: 0.001}, (0.001, None, False)),
        (0.5, {0.25: 0.015, 1: 0.05}, (0.05, "mistake", False)),
        (0.5, {0.25: 0.005}, (0.005, None, False)),
        (0.999, {0.25: 0.002}, (0.002, None, True)),
        (0.999, {0.25: 0.5, 1: 0.5}, (0.5, "blunder", False)),
    ],
    ids=["noise", "worse than it looked", "too small to study", "already won", "a win thrown away"],
)
def test_only_the_second_look_can_blame(monkeypatch, best, costs, wanted):
    replay = replay_of(blundered("gods")[0])
    monkeypatch.setattr(GAMES["gods"], "judge", lambda: Jumpy(best, costs))
    found = analysis.decision(replay, 0, 1)
    assert (found["cost"], found["grade"], found["decided"]) == wanted


def test_an_error_goes_to_the_rivals_by_their_chances():
    chances = [[0.4, 0.45, 0.15], [0.2, 0.6, 0.2], [0, 0, 1]]
    decisions = [
        {"moment": 0, "seat": 0, "cost": 0.2, "grade": "blunder", "rating": "blunder", "decided": False},
        {"moment": 1, "seat": 0, "cost": 0, "grade": None, "rating": "best", "decided": True},
    ]
    seats = [ledger(seat, chances, decisions, whole=True) for seat in range(3)]
    assert [(s["own_errors"], s["rivals_errors"], s["luck"]) for s in seats] == [
        (-0.2, 0, -0.2),
        (0, 0.15, -0.6),
        (0, 0.05, 0.8),
    ]
    assert (seats[0]["decisions"], seats[0]["mean_cost"], seats[1]["mean_cost"]) == (1, 0.2, None)


def test_a_long_game_gets_less_effort_and_a_longer_one_is_refused(monkeypatch):
    game = blundered("gods")[0]
    moves = len(replay_of(game).moments) - 1
    monkeypatch.setattr(coach, "USUAL_MOVES", moves / 2)
    found = review(game, seat=0)
    assert (found["effort"], {one["seat"] for one in found["decisions"]}) == (LOW / 2, {0})
    assert [(seat["seat"], seat["luck"]) for seat in found["seats"]] == [(0, None)]
    monkeypatch.setattr(coach, "MOST_MOVES", moves - 1)
    with pytest.raises(mythtable.BadRecord, match=f"has {moves} moves"):
        review(game)


def test_a_record_with_no_moves_to_judge_says_why():
    with pytest.raises(mythtable.BadRecord, match="No move has been made"):
        review(mythtable.new_game("gods", seed=1))
    record = blundered("gods")[0].record()
    record["steps"][0][1] = "dance"
    with pytest.raises(mythtable.BadRecord, match="no longer replay"):
        coach.review(Replay(Record(record, GAMES)), lambda *_: None)
