"""Dice and coins, naming a number, and changing the number of an event."""

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ROLL, THAT_MANY, Amount
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.sentences.statements import sentence_of, standing
from mythtable.gods.cards.statements import (
    INSTEAD,
    MOST_FIRINGS,
    Cost,
    Effect,
    Modes,
    Paragraph,
    Repeat,
    Sentence,
    Statements,
)
from mythtable.gods.cards.terms import Count, Event, Who


@rule("action", "roll DIE [AGAIN]", "reroll DIE")
def roll_follower_die(s: Scope) -> Statements:
    s.mention("number", ROLL)
    return (Effect("roll-follower-die", s.actor),)


table("die", {f"d{sides}": sides for sides in (2, 3, 4, 6, 8, 10, 12, 20)} | {"[standard/regular/normal] die": 6})

same("die", "<number> sided die")


@rule("action", "roll [a/one/1] <die>")
def roll_die(s: Scope, die: int) -> Statements:
    s.mention("number", ROLL)
    return (Effect("roll-die", s.actor, die),)


@rule("action", "roll the die")
def roll_the_die(s: Scope) -> Statements:
    return roll_follower_die(s)


synonyms(ONE_ROLL="[result/roll/one/die/number] [of the two]")

table(
    "kept_roll",
    {
        "(keep/take/use) the (higher/highest/better/best) ONE_ROLL": "most",
        "(keep/take/use) the (lower/lowest/worse/worst) ONE_ROLL": "least",
        "(add/total/sum) (them | the/both [two/2] result/roll) [together/up]": "sum",
        (
            "(keep/take/use/choose/pick) (either | one) [result/roll/one] "
            "| [you] choose/pick which [result/roll/one] (count | to keep/use)"
        ): "either",
    },
)


@rule("action", "roll (DIE twice | two/2 follower die/dice | (a/one/1) <die> twice) (and | , [and/then]) <kept_roll>")
@rule("action", "roll two/2 (die/dice | d6) (and | , [and/then]) <kept_roll>", die=6)
def roll_twice(s: Scope, kept_roll: str, die: int = 0) -> Statements:
    """The first roll is noted as the player's result."""
    if s.waiting_for == "roll" or (not die and "next" in [word.key for word in s.source.words]):
        raise Unfit  # it may mean the roll that begins a round
    (roll,), who = roll_die(s, die) if die else roll_follower_die(s), s.actor
    first = Count("result", who)
    rolls = (roll, Effect("note-result", who, 1, ROLL), roll)
    if kept_roll != "either":
        return (*rolls, Effect("keep-roll", who, 1, Count(kept_roll, parts=(first, ROLL))))  # type: ignore[arg-type]
    options = (
        Sentence((Effect("keep-roll", who, 1, first),), tr("Keep the first roll"), s.span()),
        Sentence((Effect("keep-roll", who, 1, ROLL),), tr("Keep the second roll"), s.span()),
    )
    return (*rolls, Modes(options, who=who))


@rule("action", "flip/toss a/1/one coin [and call it] | call heads or tails and flip/toss a coin")
def flip_a_coin(s: Scope) -> Statements:
    return (Effect("flip-coin", s.actor),)


@rule("action", "flip/toss <number> coins")
def flip_coins(s: Scope, number: int) -> Statements:
    return (Repeat(Amount(number).count, (Effect("flip-coin"),)),)


@rule("action", "count <counts>", "count the [number of] <counts>")
def count(s: Scope, counts: Count) -> Statements:
    s.mention("number", counts)
    return ()


@rule("action", "choose/name/pick a number (from 0/zero to | between 0/zero and | up to) <amount>")
def name_a_number(s: Scope, amount: Amount) -> Statements:
    s.mention("number", THAT_MANY)
    return (amount.of(Effect("choose-number", s.actor)),)


# Changing the number of an event that is being replaced


@rule("action", "(increase/raise | add <number> to) (it | that [number/amount] | ROLLED) [by <number>]", sign=1)
@rule(
    "action",
    "(reduce/decrease/lower | subtract <number> from) (it | that [number/amount/loss] "
    "| the loss/amount | ROLLED) [by <number>]",
    sign=-1,
)
@rule(
    "action",
    "(lose/gain/draw/discard/collect/convert/take) <number> fewer/less [FAITH | card | FOLLOWER]",
    "prevent <number> of (it | that loss | them)",
    sign=-1,
)
def changes_the_number(s: Scope, sign: int, number: int = 0) -> Statements:
    if not number or not s.waiting_for:
        raise Unfit
    s.instead = True
    return (
        Effect(
            "proceed", amount=1, per=Count("sum" if sign > 0 else "difference", parts=(THAT_MANY, Amount(number).count))
        ),
    )


@rule("action", "double (it | that [number/amount] | ROLLED)")
def doubles_the_number(s: Scope) -> Statements:
    if not s.waiting_for:
        raise Unfit
    s.instead = True
    return (Effect("proceed", amount=2, per=THAT_MANY),)


@rule("action", "roll (it | DIE) twice [and add (both | the) result/roll]", "roll two/2 follower die")
def rolls_twice(s: Scope) -> Statements:
    if s.waiting_for != "roll":
        raise Unfit
    s.instead = True
    return Effect("proceed"), Effect("roll-follower-die"), Effect("summon", amount=1, per=ROLL)


def _when_rolled(s: Scope, *statements: Effect) -> Statements:
    s.static = True
    events = (Event("roll", together=True),)
    return (standing(Paragraph(INSTEAD, (sentence_of(s, statements),), Cost(uses=MOST_FIRINGS), events=events)),)


synonyms(
    BOTH_COUNT=(
        "[,] and (both amounts/results/rolls is (placed/added TO ISLAND | used/added) "
        "| add/use both [results/rolls] [TO ISLAND])"
    )
)


@rule(
    "whole_clause",
    "<who> (take/collect/receive/gain/get) <number> <sign:more_or_less> FOLLOWER [from ISLAND] [REST_STAY]",
    doubt=-1,
)
@rule(
    "whole_clause",
    "<who> (take/collect/receive/gain/get) (only | at most | no more than) <number> FOLLOWER [from ISLAND] [REST_STAY]",
)
@rule("whole_clause", "<who> (take/collect/receive/gain/get) no FOLLOWER [from ISLAND] [REST_STAY]", number=0)
def collects_fewer(s: Scope, who: Players, number: int, sign: int = 0) -> Statements:
    if sign > 0 or who.named != Who("winner"):
        raise Unfit
    count = Count("difference" if sign else "least", parts=(THAT_MANY, Amount(number).count))
    fewer, events = sentence_of(s, (Effect("proceed", amount=1, per=count),)), (Event("collect", together=True),)
    s.later = False
    return (standing(Paragraph(INSTEAD, (fewer,), events=events)),)


synonyms(REST_STAY="./;/, [and] the rest stay/remain [on ISLAND]")


@rule("whole_clause", "DIE is rolled twice [BOTH_COUNT]")
@rule("whole_clause", "[the first player] roll (DIE twice | two/2 follower die) [BOTH_COUNT]", doubt=1)
def is_rolled_twice(s: Scope) -> Statements:
    if "next" not in [word.key for word in s.source.words]:
        raise Unfit
    return _when_rolled(s, Effect("proceed"), Effect("roll-follower-die"), Effect("summon", amount=1, per=ROLL))


@rule("whole_clause", "DIE (give/add/bring/summon/place) <number> <sign:more_or_less> [FOLLOWER] [TO ISLAND]")
@rule("whole_clause", "add <number> to (the result/roll of DIE | DIE ['s] [result/roll])", sign=1)
@rule("whole_clause", "(the result/roll of DIE | DIE ['s] result/roll) is <sign:changed> by <number>")
def gives_more(s: Scope, number: int, sign: int) -> Statements:
    if s.waiting_for:
        raise Unfit
    more = Count("sum" if sign > 0 else "difference", parts=(THAT_MANY, Amount(number).count))
    return _when_rolled(s, Effect("proceed", amount=1, per=more))
