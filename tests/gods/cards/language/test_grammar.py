"""What mypy cannot see of the grammar, and the bound on the work of reading a text."""

import inspect

import pytest

from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language import parser  # noqa: F401 (it loads the grammar)
from mythtable.gods.cards.language.grammar import RULES, TERMINALS
from mythtable.gods.cards.language.mistakes import Misworded


def parts_of(part):
    yield part
    for way in part.ways:
        for inner in way:
            yield from parts_of(inner)


def names_given(part):
    """The names of the phrases, for each way in which the pattern can fit."""
    if not part.ways:
        return {frozenset([part.name] if part.name else [])}
    found = set()
    for way in part.ways:
        so_far = {frozenset()}
        for inner in way:
            so_far = {before | more for before in so_far for more in names_given(inner)}
        found |= so_far
    return found


def test_each_wording_gives_its_meaning_the_arguments_that_it_takes():
    faults = []
    for rule in (rule for rules in RULES.values() for rule in rules):
        for names in names_given(rule.part):
            arguments = dict.fromkeys([*names, *rule.given])
            try:
                inspect.signature(rule.meaning).bind(None, **arguments)
                assert rule.meaning.__name__ != "_itself" or len(arguments) == 1
            except (TypeError, AssertionError):
                faults.append((rule.pattern, sorted(arguments)))
    assert faults == []


def test_every_symbol_is_defined_and_can_be_reached():
    reached, waiting = set(), ["line"]
    while waiting:
        if (symbol := waiting.pop()) not in reached:
            reached.add(symbol)
            waiting += [part.symbol for rule in RULES.get(symbol, ()) for part in parts_of(rule.part) if part.symbol]
    assert reached == {*RULES, *TERMINALS}


def test_a_text_with_countless_readings_is_refused():
    with pytest.raises(Misworded, match="too involved"):
        compile_text("Destroy an Accessory" + " on a rival with an Accessory" * 19, "Spell", ())
