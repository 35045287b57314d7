"""What the log, the questions and the terminal's picture say."""

import io

import pytest
from rich.console import Console

import mythtable
from tests.delphi.scene import END, EQUIPMENT, Scene


def log_after(scene, *moves):
    game = mythtable.from_position(scene.game.position(), seed=1)
    for move in moves:
        game.play(move)
    return game.view(0).history


def explained(scene, text):
    view = scene.game.view(scene.game.state.to_move)
    return view._knowledge.explain(next(move for move in view.moves if move.text == text))


def pictured(scene, brief):
    console = Console(file=io.StringIO(), width=100)
    console.print(scene.game.view(0)._knowledge.picture((100, 50), brief))
    return " ".join(console.file.getvalue().split())


def test_the_log_and_the_picture_call_cards_by_their_names():
    s = Scene(at="K10", ares=6, display="flat-keel", yellow={"equipment": "red-laurel"})
    events = log_after(s, "ares red K11", "take flat-keel")
    taken = next(event for event in events if event.kind == "equip")
    assert (taken.text, dict(taken.facts)) == ("Red takes the flat keel.", {"equipment": "flat-keel"})
    opening = mythtable.new_game("delphi", seed=1, tasks=8).view(0).history
    said = " ".join([pictured(s, brief=False), *map(str, [*events, *opening])])
    ids = [*(card for card in EQUIPMENT if "-" in card), "phi", "psi", "sigma", "omega"]
    assert [word for word in ids if word in said] == []


def test_poseidon_carries_a_ship_and_zeus_is_no_hex():
    _, leap, _, voyage = log_after(Scene(dice="black", poseidon=6), "poseidon K10", "sail black K9")
    assert (leap.text, voyage.text) == ("Poseidon carries Red from Zeus to K10.", "Red sails from K10 to K9.")
    assert (leap.kind, dict(leap.facts)) == ("sail", {"from": "H9", "hex": "K10"})


def test_a_fight_that_ends_unasked_says_why():
    events = log_after(Scene(at="K10", dice="red"), "fight red K11")
    assert events[-1].text == "Red has no favor to fight on with, and gives up."


def test_the_companions_left_are_shown():
    s = Scene(at="I11", dice="blue", statues_aboard="blue", yellow={"companions": "achilles"})
    assert explained(s, "raise blue H11").meaning.endswith("the blue demigod or creature.")
    assert "Companions left: hero ▲■♥★♣ demigod ▲■♥●★♣" in pictured(s, brief=False)


def test_the_whole_table_shows_a_rivals_zeus_tiles():
    s = Scene(yellow={"monster_tiles": "pink"})
    assert ["monsters ♥" in pictured(s, brief) for brief in (True, False)] == [False, True]


def test_at_zeus_a_player_is_told_to_draw_with_dice_and_gods():
    s = Scene(at="H8", dice="red blue", done=True, ares=6).play("sail red H9")
    assert "most Oracle cards" in s.game.view(0)._knowledge.question()
    assert explained(s, "end").caution.startswith("You still have 1 die and 1 god to use.")


@pytest.mark.parametrize(
    ("held", "played", "unused"),
    [
        ({"cards": "red blue"}, [], "an Oracle card"),
        ({"cards": "red blue"}, ["favor card:red"], ""),
        ({"cards": "red", "dice": "blue"}, [], "1 die and an Oracle card"),
        ({"equipment": "water-clock", "favor": 3}, [], "the water clock"),
        ({"equipment": "water-clock", "favor": 2}, [], ""),
        ({"cards": "red", "at": "H8", "dice": "red", "done": True}, ["sail red H9"], ""),
    ],
)
def test_ending_a_turn_asks_first_while_anything_could_pay_for_an_action(held, played, unused):
    asked = explained(Scene(**held).play(*played), "end").caution
    assert asked == (unused and f"You still have {unused} to use. End your turn anyway?")


def test_the_last_seat_alone_at_zeus_has_nothing_left_to_play_for():
    s = Scene(turn="yellow", yellow={"at": "H8", "dice": "red blue", "done": True}).play("sail red H9")
    assert s.game.view(1)._knowledge.question().endswith("End your turn to win.")
    assert explained(s, "end").caution == ""


@pytest.mark.parametrize("order", [None, "highest"])
def test_a_player_with_no_turn_left_passes_the_free_step(order):
    def answer(scene):
        view = scene.game.view(scene.game.state.to_move)
        return str(view._knowledge.by_order(order, view.moves))

    usual = "step aphrodite" if order else "None"
    home = {"at": "H8", "dice": "red", "done": True}
    s = Scene(players=3, turn="yellow", aphrodite=5, yellow=home, green={"aphrodite": 5}).play("sail red H9", *END)
    assert (s.who, answer(s)) == ("green", usual)
    assert (s.play("pass").who, answer(s)) == ("red", "pass")
    assert answer(Scene(turn="yellow", aphrodite=5).play(*END)) == usual
