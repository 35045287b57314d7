"""One card going from any of its owner's piles to another, and what each seat then knows of it."""

from mythtable.gods.rules import piles
from mythtable.gods.rules.hand import Slot, without
from mythtable.gods.rules.hidden_cards import deck_ends, memory, those
from mythtable.gods.rules.hidden_cards.those import Spot
from mythtable.gods.rules.running.references import discarded, held
from mythtable.gods.rules.state import GodsState


def move(s: GodsState, seat: int, spot: Spot, destination: str, seen: int) -> int:
    """`seen` are the observers who then know the card, and the reference to it is returned.

    A card for the "deck" goes to the bottom, until the deck is shuffled.
    """
    hand, card, everybody = s.hands[seat], spot.card, memory.everybody(s)
    marks = hand.tracing()
    if spot.pile == "slot":
        return _from_a_slot(s, seat, Slot(card, spot.seen, spot.serial), destination, seen)
    if spot.pile in ("hand", "marked") and destination == "hand":
        memory.saw_in_hand(s, seen, seat, [card])
        reference = held(seat, card)
    elif spot.pile in ("hand", "marked") and seen != everybody:
        hand.remove(card)
        slot = deck_ends.lay(hand, card, seen, destination == "top")
        memory.lost_secretly(s, seat, card, seen, slot.serial)
        reference = those.in_slot(s, seat, slot)
    else:
        if spot.pile == "discards":
            s.discards[seat] = without(s.discards[seat], card)
        elif spot.pile == "deck":
            hand.own_deck().remove(card)
        else:
            piles.give_up(s, seat, card)
        reference = _arrive(s, seat, card, destination)
    if spot.pile == "marked":
        hand.mark(without(marks.marked, card), marks.witnesses)
    return reference


def _from_a_slot(s: GodsState, seat: int, slot: Slot, destination: str, seen: int) -> int:
    hand = s.hands[seat]
    slot = deck_ends.show(s, seen, seat, slot)
    if destination == "hand":
        piles.take_slot(s, seat, slot)
        return those.mark(s, seat, slot.card, seen)
    deck_ends.lift(hand, slot)
    if destination not in piles.INTO_THE_DECK:
        return _arrive(s, seat, slot.card, destination)
    deck_ends.lay_again(hand, slot, destination == "top")
    return those.in_slot(s, seat, slot)


def _arrive(s: GodsState, seat: int, card: int, destination: str) -> int:
    """For all to see."""
    if destination == "discards":
        s.discards[seat] += (card,)
        return discarded(seat, card)
    if destination == "hand":
        piles.follow_stray(s, seat, card)
        piles.add_to_hand(s, seat, card)
        return held(seat, card)
    return those.in_slot(s, seat, deck_ends.lay(s.hands[seat], card, memory.everybody(s), destination == "top"))
