"""What somebody does, as an event: "casts a Spell", "loses Faith"."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.facts.events import (
    ANY_CAUSE,
    DONE_TO_A_CARD,
    OF_FOLLOWERS,
    Cause,
    Events,
    about,
    performed,
)
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import SOME, THAT_MANY, Bound
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.terms import ENTITY, ONE_BY_ONE, SPELL, WEARER, Event, EventKind, Which, Who


@rule("deed", "<doing> (any more | more | further | additional | any further) <what:card_kind>")
@rule("deed", "<doing> <what:cards> [here]", "<doing> <what:followers>")
def does_to(s: Scope, doing: Things, what: Things) -> Events:
    if doing.noun != what.noun or not doing.event or doing.this_way:
        raise Unfit
    if s.said()[0].startswith(("cast", "activat")) and what.sort.type == "" and not what.card:
        what = replace(what, sort=replace(what.sort, type=SPELL))
    if "here" in s.said():
        what = merged(what, Things(on=Players(WEARER)))
    return (about(s, doing.event, what),)


@rule("deed", "<doing> (, | [,] or) <deed>")
def does_either(s: Scope, doing: Things, deed: Events) -> Events:
    """As in "kill or steal a Follower"."""
    assert doing.event
    first = deed[0]
    if first.kind in ("replace", "use", "look", "shuffle"):  # those have their object built in
        raise Unfit
    if (doing.noun == "follower") != (first.kind in OF_FOLLOWERS) or not (first.together or len(s.said()) > 3):
        raise Unfit
    if first.on_island and doing.event.kind not in ("convert", "collect"):
        raise Unfit
    that = "who" if first.kind in DONE_TO_A_CARD else first.that
    return (replace(first, kind=doing.event.kind, on_island=False, that=that), *deed)


for _words, _kind in {
    "draw~": "draw",
    "discard~": "discard",
    "fetch~ | search~ [OWN DECK]": "fetch",
    "shuffle~ [OWN DECK]": "shuffle",
    "convert~": "convert",
    "steal~": "steal",
    "summon~": "summon",
    "sacrifice~": "sacrifice",
    "(use~/activate~) [a/any/OWN] [active] (ability | active)": "use",
    "PRAYED": "pray",
    "enter~/join~ [a/the] BATTLE | choose~ [to] BATTLE": "enter-battle",
    "win~ [FIGHT]": "victor",
    "lose~ [FIGHT] | drop~ out [of FIGHT]": "defeated",
    "roll~ (DIE | a/the die)": "roll",
    "(gain~/get~/receive~) [any] FAITH [bonus]": "gain-faith",
    "lose~ [any] FAITH": "lose-faith",
    "start~/begin~ OWN turn": "turn-start",
    "end~/finish~ OWN turn": "turn-end",
    "look~ at (a | a player/opponent 's) hand": "look",
    "replace~ OWN entity": "replace",
}.items():
    table("deed", {_words: (Event(_kind),)})  # type: ignore[arg-type]

table("deed", {"(gain~ or lose~ | lose~ or gain~) [any] FAITH": (Event("gain-faith"), Event("lose-faith"))})
table("deed", {"reveal~ OWN entity": (Event("play", which=Which("each", role=ENTITY)),)})

table(
    "deed",
    {"flip~ (him/her/it/this | this card/entity) (over | face up) | reveal~ him/her/it": (Event("play", which=THIS),)},
)

table("deed", {"reveal~ this [card/entity]": (Event("play", which=THIS),)})

table("deed", {"discard~ this [card] from play": (Event("round-end"),)}, doubt=-1)


@rule("deed", "<doing> <what:followers> (to|onto) ISLAND", "(add~/put~/place~) <what:followers> TO ISLAND")
def brings(s: Scope, what: Things, doing: Things | None = None) -> Events:
    if doing and doing.event and doing.event.kind not in ("summon", "revive"):
        raise Unfit
    return (about(s, doing.event if doing and doing.event else Event("summon"), what),)


table("afflicting", {"destroy~": "destroy", "return~": "return", "silence~": "silence", "shield~": "shield"})

table("afflicting", {"target~/choose~/pick~/select~": "choose"})


@rule("deed", "<kind:afflicting> <what:who>", "<kind:afflicting> <what:cards>")
def afflicts(s: Scope, kind: EventKind, what: Things | Players) -> Events:
    return (replace(about(s, Event(kind), what), that="by"),)


@rule("deed", "(reduce~/lower~/decrease~) (<whose> FAITH | the FAITH of <whose:who>)", kind="lose-faith")
@rule("deed", "(increase~/raise~) (<whose> FAITH | the FAITH of <whose:who>)", kind="gain-faith")
def moves_faith(s: Scope, whose: Players, kind: EventKind) -> Events:
    return afflicts(s, kind, whose)


@rule("deed", "(play~/put~/place~/attach~/equip~) <what:cards> (on|to|onto) <who>", doubt=1)
def equips(s: Scope, what: Things, who: Players) -> Events:
    return (about(s, Event("play"), merged(what, Things(on=who))),)


@rule("deed", "(target~/choose~/pick~) <what:who> (with|for) [OWN] <cause:cards>")
def chooses_with(s: Scope, what: Players, cause: Things) -> Events:
    cause.only("sort")
    return (replace(about(s, Event("choose"), what), by_sort=cause.sort, that="by"),)


@rule("deed", "(defeat~ | knock~ out) <who>")
def defeats(s: Scope, who: Players) -> Events:
    raise s.refusal(tr("Nobody defeats a player; they drop out at the end of their turn. Say 'a rival is defeated'."))


@rule("sized_deed", "<kind:faith_change> <bound> FAITH [at once]")
@rule("sized_deed", "<doing> <bound> <things:kind> [at once | at a time]")
def does_so_much(
    s: Scope, bound: Bound, kind: EventKind | None = None, doing: Things | None = None, things: Things | None = None
) -> Events:
    if bound == SOME or (
        doing and (not things or doing.noun != things.noun or not doing.event or doing.event.kind not in ONE_BY_ONE)
    ):
        raise Unfit
    s.so_many = bound.test(THAT_MANY)
    event = about(s, doing.event, things) if doing and doing.event and things else Event(kind or "gain-faith")
    return (replace(event, together=True),)


@rule("sized_events", "<anyone> [would] <sized_deed>")
def somebody_does_so_much(s: Scope, anyone: Who, sized_deed: Events) -> Events:
    return performed(anyone, sized_deed)


@rule("deed", "(take~/steal~) <what:followers> from ISLAND")
def takes(s: Scope, what: Things) -> Events:
    return about(s, Event("convert"), what), about(s, Event("collect"), what)


@rule("deed", "steal~ from <anyone>")
def steals_from(s: Scope, anyone: Who) -> Events:
    return (Event("steal", on=anyone),)


@rule("deed", "make~/force~/cause~ <who> [to] <deeds>")
def makes(s: Scope, who: Players, deeds: Events) -> Events:
    return tuple(replace(event, that="by") for event in performed(anyone(s, who), deeds))


@rule("deed", "look~ at <whose> hand")
def looks(s: Scope, whose: Players) -> Events:
    return (Event("look", on=anyone(s, whose)),)


same("deeds", "<deed>")

same("events", "<happening>")


@rule(
    "happening", "<who> [next] [would] [next] <deeds> [(because of | due to | from | as a result of | through) <cause>]"
)
def does(s: Scope, who: Players, deeds: Events, cause: Cause = ANY_CAUSE) -> Events:
    if deeds[-1].kind == "steal" and cause != ANY_CAUSE and "from" in s.said()[:-1]:
        raise Unfit  # that is whom they steal from
    s.next_time |= "next" in s.said()[:4]
    s.doubt += cause != Cause()
    s.doubt += 2 * (who.entity and deeds[0].kind == "enter-battle")  # for an Entity that is to be revealed
    return tuple(map(cause.of, performed(anyone(s, who), deeds)))


@rule("happening", "<cause> [would] <deeds>", doubt=1)
def causes(s: Scope, cause: Cause, deeds: Events) -> Events:
    if not all(event.that == "by" or event.kind in (*DONE_TO_A_CARD, "kill", "steal") for event in deeds):
        raise Unfit
    return tuple(cause.of(replace(event, that="who")) for event in deeds)
