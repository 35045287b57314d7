"""Sentences that continue an earlier one, such as "Otherwise, ..." or a further option."""

from collections.abc import Callable
from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language import references
from mythtable.gods.cards.language.abilities.layout import append, change_last, sentence
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.scope import Scope, all_of, is_one_of, one_of
from mythtable.gods.cards.language.sentences.offers import is_price
from mythtable.gods.cards.language.sentences.statements import CHOOSING, is_standing, split_choices, uses
from mythtable.gods.cards.language.tokens import DASH
from mythtable.gods.cards.language.trees import found, merged, negated, substituted
from mythtable.gods.cards.statements import (
    CONSTANT,
    DEFEAT,
    ROUND_END,
    VICTORY,
    Effect,
    If,
    Lasting,
    May,
    Modes,
    Statement,
    Statements,
)
from mythtable.gods.cards.terms import THEM, WEARER, Condition, Count, Which, Who


def within(statement: Statement, change: Callable[[Statements], Statements]) -> Statement:
    """With a change to the statements that end it."""
    if isinstance(statement, If):
        branch = "otherwise" if statement.otherwise else "then"
        return replace(statement, **{branch: change(getattr(statement, branch))})  # type: ignore[arg-type]
    if isinstance(statement, May) and not statement.otherwise:
        return replace(statement, then=change(statement.then))
    if isinstance(statement, Lasting):
        *others, paragraph = statement.paragraphs
        *earlier, last = paragraph.sentences
        sentences = (*earlier, replace(last, statements=change(last.statements)))
        return replace(statement, paragraphs=(*others, replace(paragraph, sentences=sentences)))
    if isinstance(statement, Modes) and statement.options:
        *options, option = statement.options
        return replace(statement, options=(*options, replace(option, statements=change(option.statements))))
    raise Unfit


def continued(old: Statements, new: Statements, into: tuple[type, ...]) -> Statements:
    """With `new` at the very end, inside any statements of these kinds."""
    last = old[-1] if old else None
    test = new[0] if asks_did(new) else None
    if (
        isinstance(last, If)
        and isinstance(test, If)
        and test.condition == negated(last.condition)
        and not last.otherwise
    ):
        return (*old[:-1], replace(last, otherwise=test.then), *new[1:])
    if last and isinstance(last, into) and not (isinstance(last, Lasting) and last.paragraphs[-1].when == CONSTANT):
        return (*old[:-1], within(last, lambda inner: continued(inner, new, into)))
    return old + new


def asks_did(statements: Statements) -> bool:
    return bool(statements) and isinstance(statements[0], If) and statements[0].condition.kind == "did"


def open_modes(s: Scope) -> Modes | None:
    last = list(found(s.open.sentences[-1], Modes)) if s.open and s.open.sentences else []
    return last[-1] if last else None


def add_option(s: Scope, body: Statements) -> None:
    modes = open_modes(s)
    if modes is None:
        raise Unfit
    change_last(
        s,
        lambda old: substituted(
            old,
            modes,
            replace(
                modes,
                options=(*modes.options, sentence(s.at(s.start + (s.said()[0] in ("or", "•", DASH)), s.end), body)),
            ),
        ),
    )
    s.listing = s.said()[0] != "or"


def add_otherwise(s: Scope, body: Statements) -> None:
    if s.open and s.open.when in (VICTORY, DEFEAT) and s.reach == "sentence":  # after "If you win"
        outcome = Condition("won" if s.open.when == VICTORY else "defeated", WEARER, negated=True)
        if {s.open.when, *(one.when for one in s.done[-1:])} == {VICTORY, DEFEAT} and _both_under_if(s):
            outcome = Condition("all", parts=(replace(outcome, kind="won"), replace(outcome, kind="defeated")))
        append(s, (If(outcome, body),), ROUND_END, fresh=True)
        return

    def change(old: Statements) -> Statements:
        last = old[-1]
        is_inside = isinstance(last, If) and s.last_test in found(last.then, If)
        if isinstance(last, If) and not last.otherwise and not is_inside:
            return (*old[:-1], replace(last, otherwise=with_own_choices(last, body)))
        if isinstance(last, May) and not last.otherwise:
            return (*old[:-1], replace(last, otherwise=body))
        return (*old[:-1], within(last, change))

    change_last(s, change)


def _both_under_if(s: Scope) -> bool:
    return not any(word.key in ("victory", "defeat") for word in s.source.words[: s.start])


def with_own_choices(case: If, other: Statements) -> Statements:
    """In "If heads, a rival loses 3 Faith. Otherwise, they lose 1", one is chosen in either case."""
    choices = split_choices(case.then)[0]
    if not uses(other, choices):
        return other
    test = other[0]
    if len(other) == 1 and isinstance(test, If) and not uses((test.condition, test.otherwise), choices):
        return (replace(test, then=choices + test.then),)
    return choices + other


def after_unless(s: Scope, offer: May, body: Statements) -> Statements:
    """ "If they do" asks about the offer, although the rules remember only the penalty by then."""
    test = body[0]
    assert isinstance(test, If)
    taken, declined = (test.otherwise, test.then) if test.condition.negated else (test.then, test.otherwise)
    is_a_cost = any(one.who == offer.who and is_price((one,)) for one in found(taken, Effect))
    if test.condition.who != offer.who or is_a_cost or not {"can", "unable", "instead"}.isdisjoint(s.said()):
        raise s.refusal(tr("After 'unless', it is not clear what this asks. Say 'may', 'If they do' and 'Otherwise'."))
    return (replace(offer, then=offer.then + taken, otherwise=offer.otherwise + declined), *body[1:])


def _means_earlier_players(last: object, body: Statements) -> bool:
    """Whether it points back only to players who were known before `last`."""
    picks = tuple(one for one in found(last, Effect) if one.verb in CHOOSING)
    return set(references.needed(body)) == {"that"} and not uses(body, picks)


def rests_on_the_last(s: Scope, body: Statements) -> bool:
    """Whether it speaks of something that exists only if the last sentence's condition held or its offer was taken.

    "That player" needs no such care: the rules skip an effect on nobody.
    """
    assert s.open
    last = s.open.sentences[-1]
    doubtful = (
        len(last.statements) == 1 and isinstance(last.statements[0], If | May) and not last.statements[0].otherwise
    )
    bought, test = last.statements[-1], body[0]
    if asks_did((bought,)) and isinstance(bought, If) and isinstance(test, If) and test.condition.kind == "card":
        doubtful = not bought.otherwise and not bought.condition.negated
    if not doubtful or s.referred < 0 or s.source.words[s.referred - 1].start < last.span[0]:
        return False
    if s.said()[0] == "regardless" or "either" in s.said()[:2]:
        return False
    if any(is_one_of(one.who) for one in found(last, May)) and not any(map(is_one_of, found(body, Who))):
        return False  # it counts what all of them did
    names_a_player = any(
        key == "that"
        and s.key(s.start + n + 1)
        in ("rival", "opponent", "battler", "player", "rivals", "opponents", "battlers", "players")
        for n, key in enumerate(s.said())
    )
    if names_a_player or {"rest", "others", "other", "remaining"} & set(s.said()):
        return False
    if not _means_earlier_players(last, body) or "also" in s.said() or s.follows:
        return True
    if isinstance(bought, If) and not isinstance(test, If) and s.key(s.start - 1) == ".":
        words = s.typed()[:1].lower() + s.typed()[1:]
        s.object_to(s.two_meanings(f", and {words}", f". Either way, {words}", s.start - 1))
    return False


def continues(s: Scope, body: Statements) -> bool:
    """Whether it speaks of each of the last sentence's players, or of what a waiting ability will deal with."""
    assert s.open
    last = s.open.sentences[-1].statements[-1]
    waiting = isinstance(last, Lasting) and last.paragraphs[-1].when != CONSTANT
    if waiting and _waits_by_itself(last) and _waits_by_itself(body[0]) and not s.follows:
        of_the_event = Who("that", tag="event") in found(body, Who)
        waiting = of_the_event or not _means_earlier_players(last, body)
    return waiting or (
        s.refers_back
        and any(
            (is_one_of(who) and who in found(last, Who))
            or (is_one_of(who) and all_of(who) in found(s.open.sentences[-1], Who))
            for who in found(body, Who)
        )
    )


def _waits_by_itself(one: Statement) -> bool:
    """For something in this round."""
    return (
        isinstance(one, Lasting)
        and (is_standing(one) or one.duration in ("round", "turn"))
        and one.paragraphs[0].when != CONSTANT
    )


def for_some_instead(old: Statements, new: Effect) -> Statements:
    """As in "Each rival gets -1 Faith. Beasts get -2 instead"."""
    *before, last = old
    if not isinstance(last, Effect) or last.verb != new.verb or all_of(last.who).kind != "each":
        raise Unfit
    tests = [Condition("tag", THEM, new.who.tag)] * bool(new.who.tag) + ([new.who.where] if new.who.where else [])
    if len(tests) != 1 or new.who.extreme or last.per or new.per:
        raise Unfit
    some, others = (merged(all_of(last.who), Who("each", where=test)) for test in (tests[0], negated(tests[0])))
    return (*before, replace(last, who=others), replace(new, who=some))


def break_ties(s: Scope, kind: str) -> None:
    """Say whether the last sentence's "the most" takes one of those who are level, or all of them."""

    def change(old: Statements) -> Statements:
        ranked = [one for one in found(old, Who) if one.extreme]
        if not ranked and any(one.extreme and one.kind == kind for one in found(old, Which)):
            return old
        if not ranked:
            raise Unfit
        each = replace(ranked[0], kind="each")
        if kind == "nobody":
            return (If(Condition("at-most", count=Count("players", each), bound=1), old),)
        if (ranked[0].kind == "chosen") == (kind == "chosen"):
            return old
        if kind == "chosen":
            that = Who("that", tag="tie")
            choice = Effect("choose", replace(each, kind="chosen"), name="tie")
            return (choice, *substituted(substituted(old, each, that), one_of(each), that))
        first = old[0]
        if not isinstance(first, Effect) or first.who != ranked[0]:
            raise Unfit
        return substituted(old[1:], Who("that", tag=first.name), one_of(each))

    change_last(s, change)
