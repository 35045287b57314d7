"""Setting, multiplying and swapping Faith."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from mythtable.core.messages import tr
from mythtable.gods.cards.language.actions.faith_changes import changed, each_alone
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns.amounts import ONE, Amount, Determiner, amount_of, fraction
from mythtable.gods.cards.language.nouns.players import Players, described, meant, target_entity
from mythtable.gods.cards.language.scope import Scope, all_of
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import Effect, Repeat, Statements
from mythtable.gods.cards.terms import ACCESSORY, BASE_FAITH, THEM, WEARER, YOU, Condition, Count, Who


@rule("action", "have [a] <amount> FAITH [instead of <number>]", "have [a] FAITH of <amount>")
def has_faith(s: Scope, amount: Amount, number: int = 0) -> Statements:
    return faith_is(s, s.bearer, amount.count)


@rule("action", "set <first:faith_owner> and <second:faith_owner> to <amount:by_amount>")
def set_both(s: Scope, first: Who, second: Who, amount: Amount) -> Statements:
    return set_faith(s, first, amount) + set_faith(s, second, amount)


@rule(
    "action",
    "set <who:faith_owner> (to | equal to) <amount:by_amount>",
    "change <who:faith_owner> to <amount:by_amount>",
)
@rule(
    "whole_clause",
    "<who:faith_owner> (become | is set to | is reduced to | drop to | is now) [equal to] <amount:by_amount>",
)
@rule("action", "set <who:target_entity> to <amount:unsigned>", "make <who:faith_owner> [equal to] <amount:by_amount>")
def set_faith(s: Scope, who: Who, amount: Amount) -> Statements:
    return (amount.of(Effect("set", who)),)


@rule(
    "whole_clause",
    "<who:faith_owner> is [always] [equal to | only] <value>",
    "<who:faith_owner> (equal/= | count as) <value>",
)
@rule("whole_clause", "<who:target_entity> have FAITH equal to <value>")
def faith_is(s: Scope, who: Who, value: Count) -> Statements:
    """As a standing fact it can only add to the printed Faith, so that must be taken off again."""
    if (
        s.role == "Spell"
        or s.peek("that")
        or (s.open and s.open.when != "Constant" and (s.reach == "heading" or not s.open.sentences))
    ):
        return set_faith(s, who, amount_of(value))
    s.static = True
    return changed(s, who, amount_of(value)) + changed(s, who, Amount(-1, Count("printed-faith", who)))


@rule(
    "action",
    "(divide/distribute/split/spread | share out) (<amount:signed> "
    "| <amount:unsigned>) [as you choose/like/wish] (among/between) [any number of] <who> [(as "
    "| however) you choose/like/wish/please]",
)
def divide(s: Scope, amount: Amount, who: Players) -> Statements:
    one = replace(described(s, replace(who, battling=True)), kind="chosen")
    point = Effect("change", one, -1 if amount.number < 0 else 1)
    return (Repeat(replace(amount, number=abs(amount.number)).count, (point,)),)


@rule("action", "match/copy <value>")
def match(s: Scope, value: Count) -> Statements:
    if value.kind not in ("faith", "printed-faith"):
        raise Unfit
    return set_faith(s, s.bearer, amount_of(value))


@rule("action", "(return/reset/revert | is reset) to THEIR printed/base/original (value | FAITH)")
def is_reset(s: Scope) -> Statements:
    return reset(s, s.bearer)


@rule("action", "lose all [of] [THEIR] FAITH")
def loses_all(s: Scope) -> Statements:
    return set_faith(s, s.bearer, Amount(0))


@rule("action", "double <who:faith_owner>", factor=2)
@rule("action", "multiply <who:faith_owner> by <factor:number>")
@rule("action", "triple <who:faith_owner>", factor=3)
@rule("whole_clause", "<who:faith_owner> (is doubled | double)", factor=2)
def multiply(s: Scope, who: Who, factor: int) -> Statements:
    return changed(s, who, Amount(factor - 1, Count("faith", each_alone(who))))


@rule(
    "whole_clause",
    "(<whose> printed/base/original FAITH | the printed/base/original FAITH of <whose:who>) (is/become "
    "| count as | is treated as) <number>",
)
@rule("action", "set <whose> printed/base/original FAITH to <number>")
@rule("action", "have [a] printed/base FAITH [of] <number>", "have <number> printed/base FAITH")
@rule("whole_clause", "<whose> printed/base/original FAITH (is/become [equal to] | equal) <value>", doubt=1)
@rule("action", "make <whose> printed/base/original FAITH <number>")
def printed_faith_is(s: Scope, number: int = 0, whose: Players | None = None, value: Count | None = None) -> Statements:
    who = target_entity(s, whose) if whose else s.bearer
    s.static = True
    amounts = amount_of(value) if value else Amount(number), Amount(-1, Count("printed-faith", each_alone(who)))
    changes = [one for amount in amounts for one in changed(s, who, amount)]
    return tuple(replace(one, name=name) for one, name in zip(changes, BASE_FAITH, strict=True))


@rule("whole_clause", "<whose> printed/base/original FAITH is doubled", "double <whose> printed/base/original FAITH")
def double_printed(s: Scope, whose: Players) -> Statements:
    who = target_entity(s, whose)
    return changed(s, who, Amount(per=Count("printed-faith", each_alone(who))))


@rule("action", "<factor:multiplying> it", doubt=1)
def multiply_it(s: Scope, factor: int) -> Statements:
    count = s.peek("number")
    if count is None or count.kind != "faith":
        raise Unfit
    return multiply(s, count.who, factor)


table("multiplying", {"double": 2, "triple": 3})


@rule("action", "halve <who:faith_owner>")
@rule("whole_clause", "<who:faith_owner> is halved")
def halve(s: Scope, who: Who) -> Statements:
    return set_faith(s, who, Amount(per=fraction(Count("faith", each_alone(who)), 2)))


@rule("action", "lose <share> [of] OWN <faith_kind>")
def loses_half(s: Scope, share: int, faith_kind: Literal["faith", "printed-faith"]) -> Statements:
    return changed(s, s.bearer, Amount(-1, fraction(Count(faith_kind, s.bearer), share)))


@rule("action", "reset <who:faith_owner> [to THEIR printed/base/original (value | FAITH)]")
@rule("action", "(set/return/restore) <who:faith_owner> to THEIR printed/base/original value")
@rule("action", "(reset/return/restore) <who:target_entity> to THEIR printed/base/original (value | FAITH)")
@rule(
    "whole_clause", "<who:faith_owner> (return/reset/revert | is reset) to THEIR printed/base/original (value | FAITH)"
)
def reset(s: Scope, who: Who) -> Statements:
    return set_faith(s, who, Amount(per=Count("printed-faith", each_alone(who))))


synonyms(SWAP="swap/switch/exchange/trade", CHANGES="[FAITH] (effect/modifier/change)")


@rule("whole_clause", "you and <who> SWAP FAITH")
@rule("action", "SWAP FAITH with <who>")
@rule(
    "action", "SWAP <own:faith_owner> (with|and|for) (that of <who> | <who:whose> [FAITH] | the FAITH of <who> | <who>)"
)
def swap(s: Scope, who: Players, own: Who | None = None) -> Statements:
    own = own or s.doer
    if own.kind == "that" and not who.named and len(s.choices) == 1:  # both are chosen
        first, s.choices = found(s.choices, Effect)[0].who, ()
        return (Effect("swap", first, to=replace(meant(s, who), other=True)),)
    if who.where == Condition("lead", THEM):  # only one can lead
        who = replace(who, determiner=Determiner("chosen"), foe=True, battling=True)
    other = target_entity(s, who)
    mine = own == YOU or (own == WEARER and s.role != ACCESSORY)
    if all_of(other).kind == "each" or (other == YOU and mine) or other.kind == "those":
        raise misworded("swap", tr("'swap' needs one other player, such as 'a chosen rival'."))
    return (Effect("swap", other, to=None if mine else own),)


@rule("action", "SWAP <who:whose> FAITH (with|and|for) yours", "SWAP the FAITH of <who> (with|and|for) yours")
def swap_with_yours(s: Scope, who: Players) -> Statements:
    return swap(s, who, YOU)


@rule("whole_clause", "<first:who> and <second:who> SWAP [their] FAITH", doubt=1)
def two_swap(s: Scope, first: Players, second: Players) -> Statements:
    one, other = meant(s, first), meant(s, second)
    if "each" in (one.kind, other.kind) or first.determiner.amount != ONE or second.determiner.amount != ONE:
        raise Unfit
    return (Effect("swap", one, to=other),)


@rule("whole_clause", "<who> SWAP [their] FAITH")
@rule("action", "SWAP the FAITH of <who>")
def swap_two(s: Scope, who: Players) -> Statements:
    if who.determiner.amount != Amount(2):
        raise Unfit
    one = meant(s, who)
    return (Effect("swap", one, to=replace(one, other=True)),)


table("harm", {"negative CHANGES | [FAITH] (penalty/reduction/debuff/loss)": -1, "CHANGES": 0})

table("harm", {"positive CHANGES | [FAITH] (bonus/buff/boost/gain)": 1})


@rule(
    "action",
    "raise/increase <who:faith_owner> (to [exactly] [match/equal/tie] | until it [exactly] match/equal) "
    "<amount:by_amount> [[,] [but] (by at most | by no more than | gaining at most) <number>]",
)
def raise_to(s: Scope, who: Who, amount: Amount, number: int = 0) -> Statements:
    """It is never lowered."""
    own, goal = Count("faith", each_alone(who)), amount.count
    if number:
        goal = Count("least", parts=(goal, Count("sum", parts=(own, Amount(number).count))))
    return set_faith(s, who, Amount(per=Count("most", parts=(own, goal))))


@rule("action", "reduce/lower <who:faith_owner> to [exactly] [match/equal] <amount:by_amount>")
def lower_to(s: Scope, who: Who, amount: Amount) -> Statements:
    """It is never raised."""
    least = Count("least", parts=(Count("faith", each_alone(who)), amount.count))
    return set_faith(s, who, amount if amount == Amount(0) else Amount(per=least))


@rule("action", "(is reduced/lowered/brought | drop/fall/go) [down] to <number> [FAITH]", change=lower_to)
@rule("action", "(is raised/increased | rise | go up) to <number> [FAITH]", change=raise_to)
@rule("action", "is set/reset to <number> [FAITH]", "become <number> FAITH", change=set_faith)
def is_brought_to(s: Scope, number: int, change: Callable[[Scope, Who, Amount], Statements]) -> Statements:
    if s.subject is None:
        raise Unfit
    return change(s, s.subject, Amount(number))
