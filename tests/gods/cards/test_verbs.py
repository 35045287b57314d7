"""What mypy cannot see of the verbs: that an unknown one is an error."""

import pytest

import mythtable
from mythtable.gods.cards.card import BLANK
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import SPELL
from mythtable.gods.rules.abilities.verbs import resolve
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.running.run import Run
from mythtable.gods.text.narration import narrate


def test_an_unknown_verb_or_note_is_never_taken_for_another():
    s = mythtable.new_game("gods", seed=0).state.copy()
    s.table.append(Piece(0, 0, SPELL, 0, BLANK))
    with pytest.raises(AssertionError, match="'bless'"):
        resolve(s, Effect("bless"), Run(0, 0))
    with pytest.raises(AssertionError, match="'bless'"):
        narrate(s.setup, ("bless", 0, (1, 0)))
