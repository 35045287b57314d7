"""A refused move is given its true cause."""

import re

import pytest

from tests.delphi.scene import WHEEL, Scene

NO_CARDS = {"yellow": {"cards": " ".join(WHEEL * 5)}}

# Red is at K10 with a red, a blue and a yellow die and no favor, unless the case says otherwise.
CASES = [
    ("sial blue J11", {}, "No move starts with 'sial'"),
    ("sail J11", {}, "comes the die"),
    ("fight", {}, "comes the die"),
    ("offer", {}, "nothing within reach for 'offer'"),
    ("heal", {}, "You have no injuries"),
    ("sail Zeus", {}, "Zeus waits until your tasks are done"),
    ("sail K11", {}, "K11 is not sea"),
    ("sail blue Z30", {}, "a hex of this board"),
    ("favor green", {}, "no green die"),
    ("favor red", {"dice": ""}, "all your dice are used"),
    ("favor card:red", {"cards": "blue"}, "no red Oracle card"),
    ("favor red>blue", {"favor": 5}, "Any colour"),
    ("draw red", NO_CARDS, "no Oracle card left"),
    ("draw extra", {"favor": 5}, "water clock"),
    ("draw extra", {"favor": 2, "equipment": "water-clock"}, "costs 3 favor and you have 2"),
    ("advance extra", {"favor": 3, "equipment": "water-clock"}, "needs a colour"),
    ("advance red>blue", {"favor": 2}, "costs 3 favor, and you have 2"),
    ("advance red", {"aphrodite": 6}, "Aphrodite is already on the top row"),
    ("heal red", {"injuries": "blue"}, "no red injury"),
    ("amulet blue", {"equipment": "pink-amulet"}, "no blue amulet"),
    ("sail blue J10", {}, "J10 is red sea"),
    ("sail blue G10", {}, "4 spaces costs 1 favor, and you have 0"),
    ("sail red>blue G10", {"favor": 3}, "costs 4 favor, and you have 3"),
    ("sail red K11", {}, "K11 is not sea"),
    ("sail red J7", {"equipment": "flat-keel"}, "J7 is (not sea|a shallow)"),
    ("sail pink K10", {"dice": "pink"}, "there already"),
    ("sail red H9", {}, "until your tasks are done"),
    ("sail red G9", {"at": "H9", "done": True}, "stays at Zeus"),
    ("sail red>blue J11", {"favor": 5, "companions": "phoenix"}, "'sail red J11' gets there"),
    ("fight red J9", {}, "not a monster island"),
    ("fight red E12", {}, "not next to E12"),
    ("fight blue K11", {}, "red, not blue"),
    ("fight red K11", {"monster_tiles": "black"}, "completes none of your tiles"),
    ("fight red K11", {"yellow": {"monsters_slain": "red", "monster_tiles": ""}}, "nothing left at K11"),
    ("fight yellow>red K11", {"favor": 1}, "costs 2 favor, and you have 1"),
    ("explore red L10", {}, "yellow, not red"),
    ("explore yellow L10", {"face_up": {"L10": "red psi"}}, "already face up"),
    ("build yellow L10", {}, "still face down"),
    ("build yellow L10", {"face_up": {"L10": "blue phi"}}, "none of your shrine tiles"),
    ("look red C9", {"face_down": {"C9": "red psi"}, "looked": "C9"}, "already seen C9"),
    ("load blue J9", {}, "red or black, not blue"),
    ("load red J9", {"statues_aboard": "red pink"}, "hold is full"),
    ("load red J9", {"offerings_aboard": "green"}, "no open Zeus tile"),
    ("load red I14", {"at": "I13", "statues_raised": "red"}, "no open Zeus tile"),
    ("offer blue J3", {"at": "I3"}, "no blue offering aboard"),
    ("offer yellow J3", {"at": "I3", "offerings_aboard": "yellow"}, "blue, not yellow"),
    ("raise blue H11", {"at": "H10"}, "no blue statue aboard"),
    ("raise red H11", {"at": "H10", "statues_aboard": "red"}, "not red"),
    ("poseidon B7", {"poseidon": 5}, "Poseidon is on row 5"),
    ("trade ares", {}, "Ares is on row 0"),
    ("trade ares", {"ares": 6, **NO_CARDS}, "no Oracle card left"),
    ("poseidon H9", {"poseidon": 6}, "until your tasks are done"),
    ("poseidon", {"poseidon": 6}, "written like"),
    ("artemis C9", {"artemis": 6, "face_up": {"C9": "red psi"}}, "not a face-down island"),
    ("ares red E12", {"ares": 6}, "not next to E12"),
    ("aphrodite", {"aphrodite": 6}, "no injuries"),
    ("hermes red", {"hermes": 6}, "not next to a city"),
    ("hermes blue", {"hermes": 6, "at": "I13", "offerings_aboard": "blue yellow"}, "hold is full"),
]


@pytest.mark.parametrize(("move", "given", "cause"), CASES, ids=[f"{move}: {cause}" for move, _, cause in CASES])
def test_the_refusal_names_the_cause(move, given, cause):
    s = Scene(**{"at": "K10", "dice": "red blue yellow"} | given)
    before = s.game.position()
    assert re.search(cause, s.refusal(move))
    assert s.game.position() == before


def test_a_second_card_is_refused_as_a_second_card():
    assert "already played" in Scene(cards="red blue").play("favor card:red").refusal("favor card:blue")


def test_a_second_extra_action_is_refused_as_a_second_one():
    s = Scene(favor=9, equipment="water-clock").play("advance extra>red")
    assert "once a turn" in s.refusal("advance extra>red")


def test_an_action_during_a_question_is_refused_with_the_question():
    s = Scene(at="K10", dice="red red", favor=1).play("fight red K11", "battle 3")
    assert s.game.view(0)._knowledge.question() in s.refusal("favor red")


@pytest.mark.parametrize("move", ["advance red>red", "fight red>red K11"])
def test_recolouring_to_the_same_colour_is_not_blamed_on_the_price(move):
    s = Scene(at="K10", dice="red", favor=3)
    assert move.replace("red>red", "red") in s.moves()
    assert "costs 0 favor" not in s.refusal(move)
