"""Small questions about statements, and small changes to them, that many wordings share."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Final

from mythtable.gods.cards.language.scope import Scope, all_of, is_one_of
from mythtable.gods.cards.language.trees import T, found, substituted
from mythtable.gods.cards.statements import Effect, If, Lasting, Paragraph, Sentence, Statements
from mythtable.gods.cards.terms import Condition, Count, Event, Which, Who
from mythtable.gods.cards.verbs import VERBS


def sentence_of(s: Scope, statements: Statements, start: int | None = None) -> Sentence:
    return Sentence(statements, " ".join(s.typed(start).split()), s.span(start))


def standing(paragraph: Paragraph) -> Lasting:
    """An ability in the middle of a text. Its sentence will show whether it is the card's own, or is set going."""
    return Lasting("unsaid", (paragraph,))  # type: ignore[arg-type]


def is_standing(statement: object) -> bool:
    return isinstance(statement, Lasting) and str(statement.duration) == "unsaid"


CHOOSING: Final = ("choose", "choose-card")


@dataclass(frozen=True)
class Tail:
    change: Callable[[Scope, Statements, Any], Statements]
    value: Any = None


def split_choices(statements: Statements) -> tuple[Statements, Statements]:
    """Those at the start that only choose, and the rest."""
    size = next(
        (n for n, one in enumerate(statements) if not (isinstance(one, Effect) and one.verb in CHOOSING)),
        len(statements),
    )
    return statements[:size], statements[size:]


def is_constant(statements: Statements) -> bool:
    """Whether all of it could stand under Constant."""
    return all(
        is_constant(one.then + one.otherwise)
        if isinstance(one, If)
        else isinstance(one, Effect) and VERBS[one.verb].lasting
        for one in statements
    )


DID: Final = Condition("did")


def does(node: object, verbs: Collection[str]) -> bool:
    return any(one.verb in verbs for one in found(node, Effect))


def rests_on(condition: Condition) -> set[str]:
    """Which of a deed, a coin and a die it asks about."""
    kinds = {one.kind for one in found(condition, Condition)} | {one.kind for one in found(condition, Count)}
    return {kind for kind in ("did", "heads", "roll") if kind in kinds}


def uses(statements: object, choices: Statements) -> bool:
    """Whether they speak of anybody or anything that the choices pick."""
    labels = {one.name for one in choices if isinstance(one, Effect)}
    return any(one.tag in labels for kind in (Who, Which) for one in found(statements, kind))  # type: ignore[attr-defined]


def choices_first(statements: Statements, *users: object) -> tuple[Statements, Statements]:
    """The choices that must be made before a test or an offer, since it speaks of them, and the rest."""
    choices, rest = split_choices(statements)
    return (choices, rest) if choices and uses(users, choices) else ((), statements)


def choices_made(s: Scope) -> Statements:
    choices, s.choices = s.choices, ()
    return choices


def for_the_one_who_does(trigger: T, body: Statements) -> tuple[T, Statements]:
    """In "Rivals lose 1 Faith whenever they cast a Spell", only the one who does."""
    for event in found(trigger, Event):
        if is_one_of(they := event.who):
            trigger, that = substituted(trigger, they, all_of(they)), Who("that", tag="event")
            body = substituted(substituted(body, they, that), all_of(they), that)
    return trigger, body
