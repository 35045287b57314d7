"""Conditions on what a player has."""

from dataclasses import replace
from itertools import takewhile
from typing import Final, Literal

from mythtable.gods.cards.language.facts.conditions import Relation, joined
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Misworded, Unfit
from mythtable.gods.cards.language.nouns.amounts import NONE, SOME, Amount, Bound
from mythtable.gods.cards.language.nouns.counts import about, compared, count_of
from mythtable.gods.cards.language.nouns.players import Players, tag_types
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.tokens import forms, number_of
from mythtable.gods.cards.language.trees import found, merged, only
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    EVERYONE,
    SPELL,
    THEM,
    WEARER,
    YOU,
    Condition,
    Count,
    Sort,
    Who,
)


@rule("possession", "none")
def has_none(s: Scope) -> Condition:
    if s.peek("own") != "reserve" and not s.peek("followers"):
        raise Unfit
    return NONE.test(Count("reserve", s.doer))


@rule("controlling", "<first:named_card> and <second:named_card>")
def controls_both(s: Scope, first: Sort, second: Sort) -> Condition:
    return Condition("all", parts=tuple(has(s, Things(sort=one), place="play") for one in (first, second)))


@rule("controlling", "<sort:named_card>")
def controls_named(s: Scope, sort: Sort) -> Condition:
    return has(s, Things(sort=sort), place="play")


@rule("quality", "[a] <sorts>")
def is_tagged(s: Scope, sorts: Sort) -> Condition:
    tests = has_tags(sorts, s.doer)
    tags = [one.tag for one in found(tests, Condition) if one.tag]
    of_it = "it" in (s.key(s.start - 2), s.key(s.start - 3)) and s.peek("table") not in (None, THIS)
    if of_it and all(ENTITY not in tag_types(s, tag) for tag in tags):
        raise Unfit  # no Entity is a Weapon, so "it" is the card
    gone = s.deed in ("destroy", "return") and s.key(s.start - 1 - (s.key(s.start - 1) == "not")) == "was"
    return Condition("card", sort=sorts) if gone else tests


def has_tags(sorts: Sort, who: Who) -> Condition:
    for one in (sorts, *sorts.either):
        if one.type not in ("", ENTITY) or not (one.tag or one.either):
            raise Unfit
        only(one, "type", "tag", "either")
    tests = tuple(Condition("tag", who, one.tag) for one in sorts.either or (sorts,))
    return tests[0] if len(tests) == 1 else Condition("any", parts=tests)


_FOLLOWERS: Final = Count("reserve", THEM)

rule("doing_now", "have <first:possession> or <second:possession>", kind="any", doubt=2)(joined)
rule("doing_now", "have <first:possession> and <second:possession>", kind="all", doubt=2)(joined)
same("doing_now", "have <possession>", "wear/carry <wearing>", "control/own <controlling>", "hold <holding>")

same("quality", "(wearing/carrying | equipped with) <wearing>", "holding <holding>")

table("how_many", {"a/any/some": SOME, "no": NONE})


@rule("how_many", "a single", doubt=-1)
def a_single(s: Scope) -> Bound:
    """It is exactly one, but "not a single" is none at all."""
    denied = {s.key(s.start - back) for back in (1, 2, 3)} & {"not", "never", "without", "even"}
    return SOME if denied else no_more_than(s, 1)


@rule("how_many", "only/just <number>")
def no_more_than(s: Scope, number: int) -> Bound:
    return Bound("equal", Amount(number).count)


same("how_many", "<bound>")


@rule("how_many", "<number>")
def at_least(s: Scope, number: int) -> Bound:
    """Whoever has cast 3 Spells has cast 2, and counters pass a mark. But "if you have 1 card" may mean only 1."""
    near = {form for place in range(s.start - 1, s.end + 4) for form in forms(s.key(place))}
    is_had = not forms(s.key(s.start - 1)).isdisjoint(_HAVING) or not near.isdisjoint(("is", "remain"))
    if number and is_had and near.isdisjoint(_MOUNTING) and s.key(s.start - 1) != "only" and not s.peek("counters"):
        s.object_to(_bare_number(s))
    return replace(SOME, than=Amount(number).count) if number else NONE


_HAVING: Final = ("have", "with", "hold~", "wear~", "carry~", "control~", "own", "contain", "is")
_MOUNTING: Final = ("counter", "token", "charge", "been", "was", "by")


def _bare_number(s: Scope) -> Misworded:
    return s.two_meanings(f"at least {s.typed()}", f"exactly {s.typed()}")


def _having(s: Scope) -> Players:
    return Players(s.doer, entity=s.about_entity)


@rule("possession", "[<how_many>] <kind>")
@rule("lack", "[a/any] <kind>", how_many=NONE)
@rule("holding", "<how_many> <kind:card_kind>", place="hand")
@rule("controlling", "<how_many> <kind>", place="play")
def has(s: Scope, kind: Things, how_many: Bound = SOME, place: Literal["", "hand", "play"] = "") -> Condition:
    if place and kind.noun == "card":
        kind = merged(kind, Things(place=place))
    if kind.sort == Sort(SPELL) and not (kind.place or kind.event or kind.this_way):
        raise Unfit  # in the hand, or cast?
    if s.key(s.start - 2) == "already" and s.role == ACCESSORY and s.doer == WEARER and kind.sort != ANY_CARD:
        kind = replace(kind, other=True)
    return how_many.test(count_of(s, kind, _having(s)))


@rule("possession", "another <kind>")
@rule("controlling", "another <kind>")
def has_another(s: Scope, kind: Things) -> Condition:
    return has(s, replace(kind, other=True))


@rule("possession", "a <sorts> [IN_PLAY | IN_BATTLE]", doubt=1)
@rule("controlling", "a <sorts>", doubt=1)
def controls_an_entity(s: Scope, sorts: Sort) -> Condition:
    types = [tag_types(s, one.tag) for one in (sorts, *sorts.either) if one.tag]
    if s.about_entity or any(ENTITY not in one for one in types):
        raise Unfit
    s.doubt += 2 * any(ACCESSORY in one for one in types)
    return is_tagged(s, sorts)


@rule("wearing", "[<how_many>] <kind:card_kind>")
@rule("possession", "<how_many> <kind:card_kind> (equipped/attached | ON it/them)")
@rule("quality", "equipped", kind=Things(sort=Sort(ACCESSORY)))
def wears(s: Scope, kind: Things, how_many: Bound = SOME) -> Condition:
    return how_many.test(count_of(s, kind, Players(s.doer, entity=True)))


@rule("possession", "[a] <relation:comparative> <measure>", doubt=2)
def has_more_than_you(s: Scope, relation: Relation, measure: Count) -> Condition:
    other = YOU if s.doer != YOU else s.recall("player")
    return Bound(relation, about(measure, other)).test(about(measure, s.doer))


@rule("possession", "<how_many> rival [left]")
def has_rivals(s: Scope, how_many: Bound) -> Condition:
    if s.doer != YOU:
        raise Unfit
    return how_many.test(Count("players", Who("each", "rival")))


@rule("possession", "a empty <pile>")
@rule("whose_state", "<pile> is empty")
def empty(s: Scope, pile: Literal["hand", "deck", "discards"]) -> Condition:
    return NONE.test(Count(pile, s.doer))


@rule("possession", "<faith_bound>")
@rule("whose_state", "entity have <faith_bound>", "[entity 's] FAITH is <faith_bound:number_bound>")
def has_faith(s: Scope, faith_bound: Bound) -> Condition:
    if s.doer != THEM and faith_bound.kind == "equal" and number_of(s.key(s.start)) and len(s.said()) == 2:
        s.object_to(_bare_number(s))
    own_words = takewhile(lambda key: key not in ("than", "as"), s.said())
    printed = not {"printed", "base"}.isdisjoint(own_words)
    return faith_bound.test(Count("printed-faith" if printed else "faith", s.doer))


same("whose_state", "entity <state>")


@rule("possession", "<relation:comparative> <kind> than <who> [do/have] [IN_PLAY]")
@rule("controlling", "<relation:comparative> <kind> than <who> [do]")
@rule("holding", "<relation:comparative> <kind:card_kind> than <who> [do]")
@rule("wearing", "<relation:comparative> <kind:card_kind> than <who> [do]")
@rule("possession", "at least as many <kind> as <who> [do/have]", relation="at-least")
@rule("possession", "(as many | the same number of) <kind> as <who> [do/have]", relation="equal")
def has_more(s: Scope, relation: Relation, kind: Things, who: Players) -> Condition:
    own = count_of(s, kind, _having(s))
    if who.named and s.doer == YOU:
        s.resolved(who.named)
    return compared(s, relation, own, who).test(own)


@rule("possession", "[at least] <number> [or more] <relation:comparative> <measure> than <who> [do/have]")
def has_more_by(s: Scope, number: int, relation: Relation, measure: Count, who: Players) -> Condition:
    own = about(measure, s.doer)
    other = compared(s, relation, own, who).than
    gap = Count("difference", parts=(own, other) if relation == "more" else (other, own))
    return Condition("at-least", count=gap, bound=number)


@rule("doing_now", "lead by <how_many> [FAITH]", relation="more")
@rule("doing_now", "trail by <how_many> [FAITH]", relation="less")
def leads_by(s: Scope, how_many: Bound, relation: Relation) -> Condition:
    if s.doer != YOU:
        raise Unfit
    faiths = Count("faith", YOU), Count("faith", Who("each", "rival"), fold="most")
    gap = how_many.test(Count("difference", parts=faiths if relation == "more" else faiths[::-1]))
    return Condition("all", parts=(Condition("lead" if relation == "more" else "trail"), gap))


@rule("possession", r"[the] <superlative> <measure> [AMONG_ALL] [\( or [is] tied [for it] \) | or is tied [for it]]")
@rule("quality", "tied for [the] <superlative> [<measure>]")
def has_the_most(s: Scope, superlative: str, measure: Count = _FOLLOWERS) -> Condition:
    """Nobody has more, as with "each player with the most"."""
    if s.said()[0] == "tied" and superlative == "most" and measure.kind == "faith":
        return Condition("level", s.doer)
    among = Who("each", "battler") if "faith" in measure.kind else EVERYONE
    best = replace(about(measure, among), fold="most" if superlative == "most" else "least")
    return Bound("at-least" if superlative == "most" else "at-most", best).test(about(measure, s.doer))


@rule("possession", "[exactly] as many <first:kind> as [you have] <second:kind>", relation="equal", doubt=1)
@rule("possession", "<relation:comparative> <first:kind> than [you have] <second:kind>", doubt=2)
def has_more_of_one(s: Scope, relation: Relation, first: Things, second: Things) -> Condition:
    def own(things: Things) -> Count:
        return count_of(s, things, None if things.place in ("island", "graveyard") else _having(s))

    return Bound(relation, own(second)).test(own(first))
