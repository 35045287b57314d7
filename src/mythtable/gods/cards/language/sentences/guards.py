"""Clauses under "if", "unless" and "as long as"."""

import re
from dataclasses import replace
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.facts.having import has_tags
from mythtable.gods.cards.language.facts.numbers import number_is
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns.amounts import ROLL, Amount, Bound
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.scope import THIS, Scope, all_of
from mythtable.gods.cards.language.sentences.statements import (
    CHOOSING,
    DID,
    choices_first,
    choices_made,
    does,
    is_constant,
    is_standing,
    rests_on,
    sentence_of,
    split_choices,
    standing,
    uses,
)
from mythtable.gods.cards.language.trees import found, negated, rewritten
from mythtable.gods.cards.statements import (
    CONSTANT,
    INSTEAD,
    WHENEVER,
    Effect,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Statement,
    Statements,
)
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    SPELL,
    THAT,
    WEARER,
    YOU,
    Condition,
    Count,
    Event,
    Sort,
    Which,
    Who,
)


@rule("if", "if", "only if", "provided [that]")
def mark(s: Scope) -> int:
    return s.start


rule("while", "WHILE")(mark)


def guarded(s: Scope, condition: Condition, body: Statements) -> Statements:
    choices, rest = choices_first(body, condition)
    return (*choices_made(s), *choices, If(condition, rest))


@rule("step", "<clause> [,] [but] <place:if> <condition> [instead]")
def only_if(s: Scope, clause: Statements, place: int, condition: Condition) -> Statements:
    s.trailing, s.instead = (s.start, place), s.instead or s.said()[-1] == "instead"
    before, condition = guard(s, condition)
    earlier = s.open and any(one.verb == "choose" for one in found(s.open.sentences, Effect))
    if (
        earlier and s.key(place + 1) == "that" and s.key(place + 2) != "entity"
    ):  # the test comes first, as it always has
        condition = rewritten(condition, Who, lambda who: THAT if who.kind == "that" else who)
    return before + guarded(s, condition, clause)


@rule("guard", "<condition>")
def guard(s: Scope, condition: Condition) -> tuple[Statements, Condition]:
    count, s.tested = condition.count, s.mentions.get("hidden")
    if count and count.kind == "hand" and count.sort != ANY_CARD and count.who == YOU and not count.different:
        # A hand is secret, so its holder shows the cards.
        some = condition.kind == "at-least"
        if some or (condition.kind == "at-most" and not condition.bound):
            shown = Effect("send", amount=max(condition.bound, 1), sort=count.sort, source="hand", destination="hand")
            return (*choices_made(s), shown), replace(DID, negated=some == condition.negated)
    return choices_made(s), condition


@rule("opening", "if <guard> (, [then] | then | :/—) <body>", "<guard> ? <body>", "<guard:on_result> ,/:/—/= <body>")
@rule("opening", "if <guard> <body:unparted>", "<guard:on_result> <body:with_subject>", doubt=3)
def if_then(s: Scope, guard: tuple[Statements, Condition], body: Statements) -> Statements:
    if s.trailing and s.trailing[0] > s.start:
        s.trailing = None
    if len(body) > 1 and _is_parallel(s, body):
        return (*guard[0], If(guard[1], body[:-1]), body[-1])
    return (*guard[0], If(guard[1], body))


def _is_parallel(s: Scope, body: Statements) -> bool:
    """In "If you lead, draw a card, and if you trail, gain 2 Faith", the second case is not under the first."""
    *first, last = body
    words = " ".join(s.said())
    if not isinstance(last, If) or not re.search(r", (and |but )?if [^,]+ , ", words) or "also" in s.said():
        return False
    asks = {one.kind for one in found(last.condition, Condition)} | {one.kind for one in found(last.condition, Count)}
    verbs = {one.verb for one in found(tuple(first), Effect)}
    picks = tuple(one for one in found(tuple(first), Effect) if one.verb in CHOOSING)
    gambles = any(verb.startswith(("roll", "flip")) for verb in verbs)
    rests = asks & {"did", "card", "that-many", "those-cards", "their-faith"} or gambles or uses(last, picks)
    return not rests or (
        asks == {"card"} and verbs.isdisjoint(("draw", "send", "reveal-top", "look-at-top", *CHOOSING))
    )


@rule("with_subject", "<body>")
def with_subject(s: Scope, body: Statements) -> Statements:
    """Only a pronoun shows where a clause begins if no comma does."""
    if s.said()[0] not in ("you", "your", "he", "she", "it", "they", "this", "each", "draw", "gain", "discard", "get"):
        raise Unfit
    return body


@rule(
    "on_result",
    "on [a (roll/result of)] <number_test>",
    "on a <number_test:parity_alone> (result/roll/number)",
    "<number_test>",
)
def on_result(s: Scope, number_test: tuple[Bound, ...]) -> tuple[Statements, Condition]:
    if not any(word.key.startswith("roll") for word in s.source.words[: s.start]):
        raise Unfit
    return (), number_is(s, ROLL, number_test)


@rule("on_result", "<sorts>", doubt=2)
def on_a_kind(s: Scope, sorts: Sort) -> tuple[Statements, Condition]:
    s.recall("hidden")
    return (), Condition("card", sort=sorts)


@rule("on_result", "[on] <face>")
def on_face(s: Scope, face: Condition) -> tuple[Statements, Condition]:
    s.refers_back = True
    return (), face


@rule("on_result", "(in case of | in the event of | on | in) a tie")
def on_a_tie(s: Scope) -> tuple[Statements, Condition]:
    if s.open and s.open.sentences:
        raise Unfit  # it may be a tie in what the last sentence compared
    s.later = True
    return (), Condition("tied")


@rule("on_result", "when you do | if so")
def when_you_do(s: Scope) -> tuple[Statements, Condition]:
    s.refers_back = True
    return (), DID


@rule("opening", "unless <guard> , <body>")
def unless_first(s: Scope, guard: tuple[Statements, Condition], body: Statements) -> Statements:
    return if_then(s, (guard[0], negated(guard[1])), body)


@rule("step", "<clause> [,] unless <condition>")
def unless(s: Scope, clause: Statements, condition: Condition) -> Statements:
    if is_constant(split_choices(clause)[1]) and s.static:
        return as_long_as(s, clause, negated(condition))
    return guarded(s, negated(condition), clause)


@rule("step", "<body:clause> [,] <place:while> <condition>")
@rule("opening", "WHILE <condition> , <body>")
def as_long_as(s: Scope, body: Statements, condition: Condition, place: int | None = None) -> Statements:
    s.trailing = (s.start, place) if place else None
    choices, rest = split_choices(body)
    if rest and all(isinstance(one, Effect) for one in rest) and not is_constant(rest) and "while" not in s.said():
        return guarded(s, condition, body)  # "as long as" also means "provided that"
    if rest and all(map(is_standing, rest)):
        return choices + tuple(_only_if(one, condition) for one in rest)  # type: ignore[arg-type]
    if len(rest) == 1 and isinstance(rest[0], Lasting) and rest[0].paragraphs[0].when == CONSTANT:
        return (*choices, _only_if(rest[0], condition))
    return (*choices_made(s), *choices, standing(Paragraph(CONSTANT, (sentence_of(s, (If(condition, rest),)),))))


@rule("phase", "(during|on) <whose> turn")
def in_a_turn(s: Scope, whose: Players) -> Condition:
    return Condition("turn", anyone(s, whose))


table("phase", {"(during|in) the BATTLE phase": Condition("before-reveal", negated=True)})

table("phase", {"(during|in) the initial phase | before the reveal": Condition("before-reveal")})


@rule("phase", "in/during [a] <parity> [numbered] round")
def in_such_rounds(s: Scope, parity: Bound) -> Condition:
    return parity.test(Count("round"))


@rule("phase", "on (a | any) <sorts>", doubt=2)
def on_such_an_entity(s: Scope, sorts: Sort) -> Condition:
    if s.role != ACCESSORY or s.subject not in (None, WEARER):
        raise Unfit
    return has_tags(sorts, WEARER)


synonyms(FIRST_TURN="(on|during|in) the turn [THAT] (you play/equip THIS_CARD | THIS_CARD is played/equipped)")


@rule(
    "body", "<first:clause> FIRST_TURN [[,] (and [then] | then) <second:clause> (after that | afterward | thereafter)]"
)
def in_its_first_turn(s: Scope, first: Statements, second: Statements = ()) -> Statements:
    if s.role != ACCESSORY or not is_constant(first + second) or (s.open and s.open.when != CONSTANT):
        raise Unfit
    played = Count("happened", event=Event("play", which=THIS), period="turn")
    return (If(Condition("at-least", count=played, bound=1), first, second),)


@rule("step", "<body:clause> <phase>")
@rule("opening", "<phase> , <body>")
def during(s: Scope, body: Statements, phase: Condition) -> Statements:
    if phase.kind == "odd" and not is_constant(split_choices(body)[1]):
        return guarded(s, phase, body)
    if not is_constant(split_choices(body)[1]) or not (s.static or "during" in s.said() or phase.kind != "turn"):
        raise Unfit
    return as_long_as(s, body, phase)


def _only_if(statement: Lasting, condition: Condition) -> Lasting:
    return replace(statement, paragraphs=tuple(only_while(one, condition) for one in statement.paragraphs))


def only_while(paragraph: Paragraph, condition: Condition) -> Paragraph:
    if paragraph.when in (WHENEVER, INSTEAD):
        both = Condition("all", parts=(condition, paragraph.only_if)) if paragraph.only_if else condition
        return replace(paragraph, only_if=both)
    return replace(
        paragraph,
        sentences=tuple(replace(one, statements=(If(condition, one.statements),)) for one in paragraph.sentences),
    )


synonyms(
    IN_PLAY_NOW=(
        "WHILE ((this [card/entity/accessory/spell] | it) (is|remain) ([face up] IN_PLAY | face up "
        "| IN_BATTLE) | [this [card/accessory] is] equipped/attached)"
    )
)

synonyms(OTHERWISE="otherwise | else | if not | or else")


@rule("body", "<body:step> IN_PLAY_NOW", "<body:step> WHILE <own_name> (is|remain) (IN_PLAY | IN_BATTLE)")
@rule("opening", "WHILE <own_name> (is|remain) (IN_PLAY | IN_BATTLE) , <body>", "IN_PLAY_NOW , <body>", doubt=0)
def while_in_play(s: Scope, body: Statements, own_name: str = "") -> Statements:
    s.doubt -= bool(own_name)
    begun = s.open and s.open.when != CONSTANT and (s.refers_back or not s.open.sentences or split_choices(body)[0])
    if s.role != SPELL and begun:  # it would outlast its card, to the end of the round
        there = Condition("at-least", count=Count("cards", which=THIS), bound=1)
        return as_long_as(s, body, Condition("all", parts=(there, Condition("battling", WEARER))))
    choices, rest = split_choices(body)
    return body if all(map(is_standing, rest)) else (*choices, standing(Paragraph(CONSTANT, (sentence_of(s, rest),))))


@rule("body", "<first:step> [,] or <second:step>", r"<first:step> \( [or] <second:step> \)")
def or_if(s: Scope, first: Statements, second: Statements) -> Statements:
    """As in "+1 Faith, or +3 if you trail"."""
    s.instead, s.trailing = False, None
    test = second[-1] if second else None
    if is_standing(test) and isinstance(test, Lasting) and test.paragraphs[0].when == CONSTANT:
        whole = replaced(first, test.paragraphs[0].sentences[0].statements)
        return (standing(Paragraph(CONSTANT, (sentence_of(s, whole),))),)
    if not isinstance(test, If) or test.otherwise:
        raise Unfit
    return replaced(first, second)


def _deeds(node: object) -> set[tuple[str, Who]]:
    return {(one.verb, YOU if one.who == WEARER else all_of(one.who)) for one in found(node, Effect)}


def _victims(node: object) -> set[Who]:
    return {one.who for one in found(node, Effect) if one.who.kind == "that"}


def _on_the_same_terms(old: Statement, new: Statements, is_alike: bool) -> Statement | None:
    """In "You may discard a card to gain 2 Faith. If you trail, gain 4 instead", the card must still be discarded."""
    test = new[-1]
    assert isinstance(test, If)
    verbs = {one.verb for one in found(test.then, Effect)} - set(CHOOSING)
    if isinstance(old, Modes) and sum(does(one, verbs) for one in old.options) == 1 and not found(new, Modes):
        options = (replace(o, statements=replaced(o.statements, new)) if does(o, verbs) else o for o in old.options)
        return replace(old, options=tuple(options))
    if not isinstance(old, If | May) or found(new, May) or (isinstance(old, May) and not is_alike):
        return None
    if isinstance(old, If):
        has_terms = any(rests_on(one.condition) for one in found(old, If)) or (is_alike and found(old, May))
        if not has_terms or rests_on(old.condition) & rests_on(test.condition):
            return None
    in_then, in_other = does(old.then, verbs), does(old.otherwise, verbs)
    if old.otherwise and in_then == in_other:
        return None
    if isinstance(old, If) and old.condition == DID and _asks_what_you_lack(test.condition):
        raise misworded("instead", tr("It is not clear whether the price is still paid. Say 'If you can't'."))
    if in_other:
        return replace(old, otherwise=replaced(old.otherwise, new))
    return replace(old, then=replaced(old.then, new))


def _asks_what_you_lack(test: Condition) -> bool:
    count = test.count
    return test.kind == "at-most" and count is not None and count.kind in ("hand", "reserve") and count.who == YOU


def replaced(old: Statements, new: Statements) -> Statements:
    """`new` ends with a test. If that holds, its effects take the place of those of their kind in `old`."""
    *before, test = new
    if not isinstance(test, If) or test.otherwise or not old:
        raise Unfit
    choices, rest = choices_first(old, new)
    test = replace(test, then=_sent_elsewhere(rest, test.then))
    verbs = {one.verb for one in found(test.then, Effect)} - set(CHOOSING)
    alike = [n for n, one in enumerate(rest) if verbs & {effect.verb for effect in found(one, Effect)}]
    alike = [n for n in alike if _deeds(rest[n]) & _deeds(test.then)] or alike
    alike = alike or [n for n, one in enumerate(rest) if _victims(one) & _victims(test.then)]
    at = alike[0] if len(alike) == 1 else len(rest) - 1
    if len(alike) < 2 and rest and (kept := _on_the_same_terms(rest[at], new, bool(alike))):
        return (*choices, *rest[:at], kept, *rest[at + 1 :])
    first, last = (alike[0], alike[-1] + 1) if alike else (0, len(rest))
    while (
        first and isinstance(choice := rest[first - 1], Effect) and choice.verb in CHOOSING and not uses(new, (choice,))
    ):
        first -= 1
    return (*choices, *rest[:first], *before, replace(test, otherwise=rest[first:last]), *rest[last:])


@rule("step", "<amount> [EXTRA] [FAITH] <place:if> <condition>", doubt=3)
def so_much_if(s: Scope, amount: Amount, place: int, condition: Condition) -> Statements:
    """As in "gives 2 Faith, or 4 if ..."."""
    if not s.last_change or s.key(s.start - 1) not in ("or", "plus", "and") or s.deed != "change":
        raise Unfit
    if s.key(s.start - 1) == "or" and s.key(place - 1) in ("more", "extra"):
        raise Unfit
    amount = replace(amount, number=-amount.number) if s.last_change.amount < 0 else amount
    return only_if(s, (amount.of(Effect("change", s.last_change.who)),), place, condition)


# Two moves of the same Followers, as one.
_ONE_MOVE: Final[dict[tuple[str, str], Effect]] = {
    ("revive", "convert"): Effect("revive-to-reserve"),
    ("summon", "convert"): Effect("transfer", source="supply", destination="reserve"),
    ("kill-on-island", "revive-to-reserve"): Effect("convert"),
    ("kill-in-reserve", "revive-to-reserve"): Effect("steal"),
}


def _sent_elsewhere(old: Statements, new: Statements) -> Statements:
    """In "Revive a Follower. If you lead, put it in your reserve instead", it has not moved yet."""
    match old, new:
        case [Effect() as first], [Effect(who=Who("you"), per=Count("that-many")) as second]:
            if move := _ONE_MOVE.get((first.verb, second.verb)):
                return (replace(first, verb=move.verb, source=move.source, destination=move.destination),)
    return new


@rule("phase", "on <sort:named_card>", doubt=2)
def on_a_named_entity(s: Scope, sort: Sort) -> Condition:
    if s.role != ACCESSORY or s.subject not in (None, WEARER):
        raise Unfit
    return Condition("at-least", count=Count("cards", which=Which("each", on=WEARER, role=ENTITY, sort=sort)), bound=1)


@rule("unparted", "<body>")
def unparted(s: Scope, body: Statements) -> Statements:
    """With no comma before it, "on your turn" belongs to the condition."""
    goes_on = ("on", "during", "in", "at", "this", "next", "when", "while", "entity", "accessory", "spell", "card")
    if s.said()[0] in goes_on and "," in s.said():
        raise Unfit
    return body
