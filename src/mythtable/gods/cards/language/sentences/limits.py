"""What can follow a number: "up to 5", "rounded down", "plus 1"."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Amount, Bound
from mythtable.gods.cards.language.scope import Scope, one_of
from mythtable.gods.cards.language.sentences.statements import Tail
from mythtable.gods.cards.language.sentences.tails import is_counted
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import found, rewritten
from mythtable.gods.cards.statements import WHOLE_HAND, Effect, If, Repeat, Statements
from mythtable.gods.cards.terms import ANY_CARD, Count
from mythtable.gods.cards.verbs import OF_FOLLOWERS


def capped(s: Scope, statements: Statements, cap: int) -> Statements:
    counters = statements[0] if len(statements) == 1 else None
    if isinstance(counters, Effect) and counters.verb == "add-counters" and counters.amount == 1 and not counters.per:
        so_far = Count("counters", which=counters.which, name=counters.name)
        return (If(Bound("less", Amount(cap).count).test(so_far), statements),)
    if isinstance(counters, Effect) and counters.amount == WHOLE_HAND and counters.which is None and not counters.per:
        return (replace(counters, amount=cap),)  # all, up to so many
    effects = [one for one in statements if isinstance(one, Effect) and one.per and one.cap is None]
    if len(effects) != len(statements) or not effects:
        raise Unfit
    return tuple(replace(one, cap=cap) for one in effects)


synonyms(
    MAXIMUM=(
        "but (no/not/never [by] more than | at most) | cap | up to | [up] to a maximum/max [bonus] of "
        "| (max [.] | maximum) [of | :] | at most | no more than | capped at | limit"
    )
)


@rule(
    "note",
    "[adding/gaining/drawing] MAXIMUM [<sign>] <number> [EXTRA] [FAITH | card | FOLLOWER | COUNTER] "
    "[total | in total | in all]",
    "[<sign>] <number> (max/maximum | at most)",
)
def cap(s: Scope, number: int, sign: int = 1) -> Tail:
    unit = next((noun for key in s.said() for noun in ("faith", "card", "follower") if noun in forms(key)), "")
    return Tail(_capped_in, (number, unit)) if unit else Tail(capped, number)


def _capped_in(s: Scope, statements: Statements, limit: tuple[int, str]) -> Statements:
    """In "+2 Faith for each card in your hand, up to 3 cards", the limit is on what is counted."""
    most, unit = limit
    last = statements[-1] if statements else None
    if not isinstance(last, Effect):
        raise Unfit
    own = "faith" if last.verb in ("change", "set", "boost") else "follower" if last.verb in OF_FOLLOWERS else "card"
    if unit == own:
        return capped(s, statements, most)
    if not last.per or len(statements) > 1 or last.per.kind not in _COUNTS_OF[unit]:
        raise Unfit
    return capped(s, statements, most * abs(last.amount))


_COUNTS_OF: Final = {
    "faith": ("faith", "printed-faith", "gift", "their-faith"),
    "follower": ("reserve", "island", "graveyard", "that-many", "happened"),
    "card": ("hand", "deck", "discards", "accessories", "spells", "cards", "those-cards", "that-many", "happened"),
}


def rounded(s: Scope, statements: Statements, way: str) -> Statements:
    if not any(count.kind == "divided-down" for count in found(statements, Count)):
        raise Unfit
    done: Statements = rewritten(
        statements,
        Count,
        lambda count: replace(count, kind=way, name="") if count.kind == "divided-down" else count,  # type: ignore[arg-type]
    )
    return done


@rule("note", "<rounding>")
def rounding_note(s: Scope, rounding: str) -> Tail:
    return Tail(rounded, f"divided-{rounding}")


same("tail", "[,] <note>", r"\( <note> \)")


@rule("tail", r"\( <first:note> ,/; <second:note> \)")
def two_notes(s: Scope, first: Tail, second: Tail) -> Tail:
    return Tail(_both, (first, second))


def _both(s: Scope, statements: Statements, tails: tuple[Tail, ...]) -> Statements:
    for tail in tails:
        statements = tail.change(s, statements, tail.value)
    return statements


def plus(s: Scope, statements: Statements, more: int) -> Statements:
    last = statements[-1] if statements else None
    if not isinstance(last, Effect) or not last.per or abs(last.amount) != 1:
        raise Unfit
    return (
        *statements[:-1],
        replace(last, per=Count("sum" if more > 0 else "difference", parts=(last.per, Amount(abs(more)).count))),
    )


@rule("tail", "[,] plus/minus <number>", doubt=1)
def plus_some(s: Scope, number: int) -> Tail:
    return Tail(plus, number if "plus" in s.said() else -number)


@rule("tail", "[,] plus [<sign>] <number> [EXTRA] [FAITH] <per>", doubt=-1)
def plus_for_each(s: Scope, number: int, per: Count, sign: int = 0) -> Tail:
    return Tail(_plus_for_each, (number, per, sign, "faith" in s.said()[:5]))


def _plus_for_each(s: Scope, statements: Statements, parts: tuple[int, Count, int, bool]) -> Statements:
    number, per, sign, of_faith = parts
    last = statements[-1] if statements else None
    if not isinstance(last, Effect) or not is_counted(last) or last.per or (of_faith and last.verb != "change"):
        raise Unfit
    if sign * last.amount < 0:
        raise Unfit
    whole = Count("sum", parts=(Amount(abs(last.amount)).count, Amount(number, per).count))
    return (*statements[:-1], replace(last, amount=-1 if last.amount < 0 else 1, per=whole))


def _of_faith(s: Scope, statements: Statements, _: None) -> Statements:
    """An Entity's Faith is never below 0 anyway."""
    if not all(isinstance(one, Effect) and one.verb in ("change", "set", "proceed") for one in statements):
        raise Unfit
    return statements


table("note", {"[to a] minimum/min [.] [of] 0/zero [FAITH] | [but] not below 0/zero": Tail(_of_faith)})


def at_least(s: Scope, statements: Statements, least: int) -> Statements:
    last = statements[-1] if statements else None
    if not isinstance(last, Effect) or not last.per or last.amount != 1:
        raise Unfit
    return (*statements[:-1], replace(last, per=Count("most", parts=(last.per, Amount(least).count))))


@rule("note", "([to a] minimum/min [.] [of] | at least) <number>", doubt=1)
def minimum(s: Scope, number: int) -> Tail:
    return Tail(at_least, number)


@rule("tail", "[,] (except [for] | but | leaving [only]) <number> [behind]")
def but_for(s: Scope, number: int) -> Tail:
    return Tail(_all_but, number)


def _all_but(s: Scope, statements: Statements, number: int) -> Statements:
    match statements:
        case [Effect(verb="kill-on-island" | "convert") as effect] if effect.amount == WHOLE_HAND:
            there = Count("island")
        case [Effect(verb="send", source="hand") as effect] if effect.amount == WHOLE_HAND and effect.sort == ANY_CARD:
            there = Count("hand", one_of(effect.who) if effect.who.kind == "each" else effect.who)
        case _:
            raise Unfit
    return (replace(effect, amount=1, per=Count("difference", parts=(there, Amount(number).count))),)


@rule("note", "MAXIMUM <number> time", doubt=3)
def so_many_times(s: Scope, number: int) -> Tail:
    return Tail(_repeated_at_most, number)


def _repeated_at_most(s: Scope, statements: Statements, most: int) -> Statements:
    match statements:
        case [Repeat() as loop]:
            return (replace(loop, times=Count("least", parts=(loop.times, Amount(most).count))),)
        case [Effect() as effect]:
            return capped(s, statements, most * abs(effect.amount))
    raise Unfit
