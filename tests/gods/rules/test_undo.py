"""Undo goes back to the last chance step, reveal or other player's decision, and no further."""

import pytest

import mythtable
from tests.gods.scene import ANN, BLESS, BOB, BOLT, SWORD, Seat, battle, spell, table


def played(scene, *moves):
    game = scene.live()
    for move in moves:
        game.play(move)
    return game


def undos(game):
    """How many moves can be taken back."""
    count = 0
    while game.can_undo():
        game.undo()
        count += 1
    return count


def test_a_whole_turn_can_be_taken_back_with_its_log():
    scene = battle([3, SWORD, BOLT], [9])
    game = played(scene, "equip Sword on Ann", "cast Bolt on Bob", "end")
    assert undos(game) == 3
    assert (game.position(), game.view(ANN).history) == (scene.game.position(), ())


def test_placing_an_entity_and_blind_spells_can_be_taken_back():
    scene = table([3, BLESS])
    game = played(scene, "place Plain 3", "cast Bless")
    assert undos(game) == 2
    assert game.position() == scene.game.position()


def test_a_refused_undo_changes_nothing():
    game = played(table([3]), "pray")
    before = game.position()
    with pytest.raises(mythtable.IllegalMove):
        game.undo()
    assert game.position() == before


def test_undo_stops_at_another_players_decision():
    game = played(battle([3, BLESS], [3, BLESS]), "cast Bless", "end", "cast Bless")
    assert not game.can_undo(ANN)
    assert (undos(game), game.to_move) == (1, BOB)


def test_undo_stops_at_a_rivals_answer_to_your_card():
    scene = battle([3, spell("Tax", "Each rival discards 1 card."), BLESS], [3, BLESS, SWORD])
    game = played(scene, "cast Tax", "discard Sword", "cast Bless")
    assert (undos(game), game.to_move) == (1, ANN)


def test_undo_stops_at_the_reveal():
    assert undos(played(table([3], [], [3]), "place Plain 3", "end", "pray", "place Plain 3", "end")) == 0


def test_undo_stops_at_the_next_rounds_roll():
    assert undos(played(battle([3]), "end")) == 0


def test_a_mulligan_cannot_be_taken_back_but_keeping_can():
    game = mythtable.new_game("gods", seed=1)
    game.play("keep")
    assert undos(game) == 1
    game.play("mulligan")
    assert undos(game) == 0


@pytest.mark.parametrize(
    "text",
    [
        "Draw 1 card.",
        "Look at each rival's hand.",
        "Each rival discards 1 card at random.",
        "Each rival discards 2 cards.",  # his whole hand, so Bob decides nothing, but it is shown
    ],
)
def test_undo_stops_at_a_card_that_shows_something_new(text):
    scene = battle([3, BLESS, spell("Test", text), SWORD], [3, BLESS, SWORD])
    assert undos(played(scene, "cast Bless", "cast Test", "equip Sword on Ann")) == 1


def test_undo_stops_at_a_look_at_a_face_down_entity():
    scene = table([3], [3, spell("Peek", "Look at each rival's face-down Entity.")]).play("place Plain 3", "end")
    assert undos(played(scene, "place Plain 3", "cast Peek")) == 0


def test_a_fetch_tells_its_player_nothing_new_so_it_can_be_taken_back():
    scene = battle(Seat([3, spell("Seek", "Fetch an Accessory from your deck.")], deck=[SWORD]), [3])
    game = played(scene, "cast Seek", "fetch Sword")
    assert undos(game) == 2
    assert game.position() == scene.game.position()
