"""What befalls something, as an event: "is destroyed". Also the moments of a round."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.facts.events import ANY_CAUSE, Cause, Events, about, done_by, either
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.nouns.things import Things, described_on_table
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import CONSTANT
from mythtable.gods.cards.terms import ANY_CARD, ENTITY, EVERYONE, SPELL, YOU, Event, EventKind

# A player does these even when another's card makes them, or as a cost.
_OWN_DEEDS: Final = ("draw", "discard", "fetch", "use", "spend", "summon", "revive", "sacrifice", "collect")
_GOING_ON: Final = frozenset(("each", "every", "round", "battle", "turns", "until", "while", "constant"))

for _words, _kind in {
    ("played/cast/revealed/equipped/attached | flipped [over] | (flipped/turned) face up"): "play",
    "destroyed": "destroy",
    "spent": "spend",
    "moved": "move",
    "returned [to (OWN|OWNERS|a) hand | to hand] | bounced": "return",
    "replaced/swapped": "replace",
    "removed [from play]": "leave",
    (
        "(defeated/eliminated | knocked out) [at the end of OWN turn | in [the] BATTLE | for trailing "
        "| for having too little FAITH]"
    ): "defeated",
    "silenced": "silence",
    "shielded": "shield",
    "chosen/targeted/picked [as a target]": "choose",
    "drawn": "draw",
    "discarded [from (OWN|a) hand]": "discard",
    "fetched": "fetch",
    "summoned [to ISLAND] | added/put/placed TO ISLAND": "summon",
    "converted": "convert",
    "stolen/taken": "steal",
    "killed | (put/sent/placed/added/moved) TO GRAVEYARD [from anywhere]": "kill",
    "sacrificed": "sacrifice",
    "revived": "revive",
    "collected": "collect",
    "lost": "lose-followers",
    "used/activated": "use",
}.items():
    table("participle", {_words: (Event(_kind),)})  # type: ignore[arg-type]

same("participles", "<participle>")

rule("participles", "<first:participle> (, | [,] or/nor) <second:participles>")(either)

table("fate", {"ENTERS": (Event("play"),), "leave~ (play | the BATTLE | the table/battlefield)": (Event("leave"),)})

table("fate", {"move~": (Event("move"),), "die~": (Event("leave"),), "(go~ to | enter~) GRAVEYARD": (Event("kill"),)})


@rule("fate", "IS <participles> [by <cause>]")
@rule("fate", "IS the target of <cause>", participles=(Event("choose"),))
def suffers(s: Scope, participles: Events, cause: Cause = ANY_CAUSE) -> Events:
    if {"trailing", "little"} & set(s.said()) and {"would", "not", "never"}.isdisjoint(s.sentence_keys()):
        raise Unfit  # a trigger would also hear the defeat of one whose Entity is destroyed

    def caused(event: Event) -> Event:
        if cause.by and cause.by != EVERYONE and cause.sort == ANY_CARD and event.kind in ("play", "steal", "convert"):
            return replace(event, who=cause.by)
        if cause.by and cause.in_person and event.kind in _OWN_DEEDS:
            return replace(event, who=cause.by)
        return cause.of(event)

    return tuple(map(caused, participles))


same("fates", "<fate>")

rule("fates", "<first:fate> (, | [,] or) <second:fates>")(either)

same("sufferer", "<who>", "<cards>", "<followers>")


@rule("happening", "<sufferer> [would] <fates> [from <victim:who> | from <victim:whose> RESERVE]")
def befalls(s: Scope, sufferer: Things | Players, fates: Events, victim: Players | None = None) -> Events:
    if victim:
        if isinstance(sufferer, Players):
            raise Unfit
        sufferer = merged(sufferer, Things(holder=victim))
    if isinstance(sufferer, Players) and any(key.startswith("die") for key in s.said()):
        fates = tuple(replace(one, kind="defeated") if one.kind == "leave" else one for one in fates)
    # An Entity goes by its player, and a player who enters the battle has a deed of their own.
    s.doubt += (
        sufferer.sort.type == ENTITY
        if isinstance(sufferer, Things)
        else not sufferer.entity and fates[0].kind == "play"
    )
    return tuple(about(s, fate, sufferer) for fate in fates)


@rule("happening", "<what:cards> is played/attached/equipped/cast/put (to|on|onto) <who>")
@rule("happening", "<who> (IS equipped with | gain~/receive~) <what:cards>")
def is_equipped(s: Scope, what: Things, who: Players) -> Events:
    return (about(s, Event("play"), merged(what, Things(on=who))),)


@rule(
    "happening",
    "[<who>] (put~/add~/place~ a <counter_head> | a <counter_head> is put/added/placed) on/to <cards>",
    kind="add-counters",
)
@rule(
    "happening", "[<who>] (remove~ a <counter_head> | a <counter_head> is removed) from <cards>", kind="remove-counters"
)
def counters_change(
    s: Scope, kind: EventKind, counter_head: Things, cards: Things, who: Players | None = None
) -> Events:
    if counter_head.name and cards.card != THIS:
        raise Unfit
    event = Event(kind, which=described_on_table(s, cards, any_of=True))
    return (done_by(event, anyone(s, who)) if who else event,)


table("faith_moved", {"reduced/lowered/decreased": "lose-faith", "increased/raised": "gain-faith"})


@rule("happening", "<whose> FAITH [would] (decrease/drop/fall | go down)", kind="lose-faith")
@rule("happening", "<whose> FAITH [would] (increase/rise | go up)", kind="gain-faith")
@rule("happening", "<whose> FAITH [would] IS <kind:faith_moved> [by <cause>]")
def faith_moves(s: Scope, whose: Players, kind: EventKind, cause: Cause = ANY_CAUSE) -> Events:
    return (cause.of(Event(kind, anyone(s, whose))),)


table(
    "happening",
    {
        "a/the/this (round | BATTLE) TIED | there is a tie": (Event("tie"),),
        "(DIE | a die) (is | would be) rolled": (Event("roll"),),
        "the BATTLE [phase] begin/start | everyone have revealed": (Event("battle-start"),),
        "the/this (round | BATTLE) (end | is over)": (Event("round-end"),),
    },
)


@rule("happening", "<whose> turn begin/start", kind="turn-start")
@rule("happening", "<whose> turn end", kind="turn-end")
@rule("moment", "after [each of] <whose> turn", kind="turn-end")
def turn_happens(s: Scope, kind: EventKind, whose: Players) -> Events:
    return turn_edge(s, kind, whose)


table("happening", {"[all|the] entities is revealed": (Event("battle-start"),)}, doubt=-1)
table("edge", {"start/beginning": "turn-start", "end": "turn-end"})


@rule("moment", "[at] [the] <kind:edge> of [each of] <whose> turn")
@rule("moment", "at [the] <kind:edge> of (each|every|a) turn", whose=Players())
@rule("moment", "each of <whose> turn", kind="turn-start")
@rule("moment", "[at] [the] <kind:edge> of [the/this] turn", "at turn <kind:edge>", whose=Players(YOU))
@rule("moment", "(on|during) [each of] <whose> turn", "before <whose> turn", kind="turn-start", doubt=5)
def turn_edge(s: Scope, kind: EventKind, whose: Players) -> Events:
    s.next_time |= s.said()[-2:] == ["this", "turn"]
    # A Spell that says "at the end of your turn" means one turn, unless it says that it goes on.
    goes_on = not _GOING_ON.isdisjoint(s.sentence_keys()) or (s.open is not None and s.open.when == CONSTANT)
    s.next_time |= s.role == SPELL and whose.named == YOU and not goes_on
    return (Event(kind, anyone(s, whose)),)


@rule("moment", "at [the] <kind:edge> of <whose> next turn")
def next_turn_edge(s: Scope, kind: EventKind, whose: Players) -> Events:
    s.next_time, s.next_turn = True, kind == "turn-end"
    return turn_edge(s, kind, whose)


table(
    "moment",
    {
        "[at] START [the] BATTLE [phase]": (Event("battle-start"),),
        "(at|during) END_OF_ROUND | (in|during|at) FINAL_PHASE | after the (BATTLE | round) | win or lose": (
            Event("round-end"),
        ),
    },
)


@rule("happening", "<what:followers> leave~ <whose> RESERVE")
def leaves_a_reserve(s: Scope, what: Things, whose: Players) -> Events:
    return (about(s, Event("lose-followers"), merged(what, Things(holder=whose))),)


@rule(
    "happening", "<what:cards> (is put | go~) (TO <whose> DISCARDS from OWN hand | from <whose> hand TO OWN DISCARDS)"
)
def goes_to_the_discards(s: Scope, what: Things, whose: Players) -> Events:
    return (about(s, Event("discard"), merged(what, Things(holder=whose))),)


@rule("happening", "<what:followers> [would] (IS killed | die~) on ISLAND")
def killed_on_the_island(s: Scope, what: Things) -> Events:
    return (about(s, Event("kill"), merged(what, Things(place="island"))),)
