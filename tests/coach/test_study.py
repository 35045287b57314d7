"""The study board's moments, perspectives and figures."""

import json

import pytest

import mythtable
from mythtable.coach.study import figures, moments, questions
from mythtable.coach.study.scene import scene
from mythtable.core.game import Game
from mythtable.core.luck import Luck
from tests.coach.positions import at_the_brink, twins

GAMES = ["delphi", "gods"]


def start_of(game, knower=None):
    return moments.start(game._rules, game._state.copy(), knower)


def played(name, seed, steps, level="novice", **options):
    """A game, and a copy of it as it began."""
    game, bot = mythtable.new_game(name, seed=seed, **options), mythtable.new_bot(level, seed=seed)
    first = game.copy()
    while not game.over and len(game._steps) < steps:
        game.play(bot.choose(game.view(game.to_move)))
    return first, game


def seen(events, seat):
    return [event.text for event in events if event._seen_by(seat)]


def follow(name, seed, steps, level):
    """Somebody in seat 0 copies a real game from what they see of it. Returns the kinds of question that came."""
    first, game = played(name, seed, steps, level)
    real, moment, asked = start_of(first), start_of(first.view(0).sample(seed=seed + 1), knower=0), set()
    for move in game._steps[len(first._steps) :]:
        before, real, step = real, real.after(move.text), move.text
        moment.premise.renew()
        if question := scene(moment, "mover")["question"]:
            asked.add(question["kind"])
            offered = [answer["step"] for answer in question["answers"]]
            if step not in offered:  # so it was made in secret
                assert real.label.audience is not None, step
                alike = (one for one in offered if seen(moment.after(one).events, 0) == seen(real.events, 0))
                step = next(alike, None) or next((one for one in offered if one.split()[0] == move.kind), None)
                step = step or moment.state.draw_lot(Luck.from_seed(0)).text
        while question := questions.take(moment, step, False, Luck.from_seed(0))["question"]:
            if not moment.after(step).given_away:
                break
            asked.add(question["kind"])
            offered = {answer["step"] for answer in question["answers"]}
            known = [secret.step for secret in first._rules.secrets(before.state, 0) if secret.step in offered]
            before = before if not known[1:] and "hand" not in known[0] else learnt(before, known[0])
            moment = moment.after(known[0])
        moment = moment.after(step)
        assert seen(moment.events, 0) == seen(real.events, 0), step
    assert moment.game().view(0).to_dict() == game.view(0).to_dict()
    return asked


def learnt(moment, step):
    return moments.start(moment.premise.rules, moment.state, 0).after(step)


@pytest.mark.parametrize(("name", "seed", "steps", "level"), [("delphi", 10, 200, "random"), ("gods", 1, 70, "novice")])
def test_a_real_table_can_be_followed_from_one_seat(name, seed, steps, level):
    assert follow(name, seed, steps, level) >= {"chance", "supposition"}


@pytest.mark.parametrize("name", GAMES)
def test_one_seats_eyes_show_and_judge_nothing_that_it_cannot_know(name):
    pair = next(twins(name))
    seat = pair[0].to_move

    def shown(eyes):
        games = [Game(game._rules, game._state.copy(), Luck.from_seed(0)) for game in pair]
        judged = [figures.analysis(figures.packed(game, eyes, seat), 0.05, []) for game in games]
        return [json.dumps([scene(start_of(game), eyes), one]) for game, one in zip(games, judged, strict=True)]

    assert len({*shown(seat), *shown("mover")}) == 1
    assert len(set(shown("everything"))) == 2


def test_a_rivals_hand_is_neither_offered_as_moves_nor_as_outcomes():
    start = start_of(mythtable.new_game("gods", seed=1, first=0))
    assert (scene(start, 1)["moves"], scene(start, 1)["question"]) == ([], None)
    drawing = start.after("mulligan")
    assert scene(drawing, 1)["question"]["answers"] == []
    answers = scene(drawing, 0)["question"]["answers"]
    assert sum(answer["odds"] for answer in answers) == pytest.approx(1)
    assert drawing.after(answers[0]["step"]).label.audience == (0,)


@pytest.mark.parametrize("name", GAMES)
def test_any_move_is_judged_beside_the_best(name):
    game, right, wrong = at_the_brink(name)
    sent = figures.packed(game, "mover", game.to_move)
    found = figures.analysis(sent, 0.25, [wrong])
    chances = {advice["move"]["text"]: advice["chance"] for advice in found["moves"]}
    assert max(chances.values()) > chances[wrong] + 0.2
    assert found["chances"][game.to_move] == pytest.approx(max(chances.values()), abs=1e-4)
    assert sum(found["chances"]) == pytest.approx(1)
    good, bad = figures.standings([figures.trial(sent, [[right], [wrong]], 0, number) for number in range(4)], False)
    assert good["lead"] is None
    assert bad["lead"]["low"] <= bad["lead"]["mean"] <= 0


@pytest.mark.parametrize("name", GAMES)
def test_every_step_of_a_game_can_be_shown_and_a_roll_can_be_judged(name):
    first, game = played(name, 4, 60)
    line = start_of(first).follow(move.text for move in game._steps[len(first._steps) :]).line()
    assert line[-1].game().position() == game.position()
    for moment in line:
        shown = scene(moment, "everything")
        assert bool(shown["question"]) == moment.state.is_chance != bool(shown["moves"])
    rolling = next(moment for moment in line if moment.state.is_chance)
    assert sum(figures.analysis(figures.packed(rolling.game(), 0, 1), 0, [])["chances"]) == pytest.approx(1)


def test_a_supposition_that_a_file_repeats_is_remembered_once():
    game = mythtable.new_game("delphi", seed=1)
    state = game._state.copy()
    state.tiles[0], state.players[1].looked = 0, 1
    start = moments.start(game._rules, state, 0)
    (island,) = start.secrets(state)
    assert start.follow([island.step] * 50).assumed == (island,)
