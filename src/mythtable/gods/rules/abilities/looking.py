"""Looking at hidden cards and showing them. What is dealt with becomes "those cards" of the ability that waits."""

from mythtable.gods.cards.statements import Effect
from mythtable.gods.rules import piles
from mythtable.gods.rules.hand import Slot
from mythtable.gods.rules.hidden_cards import deck_ends, memory, those
from mythtable.gods.rules.hidden_cards.those import Spot
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.running.references import card_of, dealt_with, held
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState, Numbers


def is_top(effect: Effect) -> bool:
    return effect.source != "bottom"


def refill(s: GodsState, seat: int) -> None:
    if not s.hands[seat].deck and s.discards[seat]:
        piles.reshuffle(s, seat)


def reached(s: GodsState, seat: int, number: int, top: bool) -> tuple[Slot, ...] | None:
    """So many cards from one end of a deck, or all that it has. None if chance must first settle one more."""
    hand = s.hands[seat]
    slots = deck_ends.end_of(hand, top)
    return slots[:number] if len(slots) >= min(number, len(hand.deck)) else None


def uncoverable(s: GodsState, seat: int, _: Numbers) -> list[int]:
    return s.hands[seat].middle()


def uncover(s: GodsState, seat: int, numbers: Numbers, outcome: GodsMove) -> None:
    deck_ends.uncover(s.hands[seat], outcome.card, numbers[0] == 1)


def look_at_deck(s: GodsState, seat: int, numbers: Numbers) -> None:
    """For look-at-top, reveal-top and reveal-until. The numbers are how many cards, and who looks."""
    (number, looker), (_, effect) = numbers, frames.resolving(s)
    until = effect.verb == "reveal-until"
    number = max(1, number) if until else number
    if number:
        refill(s, seat)
    found = False
    if until:
        cards, end = s.setup.cards, deck_ends.end_of(s.hands[seat], True)
        fitting = [n + 1 for n, slot in enumerate(end) if cards[slot.card].fits(effect.sort)]
        found = len(fitting) >= number
        number = fitting[number - 1] if found else len(s.hands[seat].deck)
    slots = reached(s, seat, number, is_top(effect))
    if slots is None:
        s.push("look-at-deck", seat, *numbers)
        s.push("uncover", seat, int(is_top(effect)))
        return
    observers = 1 << looker if effect.verb == "look-at-top" else memory.everybody(s)
    slots = tuple([deck_ends.show(s, observers, seat, slot) for slot in slots])
    for slot in slots:
        those.add(s, those.in_slot(s, seat, slot))
    frames.report(s, len(slots), int(not found if until else len(slots) < number))
    if slots and effect.verb == "look-at-top":
        s.note("look-at-top", looker, seat, len(slots), int(is_top(effect)))
        s.long_note("see-cards", looker, (seat, *[slot.card for slot in slots]))
    elif slots:
        s.long_note("reveal-top", seat, (int(is_top(effect)), *[slot.card for slot in slots]))


def look_at_hand(s: GodsState, looker: int, seat: int) -> None:
    memory.saw_hand(s, looker, seat)
    s.note("look-at-hand", looker, seat)
    s.long_note("see-hand", looker, (seat, *s.hands[seat].cards))


def remember_hand(s: GodsState, looker: int, seat: int) -> None:
    hand = s.hands[seat]
    hand.mark((), 0)
    for card in hand.cards:
        those.add(s, those.mark(s, seat, card, 1 << looker | 1 << seat))


def reveal_hand(s: GodsState, seat: int) -> None:
    cards = s.hands[seat].cards
    memory.saw_in_hand(s, memory.everybody(s), seat, cards)
    for card in cards:
        those.add(s, held(seat, card))
    frames.report(s, len(cards))
    s.long_note("reveal-hand", seat, tuple(cards))


def reveal_entity(s: GodsState, seat: int) -> None:
    """All see it, and it lies face down again until the battle."""
    card = s.hands[seat].face_down
    memory.showed_face_down(s, memory.everybody(s), seat)
    those.add(s, card)
    frames.report(s, 1)
    s.note("reveal-entity", seat, card)


def show(s: GodsState, observers: int, seat: int, spots: list[Spot]) -> list[int]:
    """Let these observers see those of a player's cards. Returns the ones that any of them may not have known."""
    hand = s.hands[seat]
    fresh = [spot for spot in spots if observers & ~spot.seen]
    for spot in fresh:
        if spot.pile == "slot":
            deck_ends.show(s, observers, seat, Slot(spot.card, spot.seen, spot.serial))
    if any(spot.pile == "marked" for spot in fresh):
        traced = hand.tracing()
        hand.mark(traced.marked, traced.witnesses | observers)
        memory.saw_in_hand(s, observers, seat, list(traced.marked))
    return [spot.card for spot in fresh]


def reveal_those(s: GodsState, run: Run) -> None:
    """Show to all the cards that the ability last dealt with, so that it can read them."""
    for seat in range(s.setup.players):
        spots = those.locate(s, seat, dealt_with(run.cards))
        if cards := show(s, memory.everybody(s), seat, spots):
            s.long_note("show", seat, tuple(cards))
        for spot in spots:
            if card_of(spot.reference) == HIDDEN:
                run.cards = _with_first(run.cards, spot.reference, those.as_shown(seat, spot))
    if run.card == HIDDEN and (references := dealt_with(run.cards)):
        run.card = card_of(references[-1])


def _with_first(references: Numbers, old: int, new: int) -> Numbers:
    place = references.index(old)
    return (*references[:place], new, *references[place + 1 :])
