"""A loss that is suffered "instead" of a harm is its price: with nothing left to give, the harm happens."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.sentences.guards import only_while
from mythtable.gods.cards.language.sentences.statements import DID
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import INSTEAD, WHOLE_HAND, Effect, If, Paragraph
from mythtable.gods.cards.terms import WEARER, YOU, Condition, Count, Event

_HARMS: Final = ("destroy", "return", "leave", "defeated", "lose-faith", "silence", "lose-followers", "discard")


def with_ransom(paragraph: Paragraph) -> Paragraph:
    if paragraph.when != INSTEAD or not all(map(_is_a_harm, paragraph.events)):
        return paragraph
    first, *later = paragraph.sentences
    price = first.statements[0] if first.statements else None
    says_what_else = any(one.verb == "proceed" for one in found(paragraph, Effect)) or any(
        one.kind == "did" for one in found(paragraph, Condition)
    )
    if not isinstance(price, Effect) or says_what_else or price.up_to or price.who not in (YOU, WEARER):
        return paragraph
    if price.verb == "send" and price.source == "hand" and not later:  # only its holder knows what kinds a hand has
        tried = (price, If(DID, first.statements[1:], (Effect("proceed"),)))
        return replace(paragraph, sentences=(replace(first, statements=tried),))
    if (store := _store(price)) is None:
        return paragraph
    least = 1 if price.per or price.amount == WHOLE_HAND else max(1, price.amount)
    return only_while(paragraph, Condition("at-least", count=store, bound=least))


def _is_a_harm(event: Event) -> bool:
    return event.kind in _HARMS or (event.kind in ("kill", "steal") and event.who not in (YOU, WEARER))


def _store(price: Effect) -> Count | None:
    """What it is paid from."""
    which = price.which
    if price.verb in ("discard", "discard-at-random"):
        return Count("hand", price.who)
    if price.verb == "kill-in-reserve" or (price.verb == "transfer" and price.source == "reserve"):
        return Count("reserve", price.who)
    if price.verb == "remove-counters" and which and which.kind == "this":
        return Count("counters", which=which, name=price.name)
    if price.verb in ("destroy", "return", "spend") and which and which.kind in ("chosen", "random", "each"):
        return Count("cards", which=replace(which, kind="each", chooser=None))
    return None
