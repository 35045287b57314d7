"""A player's secrets as JSON data and back, and what must be true of them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import tr
from mythtable.gods.cards.deck import MOST_CARDS, Deck
from mythtable.gods.rules.hand import Clue, Glimpse, Hand, Slot, Traced, less
from mythtable.gods.rules.hidden_cards.clues import MOST_CLUES, is_true
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.setup import GodsSetup


def card_names(setup: GodsSetup, cards: Iterable[int]) -> list[str]:
    return [setup.cards[card].name for card in cards]


def write_hand(setup: GodsSetup, hand: Hand) -> Data:
    """Slots, marked cards and clues are left out if there are none."""
    data: Data = {
        "hand": card_names(setup, hand.cards),
        "deck": card_names(setup, hand.deck),
        "face_down": setup.cards[hand.face_down].name if hand.face_down != HIDDEN else None,
        "glimpses": [_write_glimpse(setup, glimpse) for glimpse in hand.glimpses],
    }
    top, bottom, marked, witnesses = hand.tracing()
    for end, slots in (("top", top), ("bottom", bottom)):
        if slots:
            data[end] = [
                {"card": setup.cards[card].name, "seen": _observers(seen), "serial": serial}
                for card, seen, serial in slots
            ]
    if marked:
        data["marked"] = {"cards": card_names(setup, marked), "seen": _observers(witnesses)}
    return data


def _observers(seen: int) -> list[int]:
    return [observer for observer in range(seen.bit_length()) if seen >> observer & 1]


def _write_glimpse(setup: GodsSetup, glimpse: Glimpse) -> Data:
    held, beside, suspects, clues = glimpse.parts()
    data: Data = {
        "held": card_names(setup, held),
        "beside": card_names(setup, beside),
        "suspects": card_names(setup, suspects),
    }
    if clues:
        data["clues"] = [
            {"cards": card_names(setup, cards), "least": least, "slots": list(slots)} for cards, least, slots in clues
        ]
    return data


def read_card(setup: GodsSetup, seat: int, field: Field) -> int:
    names = [card.name for card in setup.decks[seat].cards]
    return setup.owners.index(seat) + field.index_in(
        names, tr("a card of the deck {name}", name=setup.decks[seat].title)
    )


def read_cards(setup: GodsSetup, seat: int, field: Field) -> tuple[int, ...]:
    names, places, first = field.value, _places(setup.decks[seat]), setup.full_decks[seat][0]
    if isinstance(names, list) and len(names) <= MOST_CARDS and all(isinstance(n, str) and n in places for n in names):
        return tuple([first + places[name] for name in names])  # many times as fast, but it could not name a fault
    return tuple(read_card(setup, seat, name) for name in field.items(0, MOST_CARDS))


@lru_cache(maxsize=64)
def _places(deck: Deck) -> dict[str, int]:
    return {card.name: place for place, card in enumerate(deck.cards)}


def read_hand(setup: GodsSetup, seat: int, field: Field) -> Hand:
    def pile(names: Field) -> tuple[int, ...]:
        return tuple(sorted(read_cards(setup, seat, names)))

    def observers(seen: Field) -> int:
        return sum({1 << observer.number(0, setup.players) for observer in seen.items(0, setup.players + 1)})

    def slots(end: Field | None) -> tuple[Slot, ...]:
        return tuple(
            Slot(read_card(setup, seat, one["card"]), observers(one["seen"]), one["serial"].number(1, MOST_CARDS))
            for one in (end.items(0, MOST_CARDS) if end else ())
        )

    def clue(one: Field) -> Clue:
        serials = tuple(serial.number(1) for serial in one["slots"].items(0, MOST_CARDS))
        return Clue(pile(one["cards"]), one["least"].number(1, MOST_CARDS), serials)

    def glimpse(one: Field) -> Glimpse:
        clues = tuple(map(clue, one["clues"].items(0, MOST_CLUES))) if one.get("clues") else ()
        return Glimpse(pile(one["held"]), pile(one["beside"]), pile(one["suspects"]), clues)

    face_down, marked = field.get("face_down"), field.get("marked")
    placed = read_card(setup, seat, face_down) if face_down else HIDDEN
    hand = Hand(list(pile(field["hand"])), list(pile(field["deck"])), placed, ())
    if field["glimpses"].items(0, setup.players + 1):
        hand.remember([glimpse(one) for one in field["glimpses"].items(setup.players + 1, setup.players + 1)])
    marks = (pile(marked["cards"]), observers(marked["seen"])) if marked else ((), 0)
    hand.trace(Traced(slots(field.get("top")), slots(field.get("bottom")), *marks))
    return hand


def faults(setup: GodsSetup, seat: int, hand: Hand) -> Iterator[str]:
    """Each untruth in what is traced and known of a player's cards, as a phrase."""
    slots, (_, _, marked, witnesses), everybody = hand.slots(), hand.tracing(), (2 << setup.players) - 1
    if less([slot.card for slot in slots], tuple(hand.deck)) or len({slot.serial for slot in slots}) < len(slots):
        yield "has a card on the top or bottom of the deck that is not in it"
    if less(list(marked), tuple(hand.cards)) or (marked and not witnesses >> seat & 1):
        yield "has a marked card that is not in the hand"
    if any(seen >> setup.players and seen != everybody for seen in (witnesses, *(slot.seen for slot in slots))):
        yield "has a card that spectators know and a player does not"
    for held, beside, suspects, clues in {glimpse.parts() for glimpse in hand.glimpses}:
        untrue = Counter(held) - Counter(hand.hidden()) or Counter(beside) - Counter(hand.cards)
        untrue_clue = not all(is_true(clue, hand) for clue in clues)
        if (
            untrue
            or untrue_clue
            or (suspects and hand.face_down not in suspects)
            or (beside and hand.face_down == HIDDEN)
        ):
            yield "was seen with a card that is not there"
