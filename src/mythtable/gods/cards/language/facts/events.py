"""Things that happen. The same words serve a trigger, a count, "cannot" and "would"."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Final, Literal

from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ONE, ROLL, THAT_MANY
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.nouns.things import Things, described_on_table
from mythtable.gods.cards.language.scope import THIS, Hidden, Scope
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import merged, said
from mythtable.gods.cards.statements import Ground
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    EVERYONE,
    SPELL,
    WEARER,
    YOU,
    Event,
    Period,
    Sort,
    Which,
    Who,
)

Events = tuple[Event, ...]


OPPONENTS: Final = Who("each", "opponent")

_OF_HIDDEN_CARDS: Final = ("draw", "discard", "fetch")

_OF_TABLE_CARDS: Final = ("play", "use", "destroy", "return", "spend", "leave", "move", "replace")

_OF_ENTITIES: Final = ("choose", "silence", "shield", "defeated", "victor", "gain-faith", "lose-faith")

OF_FOLLOWERS: Final = (
    "summon",
    "convert",
    "steal",
    "kill",
    "sacrifice",
    "revive",
    "collect",
    "gain-followers",
    "lose-followers",
)

# The `who` of these has played the card, so whoever does it is their `by`.
DONE_TO_A_CARD: Final = ("destroy", "return", "move", "add-counters", "remove-counters")

_OUT_OF_THE_BATTLE: Final = ("defeated", "destroy", "return", "leave", "pray", "victor", "enter-battle")


# A verb with its kind of object. Only its `event` and `noun` are set.
for _words, _kind in {
    "play~/equip~/attach~": "play",
    "cast~/activate~": "play",
    "draw~": "draw",
    "discard~ | throw~ away": "discard",
    "fetch~": "fetch",
    "destroy~": "destroy",
    "return~": "return",
    "spend~": "spend",
    "move~": "move",
}.items():
    table("doing", {_words: Things(event=Event(_kind))})  # type: ignore[arg-type]

for _words, _kind in {
    "summon~": "summon",
    "convert~": "convert",
    "steal~": "steal",
    "kill~": "kill",
    "sacrifice~": "sacrifice",
    "revive~/resurrect~": "revive",
    "collect~": "collect",
    "gain~": "gain-followers",
    "lose~": "lose-followers",
}.items():
    table("doing", {_words: Things("follower", event=Event(_kind))})  # type: ignore[arg-type]

table("doing", {"remove~": Things("counter", event=Event("remove-counters"))})

table("doing", {"sent/milled [to OWN DISCARDS]": Things(event=Event("discard"), this_way=True)})

table("doing", {"shuffled [in | back | away | TO OWN DECK] | put back": Things(event=Event("shuffle"), this_way=True)})

table("doing", {"reveal~/excavate~": Things(event=Event("look"), this_way=True)})

table("died", {"die~": Things("follower", event=Event("kill"))})

table("faith_change", {"gain~": "gain-faith", "lose~": "lose-faith"})

table("when", {"THIS_WAY": Things(this_way=True)})


@rule("when", "[so far | earlier/already] [in/during] this <period> [so far]")
def this_period(s: Scope, period: Period) -> Things:
    return Things(period=period)


@rule("card_detail", "[THAT] <who> [HAVE] [NOW] <doing> [<when>]", noun="card")
@rule("follower_detail", "[THAT] <who> [HAVE] [NOW] <doing> [<when>]", noun="follower")
@rule("card_detail", "[THAT (was | have been)] <doing> ([by <who>] [<when>] | <when> by <who>)", noun="card")
@rule("follower_detail", "[THAT (was | have been)] <doing> ([by <who>] [<when>] | <when> by <who>)", noun="follower")
@rule("follower_detail", "THAT [have] <doing:died> [<when>]", noun="follower")
@rule("counter_detail", "[you] <doing> [<when>]", noun="counter")
def that_went_through(
    s: Scope, doing: Things, noun: str, who: Players | None = None, when: Things | None = None
) -> Things:
    if doing.noun != noun or not doing.event:
        raise Unfit
    s.doubt += 2 * (not who and not when)
    event = done_by(doing.event, anyone(s, who)) if who else doing.event
    return merged(replace(doing, event=event), when)


same("counter_kind", "<counter_done>")


@rule("counter_done", "<counter_head> <counter_detail>")
def counters_removed(s: Scope, counter_head: Things, counter_detail: Things) -> Things:
    return merged(replace(counter_head, name=""), counter_detail)


def done_by(event: Event, who: Who) -> Event:
    return replace(event, by=who) if event.kind in DONE_TO_A_CARD else replace(event, who=who)


@dataclass(frozen=True)
class Cause:
    by: Who | None = None
    sort: Sort = ANY_CARD
    in_person: bool = False  # the words name a player, and not their cards
    by_effect: bool = False  # they name effects or abilities, and to equip an Accessory is neither

    def of(self, event: Event) -> Event:
        by_effect = self.by_effect and event.kind == "choose"
        return merged(event, Event(event.kind, by=self.by, by_sort=self.sort, by_effect=by_effect))


ANY_CAUSE: Final = Cause()
synonyms(
    EFFECTS=(
        "[a/any] ([card] effect/ability | spell/card/accessory [, accessory [,]] or/and ability/effect "
        "| ability or/and spell)"
    )
)


@rule("cause", "<who>")
def by_player(s: Scope, who: Players) -> Cause:
    s.doubt += who.entity
    return replace(by_effects(s, who), in_person=not who.entity, by_effect=False)


@rule("cause", "<cards>")
@rule("cause", "<cards> effect", doubt=1)
def by_cards(s: Scope, cards: Things) -> Cause:
    if cards.event and cards.event == Event("play", cards.event.who) and not cards.period and not cards.holder:
        cards = replace(cards, event=None, holder=Players(cards.event.who))
    cards.only("sort", "holder", "place")
    if cards.place not in ("", "play") or cards.determiner.amount != ONE:
        raise Unfit
    by = anyone(s, cards.holder) if cards.holder else EVERYONE if cards.sort == ANY_CARD else None
    return Cause(by, cards.sort, by_effect=s.said()[-1].startswith("effect") and cards.sort.type != SPELL)


@rule("cause", "[<who:whose>] EFFECTS", "EFFECTS ([THAT] <who> control/play | of/from <who> | controlled by <who>)")
@rule("cause", "[a] enemy/opposing/rival/opponent EFFECTS", who=Players(foe=True))
def by_effects(s: Scope, who: Players | None = None) -> Cause:
    equips = any(pair in (("card", "or"), ("card", "and")) or "accessory" in pair for pair in _pairs(s))
    sort = Sort(ENTITY) if who and who.entity else ANY_CARD
    return Cause(anyone(s, who) if who else EVERYONE, sort, by_effect=not equips)


def _pairs(s: Scope) -> set[tuple[str, str]]:
    return {(form, after) for key, after in pairwise(s.said()) for form in forms(key)}


def about(s: Scope, event: Event, what: Things | Players) -> Event:
    """The event as it befalls these cards, Followers or Entities."""
    kind = event.kind
    if isinstance(what, Players):
        return _about_entity(s, event, what)
    if what.determiner.amount != ONE or what.determiner.kind in ("chosen", "random", "no"):
        raise Unfit
    if what.determiner.nth:
        s.nth = what.determiner.nth
    event = replace(event, together=what.determiner.kind == "some" or (what.plural and what.determiner.kind == "bare"))
    holder = anyone(s, what.holder) if what.holder else None
    is_anothers = what.card == THIS or what.sort == Sort(name=s.source.name) or holder not in (None, event.who)
    if kind in ("discard", "sacrifice") and event.who != EVERYONE and is_anothers:  # they can only cause that
        event = replace(event, who=EVERYONE, by=event.who)
    if what.noun == "follower":
        what.only("place", "holder")
        if kind == "leave" and what.place != "island":
            kind, event = "kill", replace(event, kind="kill")
        if kind == "kill" and what.place == "island":
            return replace(event, on_island=True)
        usual = {"summon": "supply", "convert": "island", "collect": "island", "revive": "graveyard"}.get(
            kind, "reserve"
        )
        if kind not in OF_FOLLOWERS or what.place not in ("", usual):
            raise Unfit
        if kind in ("steal", "kill"):
            return replace(event, on=holder or (EVERYONE if what.place else None))
        return merged(event, Event(kind, holder or EVERYONE))
    if what.noun == "counter":
        raise Unfit
    itself = what.sort == Sort(name=s.source.name) and not what.other and {"copy", "named", "a"}.isdisjoint(s.said())
    if kind == "discard" and itself and what.place == "hand":
        return replace(event, which=THIS)
    if kind in _OF_HIDDEN_CARDS and not what.card:
        what.only("sort", "holder", "place")
        if what.place not in ("", "hand" if kind == "discard" else "deck"):
            raise Unfit
        return merged(event, Event(kind, EVERYONE if holder == event.who else holder or EVERYONE, sort=what.sort))
    if kind == "use" and what.sort.type == SPELL:
        kind, event = "play", replace(event, kind="play")
    if kind == "summon" and what.card == THIS:
        return replace(event, kind="play", which=THIS)
    if kind == "play" and not what.card:
        what.only("sort", "holder", "on", "other", "place")
        if what.place not in ("", "hand"):
            raise Unfit
        which = Which("each", role="", other=True) if what.other else None
        on = anyone(s, what.on) if what.on else None
        return merged(event, Event(kind, holder or EVERYONE, on, which, what.sort))
    if kind not in (*_OF_TABLE_CARDS, "choose", "discard"):
        raise Unfit
    return replace(event, which=described_on_table(s, what, any_of=True))


def _about_entity(s: Scope, event: Event, players: Players) -> Event:
    who = anyone(s, players)
    if event.kind == "summon":  # as other games say for an Entity that is played
        event = replace(event, kind="play")
    if event.kind in _OF_ENTITIES:
        return merged(event, Event(event.kind, who))
    if event.kind not in ("play", "destroy", "return", "leave", "replace"):
        raise Unfit
    if who == WEARER and s.role == ENTITY:
        return replace(event, which=THIS, who=who if event.kind == "replace" else event.who)
    return merged(event, Event(event.kind, who, which=Which("each", role=ENTITY)))


@rule("deeds", "<first:deed> (, | [,] or/nor) <second:deeds>")
@rule("events", "<first:happening> [,] or [when/whenever] <second:events>")
def either(s: Scope, first: Events, second: Events) -> Events:
    if {"or", "nor"}.isdisjoint(s.said()):
        raise Unfit  # the comma ends the trigger
    return first + second


def performed(who: Who, deeds: Events) -> Events:
    def by_them(event: Event) -> Event:
        if event.that == "by" and who.group in ("player", "battler") and event.who.group in ("opponent", "rival"):
            raise Unfit  # whose opponent?
        if event.that == "by" or event.kind in DONE_TO_A_CARD:
            return merged(replace(event, that="who"), Event(event.kind, by=who))
        if event.who not in (EVERYONE, who):
            raise Unfit
        return replace(event, who=who)

    return tuple(map(by_them, deeds))


def introduced(s: Scope, events: Events, to_come: bool = False) -> Events:
    """The events as a trigger has them, with what "that player", "it" and "that many" then mean."""

    def with_that(event: Event) -> Event:
        if event.kind in _OUT_OF_THE_BATTLE and event.who.kind == "each":  # by then they may not be in it
            wider = {"rival": "opponent", "battler": "player"}.get(event.who.group, event.who.group)
            event = replace(event, who=replace(event.who, group=wider))  # type: ignore[arg-type]
        if event.kind == "choose" and event.who == YOU and s.role != ACCESSORY and "you" not in s.said():
            event = replace(event, who=WEARER)  # which is never the player alone
        if event.kind == "steal" and event.who == YOU and event.on is None:
            event = replace(event, on=EVERYONE)
        sides: dict[Literal["who", "on", "by"], Who | None] = {"who": event.who, "on": event.on, "by": event.by}
        ranging = [side for side, who in sides.items() if who and who.kind == "each"]
        named = [side for side in ranging if sides[side] != EVERYONE]
        if event.kind in DONE_TO_A_CARD and event.by == EVERYONE == event.who and event.by_sort == ANY_CARD:
            return replace(event, that="by")  # "when a player destroys this"
        return replace(event, that=next(iter(named or ranging), "by" if event.by_sort != ANY_CARD else "who"))

    events = tuple(map(with_that, events))
    first = events[0]
    whom: Who = getattr(first, first.that) or EVERYONE
    of_entity = first.kind in _OF_ENTITIES or (first.which and first.which.role == ENTITY)
    if first.who.kind != "each" and first.who != YOU:
        s.resolved(first.who, entity=True)
    elif first.who == YOU and first.which and first.which.role == ENTITY:
        s.mention("entity", YOU)
    if s.role == ACCESSORY and first.which == THIS and first.that == "who" and first.kind in ("destroy", "return"):
        s.mention("that", WEARER)  # the event's own player is the card's owner, whom the text would call "you"
        s.mention("player", WEARER)
    elif whom.kind == "each" and first.kind != "round-end" and (first.kind, first.which) != ("play", THIS):
        that = Who("that", tag="event")
        s.mention("that", that)
        if first.that == "by":
            s.mention("causer", that)
        s.resolved(that, entity=bool(of_entity and first.that == "who" and first.which != THIS) or first.that == "on")
    if first.kind == "play" and first.on and first.on.kind == "each" and first.that != "on":
        s.mention("entity", Who("host", tag="event"))  # that player has played it, and that Entity wears it
    if first.which == THIS:
        s.resolved_card(THIS)
        if s.role == ENTITY:
            s.mention("entity", WEARER)
    elif first.kind in _OF_HIDDEN_CARDS:
        s.mention("hidden", Hidden(s.peek("that") if whom.kind == "each" else first.who))
    elif first.kind in _OF_TABLE_CARDS and not of_entity:
        owner = YOU if YOU in (first.who, first.which and first.which.owner) else EVERYONE
        s.resolved_card(Which("it", tag="event", role=SPELL if first.sort.type == SPELL else ACCESSORY, owner=owner))
        if (
            first.which
            and first.which.on != EVERYONE
            and whom == EVERYONE
            and (host := s.mention_its_player(first.which, "event"))
        ):
            s.mention("that", host)
    elif first.kind in OF_FOLLOWERS and to_come:  # they are still where they were
        victim = first.who if first.kind in ("sacrifice", "lose-followers") else first.on
        sources: dict[str, Ground] = {
            "summon": "supply",
            "convert": "island",
            "collect": "island",
            "revive": "graveyard",
            "kill": "island" if first.on_island else "",
        }
        holder = Players(victim) if victim and victim.kind != "each" else None
        s.mention(
            "followers",
            Things(
                "follower", place="reserve" if holder else sources.get(first.kind, ""), holder=holder, this_way=True
            ),
        )
    elif first.kind in OF_FOLLOWERS:
        where = {"kill": "graveyard", "sacrifice": "graveyard", "summon": "island"}.get(first.kind)
        s.mention("followers", Things("follower", place=where or "", this_way=True))  # type: ignore[arg-type]
    s.mention("number", ROLL if first.kind == "roll" else THAT_MANY)
    s.deed, s.number_is_lost = first.kind, False
    s.number_was_open = first.together or first.kind in ("gain-faith", "lose-faith")
    return events


def is_plain(event: Event, *allowed: str) -> bool:
    return said(event).keys() <= {"kind", "that", "together", *allowed}


@rule("when", "before this [one/card/spell] [this <period>]", "this <period> before this [one/card/spell]")
def before_this(s: Scope, period: Period = "round") -> Things:
    if s.role != SPELL:
        raise Unfit
    return Things(period=period, other=True)
