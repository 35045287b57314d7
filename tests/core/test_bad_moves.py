"""An illegal or mistyped move says why, suggests near ones and changes nothing."""

import pytest

import mythtable
from tests.core.games import at_a_move, everything, first, play_on


def refusal(game, move):
    before = everything(game), game.can_undo()
    with pytest.raises(mythtable.IllegalMove) as caught:
        game.play(move)
    assert (everything(game), game.can_undo()) == before
    return caught.value


@pytest.mark.parametrize(("name", "kind"), [("delphi", "sail"), ("gods", "place")])
def test_a_mistyped_move_suggests_the_one_that_was_meant(name, kind):
    game = at_a_move(name, kind)
    text = str(first(game, kind))
    error = refusal(game, text[:1] + text[2:])
    assert error.suggestions[0] == text
    assert f"'{text}'" in str(error)


@pytest.mark.parametrize("text", ["", "   ", "dance", "\x1b[2J\0", "\ud800", "sail " * 100_000], ids=range(6))
def test_nonsense_gets_a_short_printable_answer_with_legal_suggestions(game, text):
    error = refusal(game, text)
    assert str(error).isprintable()
    assert len(str(error)) < 500
    assert error.suggestions
    assert set(error.suggestions) <= set(map(str, game.moves()))


@pytest.mark.parametrize(
    ("name", "kind", "text", "reason"),
    [
        ("gods", "place", "end", "First place an Entity, or pray"),
        ("gods", "place", "place Napoleon", "no such card"),
        ("gods", "keep", "pray", "Keep this hand"),
        ("delphi", "sail", "poseidon F7", "top row"),
        ("delphi", "sail", "favor extra", "water clock"),
    ],
)
def test_an_illegal_move_says_why(name, kind, text, reason):
    assert reason in str(refusal(at_a_move(name, kind), text))


@pytest.mark.parametrize("move", [None, 0, b"end", ["end"], {"text": "end"}])
def test_a_move_is_a_move_or_text(game, move):
    assert "Give a move or its text" in str(refusal(game, move))


def test_a_move_that_was_legal_earlier_is_checked_again():
    game = at_a_move("gods", "place")
    move = first(game, "place")
    game.play(move)
    assert "already entered" in str(refusal(game, move))


def test_a_player_cannot_choose_an_outcome_of_chance():
    game = at_a_move("delphi", "draw")
    state = game.state.copy()
    state.apply(first(game, "draw"))
    outcome = state.chance_outcomes()[0][0]
    assert f"Cannot play '{outcome}'" in str(refusal(game, outcome))


def test_nothing_is_played_after_the_end(game):
    assert "the game is over" in str(refusal(play_on(game), "end"))


def test_case_spacing_and_arrows_do_not_matter():
    game = at_a_move("delphi", "sail")
    text = next(str(move) for move in game.moves() if ">" in str(move))
    game.play(f"  {text.swapcase().replace(' ', '   ').replace('>', ' → ')}\n")
    assert text in [step for _, step in game.record()["steps"]]
