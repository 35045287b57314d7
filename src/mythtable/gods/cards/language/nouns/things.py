"""Cards, Followers and counters as a text describes them, the places where they can be, and cards on the table."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Final, Literal

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ONE, UNSAID, Amount, Determiner
from mythtable.gods.cards.language.nouns.players import BARE, Players, anyone, described, settled, tag_types
from mythtable.gods.cards.language.scope import THIS, Scope, one_of
from mythtable.gods.cards.language.trees import only
from mythtable.gods.cards.statements import Ground, Pile
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    EVERYONE,
    SPELL,
    YOU,
    CardType,
    Event,
    Extreme,
    Period,
    Sort,
    Which,
    Who,
)

EACH: Final = Determiner("each")

FOES: Final = Players(determiner=Determiner("a"), foe=True)

MINE: Final = Players(YOU)

_FOE_WORDS: Final = ("rival", "opponent", "enemy", "foe", "opposing", "other")


@dataclass(frozen=True)
class Things:
    noun: Literal["card", "follower", "counter"] = "card"
    determiner: Determiner = BARE
    plural: bool = False
    sort: Sort = ANY_CARD
    name: str = ""  # of a counter
    place: Ground | Pile = ""
    holder: Players | None = None  # whose they are
    on: Players | None = None  # who wears them, or at whom they are aimed
    card: Which | None = None  # the very card on the table, or that on which the counters lie
    extreme: Extreme = ""
    other: bool = False
    last: bool = False
    different: Literal["", "name", "type", "tag"] = ""
    picker: Players | None = None
    event: Event | None = None  # that they went through, in the `period`
    period: Period | None = None
    this_way: bool = False  # those that the last effect dealt with

    def only(self, *allowed: str) -> None:
        only(self, "noun", "determiner", "plural", *allowed)

    @property
    def is_all(self) -> bool:
        kind = self.determiner.kind
        return kind == "each" or (kind == "the" and self.plural) or (kind == "bare" and bool(self.holder or self.on))

    @property
    def amount(self) -> Amount:
        """Unless it `is_all`."""
        if self.determiner.kind in ("no", "some") or self.determiner.nth:
            raise Unfit
        return Amount(per=UNSAID) if self.determiner.kind == "bare" else self.determiner.amount


# Piles and other places

table("pile", {"HAND": "hand", "DECK": "deck", "DISCARDS": "discards"})

table("end", {"top": "top", "bottom": "bottom"})

table("ground", {"ISLAND": "island", "GRAVEYARD": "graveyard", "SUPPLY": "supply"})

synonyms(OWNERS="(its/their/his/her/the | that card 's) [respective] owner/controller 's")


@rule("card_place", "[<whose>] <pile>", "the <pile> of <whose:who>", "the <pile>")
@rule("card_place", "[the] <pile:end> [of (<whose>|the) DECK]")
def card_place(s: Scope, pile: Pile, whose: Players | None = None) -> Things:
    return Things(place=pile, holder=whose)


@rule("card_place", "a/any <pile>", "each/every/all <pile>")
def any_pile(s: Scope, pile: Pile) -> Things:
    return Things(place=pile, holder=Players(determiner=Determiner("a") if s.said()[0] in ("a", "any") else EACH))


@rule("card_place", "your graveyard")
def your_graveyard(s: Scope) -> Things:
    """The Graveyard is shared and holds Followers, so cards in one's own are those in the discard pile."""
    return Things(place="discards", holder=MINE)


@rule("card_place", "GRAVEYARD")
def graveyard_of_cards(s: Scope) -> Things:
    raise s.refusal(tr("The Graveyard holds Followers. Cards go to a discard pile."), "your discard pile")


@rule("follower_place", "<ground>")
def ground(s: Scope, ground: Ground) -> Things:
    return Things(place=ground)


@rule("follower_place", "[<whose>] RESERVE", "the RESERVE of <whose:who>")
def reserve(s: Scope, whose: Players | None = None) -> Things:
    return Things(place="reserve", holder=whose)


rule("follower_place", "a/any RESERVE", "each/every/all RESERVE", pile="reserve")(any_pile)


def entity_card(s: Scope, who: Who) -> Which:
    return THIS if who.kind == "wearer" and s.role == ENTITY else Which("each", on=who, role=ENTITY)


def role_of(s: Scope, sort: Sort) -> Literal[CardType, ""]:
    """What cards of this sort are on the table, where an Entity goes by its player."""
    if sort.either and not sort.type and all(one.tag and tag_types(s, one.tag) == {ACCESSORY} for one in sort.either):
        return ACCESSORY
    types = {sort.type} if sort.type else tag_types(s, sort.tag) if sort.tag else {""}
    if types == {ENTITY} or (sort.either and all(one.tag and tag_types(s, one.tag) == {ENTITY} for one in sort.either)):
        raise Unfit
    return SPELL if types == {SPELL} else "" if types & {ENTITY, ""} else ACCESSORY


def described_on_table(s: Scope, things: Things, any_of: bool = False) -> Which:
    """All the cards on the table that fit. With `any_of`, "a rival" is any of them, and not one who is chosen."""
    if things.card:
        things.only("card")
        return things.card
    if (
        things.event
        and things.event.kind == "play"
        and things.period != "turn"
        and things.event == Event("play", things.event.who)
    ):
        things = replace(things, event=None, period=None, holder=things.holder or Players(things.event.who))
    things.only("sort", "place", "holder", "on", "extreme", "other", "last", "picker")
    if things.place not in ("", "play") or things.noun != "card":
        raise Unfit

    just_one = not any_of and singles_out_a_foe(s)

    def whom(players: Players | None) -> Who:
        if players is None:
            return EVERYONE
        if players.named and players.entity:
            s.mention("entity", players.named)
        as_released = players == replace(FOES, battling=True) and players is things.on  # "on a rival" is on any
        if (as_released and not just_one) or (players.determiner.kind == "a" and any_of):
            return described(s, players)
        return anyone(s, players) if any_of and not players.extreme else settled(s, replace(players, enemy_at=None))

    if things.on and things.on.entity and not things.sort.type and tag_types(s, things.sort.tag) == {ENTITY}:
        role: Literal[CardType, ""] = ACCESSORY  # as an Entity may be played
        s.doubt += 3
    else:
        role = role_of(s, things.sort) or (ACCESSORY if things.on else "")
    if role == SPELL and things.on:
        raise Unfit  # a Spell on the table does not remember what it was aimed at
    of_one = just_one or (not any_of and things.determiner == EACH)  # as in "all of an opponent's Accessories"
    any_foe = things.holder in (FOES, replace(FOES, battling=True)) and not of_one
    owner = described(s, things.holder) if things.holder and any_foe else whom(things.holder)
    rest = replace(things.sort, type="", tag="")
    kind: Literal["last", "each"] = "last" if things.last else "each"
    return Which(kind, things.sort.tag, whom(things.on), things.extreme, role, rest, owner, things.other)


def singles_out_a_foe(s: Scope) -> bool:
    """All Accessories "on a rival" are those on any, but "on one rival" asks for a choice."""
    words = re.findall(r"\w+", s.typed().lower())  # as typed, since a paraphrase may have made it "a"
    return any(first in ("one", "1", "single") and second in _FOE_WORDS for first, second in pairwise(words))


def one_for_each(things: Things) -> str:
    """The field that says "each rival", in "an Accessory on each rival"."""
    sides = {"on": things.on, "holder": things.holder}
    return next((side for side, who in sides.items() if who and not who.named and who.determiner.kind == "each"), "")


def meant_on_table(s: Scope, things: Things) -> Which:
    """The cards on the table that an effect falls on, whatever their number."""
    every = things.is_all or (things.determiner == BARE and things.plural)
    if not every and (side := one_for_each(things)):
        each = one_of(s.resolved(described(s, getattr(things, side))))
        things = replace(things, **{side: Players(each, entity=side == "on")})  # type: ignore[arg-type]
    which = described_on_table(s, things, any_of=not every)
    if which.kind != "each" or every or things.card:
        return which
    kind = things.determiner.kind
    if kind in ("no", "some") or (kind in ("the", "bare") and not things.extreme):
        raise Unfit
    chooser = YOU if things.picker == MINE else s.recall("player") if things.picker and s.actor == YOU else s.actor
    return replace(which, kind="random" if kind == "random" else "chosen", chooser=None if chooser == YOU else chooser)


def on_table(s: Scope, things: Things) -> Which:
    """One card or all that fit, with any choice made."""
    if things.determiner.amount != ONE or (one_for_each(things) and not things.is_all and not things.plural):
        raise Unfit
    return s.resolved_card(meant_on_table(s, things))


synonyms(THE_TYPE="(that | the named/chosen | the same) [card] type | the type you named/chose")
