"""Sentences that take the outcomes of one die, coin, look or comparison in turn."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language import references
from mythtable.gods.cards.language.nouns.amounts import ROLL
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.sentences.statements import DID, does, split_choices, uses
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import If, May, Statement, Statements
from mythtable.gods.cards.terms import Condition, Which

_FACES: Final = frozenset(range(100))
_GAMBLES: Final = ("roll-die", "roll-follower-die", "flip-coin")
_LOOKS: Final = ("look-at-top", "reveal-top", "reveal-until")
_STANDINGS: Final = ("lead", "trail", "level")


def is_another_outcome(s: Scope, body: Statements) -> bool:
    """Whether it rules out the last sentences' cases, where that matters.

    It does if it speaks of a player whom one of them chose, if an "Otherwise" is to come after them all,
    or if it asks about a card, since an earlier case may have drawn another.
    """
    if not s.open or not s.last_statement:
        return False
    test, cases = body[0], _cases(_innermost(s.open.sentences[-1].statements))
    if len(body) > 1 or not isinstance(test, If) or not cases or cases[-1].otherwise:
        return False
    if does(cases[0], _GAMBLES + _LOOKS):
        return False
    if not all(_exclude(one.condition, test.condition) for one in cases):
        return False
    later = {word.key for word in s.source.words[s.start :]}
    has_a_rest = bool(test.otherwise) or not later.isdisjoint(("otherwise", "else"))
    if test.condition.kind in _STANDINGS and _may_ask_again(s, cases[-1], has_a_rest):
        return False
    return test.condition.kind == "card" or has_a_rest or uses(body, split_choices(cases[-1].then)[0])


def _may_ask_again(s: Scope, case: If, has_a_rest: bool) -> bool:
    """After "If you trail, a rival loses 3 Faith", "If you lead" can ask how it is then. In 0.1.0 it always did."""
    catches_up = case.condition.kind == "trail" and does(case, ("change", "set", "swap"))
    return not {"now", "then", "still"}.isdisjoint(s.said()) or (not has_a_rest and (catches_up or "that" in s.said()))


def _innermost(run: Statements) -> Statement:
    """The last statement, within any condition that the roll, the flip or the look is under."""
    last = run[-1]
    return _innermost(last.then) if isinstance(last, If) and last.then and _is_under(run, _GAMBLES + _LOOKS) else last


def _is_under(run: Statements, verbs: tuple[str, ...]) -> bool:
    """Whether the run ends in a condition or an offer without which none of these is done."""
    last = run[-1] if run else None
    if not isinstance(last, If | May) or last.otherwise:
        return False
    if isinstance(last, If) and last.condition == DID and len(run) > 1 and isinstance(run[-2], May):
        return does(run[-2:], verbs) and not does(run[:-2], verbs)
    return does(last, verbs) and not does(run[:-1], verbs)


def doubtful_source(s: Scope, body: Statements) -> tuple[str, ...]:
    """The verbs whose outcome it reads, if the last sentence may not have done them.

    In "If you trail, flip a coin. If tails, draw a card", there is no coin unless you trail.
    """
    if not s.open or not s.open.sentences or any(event.kind == "roll" for event in s.open.events):
        return ()
    *earlier, last = s.open.sentences
    needs = set(references.needed(body))
    for verbs, read in ((_GAMBLES, {"roll", "heads"}), (_LOOKS, {"cards", "card"} if s.refers_back else set())):
        if needs & read and _is_under(last.statements, verbs) and not does((*earlier, *body), verbs):
            return verbs if verbs == _GAMBLES or not found(body, Which) else ()
    return ()


def with_its_source(old: Statements, new: Statements, verbs: tuple[str, ...]) -> Statements:
    if not _is_under(old, verbs):
        return old + new
    last = old[-1]
    if isinstance(last, If):
        return (*old[:-1], replace(last, then=with_its_source(last.then, new, verbs)))
    return (*old, If(DID, new))


def _cases(statement: Statement | None) -> list[If]:
    if not isinstance(statement, If):
        return []
    return [statement, *(_cases(statement.otherwise[0]) if len(statement.otherwise) == 1 else [])]


def _exclude(one: Condition, other: Condition) -> bool:
    if one.kind == "heads" or one.kind in _STANDINGS:
        opposite = one == replace(other, negated=not other.negated)
        return opposite or {one, other} == {Condition("lead", one.who), Condition("trail", one.who)}
    if one.kind == other.kind == "card" and not (one.negated or other.negated):
        return len({one.sort.type, other.sort.type} - {""}) == 2
    first, second = _rolls(one), _rolls(other)
    return first is not None and second is not None and first.isdisjoint(second)


def _rolls(test: Condition) -> frozenset[int] | None:
    """Those for which it holds, if it asks of nothing else."""
    parts = [faces for one in test.parts if (faces := _rolls(one)) is not None]
    number = test.bound if test.than is None else test.than.value
    if parts and len(parts) == len(test.parts):
        faces = _FACES.intersection(*parts) if test.kind == "all" else parts[0].union(*parts)
    elif test.count != ROLL or (test.than is not None and test.than.kind != "number"):
        return None
    else:
        ranges = {
            "at-least": range(number, 100),
            "at-most": range(number + 1),
            "more": range(number + 1, 100),
            "equal": range(number, number + 1),
            "odd": range(1, 100, 2),
        }
        faces = frozenset(ranges[test.kind])
    return _FACES - faces if test.negated else faces
