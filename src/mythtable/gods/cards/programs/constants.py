"""A Constant has no steps. It is a list of effects, each with the condition under which it holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from mythtable.core.messages import joined, tr
from mythtable.gods.cards.language import references
from mythtable.gods.cards.language.mentions import picks, reading_faith, says_them, terms
from mythtable.gods.cards.language.mistakes import Misworded, misworded
from mythtable.gods.cards.language.references import Memory
from mythtable.gods.cards.statements import Effect, If, May, Paragraph, Statements
from mythtable.gods.cards.terms import Condition, Who
from mythtable.gods.cards.verbs import VERBS, word_of

_HEADINGS: Final = tr("Put it under 'On Play:', 'Active:', 'Victory:', 'Defeat:' or 'At the end of the round:'.")
# Silences and shields are worked out from these, which therefore cannot ask about them.
_BEFORE_THE_MARKS: Final = ("silence", "silence-card", "shield", "grant-tag", "prevent")


def _refusal(word: str, fault: str) -> Misworded:
    return misworded(word, joined([fault, _HEADINGS]))


def both(first: Condition | None, second: Condition) -> Condition:
    return second if first is None else Condition("all", parts=(first, second))


def flattened(paragraph: Paragraph) -> Iterator[Effect]:
    for sentence in paragraph.sentences:
        for effect in _effects(sentence.statements, paragraph.only_if):
            yield replace(effect, sentence=sentence.text, span=sentence.span)


def _effects(statements: Statements, condition: Condition | None) -> Iterator[Effect]:
    for one in statements:
        if isinstance(one, Effect):
            yield one if condition is None else replace(one, condition=both(one.condition, condition))
        elif isinstance(one, If):
            opposite = replace(one.condition, negated=not one.condition.negated)
            yield from _effects(one.then, both(condition, one.condition))
            yield from _effects(one.otherwise, both(condition, opposite))
        elif isinstance(one, May):
            raise _refusal("may", tr("'may' does not fit in a Constant, which is always on."))
        else:
            raise _refusal("", tr("This happens at one moment, so it cannot be Constant."))


def finished(effect: Effect, known: set[Memory]) -> Effect:
    """`known` is what a lasting effect remembers from the ability that began it."""
    if not VERBS[effect.verb].lasting or effect.up_to:
        word = "up to" if VERBS[effect.verb].lasting else word_of(effect.verb)
        raise _refusal(word, tr("'{word}' happens at one moment, so it cannot be Constant.", word=word))
    for one in terms(effect):
        if picks(one) or (isinstance(one, Who) and one.kind == "that" and "that" not in known):
            raise _refusal(one.kind, tr("'{word}' does not fit in a Constant, which chooses nobody.", word=one.kind))
        if isinstance(one, Condition) and one.kind in ("silenced", "shielded") and effect.verb in _BEFORE_THE_MARKS:
            raise _refusal(one.kind, tr("This Constant and '{word}' could each depend on the other.", word=one.kind))
    if word := reading_faith(effect):
        raise _refusal(word, tr("'{word}' reads Faith, and no Constant may.", word=word))
    references.check(effect, known)
    if effect.condition and says_them(effect.condition):
        effect = _narrowed(replace(effect, condition=None), effect.condition)
    return replace(effect, personal=True) if says_them(effect.per) else effect


def _narrowed(effect: Effect, condition: Condition) -> Effect:
    """It holds only for those of its players who meet the condition."""

    def those(who: Who) -> Who:
        return replace(who, where=both(who.where, condition))

    if effect.event:
        return replace(effect, event=replace(effect.event, who=those(effect.event.who)))
    if effect.which:
        return replace(effect, which=replace(effect.which, on=those(effect.which.on)))
    return replace(effect, who=those(effect.who))
