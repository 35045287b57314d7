"""Conditions on what has happened."""

from dataclasses import replace
from typing import Literal

from mythtable.gods.cards.language.facts.conditions import Relation
from mythtable.gods.cards.language.facts.events import ANY_CAUSE, Cause, Events, done_by, performed
from mythtable.gods.cards.language.facts.fates import befalls, suffers
from mythtable.gods.cards.language.grammar import rule
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import NONE, SOME, Bound, number
from mythtable.gods.cards.language.nouns.counts import compared, count_of, happened
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import AFTER_THE_BATTLE, VICTORY
from mythtable.gods.cards.terms import ACCESSORY, EVERYONE, THEM, WEARER, YOU, Condition, Count, Event, Sort, Who


@rule("past", "replaced (another | a | OWN) entity [this round]")
def replaced(s: Scope) -> Condition:
    return SOME.test(happened(s, Event("replace", s.doer), "round"))


@rule("past", "[NOW] <doing> (<how_many>|another) <kind> [<when>]")
def has_done(s: Scope, doing: Things, kind: Things, how_many: Bound = SOME, when: Things | None = None) -> Condition:
    assert doing.event
    verb = s.key(s.start + (s.said()[0] in ("already", "also")))
    present = f"{verb.removesuffix('s')}" in (doing.event.kind, "activate", "gain", "lose", "reveal")
    present |= verb == "casts" or (verb == "cast" and not when and "have" not in forms(s.key(s.start - 1)))
    if present and s.key(s.start - 1) != "not" and not (when and when.this_way):
        raise Unfit
    things = merged(kind, replace(doing, event=done_by(doing.event, s.doer)), when)
    if things.noun != doing.noun:
        raise Unfit
    # "Another card" leaves out this one, and "earlier" or "already" does too.
    earlier = {"earlier", "already", "before"} & set(s.said()) and s.role == "Spell" and doing.event.kind == "play"
    if "another" in s.said() or (earlier and kind.sort in (Sort(), Sort("Spell")) and s.doer == YOU):
        things = replace(things, other=True)
    return how_many.test(count_of(s, things))


@rule("test", "<how_many> <kind> (was | have been | have) <doing> [<when>]", "<how_many> <kind> <doing:died> [<when>]")
@rule("test", "<how_many> <kind> is <doing> <when>")
def was_done(s: Scope, how_many: Bound, kind: Things, doing: Things, when: Things | None = None) -> Condition:
    if kind.noun != doing.noun:
        raise Unfit
    return how_many.test(count_of(s, merged(kind, doing, when)))


@rule("past", "<deed> <when>", doubt=3)
def has_caused(s: Scope, deed: Events, when: Things) -> Condition:
    (event,) = performed(s.doer, deed[:1])
    if len(deed) > 1 or not when.period or not (s.said()[0].endswith("ed") or s.key(s.start - 1) == "not"):
        raise Unfit
    return SOME.test(happened(s, event, when.period))


@rule("test", "<sufferer> (was | have been) [not] <participle> [by <cause>] [<when>]", doubt=2)
@rule("test", "<sufferer> have not been <participle> [by <cause>] [<when>]", doubt=2)
def has_befallen(
    s: Scope, sufferer: Things | Players, participle: Events, cause: Cause = ANY_CAUSE, when: Things | None = None
) -> Condition:
    if (when and when.this_way) or (
        not when and (sufferer.named != WEARER if isinstance(sufferer, Players) else sufferer.card != THIS)
    ):
        raise Unfit
    (event,) = befalls(s, sufferer, suffers(s, participle, cause))
    return (NONE if "not" in s.said() else SOME).test(happened(s, event, (when and when.period) or "round"))


@rule(
    "test",
    "(you (named its type | was right/correct | guessed right/correctly) | it (matches "
    "| is [of] THE_TYPE) | right/correct)",
)
@rule("test", "(you (was wrong | guessed wrong) | it (do not match | is not [of] THE_TYPE) | wrong)", wrong=True)
def named_rightly(s: Scope, wrong: bool = False) -> Condition:
    s.recall("hidden")
    return Condition("card", sort=s.recall("type"), negated=wrong)


@rule("past", "<kind:faith_change> [any] FAITH <when>")
def faith_changed(s: Scope, kind: Literal["gain-faith", "lose-faith"], when: Things) -> Condition:
    if not when.period:
        raise Unfit
    return SOME.test(happened(s, Event(kind, s.doer), when.period))


@rule("test", "it/this [card/spell] is/was the/your <ordinal> [or <relation:later>] <kind> [<when>]")
def is_nth(s: Scope, ordinal: int, kind: Things, relation: Relation = "equal", when: Things | None = None) -> Condition:
    kind = merged(kind, when)
    if not kind.event:
        kind = replace(kind, event=Event("play", YOU if "your" in s.said() else EVERYONE))
    return Bound(relation, number(ordinal)).test(count_of(s, kind))


@rule("past", "<first:doing> or <second:doing> <how_many> <kind> <when>")
def has_done_either(s: Scope, first: Things, second: Things, how_many: Bound, kind: Things, when: Things) -> Condition:
    return Condition("any", parts=tuple(has_done(s, one, kind, how_many, when) for one in (first, second)))


@rule("past", "<doing> <sort:named_card> [<when>]")
def has_played(s: Scope, doing: Things, sort: Sort, when: Things | None = None) -> Condition:
    return has_done(s, doing, Things(sort=sort), when=when)


@rule("past", "<doing> <how_many> [<when>]", "<doing> <when>", doubt=2)
def has_done_so_many(s: Scope, doing: Things, how_many: Bound = SOME, when: Things | None = None) -> Condition:
    return has_done(s, doing, Things(doing.noun), how_many, when)


@rule("past", "win~ [FIGHT] without [having] <deed>")
def won_without(s: Scope, deed: Events) -> Condition:
    if len(deed) > 1 or not (s.open and s.open.when in AFTER_THE_BATTLE):
        raise Unfit
    (event,) = performed(s.doer, deed)
    return Condition("all", parts=(Condition("won", s.doer), NONE.test(happened(s, event, "round"))))


@rule("past", "<doing> <relation:comparative> <kind> ([<when>] than <who> [have/did] | than <who> [have/did] <when>)")
def has_done_more(
    s: Scope, doing: Things, relation: Relation, kind: Things, who: Players, when: Things | None = None
) -> Condition:
    own = has_done(s, doing, kind, when=when or Things(period="round")).count
    assert own
    return compared(s, relation, own, who).test(own)


@rule("past", "(beat/beaten/defeated/outlasted) <how_many> rival/opponent [this round | in [the/this] BATTLE]")
def has_beaten(s: Scope, how_many: Bound) -> Condition:
    """The winner has beaten all who entered the battle."""
    if not s.open or s.open.when != VICTORY or s.doer != (WEARER if s.role == ACCESSORY else YOU):
        raise Unfit
    return how_many.test(Count("players", Who("each", "player", where=Condition("defeated", THEM))))
