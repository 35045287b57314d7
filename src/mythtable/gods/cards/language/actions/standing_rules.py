"""Keywords of other games, immunity, and other standing changes to the rules."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.actions.restrictions import cannot_suffer, prevented
from mythtable.gods.cards.language.facts.events import Cause, Events, about
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.players import Players, settled, tag_types
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import Scope, all_of
from mythtable.gods.cards.language.sentences.statements import sentence_of, standing
from mythtable.gods.cards.statements import (
    CONSTANT,
    MOST_FIRINGS,
    ON_PLAY,
    WHENEVER,
    Cost,
    Effect,
    Paragraph,
    Statements,
)
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, EVERYONE, SPELL, THAT, Event, EventKind, Which

_USUAL_HAND_LIMIT = 10


table("keyword", {"hexproof/elusive/untargetable/shielded | a shield": "shield", "indestructible": "destroy"})

table("keyword", {"shroud": "choose", "unsilenceable": "silence"})


@rule("action", "[have/gain/get/is/become] <keyword>", "[is] immune to <keyword:immunity>")
@rule("action", "(have/gain/get) shield", keyword="shield")
@rule("gift", "shield", keyword="shield")
@rule("gift", "<keyword>")
def keyword(s: Scope, keyword: str) -> Statements:
    s.static |= s.said()[0].removesuffix("s") not in ("gain", "get", "become")
    if keyword == "shield":
        return (Effect("shield", s.bearer),)
    static, effects = s.static, cannot_suffer(s, (Event(keyword),))  # type: ignore[arg-type]
    s.static = static
    return effects


table("immunity", {"silence": "silence", "destruction": "destroy"})


@rule(
    "action",
    "(is immune to | is unaffected by | is not affected by | CANNOT be affected by | ignore "
    "| have protection from) <cause>",
)
def immune(s: Scope, cause: Cause) -> Statements:
    """All that another card can do to an Entity."""
    if s.subject and not s.about_entity:
        raise Unfit
    kinds: tuple[EventKind, ...] = ("choose", "lose-faith", "gain-faith", "silence", "destroy", "return")
    cause = replace(cause, by_effect=cause.by_effect or cause.sort != ANY_CARD)  # it can wear them, to no effect
    effects = prevented(s, tuple(cause.of(about(s, Event(kind), Players(s.bearer))) for kind in kinds))
    if not cause.sort.tag or cause.sort.type or ACCESSORY not in tag_types(s, cause.sort.tag):
        return effects
    # What an Accessory gives is no event.
    return (*effects, Effect("multiply", which=Which("each", cause.sort.tag, s.bearer, owner=cause.by or EVERYONE)))


@rule("whole_clause", "<cause> (do not | CANNOT) affect <who>", "<cause> have no effect on <who>")
@rule("whole_clause", "prevent all effects of <cause> (done to | on) <who>")
def does_not_affect(s: Scope, cause: Cause, who: Players) -> Statements:
    if s.waiting_for:
        raise s.refusal(tr("A trigger acts only after the card has. Say 'Spells do not affect your Entity'."))
    s.subject, s.about_entity = settled(s, who), who.entity
    return immune(s, cause)


@rule(
    "opening",
    "(if (the/this (round | BATTLE) [would] TIED | there is a tie | you [would] tie "
    "| you is tied at the end) | (in case of | on | in) a tie) "
    "[(while | and) you is [still] (in it | IN_BATTLE)] [,] you win [it | FIGHT] [instead]",
    doubt=-1,
)
@rule("whole_clause", "ties (count as [a] win/victory | is won | go) (for|by|to) (you | SELF)")
@rule(
    "action",
    "win [all/any] ties | win [FIGHT] (in case of|in the event of|on|in) a tie | break ties in your favor/favour",
)
def wins_ties(s: Scope) -> Statements:
    s.static = True
    return (Effect("win-ties", s.bearer),)


synonyms(HAND_LIMIT="[maximum/max] hand limit/size")


@rule("whole_clause", "<whose> HAND_LIMIT is/become <number> [card]")
@rule("action", "(have a HAND_LIMIT of | can/may (hold/keep/have) up to) <number> [card] [in [OWN] hand]")
def hand_limit_is(s: Scope, number: int, whose: Players | None = None) -> Statements:
    return hand_limit_moves(s, 1, number - _USUAL_HAND_LIMIT, whose)


@rule("whole_clause", "<whose> HAND_LIMIT is <sign:changed> by <number>")
@rule("bare_action", "<sign:changing> <whose> HAND_LIMIT by <number>")
@rule("action", "[get/have] <sign> <number> [to] HAND_LIMIT")
def hand_limit_moves(s: Scope, sign: int, number: int, whose: Players | None = None) -> Statements:
    s.static = True
    return (Effect("hand-limit", settled(s, whose) if whose else s.doer, sign * number),)


@rule("action", "have no HAND_LIMIT | ignore the/your HAND_LIMIT")
def no_hand_limit(s: Scope) -> Statements:
    return hand_limit_moves(s, 1, 99)


@rule(
    "action",
    "(is [also/now] | count as | become | is treated as) [a] <tag> [too | as well | in addition to its other tag/type]",
)
@rule("action", "(gain/have/get) the (<tag> tag | tag <tag>)")
@rule("gift", "the (<tag> tag | tag <tag>)")
def is_also(s: Scope, tag: str) -> Statements:
    s.static |= s.said()[0].removesuffix("s") not in ("gain", "get", "become")
    return (Effect("grant-tag", s.bearer, name=tag),)


@rule("action", "play with OWN hand (revealed/open | face up)", "keep OWN hand (revealed | face up)")
def open_hand(s: Scope) -> Statements:
    """It is shown now, and again whenever it gains a card unseen."""
    who = all_of(s.doer)
    gains = Event("draw", who, together=True), Event("take", who, together=True)
    again = sentence_of(s, (Effect("reveal-hand", THAT if who.kind == "each" else who),))
    later = standing(Paragraph(WHENEVER, (again,), Cost(uses=MOST_FIRINGS), events=gains))
    now = Effect("reveal-hand", who)
    if s.role != SPELL and (not s.open or s.open.when == CONSTANT):
        return standing(Paragraph(ON_PLAY, (sentence_of(s, (now,)),))), later
    return now, later


@rule("action", "counter/negate/cancel (<cards> | [a/the/that/target] [active] ability/effect)")
def counter(s: Scope, cards: Things | None = None) -> Statements:
    raise out_of_turn(s)


@rule(
    "whole_clause",
    "[you may/can] (play/cast/use) this [card/spell] (in response | out of turn | at any time | as a reaction)",
)
@rule(
    "whole_clause",
    "[you may/can] (play/cast/use) [this [card/spell]] [only] (on|during) (a | any "
    "| another) opponent/rival/player 's turn",
)
@rule(
    "whole_clause",
    "[you may/can] (play/cast/discard/reveal) this [card/spell] [from your hand] [only] (when|after|whenever) <events>",
)
@rule("whole_clause", "(play/cast) [only] (when|after) <events>", "flash")
def plays_out_of_turn(s: Scope, events: Events = ()) -> Statements:
    raise out_of_turn(s)


def out_of_turn(s: Scope) -> Exception:
    return s.refusal(
        tr(
            "Nobody plays a card out of turn or answers one. Let a card in play wait for it instead: "
            "'Whenever a rival casts a Spell, ...' or 'Each rival cannot cast Spells.'"
        )
    )
