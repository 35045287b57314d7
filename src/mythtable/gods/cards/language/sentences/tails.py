"""What can follow a verb: "for each", "equal to", "instead"."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ROLL, SOME, THAT_MANY, UNSAID, Amount
from mythtable.gods.cards.language.nouns.counts import count_of
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.sentences.statements import Tail
from mythtable.gods.cards.language.trees import found, substituted
from mythtable.gods.cards.statements import Effect, If, May, Repeat, Statement, Statements
from mythtable.gods.cards.terms import YOU, Count, Who
from mythtable.gods.cards.verbs import OF_FOLLOWERS, VERBS

_NUMBERED: Final = (
    "send",
    "transfer",
    "add-counters",
    "remove-counters",
    "boost",
    "hand-limit",
    "look-at-top",
    "reveal-top",
)


def is_counted(statement: Statement) -> bool:
    return isinstance(statement, Effect) and (VERBS[statement.verb].counted or statement.verb in _NUMBERED)


def multiplied(s: Scope, statements: Statements, count: Count) -> Statements:
    if not statements:
        raise Unfit
    counted = [one for one in statements if isinstance(one, Effect) and is_counted(one) and not one.per]
    if len(counted) == len(statements):
        return tuple(replace(one, per=count) for one in counted)
    if any(isinstance(one, Effect) and (one.per or VERBS[one.verb].lasting) for one in statements):
        raise Unfit
    return (Repeat(count, statements),)


synonyms(PER=r"for each/every/all | per | \/")


@rule("per", "PER [<number>] <counts>", "PER one/1 <counts>")
def per(s: Scope, counts: Count, number: int = 1) -> Count:
    if number == 0:
        raise Unfit
    return counts if number == 1 else Count("divided-down", parts=(counts,), value=number)


rule("per", "PER pair of <counts>", number=2)(per)
table("per", {"for [all] your opponents": Count("players", Who("each", "opponent"))}, doubt=1)

table("per", {"for [all] your rivals": Count("players", Who("each", "rival"))}, doubt=1)


@rule("per", "for each/every [one] of them/those", doubt=1)
def for_each_counter(s: Scope) -> Count:
    counters: Things | None = s.peek("counters")
    if s.deed != "add-counters" or not counters:
        raise Unfit
    return Count("counters", which=counters.card or THIS, name=counters.name)


@rule("per", "for each [one]", "for each one [you] <doing> [THIS_WAY]")
def for_each_one(s: Scope, doing: Things | None = None) -> Count:
    if doing:
        return count_of(s, replace(doing, this_way=True))
    if s.deed == "add-counters" or (s.deed == "change" and s.deed_before == "add-counters"):
        return Count("counters", which=THIS, name=s.peek("counters").name)
    count: Count = s.recall("number")
    return THAT_MANY if count == ROLL and s.deed not in ("", "change", "roll") else count  # there may have been fewer


@rule(
    "per",
    "<per:plain_per> (beyond|after|over|above|in excess of) "
    "((the|OWN) first [<number>] | <number> | (the|OWN) <number:ordinal>)",
)
def per_beyond(s: Scope, per: Count, number: int = 1) -> Count:
    return Count("difference", parts=(per, Amount(number).count))


rule("plain_per", "PER <counts>")(per)


@rule("tail", "[,] <per>")
def for_each(s: Scope, per: Count) -> Tail:
    return Tail(multiplied, per)


def optional(s: Scope, statements: Statements, _: None) -> Statements:
    return statements if s.modal else (May(statements, who=s.actor),)


table("tail", {"[,] if you want/wish/like [to]": Tail(optional)})


@rule("tail", "first")
def first(s: Scope) -> Tail:
    if s.waiting_for in ("", "defeated"):  # a defeat would go ahead whatever the Faith had become
        raise Unfit
    return Tail(_before_the_event)


def _before_the_event(s: Scope, statements: Statements, _: None) -> Statements:
    return (*statements, Effect("proceed"))


@rule("tail", r"[,] (even by you | not even by you | including by you) | \( (not even | even) [by] you \)")
def even_you(s: Scope) -> Tail:
    return Tail(_for_everybody)


def _for_everybody(s: Scope, statements: Statements, _: None) -> Statements:
    if any(who.group in ("opponent", "rival") for who in found(statements, Who)):
        raise Unfit
    return statements


@rule("tail", "[,] if (he/she/it/you/they) have one/any")
def if_it_has_one(s: Scope) -> Tail:
    return Tail(_if_there_is_a_counter)


def _if_there_is_a_counter(s: Scope, statements: Statements, _: None) -> Statements:
    last = statements[-1] if statements else None
    if isinstance(last, Effect) and last.verb in ("destroy", "return", "move", "replace", "send", *OF_FOLLOWERS):
        return statements
    if not isinstance(last, Effect) or last.verb != "remove-counters":
        raise Unfit
    return (If(SOME.test(Count("counters", which=last.which, name=last.name)), statements),)


@rule("tail", "<times>")
def so_often(s: Scope, times: Amount) -> Tail:
    return Tail(repeated, times.count)


def repeated(s: Scope, statements: Statements, count: Count) -> Statements:
    if not statements or any(isinstance(one, Effect) and one.verb.startswith(("roll", "flip")) for one in statements):
        raise Unfit
    return (Repeat(count, statements),)


def supplied(s: Scope, statements: Statements, pair: tuple[Count, Count]) -> Statements:
    changed = substituted(statements, *pair)
    if changed == statements:
        raise Unfit
    return changed


@rule("tail", "equal to <value>")
def equal_to(s: Scope, value: Count) -> Tail:
    return Tail(supplied, (UNSAID, value))


def unchanged(s: Scope, statements: Statements, _: None) -> Statements:
    return statements


def instead(s: Scope, statements: Statements, _: None) -> Statements:
    s.instead = True
    return statements


table(
    "tail",
    {
        (
            "[,] too | , starting/beginning with you | as well | immediately | each "
            "| in addition | at once | right away | now | besides"
        ): Tail(unchanged),
        "instead": Tail(instead),
    },
)


def _for_good(s: Scope, statements: Statements, _: None) -> Statements:
    """What is done to an Entity lasts as long as it does."""
    if not all(one.verb in ("change", "set", "silence", "shield", "grant-tag") for one in found(statements, Effect)):
        raise Unfit
    return statements


table("tail", {"permanently": Tail(_for_good)})


@rule("tail", r", (your choice | you choose) | \( (your choice | you choose) \)")
def your_choice(s: Scope) -> Tail:
    if s.actor != YOU:
        raise Unfit
    return Tail(unchanged)


@rule("tail", r"[,] (their choice | they choose) | \( (their choice | they choose) \)")
def their_choice(s: Scope) -> Tail:
    if s.actor == YOU:
        raise Unfit
    return Tail(unchanged)


@rule(
    "tail",
    "before (you collect them | they accumulate | [the winner | they] (collecting/collect/take/claim/get) [them "
    "| any | FOLLOWER] | they is collected)",
)
def before_collecting(s: Scope) -> Tail:
    """All abilities act before that."""
    return Tail(unchanged)


table(
    "tail",
    {
        r"[,] if able/possible | \( if able/possible \) | [,] if you/they can | , if (any | there is one/any)": Tail(
            unchanged
        )
    },
)


@rule(
    "tail",
    "instead of (discarding/placing/putting it/him/her [TO OWN DISCARDS | TO the DISCARDS] | being discarded "
    "| [TO] (OWN|the) discard pile)",
)
def not_discarded(s: Scope) -> Tail:
    return Tail(_kept)


def _kept(s: Scope, statements: Statements, _: None) -> Statements:
    if not all(isinstance(one, Effect) and one.verb in ("return", "return-entity", "send") for one in statements):
        raise Unfit
    return statements


table(
    "duration",
    {
        (
            "[for/during/in] this (round | BATTLE) [only] | (until|till|before) (END_OF_ROUND | FINAL_PHASE "
            "| the (round | BATTLE) (ends | is over))"
        ): "round",
        "[for/during] this turn | until [the] end of [the/this/your] turn | for the rest of the/this turn": "turn",
        "until [START] your next turn": "your-next-turn",
        "[in/during/for] [the/your] next (round | BATTLE) | [in/during] the following round": "next-round",
        "until the end of [the] next round | [for [the rest of]] this round (and|or) [the] next [round]": "both-rounds",
    }
    | {"(for the | [for] [the] rest/remainder of [the/this]) (round | BATTLE)": "round"},
)
