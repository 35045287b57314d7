"""Sentences that change how the one before them is to be done, and options that have names."""

from dataclasses import replace
from itertools import takewhile
from typing import TypeGuard

from mythtable.gods.cards.language.abilities.continuing import add_option, with_own_choices
from mythtable.gods.cards.language.abilities.layout import change_last
from mythtable.gods.cards.language.facts.conditions import Tested, of_players
from mythtable.gods.cards.language.grammar import rule, same
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.sentences.statements import choices_made, split_choices
from mythtable.gods.cards.language.trees import found, negated, substituted
from mythtable.gods.cards.statements import Effect, If, May, Modes, Repeat, Statement, Statements
from mythtable.gods.cards.terms import ANY_CARD, YOU, Condition, Count, Sort

_CHANGES_WHAT_IT_ASKS = {"silenced": "silence", "shielded": "shield", "tag": "grant-tag"}


def asks_how_it_was(s: Scope, body: Statements) -> bool:
    """As in "Silence a rival. If it was already silenced, ...", which would always hold afterwards."""
    test = body[0]
    if not (s.open and s.open.sentences and isinstance(test, If) and {"already", "was", "were"} & set(s.said())):
        return False
    verbs = {_CHANGES_WHAT_IT_ASKS.get(part.kind) for part in found(test.condition, Condition)}
    return any(one.verb in verbs for one in found(s.open.sentences[-1], Effect))


def tested_first(old: Statements, new: Statements) -> Statements:
    choices, rest = split_choices(old)
    test = new[0]
    if len(new) > 1 or not isinstance(test, If) or not all(isinstance(one, Effect) for one in rest):
        raise Unfit
    return (*choices, If(test.condition, rest + test.then, rest + test.otherwise))


def is_another_case(s: Scope, body: Statements) -> bool:
    """In "If it is an Entity, draw a card. If it is a Spell, ...", both ask of one card, and not of the one drawn."""
    last = s.last_statement
    if len(body) > 1 or not _asks_of_a_card(last) or not _asks_of_a_card(body[0]):
        return False
    return not any(one.verb in ("reveal-top", "look-at-top") or one.source == "top" for one in found(last, Effect))


def _asks_of_a_card(statement: Statement | None) -> TypeGuard[If]:
    return isinstance(statement, If) and statement.condition.kind == "card" and not statement.condition.negated


def with_case(old: Statements, new: If) -> Statements:
    """All the tests come before any effect. A card has one type, but may have several tags."""
    last = old[-1] if old else None
    if last is None:
        return (new,)
    if not _asks_of_a_card(last) or (len(last.then) == 1 and _asks_of_a_card(last.then[0])):
        raise Unfit
    types = {one.condition.sort.type for one in (last, new)}
    alone = replace(new, then=with_own_choices(last, new.then))
    both = replace(new, then=last.then + new.then, otherwise=last.then)
    then = last.then if len(types) > 1 and "" not in types else (both,)
    return (*old[:-1], If(last.condition, then, with_case(last.otherwise, alone)))


def adds_a_condition(s: Scope, body: Statements) -> bool:
    """ "If you also ..." holds only if the last sentence's condition did."""
    last = s.last_statement
    condition = list(takewhile(lambda key: key != ",", s.said()))
    return (
        isinstance(last, If)
        and not last.otherwise
        and isinstance(body[0], If)
        and condition[0] == "if"
        and "also" in condition
    )


def denies_the_condition(s: Scope, body: Statements) -> bool:
    """After "If you lead, draw a card", "If you don't" is about leading, since nothing was offered."""
    last = s.last_statement
    test = body[0]
    if not isinstance(last, If) or last.otherwise or last.condition.negated or found(last, May):
        return False
    denies = isinstance(test, If) and test.condition.kind == "did" and test.condition.negated and not test.otherwise
    return denies and s.said()[2] in ("do", "does", "did") and last.condition.kind not in ("did", "card", "heads")


def asks_what_changed(s: Scope) -> bool:
    first, second, third = (s.key(s.sentence_start + n) for n in range(3))
    return first == "if" and second in ("this", "that") and third in ("puts", "gives", "makes")


def tested_twice(old: Statements, new: Statements) -> Statements:
    """ "If this puts you in the lead" holds only if you did not lead before."""
    choices, rest = split_choices(old)
    test = new[0]
    if len(new) > 1 or not isinstance(test, If) or test.otherwise or test.condition.parts:
        raise Unfit
    if not all(isinstance(one, Effect) for one in rest):
        raise Unfit
    return (*choices, If(negated(test.condition), rest + new, rest))


@rule("test", "this/that puts/makes <tested> <states:standing>", "this/that gives <tested> <states:gotten>")
def brings_about(s: Scope, tested: Tested, states: Condition) -> Condition:
    if not asks_what_changed(s) or s.instead or "instead" in [word.key for word in s.source.words[s.end :]]:
        raise Unfit
    return of_players(s, tested, states)


same("standing", "<quality>")
same("gotten", "<possession>")


@rule("gotten", "the lead")
def the_lead(s: Scope) -> Condition:
    return Condition("lead", s.doer)


@rule("state", "[already] was [already] one")
def was_one(s: Scope) -> Condition:
    granted = [one for one in found(s.open and s.open.sentences[-1:], Effect) if one.verb == "grant-tag"]
    if len(granted) != 1:
        raise Unfit
    return Condition("tag", s.doer, granted[0].name)


same("state", "already was <quality>")


@rule(
    "rider",
    "you may/can choose/pick (a different/new | the same or a different) (<person_noun> | target/one) each time",
    "choose [the <person_noun>] anew/again each time",
)
def chooses_each_time(s: Scope, person_noun: Players | None = None) -> None:
    def change(old: Statements) -> Statements:
        choices, rest = split_choices(old)
        if not choices or len(rest) != 1 or not isinstance(rest[0], Repeat):
            raise Unfit
        return (replace(rest[0], body=choices + rest[0].body),)

    change_last(s, change)


@rule("rider", "if <condition> , [you [may/can]] [instead] choose/do/pick both [instead]", doubt=-3)
def chooses_both(s: Scope, condition: Condition) -> None:
    def change(old: Statements) -> Statements:
        modes = old[-1].then[0] if isinstance(old[-1], May) and len(old[-1].then) == 1 else old[-1]
        if not isinstance(modes, Modes) or len(modes.options) != 2 or modes.who != YOU or modes.most > 1:
            raise Unfit
        least = modes.least if {"may", "can"} & set(s.said()[-5:]) else 2
        both = substituted(old[-1], modes, replace(modes, least=least, most=2))
        return (*old[:-1], If(condition, (both,), old[-1:]))

    if s.choices or s.later or any(one.kind == "hand" and one.sort != ANY_CARD for one in found(condition, Count)):
        raise Unfit
    change_last(s, change)


same("option_names", "<option_name>")


@rule("option_names", "<option_name> (, | [,] or) <option_names>")
def option_names(s: Scope, option_name: str, option_names: str) -> str:
    return option_name


@rule(
    "opening", "(<subject> | <subject:no_subject>) choose/pick/name/declare [between | either] <option_names>", doubt=-2
)
def chooses_by_name(s: Scope, subject: None, option_names: str) -> Statements:
    if "or" not in s.said():
        raise Unfit
    return (*choices_made(s), Modes((), who=s.actor))


@rule("bullet", "[•] <option_name> :/— <body>", doubt=-2)
def named_option(s: Scope, option_name: str, body: Statements) -> None:
    add_option(s, body)


@rule("test", "a <sorts>", doubt=3)
def such_a_card(s: Scope, sorts: Sort) -> Condition:
    """As in "If it is an Entity, ...; if a Spell, ..."."""
    test = Condition("card", sort=sorts)
    if not is_another_case(s, (If(test, ()),)):
        raise Unfit
    return test
