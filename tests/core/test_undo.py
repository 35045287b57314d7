"""Undo goes back to the last chance step, reveal or other player's decision, and no further."""

import pytest

import mythtable
from tests.core.games import at_a_move, everything, first, play_on, started


def refuses_undo(game):
    before = everything(game)
    with pytest.raises(mythtable.IllegalMove, match="nothing to take back"):
        game.undo()
    return not game.can_undo() and everything(game) == before


def test_a_new_game_has_nothing_to_take_back(name):
    assert refuses_undo(started(name, 0))


def test_several_moves_are_taken_back_one_by_one():
    game, trail = at_a_move("delphi", "sail"), []
    for _ in range(3):
        trail.append(everything(game))
        game.play(first(game, "favor"))
    while trail:
        game.undo()
        assert everything(game) == trail.pop()


@pytest.mark.parametrize(("name", "kind"), [("delphi", "draw"), ("delphi", "end"), ("gods", "mulligan")])
def test_undo_stops_at_chance(name, kind):
    game = at_a_move(name, kind)
    game.play(first(game, kind))
    assert refuses_undo(game)


def test_undo_stops_at_a_look_that_needs_no_chance():
    position = at_a_move("delphi", "look").position()
    tiles = [f"{owner} {letter}" for owner in ("red", "yellow") for letter in ("psi", "omega")]
    labels = list(position["state"]["islands"])[:2]
    for label, tile in zip(labels, tiles, strict=False):
        position["state"]["islands"][label]["tile"] = tile
    game = mythtable.from_position(position)
    game.play(next(move for move in game.moves() if move.kind == "look" and move.to_dict()["hex"] == labels[0]))
    assert game.can_undo()
    game.play(f"peek {labels[1]}")
    assert game.record()["steps"][-1][0] is not None
    assert refuses_undo(game)


def test_undo_stops_at_another_player_s_decision():
    game = started("gods", 0)
    game.play("keep")
    assert (game.can_undo(0), game.can_undo(1)) == (True, False)
    game.play("keep")
    game.undo()
    assert game.to_move == 1
    assert refuses_undo(game)


def test_taking_a_move_back_changes_no_coming_luck():
    game = at_a_move("delphi", "sail")
    twin = game.copy()
    game.play(first(game, "sail"))
    game.undo()
    assert everything(play_on(game)) == everything(play_on(twin))


def test_a_view_from_before_an_undo_keeps_its_history():
    game = at_a_move("delphi", "sail")
    game.play(first(game, "sail"))
    view = game.view(0)
    game.undo()
    game.play(first(game, "favor"))
    assert (view.history[-1].kind, game.view(0).history[-1].kind) == ("sail", "favor")


def test_a_move_can_be_taken_back_after_loading(path):
    game = at_a_move("delphi", "sail")
    before = everything(game)
    game.play(first(game, "sail"))
    game.save(path)
    loaded = mythtable.load(path)
    loaded.undo()
    assert everything(loaded) == before
