"""Clauses joined by "and" and "then"."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.grammar import rule, same, synonyms
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.scope import Scope, all_of
from mythtable.gods.cards.language.sentences.offers import is_price
from mythtable.gods.cards.language.sentences.statements import choices_made, is_constant, is_standing, split_choices
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import CONSTANT, Effect, If, Lasting, May, Statements
from mythtable.gods.cards.terms import EVERYONE, WEARER, YOU, Count, Who

synonyms(
    AND="[,] and [then] | [,] then | , | [,] but | [,] plus | , also", WHILE="while | (as|so) long as | for as long as"
)

same("step", "<clause>")

same("body", "<step>", "<opening>")


@rule("body", "<first:step> AND <second:body>")
def in_order(s: Scope, first: Statements, second: Statements) -> Statements:
    match first, second:  # in "+2 Faith and draw 1 card for each", both are for each
        case [Effect(verb="change", per=None) as change], [Effect(per=Count("that-many") as per)] if (
            s.said()[-2:] in (["for", "each"], ["each", "one"]) and s.deed_before == "change"
        ):
            return (replace(change, per=per), *second)
    if both := _everybody_and_you(s, first, second):
        return both
    if first and isinstance(first[-1], If) and s.shared:
        return first + second  # each has a condition of its own
    if len(second) == 1 and s.trailing and s.trailing[0] > s.start and s.key(s.trailing[0] - 1) == "and":
        start, at_if = s.trailing
        if s.key(start - 2) != "," and split_choices(first)[1] != () and isinstance(second[0], If | Lasting):
            is_trigger = isinstance(second[0], Lasting) and second[0].paragraphs[0].when != CONSTANT
            if s.shared and not is_trigger:
                return _stretched(s, first, second[0])
            one, other, test = s.typed(s.start, start - 1), s.typed(start, at_if).rstrip(","), s.typed(at_if)
            apart = f"{one}. {test}, {other}" if is_trigger else f"{one}, then {other} {test}"
            raise s.two_meanings(f"{test}, {_lower(one)} and {other}", apart)
    last = second[-1] if second else None
    both_last = s.shared and len(second) == 1 and is_constant(split_choices(first)[1])
    if both_last and isinstance(last, Lasting) and not is_standing(last) and last.paragraphs[0].when == CONSTANT:
        return _for_one_time(s, first, last)
    return _under_one_tail(s, first, second) or first + second


def _for_one_time(s: Scope, first: Statements, last: Lasting) -> Statements:
    """In "loses 3 Faith and cannot cast Spells this turn", the Faith does not come back."""
    keys = s.said()
    changes = [any(one.verb == "change" for one in found(part, Effect)) for part in (first, last)]
    if changes != [True, False] or "and" not in keys:
        return _stretched(s, first, last)
    joint = s.start + keys.index("and")
    if not {"lose", "loses", "gain", "gains"}.isdisjoint(keys[: joint - s.start]) and "until" not in keys:
        return (*first, last)
    at = next((n for n in range(joint, s.end) if s.key(n) in ("this", "next")), None)
    if at and "until" not in keys and s.key(at - 1) not in _BEFORE_NEXT:
        one, other, tail = s.typed(s.start, joint), s.typed(joint + 1, at), s.typed(at)
        s.object_to(s.two_meanings(f"{tail}, {_lower(one)} and {other}", f"{one}. They {other} {tail}"))
    return _stretched(s, first, last)


def _under_one_tail(s: Scope, first: Statements, second: Statements) -> Statements | None:
    """ "Unless" or a duration, after two effects that a plain "and" joins."""
    keys, (choices, rest) = s.said(), split_choices(first)
    if keys.count("and") != 1 or keys[keys.index("and") - 1] == "," or len(split_choices(second)[1]) != 1:
        return None
    joint, last = s.start + keys.index("and"), second[-1]
    if not rest or not all(isinstance(one, Effect) for one in rest) or "unless" in keys[: joint - s.start]:
        return None
    if "unless" in keys:
        at = s.start + keys.index("unless")
        penalty = last.otherwise if isinstance(last, May) else last.then if isinstance(last, If) else ()
        if len(second) == 1 and penalty and s.key(joint + 1) != "then" and _fall_on_one(rest + penalty):
            branch = "otherwise" if isinstance(last, May) else "then"
            if isinstance(last, May) or s.shared or is_price(rest + penalty):
                return (*choices, replace(last, **{branch: rest + penalty}))  # type: ignore[arg-type]
        if not isinstance(last, If):
            return None
    else:
        at = next((n for n in range(joint, s.end) if s.key(n) in ("until", "next")), s.end)
        lasts = isinstance(last, Lasting) and not is_standing(last) and last.paragraphs[0].when == CONSTANT
        timed = not {"this", "now", "until", "immediately"}.isdisjoint(keys[: joint - s.start])
        if not lasts or timed or not is_constant(rest) or at in (joint + 1, s.end) or s.key(at - 1) in _BEFORE_NEXT:
            return None
    one, other, tail = s.typed(s.start, joint), s.typed(joint + 1, at).rstrip(","), s.typed(at)
    raise s.two_meanings(f"{tail}, {_lower(one)} and {other}", f"{one}, then {other} {tail}")


_BEFORE_NEXT: Final = ("the", "your", "their")


def _fall_on_one(statements: Statements) -> bool:
    whom = {YOU if one.who == WEARER else all_of(one.who) for one in statements if isinstance(one, Effect)}
    return len(whom) == 1


def _lower(words: str) -> str:
    return words[:1].lower() + words[1:]


def _stretched(s: Scope, first: Statements, second: If | Lasting) -> Statements:
    """What follows the last verb of one subject holds for its earlier verbs too."""
    choices, rest = split_choices(first)
    if isinstance(second, If):
        return (*choices, replace(second, then=rest + second.then))
    (paragraph,) = second.paragraphs
    (sentence,) = paragraph.sentences
    inner = sentence.statements
    whole = _stretched(s, rest, inner[0]) if isinstance(inner[0], If) else rest + inner
    return (
        *choices,
        replace(second, paragraphs=(replace(paragraph, sentences=(replace(sentence, statements=whole),)),)),
    )


@rule("body", "<first:clause> :/— <second:opening>")
def by_result(s: Scope, first: Statements, second: Statements) -> Statements:
    if not first or not isinstance(first[-1], Effect) or not first[-1].verb.startswith(("roll", "flip")):
        raise Unfit
    return first + second


@rule("body", "<first:clause> :/— <second:step>", doubt=1)
def by_the_roll(s: Scope, first: Statements, second: Statements) -> Statements:
    if Count("roll") not in found(second, Count):
        raise Unfit
    return by_result(s, first, second)


@rule("body", "<body:step> [,] where x is [equal to] <value>", r"<body:step> \( [where] x is/= <value> \)")
def where_x(s: Scope, body: Statements, value: Count) -> Statements:
    s.x = value
    return choices_made(s) + body


def _everybody_and_you(s: Scope, first: Statements, second: Statements) -> Statements | None:
    """ "Everybody draws 1, you draw 2 instead". Without its last word it could be 2 or 3."""
    match first, second:
        case [Effect() as theirs], [Effect(who=Who("you")) as yours] if theirs.verb == yours.verb:
            everybody = all_of(theirs.who)
            if everybody not in (EVERYONE, Who("each", "battler")) or theirs.per or theirs.amount * yours.amount <= 0:
                return None
            if s.instead:
                s.instead = False
                others = Who("each", "opponent" if everybody == EVERYONE else "rival")
                return replace(theirs, who=others), yours
            is_bare = s.key(s.clause_start - 1) == "," and {"more", "extra", "additional", "also"}.isdisjoint(s.said())
            if is_bare and yours.amount > theirs.amount > 0 and s.key(s.start) == "everybody":
                words = s.typed(s.clause_start)
                raise s.two_meanings(f"{words} instead", f"then {words}", s.clause_start)
    return None
