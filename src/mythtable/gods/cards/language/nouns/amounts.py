"""How many: the words before a noun, and the bounds of a comparison."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Misworded, Unfit, misworded
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.trees import found, negated
from mythtable.gods.cards.statements import WHOLE_HAND, Effect
from mythtable.gods.cards.terms import Condition, Count

# Numbers that later words must supply: "where X is", "equal to" and "rounded down".
X: Final = Count("number", name="x")

UNSAID: Final = Count("number", name="unsaid")

UNROUNDED: Final = "unrounded"

THAT_MANY: Final = Count("that-many")

ROLL: Final = Count("roll")


def number(value: int) -> Count:
    return Count("number", value=value)


def times(count: Count, factor: int) -> Count:
    return count if factor == 1 else Count("product", parts=(count, number(factor)))


def fraction(count: Count, divisor: int, rounding: str = "") -> Count:
    if rounding:
        return Count("divided-up" if rounding == "up" else "divided-down", parts=(count,), value=divisor)
    return Count("divided-down", parts=(count,), value=divisor, name=UNROUNDED)


@dataclass(frozen=True)
class Amount:
    number: int = 1
    per: Count | None = None
    up_to: bool = False
    share: int = 1  # 2 for half of them
    rounding: str = ""

    @property
    def count(self) -> Count:
        if self.up_to or self.share > 1:
            raise Unfit
        return times(self.per, self.number) if self.per else number(self.number)

    def of(self, effect: Effect) -> Effect:
        if self.share > 1:
            raise Unfit
        return replace(effect, amount=self.number, per=self.per, up_to=self.up_to)


ONE: Final = Amount()

SO_MUCH: Final = Amount(per=UNSAID)
ALL: Final = Amount(WHOLE_HAND)


def amount_of(count: Count) -> Amount:
    return Amount(count.value) if count.kind == "number" and not count.name else Amount(per=count)


@dataclass(frozen=True)
class Determiner:
    """ "some" is "one or more", and "bare" is a noun with nothing before it."""

    kind: Literal["bare", "a", "chosen", "random", "each", "the", "no", "some"] = "bare"
    amount: Amount = ONE
    nth: int = 0


table("ordinal", {word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth"], 1)})

table("share", {"[a/one] half": 2, "a/one third": 3, "a/one quarter": 4})

table("rounding", {"round~ down": "down", "round~ up": "up"})

table("factor", {"twice | double": 2, "thrice | triple": 3})

same("factor", "<number> times")

table("times", {"once": ONE, "twice": Amount(2), "thrice": Amount(3)})

same("times", "<amount> [more/additional] time", "<amount> x")

table("amount", {"x": Amount(per=X), "a single": ONE, "a pair of": Amount(2)})


@rule("amount", "[exactly] <number>")
def exactly(s: Scope, number: int) -> Amount:
    return Amount(number)


@rule("amount", "[<factor>] that/as many/much [plus <more:number>]", "[<factor>] (that|the same) number/amount of")
@rule("amount", "[<factor>] (a equal | the corresponding) number/amount of")
def that_many(s: Scope, factor: int = 1, more: int = 0) -> Amount:
    if "as" in s.said() and factor == 1:
        raise Unfit
    count = last_number(s)
    if s.number_is_lost and count == THAT_MANY:
        s.object_to(not_the_last_effect(s))
    return Amount(per=Count("sum", parts=(times(count, factor), number(more)))) if more else Amount(factor, count)


@rule("amount", "that many/much minus <number>")
def that_many_less(s: Scope, number: int) -> Amount:
    return Amount(per=Count("difference", parts=(last_number(s), Amount(number).count)))


@rule("amount", "half that/as many/much")
def half_that_many(s: Scope) -> Amount:
    return Amount(per=fraction(last_number(s), 2))


def not_the_last_effect(s: Scope) -> Misworded:
    return s.refusal(tr("Only what the last effect dealt with can be counted. Put this straight after that effect."))


# For a word that points back to an effect: the other effects, after which its cards and its number are forgotten.
_OTHER_DEEDS: Final = {
    "discarded": ("draw", "look", "kill", "summon", "convert", "steal", "revive", "destroy"),
    "drawn": ("discard", "shuffle", "kill", "summon", "convert", "steal", "revive", "destroy"),
    "killed": ("draw", "discard", "summon", "convert", "steal", "revive", "destroy"),
    "drew": ("discard", "shuffle", "kill", "summon", "convert", "steal", "revive", "destroy"),
    "destroyed": ("draw", "discard", "look"),
    "sacrificed": ("draw", "discard", "summon", "convert", "steal", "revive"),
}


def check_last_deed(s: Scope, of_cards: bool = False) -> None:
    """In "Discard a card. Draw a card. If the discarded card was a Spell", the rules remember only the drawn one."""
    deed = s.deed_before if s.deed == "change" else s.deed
    if any(deed in _OTHER_DEEDS.get(key, ()) for key in s.said()) and (not of_cards or deed in _OF_CARDS):
        s.object_to(not_the_last_effect(s))
    if "revealed" in s.said() and deed in ("draw", "discard") and _has_dealt_with_others(s):
        s.object_to(not_the_last_effect(s))


def _has_dealt_with_others(s: Scope) -> bool:
    """Whether other cards have been drawn or discarded since some were revealed."""
    effects = found(s.open and s.open.sentences, Effect)
    shown = [n for n, one in enumerate(effects) if one.verb.startswith("reveal") or one.source == one.destination != ""]
    return any(
        one.verb == "draw" or (one.verb == "send" and one.source not in ("those", "picked"))
        for one in effects[max(shown, default=len(effects)) + 1 :]
    )


_OF_CARDS: Final = ("draw", "discard", "look", "shuffle", "destroy")


def last_number(s: Scope) -> Count:
    """What "that many" means: a roll or a count that was just named, or else what the last effect came to."""
    if s.peek("number") is None:
        raise misworded(
            "that", tr("'that many' points back to a number, and nothing before it in this ability gives one.")
        )
    count: Count = s.recall("number")
    return count


@rule("quantity", "up to <amount>")
def up_to(s: Scope, amount: Amount) -> Amount:
    return replace(amount, up_to=True)


same("quantity", "<amount>")

table("quantity", {"any number/amount [of]": replace(ALL, up_to=True), "a number/amount of": Amount(per=UNSAID)})


@rule("determiner", "<quantity> [EXTRA | new/fresh]", "any <quantity:any_few>", "a additional/extra <quantity>")
def so_many(s: Scope, quantity: Amount) -> Determiner:
    return Determiner("a", quantity)


@rule("any_few", "<number>")
def any_few(s: Scope, number: int) -> Amount:
    if number < 2:
        raise Unfit
    return Amount(number)


@rule("determiner", "[<quantity>|a] target", "(<quantity>|a) chosen", kind="chosen")
@rule("determiner", "[<quantity>|a] (random | randomly chosen)", kind="random")
def picked(s: Scope, kind: Literal["chosen", "random"], quantity: Amount = ONE) -> Determiner:
    return Determiner(kind, quantity)


@rule("determiner", "(the|a|OWN) <ordinal>")
def nth(s: Scope, ordinal: int) -> Determiner:
    return Determiner("a", nth=ordinal)


table(
    "determiner",
    {
        "a [EXTRA] | a new/fresh | any [one]": Determiner("a"),
        "each | every | all [the] | both": Determiner("each"),
        "the": Determiner("the"),
        "no": Determiner("no"),
        "(one/1 or more | at least one/1)": Determiner("some"),
    },
)

table("portion", {"all [of] | each of | every one of": Determiner("each"), "any of": Determiner("a")})

table("portion", {"one/1 or more of": Determiner("some"), "none of": Determiner("no")})


@rule("portion", "<quantity> of")
def so_many_of(s: Scope, quantity: Amount) -> Determiner:
    return Determiner("a", quantity)


@rule("portion", "<share> [of]")
def share_of(s: Scope, share: int) -> Determiner:
    return Determiner("each", Amount(share=share))


@dataclass(frozen=True)
class Bound:
    """What a number is compared with. For "odd" and "even" that is nothing."""

    kind: Literal["at-least", "at-most", "more", "less", "equal", "odd", "even"]
    than: Count = UNSAID

    def test(self, count: Count) -> Condition:
        fixed = self.than.kind == "number" and not self.than.name
        if self.kind in ("odd", "even"):
            return Condition("odd", count=count, negated=self.kind == "even")
        if self.kind == "equal":
            return Condition("equal", count=count, than=self.than)
        if fixed:
            bound = self.than.value + {"more": 1, "less": -1}.get(self.kind, 0)
            if bound < 0:
                raise Unfit
            return Condition("at-least" if self.kind in ("at-least", "more") else "at-most", count=count, bound=bound)
        first, second = (count, self.than) if self.kind in ("more", "at-most") else (self.than, count)
        more = Condition("more", count=first, than=second)
        return more if self.kind in ("more", "less") else negated(more)


SOME: Final = Bound("at-least", number(1))

NONE: Final = Bound("at-most", number(0))


table("comparative", {"more/higher/greater/larger/bigger/stronger": "more", "fewer/less/lower/smaller/weaker": "less"})

table(
    "or_beyond", {"or more/higher/greater/above/better | +": "at-least", "or fewer/less/lower/below/under": "at-most"}
)

table(
    "relation",
    {
        "at least | no/not fewer/less than | (greater/more/higher than or equal to|equal to or greater/higher than)": (
            "at-least"
        ),
        (
            "at most | no/not more/greater than | (less/lower/fewer than or equal to|equal to or less/lower than)"
        ): "at-most",
        "over/above": "more",
        "under/below": "less",
        "exactly | equal to | the same as": "equal",
    },
)

same("relation", "<comparative> than")

table("parity", {"odd": Bound("odd"), "even": Bound("even")})

same("bound", "a <parity> number/amount of")


@rule("bound", "<relation> <amount>", "<amount> <relation:or_beyond>")
def bound(s: Scope, relation: Literal["at-least", "at-most", "more", "less", "equal"], amount: Amount) -> Bound:
    return Bound(relation, amount.count)
