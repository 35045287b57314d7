"""Finding the cards that an ability refers to, and keeping its references up to date."""

from typing import Literal, NamedTuple

from mythtable.gods.rules.hand import Slot, without
from mythtable.gods.rules.hidden_cards.memory import everybody
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.running.references import (
    APART,
    DISCARDED,
    HELD,
    IN_A_SLOT,
    MARKED,
    card_of,
    dealt_with,
    held,
    holder_of,
    marked,
    pile_of,
    reference_to,
    serial_of,
)
from mythtable.gods.rules.state import INITIAL, GodsState, Numbers


class Spot(NamedTuple):
    """A card where it lies. Only a marked one in a hand has a reference, unless all have seen it."""

    pile: Literal["hand", "marked", "deck", "slot", "discards"]
    card: int
    seen: int
    reference: int = APART
    serial: int = 0  # of a slot


def in_slot(s: GodsState, seat: int, slot: Slot) -> int:
    return reference_to(slot.card if slot.seen == everybody(s) else HIDDEN, IN_A_SLOT, seat, slot.serial)


def is_sound(s: GodsState, reference: int) -> bool:
    card, where, seat = card_of(reference), pile_of(reference), holder_of(reference)
    if reference == APART:
        return True
    if reference < 0 or card >= len(s.setup.cards) or where > IN_A_SLOT or seat >= s.setup.players:
        return False
    return where not in (DISCARDED, HELD) if card == HIDDEN else not where or s.setup.owners[card] == seat


def locate(s: GodsState, seat: int, references: tuple[int, ...]) -> list[Spot]:
    """Those of the player's cards that still lie where they did. How many they are lies open."""
    hand, everyone = s.hands[seat], everybody(s)
    traced, glimpse = hand.tracing(), hand.glimpse(None)
    shown = list(glimpse.beside if s.phase == INITIAL and s.battling >> seat & 1 else glimpse.held)
    discards, marks, slots = list(s.discards[seat]), list(traced.marked), list(hand.slots())
    spots = []
    for reference in references:
        card, where = card_of(reference), pile_of(reference)
        if holder_of(reference) != seat:
            continue
        if where == DISCARDED and card in discards:
            discards.remove(card)
            spots.append(Spot("discards", card, everyone, reference))
        elif where == HELD and card in shown:
            shown.remove(card)
            spots.append(Spot("hand", card, everyone, reference))
        elif where == MARKED and marks:
            spots.append(Spot("marked", marks.pop(0), traced.witnesses, reference))
        elif where == IN_A_SLOT and (slot := hand.slot(serial_of(reference))) is not None and slot in slots:
            slots.remove(slot)
            spots.append(Spot("slot", slot.card, slot.seen, reference, slot.serial))
    return spots


def as_shown(seat: int, spot: Spot) -> int:
    """The reference to a card in a hand or a slot, once all have seen it."""
    return reference_to(spot.card, IN_A_SLOT, seat, spot.serial) if spot.pile == "slot" else held(seat, spot.card)


def add(s: GodsState, reference: int) -> None:
    """The ability that is resolving, if one is, has dealt with this card."""
    if frames.nearest(s) >= 0:
        run, _ = frames.resolving(s)
        if pile_of(reference) != IN_A_SLOT or reference not in run.cards:
            run.card, run.cards = card_of(reference), _dealing_with(run.cards, reference)
            frames.store(s, run)


def _dealing_with(cards: Numbers, reference: int) -> Numbers:
    done = dealt_with(cards)
    return (*done, reference, *cards[len(done) :])


def lay_out(s: GodsState, references: Numbers) -> None:
    """These join the group that is being shared out."""
    run, _ = frames.resolving(s)
    run.cards = (*run.cards, *references) if APART in run.cards else (*run.cards, APART, *references)
    frames.store(s, run)


def moved(s: GodsState, old: int, new: int) -> None:
    """The ability that is resolving has sent a card."""
    run, effect = frames.resolving(s)
    done = dealt_with(run.cards)
    rest = without(run.cards[len(done) :], old) if old != APART else run.cards[len(done) :]
    run.card, run.cards = card_of(new), (*(without(done, old) if effect.source == "picked" else done), new, *rest)
    run.tally += 1
    frames.store(s, run)


def is_needed(s: GodsState, instruction: Literal["reveal-those", "send"]) -> bool:
    """Whether the card that is resolving goes on to show those cards, or to send them."""
    depth = frames.nearest(s)
    abilities = s.table[s.queue[depth][2][0]].face.abilities if depth >= 0 else ()
    steps = [step for ability in abilities for step in ability.program if step.verb == instruction]
    return any(instruction != "send" or step.source in ("those", "picked") for step in steps)


def mark(s: GodsState, seat: int, card: int, seen: int) -> int:
    """Refer to a card that is in the hand. It is marked only if that is needed."""
    if seen == everybody(s):
        return held(seat, card)
    if is_needed(s, "reveal-those") or is_needed(s, "send"):
        _, _, cards, witnesses = s.hands[seat].tracing()
        s.hands[seat].mark([*cards, card], seen & witnesses if cards else seen)
    return marked(seat)
