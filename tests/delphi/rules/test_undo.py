"""Undo goes back to the last chance step, reveal or other player's decision, and no further."""

import pytest

import mythtable
from tests.delphi.scene import GODS, Scene

KNOWN = {"C9": "green psi", "L10": "yellow psi"}


def played(scene, *moves):
    """These moves through the `Game`, which rolls and draws by itself."""
    for move in moves:
        scene.game.play(move)
    return scene.game


def snapshot(game):
    return game.position(), game.view(0).history, game.moves()


def undo_all(game):
    count = 0
    while game.can_undo():
        game.undo()
        count += 1
    return count


def test_undo_retraces_a_turn_move_by_move():
    game = Scene(at="H5", dice="blue blue red", cards="green", favor=2, poseidon=6, offering_tiles="blue white").game
    before = []
    for move in ("sail blue H3", "load blue G4", "load card:green H2", "poseidon I3", "favor red"):
        before.append(snapshot(game))
        game.play(move)
    while before:
        game.undo()
        assert snapshot(game) == before.pop()
    assert not game.can_undo()


def test_a_new_game_has_nothing_to_undo_and_a_refused_undo_changes_nothing():
    game = mythtable.new_game("delphi", seed=1)
    before = snapshot(game)
    with pytest.raises(mythtable.IllegalMove, match="nothing to take back"):
        game.undo()
    assert snapshot(game) == before


@pytest.mark.parametrize(
    "moves",
    [
        ["draw red"],
        ["trade ares"],
        ["apollo"],
        ["fight red K11"],
        ["ares red K11", "take oars"],
        ["end"],
        ["look red E7", "peek F3"],
        ["artemis E7"],
    ],
    ids=" then ".join,
)
def test_undo_stops_at_chance(moves):
    s = Scene(at="K10", dice="red red", ares=6, apollo=6, artemis=6)
    assert not played(s, "favor red", *moves).can_undo()


@pytest.mark.parametrize("moves", [["look red C9", "peek L10"], ["explore yellow L10"], ["artemis C9"]], ids=str)
def test_undo_stops_at_a_reveal_even_of_tiles_already_dealt(moves):
    s = Scene(at="K10", dice="red yellow", artemis=6, face_down=KNOWN, yellow={"looked": "C9 L10"})
    assert not played(s, *moves).can_undo()


def test_moves_after_a_reveal_can_be_taken_back_as_far_as_the_reveal():
    s = Scene(at="K10", dice="red red yellow", face_down=KNOWN)
    assert undo_all(played(s, "favor red", "explore yellow L10", "advance red")) == 1
    assert (s.red.favor, s.red.dice) == (6, "red")


def test_moves_after_a_draw_can_be_taken_back_as_far_as_the_draw():
    s = Scene(dice="red red red")
    assert undo_all(played(s, "favor red", "draw red", "favor red")) == 1
    assert (s.red.favor, len(s.red.cards.split())) == (2, 1)


def test_the_first_pick_of_a_look_can_be_taken_back():
    s = Scene(dice="red")
    assert undo_all(played(s, "look red C9")) == 1
    assert (s.red.dice, s.acting) == ("red", "red")


def test_a_reward_and_the_action_that_earned_it_can_be_taken_back():
    s = Scene(at="H10", dice="blue", statues_aboard="blue")
    before = snapshot(s.game)
    assert undo_all(played(s, "raise blue H11", "recruit achilles")) == 2
    assert snapshot(s.game) == before


def test_undo_stops_at_another_players_decision():
    up = dict.fromkeys(GODS, 3)
    s = Scene(3, yellow=up, green=up)
    game = played(s, "end", "pass")
    assert (game.can_undo(1), game.can_undo(2)) == (True, False)
    game.play("pass")
    assert (game.can_undo(1), game.can_undo(2)) == (False, True)
    assert (undo_all(game), s.who) == (1, "green")


def test_undo_does_not_change_the_luck_to_come():
    straight = played(Scene(dice="red red"), "draw red", "end")
    hesitant = played(Scene(dice="red red"), "favor red")
    hesitant.undo()
    hesitant.play("draw red")
    hesitant.play("end")
    assert snapshot(hesitant) == snapshot(straight)
