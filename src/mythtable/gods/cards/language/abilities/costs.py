"""The cost and the limits of a paragraph."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities.layout import begin, change_last
from mythtable.gods.cards.language.abilities.tidying import tidied
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.sentences.statements import DID
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import (
    ACTIVE,
    INSTEAD,
    ON_PLAY,
    WHENEVER,
    WHOLE_HAND,
    Cost,
    Effect,
    If,
    Lasting,
    May,
    Paragraph,
    Statements,
)
from mythtable.gods.cards.terms import SPELL, YOU, Condition

FREE: Final = Cost()


def cost_terms(price: Statements) -> tuple[tuple[str, object], ...]:
    return tuple(_cost_term(effect) for effect in tidied(price) if isinstance(effect, Effect))


def _cost_term(effect: Effect) -> tuple[str, object]:
    if effect.amount == WHOLE_HAND:  # a simple cost is an exact number
        return "price", effect
    if effect == Effect("discard", amount=effect.amount):
        return "discard", effect.amount
    if effect == Effect("transfer", amount=effect.amount, source="reserve", destination="graveyard"):
        return "sacrifice", effect.amount
    return (
        ("spend", True) if effect in (Effect("destroy", which=THIS), Effect("spend", which=THIS)) else ("price", effect)
    )


def cost_from(terms: tuple[tuple[str, object], ...]) -> Cost:
    named: list[tuple[str, Any]] = [term for term in terms if term[0] != "price"]
    if len(dict(named)) < len(named):
        raise misworded("Active", tr("'Active' names one kind of cost twice."))
    return Cost(**dict(named), price=tuple(one for _, one in terms if isinstance(one, Effect)))


def activate(s: Scope, cost: Cost, keep_mentions: bool = False) -> None:
    """Begin an Active ability, or add to the cost of one that has just begun."""
    s.offered = False
    if s.open and s.open.when == ACTIVE and not s.open.sentences:
        s.open = replace(s.open, cost=merged(s.open.cost, cost))
        s.begin_sentence(s.end)
    else:
        begin(s, Paragraph(ACTIVE, cost=cost), "topic" if keep_mentions else "line", keep_mentions)


def _last_ability(s: Scope, change: Callable[[Paragraph], Paragraph]) -> None:
    if not s.open or not s.open.sentences:
        raise Unfit
    last = s.open.sentences[-1].statements[-1]
    if isinstance(last, Lasting) and last.paragraphs[0].when in (WHENEVER, INSTEAD):
        change_last(s, lambda old: (*old[:-1], replace(last, paragraphs=(change(last.paragraphs[0]),))))
    elif s.open.when in (ACTIVE, WHENEVER, INSTEAD):
        s.open = change(s.open)
    elif s.reach == "sentence" and s.role != SPELL and s.open.when == ON_PLAY:  # it had no heading
        s.open = change(as_active(replace(s.open, when=ACTIVE)))
    else:
        raise s.refusal(tr("Only an Active ability or a trigger can have a limit."))


def limit(s: Scope, cost: Cost) -> None:
    _last_ability(s, lambda one: replace(one, cost=replace(one.cost, uses=cost.uses, period=cost.period)))


def restrict(s: Scope, condition: Condition) -> None:
    _last_ability(s, lambda one: merged(one, Paragraph(one.when, only_if=condition)))


def as_active(paragraph: Paragraph) -> Paragraph:
    """With a price that its first sentence names as its cost."""
    first, *rest = paragraph.sentences
    statements = first.statements
    if (
        len(statements) == 2
        and isinstance(statements[0], May)
        and statements[0].who == YOU
        and not statements[0].otherwise
    ):
        statements = (*statements[0].then, statements[1])
    *price, last = statements
    if (
        price
        and isinstance(last, If)
        and last.condition == DID
        and not last.otherwise
        and all(isinstance(one, Effect) for one in price)
    ):
        cost = merged(paragraph.cost, cost_from(cost_terms(tuple(price))))
        return replace(paragraph, cost=cost, sentences=(replace(first, statements=last.then), *rest))
    return paragraph
