"""Floors and ceilings of Faith, and a limit on all that a trigger gives."""

from dataclasses import replace

from mythtable.gods.cards.language.grammar import rule, synonyms
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Amount, amount_of
from mythtable.gods.cards.language.nouns.players import Players, described, settled
from mythtable.gods.cards.language.scope import Scope, all_of
from mythtable.gods.cards.language.sentences.statements import split_choices
from mythtable.gods.cards.language.sentences.triggers import whenever
from mythtable.gods.cards.statements import MOST_FIRINGS, WHENEVER, Effect, Lasting, Statements
from mythtable.gods.cards.terms import THEM, Count, Who
from mythtable.gods.cards.verbs import VERBS, Instruction

synonyms(
    FALL_BELOW="(go/drop/fall | be reduced/lowered/decreased/brought) (below/under | to less than)",
    RISE_ABOVE="(go/rise | be [raised/increased]) (above/over | higher/more/greater than) | exceed",
)


def _bounded(s: Scope, verb: Instruction, who: Who, bound: Count) -> Statements:
    if verb == "floor" and bound == Amount(0).count:
        raise Unfit  # the rules say so already
    s.static = True
    return (amount_of(bound).of(Effect(verb, who)),)


@rule("whole_clause", "<whose> FAITH CANNOT FALL_BELOW <value>", verb="floor")
@rule("whole_clause", "<whose> FAITH CANNOT RISE_ABOVE <value>", verb="ceiling")
def faith_is_bounded(s: Scope, whose: Players, value: Count, verb: Instruction) -> Statements:
    return _bounded(s, verb, settled(s, replace(whose, entity=True)), value)


@rule("whole_clause", "<whose> FAITH CANNOT FALL_BELOW its/his/her printed/base/original (value | FAITH)", doubt=-2)
def stays_as_printed(s: Scope, whose: Players) -> Statements:
    who = settled(s, replace(whose, entity=True))
    return _bounded(s, "floor", who, Count("printed-faith", THEM if all_of(who).kind == "each" else who))


@rule("action", "CANNOT FALL_BELOW <number> FAITH", verb="floor")
@rule("action", "CANNOT (have more than | RISE_ABOVE) <number> FAITH", verb="ceiling")
def is_bounded(s: Scope, number: int, verb: Instruction) -> Statements:
    return _bounded(s, verb, s.bearer, Amount(number).count)


@rule("whole_clause", "<who> can/may FALL_BELOW <number> FAITH", verb="floor")
@rule("whole_clause", "<who> can/may (have more than | RISE_ABOVE) <number> FAITH", verb="ceiling")
@rule("whole_clause", "<who> 's FAITH can/may FALL_BELOW <number>", verb="floor")
@rule("whole_clause", "<who> 's FAITH can/may RISE_ABOVE <number>", verb="ceiling")
def nobody_passes(s: Scope, who: Players, number: int, verb: Instruction) -> Statements:
    if who.determiner.kind != "no":
        raise Unfit
    return _bounded(s, verb, described(s, replace(who, battling=True)), Amount(number).count)


@rule(
    "opening",
    "<trigger> ,/: <body:step> [,] MAXIMUM [<sign>] <number> [FAITH] (total | in total | in all | altogether)",
    r"<trigger> ,/: <body:step> \( MAXIMUM [<sign>] <number> [FAITH] [total | in total | in all] \)",
    doubt=3,
)
@rule("opening", "<trigger> ,/: <body:step> [,] MAXIMUM <sign> <number> [FAITH]", doubt=3)
def so_much_in_all(s: Scope, trigger: Statements, body: Statements, number: int, sign: int = 0) -> Statements:
    """The same amount each time, so that it is a limit on how often the trigger fires."""
    effects = split_choices(body)[1]
    effect = effects[0] if len(effects) == 1 else None
    if not isinstance(effect, Effect) or not VERBS[effect.verb].counted or effect.per or effect.up_to:
        raise Unfit
    if not effect.amount or number % effect.amount or sign * effect.amount < 0 or all_of(effect.who).kind == "each":
        raise Unfit
    *choices, waiting = whenever(s, trigger, body)
    assert isinstance(waiting, Lasting)
    (paragraph,), uses = waiting.paragraphs, number // abs(effect.amount)
    if paragraph.when != WHENEVER or paragraph.cost.uses != MOST_FIRINGS or not 0 < uses <= MOST_FIRINGS:
        raise Unfit
    if paragraph.cost.period != "round" or waiting.duration == "both-rounds":
        raise Unfit
    return (*choices, replace(waiting, paragraphs=(replace(paragraph, cost=replace(paragraph.cost, uses=uses)),)))
