"""What mypy cannot see of the verbs: that the grammar has the same ones, and that an unknown one is an error."""

from typing import get_args

import pytest

import mythtable
from mythtable.gods.cards.card import BLANK, SPELL, Effect
from mythtable.gods.cards.meaning import Phrases
from mythtable.gods.cards.parser import parser
from mythtable.gods.cards.verbs import Verb
from mythtable.gods.rules.abilities.verbs import resolve
from mythtable.gods.rules.piece import Piece
from mythtable.gods.text.narration import narrate


def test_each_clause_of_the_grammar_is_a_verb_and_each_verb_has_a_clause():
    clauses = {rule.alias for rule in parser().rules if rule.origin.name == "clause"}
    of_two_verbs = {"destroy": {"destroy", "destroy-entity"}, "send_back": {"return", "return-entity"}}
    assert all(hasattr(Phrases, clause) for clause in of_two_verbs)
    verbs = {verb for clause in clauses for verb in of_two_verbs.get(clause, {clause.replace("_", "-")})}
    assert verbs == set(get_args(Verb))


def test_an_unknown_verb_or_note_is_never_taken_for_another():
    s = mythtable.new_game("gods", seed=0).state.copy()
    s.table.append(Piece(0, 0, SPELL, 0, BLANK))
    with pytest.raises(AssertionError, match="'bless'"):
        resolve(s, Effect("bless"), 0, 0, 0, -1, -1)
    with pytest.raises(AssertionError, match="'bless'"):
        narrate(s.setup, ("bless", 0, (1, 0)))
