"""Recovering by a standing order, and answers ahead of time."""

import pytest

from tests.delphi.scene import END, Scene

GODS = {"aphrodite": 4, "hermes": 5, "apollo": 3}


def answered(scene, answers):
    view = scene.game.view(1)
    found = view._knowledge.by_answer(answers, view.moves)
    return found and found.move.text


@pytest.mark.parametrize(
    ("chosen", "move"),
    [
        (["step ares", "step apollo", "step hermes"], "step apollo"),
        (["step ares", "pass"], "pass"),
        (["step ares"], None),
    ],
)
def test_the_first_god_that_fits_takes_the_free_step(chosen, move):
    assert answered(Scene(yellow=GODS).play(*END), {"step": chosen}) == move


def test_an_answer_for_a_free_step_does_not_take_the_uninjured_players_step():
    scene = Scene(yellow=GODS | {"injuries": ""}).play(*END, "pass")
    assert answered(scene, {"step": ["step hermes"]}) is None


def test_a_recovery_is_answered_only_for_the_injuries_that_it_was_chosen_from():
    def hurt(injuries):
        return Scene(yellow=GODS | {"injuries": injuries})

    scene = hurt("red red red red blue")
    _, question = scene.game.view(1)._knowledge.coming_questions({})
    answers = {question.key: ["recover red red blue"]}
    assert list(question.choices) == ["recover red red red", "recover red red blue"]
    assert answered(scene.play(*END, "pass"), answers) == "recover red red blue"
    assert answered(hurt("red red red red blue green").play(*END, "pass"), answers) is None


@pytest.mark.parametrize(("order", "move"), [("recover", "recover blue blue green"), ("highest", "None")])
def test_only_the_order_that_says_so_recovers(order, move):
    view = Scene(yellow=GODS | {"injuries": "red blue blue blue green green"}).play(*END, "pass").game.view(1)
    assert str(view._knowledge.by_order(order, view.moves)) == move
