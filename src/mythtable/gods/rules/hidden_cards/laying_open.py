"""For a study: what one seat has not seen, and showing it every secret."""

from mythtable.gods.rules.hand import less, without
from mythtable.gods.rules.hidden_cards import deck_ends, memory
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import GodsState


def laid_open(state: GodsState, observer: int) -> GodsState:
    """A copy in which the observer has seen each hand, each face-down Entity, and each card at an end of a deck."""
    s = state.copy()
    for seat, hand in enumerate(s.hands):
        for slot in hand.slots():
            deck_ends.show(s, 1 << observer, seat, slot)
        if seat != observer:
            memory.saw_hand(s, observer, seat)
            if hand.face_down != HIDDEN:
                memory.saw_face_down(s, observer, seat)
    return s


def hides_entity(s: GodsState, observer: int, seat: int) -> bool:
    hand = s.hands[seat]
    return seat != observer and hand.face_down != HIDDEN and len(hand.glimpse(observer).suspects) != 1


def unseen_in_hand(s: GodsState, observer: int, seat: int) -> list[int]:
    hand = s.hands[seat]
    return [] if seat == observer else less(hand.cards, without(hand.glimpse(observer).held, hand.face_down))
