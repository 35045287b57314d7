"""Sentences about the card or the ability itself: limits, costs and conditions of play."""

from dataclasses import replace

from mythtable.gods.cards.language.abilities import continuing, costs, layout
from mythtable.gods.cards.language.abilities.headings import Terms
from mythtable.gods.cards.language.facts.events import Events, about, performed
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.counts import BUT_THIS
from mythtable.gods.cards.language.nouns.players import Players, anyone, described
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.sentences.tails import multiplied
from mythtable.gods.cards.language.trees import found, merged, negated, rewritten
from mythtable.gods.cards.statements import ACTIVE, CONSTANT, ON_PLAY, TO_PLAY, Cost, Effect, Paragraph, Statements
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    SPELL,
    THEM,
    WEARER,
    YOU,
    Condition,
    Count,
    Event,
    Who,
)

same("rider", r"\( <rider> [.] \)")

synonyms(
    USE=(
        "(activate/use [this [ability] | it] | this [ability/effect] (trigger/happen/work "
        "| can/may [only] (trigger/happen | be used/activated/done)) | [you may/can] [only] do/use this [ability] "
        "| usable/trigger)"
    ),
    PLAY_IT=(
        "([you may/can] [only] (play/cast [SELF] | ACTIVATE_SPELL) | [SELF] can/may [only] be played/cast "
        "| [only] playable/castable)"
    ),
)


synonyms(ACTIVATE_SPELL="activate/use [this [card/spell]]")


@rule("rider", "[USE] [only] <limit>", doubt=-1)
@rule("rider", 'you can only use (this|each|the) effect/ability [of ["] SELF ["]] <limit>')
def limited(s: Scope, limit: Cost) -> None:
    costs.limit(s, limit)


@rule("rider", "USE only (during|on|in) your [own] turn [[,] and [only] <limit>]", "USE only as a sorcery")
def in_your_turn(s: Scope, limit: Cost | None = None) -> None:
    """An Active ability is never used at another time."""
    if not s.open or s.open.when != ACTIVE or s.open.who:
        raise Unfit
    if limit:
        costs.limit(s, limit)


@rule("rider", "USE [only] (if|when|while) <condition>", "USE [only] <limit> [,] and only if <condition>")
def usable_if(s: Scope, condition: Condition, limit: Cost | None = None) -> None:
    if limit:
        costs.limit(s, limit)
    costs.restrict(s, condition)


@rule("rider", "PLAY_IT [only] (if|when|while) <condition>")
@rule("rider", "(you CANNOT play/cast SELF | [SELF] CANNOT be played/cast) unless <condition>")
@rule(
    "rider", "(you CANNOT play/cast/activate SELF | [SELF] CANNOT be played/cast) (if|while) <condition>", negate=True
)
def playable_if(s: Scope, condition: Condition, negate: bool = False) -> None:
    if not {"only", "not"} & set(s.said()):
        raise Unfit
    # The card has not been played yet, so "other cards" has nothing to leave out.
    condition = rewritten(condition, Count, lambda one: one.parts[0] if one.name == BUT_THIS else one)
    layout.require(s, Paragraph(TO_PLAY, only_if=negated(condition) if negate else condition))


@rule("rider", "[SELF] (can/may only TO_BATTLE | can/may TO_BATTLE only) (if|when|while) <condition>", doubt=-2)
@rule("rider", "[SELF] CANNOT TO_BATTLE unless <condition>", doubt=-2)
@rule("rider", "[SELF] CANNOT TO_BATTLE (if|when|while) <condition>", doubt=-2, negate=True)
def battles_if(s: Scope, condition: Condition, negate: bool = False) -> None:
    """As a Constant it would come too late."""
    if s.role != ENTITY or (s.open and s.open.when not in (CONSTANT, ON_PLAY)):
        raise Unfit
    playable_if(s, condition, negate)


synonyms(TO_BATTLE="enter/join [a/the] BATTLE | BATTLE")


@rule(
    "rider",
    "PLAY_IT [only] (in|during) the initial phase",
    "[the] initial phase only",
    "PLAY_IT [only] before [the] (reveal | entities is revealed)",
    before=True,
)
@rule(
    "rider",
    "PLAY_IT [only] (in|during) [the] BATTLE [phase]",
    "[the] BATTLE phase only",
    "PLAY_IT [only] after [the] reveal",
    before=False,
)
def playable_in(s: Scope, before: bool) -> None:
    if "only" not in s.said():
        raise Unfit
    layout.require(s, Paragraph(TO_PLAY, only_if=Condition("before-reveal", negated=not before)))


@rule("rider", "(to | in order to | as a [additional/extra] cost to) play/cast/equip SELF [,/:] <terms:cost_terms>")
@rule(
    "rider",
    "([additional/extra] cost | to play/cast) :/— <terms:cost_terms>",
    "as a additional/extra cost , <terms:cost_terms>",
)
@rule("rider", "<terms:cost_terms> (to | in order to) play/cast SELF")
def costs_to_play(s: Scope, terms: Terms) -> None:
    layout.require(s, Paragraph(TO_PLAY, cost=costs.cost_from(terms)))


@rule("rider", "PLAY_IT only if you <terms:cost_terms>")
def only_if_you_pay(s: Scope, terms: Terms) -> None:
    costs_to_play(s, terms)


@rule("rider", "[SELF] cost [you] <number> FOLLOWER [to play/cast]", "cost : <number> FOLLOWER")
def costs_followers(s: Scope, number: int) -> None:
    layout.require(s, Paragraph(TO_PLAY, cost=Cost(sacrifice=number)))


@rule(
    "rider",
    "<who> must <terms:cost_terms> (to | in order to | as a [additional/extra] cost to | before they can) <deed>",
)
@rule("rider", "(to | in order to | as a [additional/extra] cost to) <deed> , <who> must <terms:cost_terms>")
def others_pay(s: Scope, who: Players, terms: Terms, deed: Events) -> None:
    if deed[0].kind not in ("play", "use") or deed[0].which:
        raise Unfit
    layout.require(s, Paragraph(TO_PLAY, cost=costs.cost_from(terms), events=performed(anyone(s, who), deed)))


@rule(
    "rider",
    "([you may/can] [only] (play/attach/equip/place/put/give/stick/install) [SELF] "
    "| [SELF] (can/may/must) [only] be (played/attached/equipped/placed/worn)) [only] (on|to|onto|by) "
    "<who> [only]",
)
@rule("rider", "<who:person> only")
@rule("rider", "enchant/equip <who:person>", "only <who> can/may (wear/carry/use/wield/equip | be equipped with) SELF")
def worn_by(s: Scope, who: Players) -> None:
    s.doubt -= 1
    if s.role != ACCESSORY or who.determiner.kind == "random":
        raise Unfit
    if s.open and s.open.when != CONSTANT and not s.open.sentences and "only" not in s.said():
        raise Unfit  # under a heading it is moved
    wearers = described(s, replace(who, other=False, foe=who.foe or who.other, battling=not who.named))
    if wearers != described(s, Players(battling=True)):
        layout.require(s, Paragraph(TO_PLAY, who=wearers, also_moved=_is_about_wearing(s)))
    s.resolved(WEARER, entity=True)


def _is_about_wearing(s: Scope) -> bool:
    """ "Play only on a rival" and "Attach to a rival" say nothing of where it may go later."""
    said = set(s.said())
    return said.isdisjoint(("play", "played")) and not said.isdisjoint(("only", "must", "not", "worn"))


@rule(
    "rider",
    "[SELF] CANNOT be (worn/carried/wielded by | played/equipped/attached/put/placed on/to) <who>",
    "<who> CANNOT (wear/carry/wield | be equipped with) SELF",
    doubt=-1,
)
def not_worn_by(s: Scope, who: Players) -> None:
    others = None if who.named else described(s, replace(who, battling=True))
    if s.role != ACCESSORY or not others or not others.tag or others != Who("each", "battler", others.tag):
        raise Unfit
    wearers = Who("each", "battler", where=Condition("tag", THEM, others.tag, negated=True))
    layout.require(s, Paragraph(TO_PLAY, who=wearers, also_moved=_is_about_wearing(s)))


@rule("rider", "[SELF] (ENTERS | come~ | start/begin [the BATTLE]) with <counters> [<per>]")
def enters_with(s: Scope, counters: Things, per: Count | None = None) -> None:
    counters.only("name", "card")
    if counters.card not in (None, THIS) or s.choices:
        raise Unfit
    s.mention("counters", counters)
    adding: Statements = (counters.amount.of(Effect("add-counters", which=THIS, name=counters.name)),)
    s.done += (Paragraph(ON_PLAY, (layout.sentence(s, multiplied(s, adding, per) if per else adding),)),)


@rule("rider", "no [special] ability/effect/text | none/vanilla/— | n \\/ a")
def no_ability(s: Scope) -> None:
    if s.role == SPELL or s.end - s.start + 3 < len(s.source.words):
        raise Unfit


synonyms(
    IF_TIED=(
        r"(if [(several | two/2 or more | multiple | more than one) [player/rival/opponent/entity | of them] is "
        r"| they is | there is a | it is a] tie~ | tie~ ? | (in case of | in the event of | on | in) a tie "
        r"| ties) [,/:]"
    )
)

table(
    "tie_break",
    {
        (
            "IF_TIED [you] (choose/pick/decide/select) [one | who | which [one]] [of them | among them] "
            "| you (choose | break/settle/decide [any/all] ties | choose IF_TIED) | IF_TIED your choice"
        ): "chosen",
        "IF_TIED (each/all [of them | tied player] | they all) (do/does | is affected) [so]": "each",
        "IF_TIED (nobody | no one | none of them) (do | is affected) [so] | IF_TIED nothing happen": "nobody",
    },
)


@rule("rider", "<tie_break>")
def break_ties(s: Scope, tie_break: str) -> None:
    continuing.break_ties(s, tie_break)


@rule(
    "rider",
    "[SELF | the new entity | you] (keep | get to keep "
    "| inherit) [all/any] [of] [the/its/your/his/her] [attached/equipped] accessory/card [and modifier/bonus]",
)
@rule(
    "rider",
    "[all/any/its/your] accessory [and modifier/bonus] (remain/stay [equipped/attached | IN_PLAY] "
    "| carry over | transfer [to it | to the new entity])",
)
def keeps_accessories(s: Scope) -> None:
    """The rules say so of an Entity that takes another's place."""
    if "replace" not in (s.deed, s.deed_before):
        raise Unfit


@rule("rider", "you (make [all] [of] [the/any] [new] choices | choose [all] [the/any] [new] targets) for the copy")
def choices_of_a_copy(s: Scope) -> None:
    """Whoever copies makes them."""
    copiers = {one.who for one in found(s.open and s.open.sentences[-1:], Effect) if one.verb == "copy"}
    if copiers != {YOU}:
        raise Unfit


@rule("whole_clause", "(it | MARKER) do not pass [to the left | clockwise] [at END_OF_ROUND | this round]")
def marker_stays(s: Scope) -> Statements:
    taken = s.open and any(one.verb == "take-marker" for one in found(s.open, Effect))
    return () if taken else (Effect("take-marker", Who("first")),)


@rule("rider", "FAITH CANNOT (go/drop/fall | be reduced) below 0/zero")
@rule("rider", "the choices must be different", "you CANNOT choose the same (one/option/mode) (twice | more than once)")
def different_choices(s: Scope) -> None:
    """They always are."""


@rule("rider", r"x (is [equal to] | equals/=) <value> [[,] MAXIMUM <number> | \( MAXIMUM <number> \)]")
def x_is(s: Scope, value: Count, number: int | None = None) -> None:
    s.x = value if number is None else Count("least", parts=(value, Count("number", value=number)))


@rule("rider", "[this | it] cost [you] [:] <terms:cost_terms> [from your hand] [to use/activate]", doubt=1)
def costs_to_use(s: Scope, terms: Terms) -> None:
    if not s.open or s.open.when != ACTIVE or not s.open.sentences:
        raise Unfit
    s.open = replace(s.open, cost=merged(s.open.cost, costs.cost_from(terms)))


@rule("rider", "<cards> cost [<who>] [a additional/extra] <terms:cost_terms> [more/extra] [to cast/play]", doubt=1)
def cards_cost(s: Scope, cards: Things, terms: Terms, who: Players | None = None) -> None:
    if cards.card or cards.sort == ANY_CARD or not (cards.plural or cards.is_all):
        raise Unfit
    if cards.event and cards.event.kind == "play" and not cards.period:
        who, cards = Players(cards.event.who), replace(cards, event=None)
    event = about(s, Event("play"), merged(replace(cards, plural=False), Things(holder=who)))
    layout.require(s, Paragraph(TO_PLAY, cost=costs.cost_from(terms), events=(event,)))


@rule("rider", "WHILE SELF (is|remain) (IN_PLAY | IN_BATTLE) , <rider>", doubt=2)
def while_in_play(s: Scope, rider: None) -> None:
    """A price that it puts on other cards holds only so long anyway."""
    if not s.done or not s.done[-1].events or s.done[-1].when != TO_PLAY:
        raise Unfit
