"""The slots at the top and the bottom of a deck. They stay until the deck is shuffled."""

from bisect import insort

from mythtable.gods.rules.hand import Hand, Slot, Traced
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.state import GodsState


def end_of(hand: Hand, top: bool) -> tuple[Slot, ...]:
    """The slots that can be reached from one end, in order. Once the middle has run out, that is all of them."""
    traced = hand.tracing()
    near, far = (traced.top, traced.bottom) if top else (traced.bottom, traced.top)
    return near + far[::-1] if len(near) + len(far) == len(hand.deck) else near


def _new_slot(hand: Hand, card: int, seen: int) -> Slot:
    taken = {slot.serial for slot in hand.slots()}
    return Slot(card, seen, min(set(range(1, len(taken) + 2)) - taken))


def uncover(hand: Hand, card: int, top: bool) -> None:
    """Settle which card of the middle lies next to one end. Nobody has seen it yet."""
    traced, slot = hand.tracing(), _new_slot(hand, card, 0)
    hand.trace(traced._replace(top=(*traced.top, slot)) if top else traced._replace(bottom=(*traced.bottom, slot)))


def lay(hand: Hand, card: int, seen: int, top: bool) -> Slot:
    """Put a card from elsewhere on one end."""
    slot = _new_slot(hand, card, seen)
    lay_again(hand, slot, top)
    return slot


def lay_again(hand: Hand, slot: Slot, top: bool) -> None:
    traced = hand.tracing()
    insort(hand.own_deck(), slot.card)
    hand.trace(traced._replace(top=(slot, *traced.top)) if top else traced._replace(bottom=(slot, *traced.bottom)))


def lift(hand: Hand, slot: Slot) -> None:
    """Take a slot's card out of the deck."""
    traced = hand.tracing()
    top, bottom = (tuple([one for one in end if one.serial != slot.serial]) for end in (traced.top, traced.bottom))
    hand.own_deck().remove(slot.card)
    hand.trace(Traced(top, bottom, traced.marked, traced.witnesses))


def show(s: GodsState, observers: int, seat: int, slot: Slot) -> Slot:
    hand, shown = s.hands[seat], Slot(slot.card, slot.seen | observers, slot.serial)
    traced = hand.tracing()
    top, bottom = (tuple([shown if one == slot else one for one in end]) for end in (traced.top, traced.bottom))
    hand.trace(Traced(top, bottom, traced.marked, traced.witnesses))
    memory.saw_slot(s, observers, seat, slot)
    return shown


def shuffle(s: GodsState, seat: int) -> None:
    hand = s.hands[seat]
    if slots := hand.slots():
        hand.trace(hand.tracing()._replace(top=(), bottom=()))
        memory.shuffled(s, seat, slots)
