"""How cards move while a price is tried out, and the ways of picking them that matter to the rest of it."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ANY_CARD, ENTITY
from mythtable.gods.cards.verbs import VERBS
from mythtable.gods.rules.hand import Cards, less
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import GodsState

ENDS: Final = ("top", "bottom")


def takes_cards(effect: Effect) -> bool:
    """Whether it picks cards out of a hand, a deck or a discard pile."""
    return effect.verb in ("send", "replace") or VERBS[effect.verb].family in ("discard", "fetch")


def route(effect: Effect) -> tuple[str, str]:
    """From where to where an effect that takes cards moves them."""
    if effect.verb == "send":
        return effect.source, effect.destination
    if VERBS[effect.verb].family == "fetch":
        return "deck" if effect.verb == "fetch-from-deck" else "discards", "hand"
    return "hand", "play" if effect.verb == "replace" else "discards"


def takes_any(effect: Effect) -> bool:
    return effect.verb != "replace" and effect.sort == ANY_CARD


def is_unforeseen(effect: Effect) -> bool:
    """Whether the cards that it takes are not of their holder's picking."""
    return effect.source in ENDS or effect.at_random or effect.verb == "discard-at-random" or effect.to is not None


def takes_discards(effect: Effect) -> bool:
    return takes_cards(effect) and route(effect)[0] == "discards"


def is_picky(effect: Effect) -> bool:
    """Whether it is a cost that only some cards will pay."""
    named = effect.verb == "send" and not takes_any(effect)
    return effect.verb == "replace" or (effect.giver is not None and (named or VERBS[effect.verb].family == "fetch"))


def as_all_see_it(effect: Effect) -> Effect:
    """The same effect, if it would take any hidden card."""
    if not takes_cards(effect) or takes_any(effect) or route(effect)[0] not in ("hand", "deck"):
        return effect
    return replace(effect, verb="discard", amount=1) if effect.verb == "replace" else replace(effect, sort=ANY_CARD)


def pile(s: GodsState, seat: int, name: str) -> list[int]:
    """An empty deck is drawn from as if it had been refilled."""
    hand = s.hands[seat]
    if name == "hand":
        return hand.cards
    return hand.deck if name == "deck" or (name != "discards" and hand.deck) else list(s.discards[seat])


def suits(s: GodsState, effect: Effect, card: int) -> bool:
    if card == HIDDEN:
        return True
    printed = s.setup.cards[card]
    return printed.type == ENTITY if effect.verb == "replace" else printed.fits(effect.sort)


def shift(s: GodsState, seat: int, source: str, destination: str, cards: Cards) -> None:
    """The cards reach no pile but the hand."""
    hand = s.hands[seat]
    if destination in (source, "those"):
        return
    if source == "hand":
        hand.cards = less(hand.cards, cards)
    elif source == "discards" or not hand.deck:
        s.discards[seat] = tuple(less(list(s.discards[seat]), cards))
    else:
        hand.deck = less(hand.deck, cards)
    if destination == "hand":
        hand.cards = sorted([*hand.cards, *cards])


def draw(s: GodsState, seat: int, number: int) -> Cards:
    """They stand for cards that nobody knows yet."""
    hand, drawn = s.hands[seat], []
    for _ in range(min(number, len(hand.deck) + len(s.discards[seat]))):
        if not hand.deck:
            hand.deck, s.discards[seat] = list(s.discards[seat]), ()
        drawn.append(hand.own_deck().pop())
    hand.cards = sorted(hand.cards + drawn)
    return tuple(drawn)


def selections(s: GodsState, cards: list[int], number: int, costs: list[Effect], gaining: bool) -> list[Cards]:
    """So many of the cards, in each way that these costs can tell apart. The likeliest to serve comes first."""
    alike: dict[tuple[int, int], list[int]] = {}
    for card in cards:
        suited = sum([1 << place for place, cost in enumerate(costs) if suits(s, cost, card)])
        alike.setdefault((suited.bit_count(), suited), []).append(card)
    return _from_groups([alike[key] for key in sorted(alike, reverse=gaining)], number)


def _from_groups(groups: list[list[int]], number: int) -> list[Cards]:
    if not number:
        return [()]
    if sum([len(group) for group in groups]) < number:
        return []
    first, found = groups[0], []
    for taken in range(min(number, len(first)), -1, -1):
        found += [tuple(first[:taken]) + rest for rest in _from_groups(groups[1:], number - taken)]
    return found
