"""The verb "send": picking so many of a player's cards, and moving each to another pile.

Its steps have the numbers: the cards' holder, who picks, how many are still to go, and then references. Those are
the cards that can go, or for a whole pile the ones that have been picked and have stayed in it.
"""

from typing import Final, NamedTuple

from mythtable.gods.cards.statements import WHOLE_HAND, Effect, Pile
from mythtable.gods.cards.terms import ANY_CARD
from mythtable.gods.rules import faith, piles
from mythtable.gods.rules.abilities import costs, looking, moving
from mythtable.gods.rules.abilities.trial_piles import ENDS
from mythtable.gods.rules.hand import distinct, less, without
from mythtable.gods.rules.hidden_cards import deck_ends, memory, those
from mythtable.gods.rules.hidden_cards.those import Spot
from mythtable.gods.rules.moves import PASS, GodsMove
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.piles import PILES
from mythtable.gods.rules.reading import frames, occasions
from mythtable.gods.rules.running.references import card_of
from mythtable.gods.rules.state import GodsState, Numbers

_WHOLE_PILES: Final = ("hand", "deck", "discards")
PILE_OF: Final[dict[str, Pile]] = {
    "hand": "hand", "marked": "hand", "deck": "deck", "slot": "deck", "discards": "discards",
}  # fmt: skip


class Sending(NamedTuple):
    holder: int
    picker: int
    number: int
    references: Numbers

    def numbers(self) -> Numbers:
        return (self.holder, self.picker, self.number, *self.references)


def sending_of(numbers: Numbers) -> Sending:
    return Sending(numbers[0], numbers[1], numbers[2], numbers[3:])


def spots_of(s: GodsState, effect: Effect, sending: Sending) -> list[Spot]:
    """The cards to pick from, whether they fit or not. How many they are lies open."""
    holder, hand = sending.holder, s.hands[sending.holder]
    if effect.source not in _WHOLE_PILES:
        return those.locate(s, holder, sending.references)
    stayed = tuple([card_of(reference) for reference in sending.references])
    if effect.source == "hand":
        return [Spot("hand", card, 1 << holder) for card in less(hand.cards, stayed)]
    if effect.source == "deck":
        return [Spot("deck", card, 1 << holder) for card in hand.middle()]
    return [Spot("discards", card, memory.everybody(s)) for card in less(sorted(s.discards[holder]), stayed)]


def _fitting(s: GodsState, effect: Effect, sending: Sending, spots: list[Spot]) -> list[Spot]:
    """Another picker is not told which cards their holder could play, since that can depend on the hand."""
    fitting = [spot for spot in spots if s.setup.cards[spot.card].fits(effect.sort)]
    if effect.destination != "play" or sending.picker != sending.holder:
        return fitting
    return [spot for spot in fitting if _can_play(s, sending.holder, spot)]


def _can_play(s: GodsState, seat: int, spot: Spot) -> bool:
    trial = costs.on_trial(s)
    moving.move(trial, seat, spot, "hand", memory.everybody(s))
    return trial.can_play(seat, spot.card)


def start(s: GodsState, seat: int, numbers: Numbers) -> None:
    """Lay out the cards, and let the picker see them."""
    sending, (_, effect) = sending_of(numbers), frames.resolving(s)
    holder, picker, everybody = sending.holder, sending.picker, memory.everybody(s)
    if effect.source in ENDS:
        looking.refill(s, holder)
        slots = looking.reached(s, holder, sending.number, effect.source == "top")
        if slots is None:
            s.push("start-sending", seat, *numbers)
            s.push("uncover", holder, int(effect.source == "top"))
            return
        if slots and (effect.sort != ANY_CARD or effect.destination == "play"):
            slots = tuple([deck_ends.show(s, everybody, holder, slot) for slot in slots])
            s.long_note("reveal-top", holder, (int(effect.source == "top"), *[slot.card for slot in slots]))
        sending = sending._replace(references=tuple([those.in_slot(s, holder, slot) for slot in slots]))
        if effect.sort != ANY_CARD:
            those.lay_out(s, sending.references)
    elif effect.source == "deck":
        piles.shuffle(s, holder)
    piles_taken = {spot.pile for spot in spots_of(s, effect, sending)}
    discards = effect.destination == "discards" and ("hand" in piles_taken or "marked" in piles_taken)
    if discards and (stopper := faith.preventer(s, [occasions.occasion(s, "discard", holder, holder)])):
        s.note("prevented", stopper.owner, stopper.card)
        frames.report(s, short=1)
        return
    if "marked" not in piles_taken:
        s.hands[holder].mark((), 0)
    if effect.destination == "deck":
        s.push("shuffle", holder)
    s.push("send", seat, *sending.numbers())
    if picker != holder and not effect.at_random and effect.source == "hand":
        looking.look_at_hand(s, picker, holder)
    elif picker != holder and not effect.at_random and effect.source == "deck":
        memory.saw_deck(s, picker, holder)
        s.note("look-at-deck", picker, holder)
        s.long_note("see-cards", picker, (holder, *s.hands[holder].deck))


def go_on(s: GodsState, seat: int, numbers: Numbers) -> None:
    """Send the next card, or ask which. Whether there is a question depends only on what all can see."""
    sending, (_, effect) = sending_of(numbers), frames.resolving(s)
    spots = spots_of(s, effect, sending)
    if not sending.number or not spots:
        _finish(s, effect, sending)
        return
    fitting = _fitting(s, effect, sending, spots)
    lie_open = effect.destination != "play" and all(spot.seen == memory.everybody(s) for spot in spots)
    in_order = effect.destination in ("top", "bottom", "play") and len(spots) > 1
    all_go = (sending.number >= len(spots) and not in_order) or (lie_open and len({one.card for one in fitting}) == 1)
    if effect.source in ENDS or (lie_open and not fitting) or (all_go and not effect.up_to):
        # Those that all will see go first, or their place in the row would tell of the others.
        shown = [spot for spot in fitting if spot.pile in ("hand", "marked") and spot.card in s.returned]
        _take(s, effect, sending, (shown or fitting)[0] if fitting else None, 0)
    elif effect.at_random and not fitting:
        _take(s, effect, sending, None, 0)
    elif effect.at_random:
        s.push("pick-at-random", seat, *numbers)
    else:
        s.push("pick", sending.picker, *numbers)
        if effect.source not in _WHOLE_PILES and (cards := looking.show(s, 1 << sending.picker, sending.holder, spots)):
            s.note("look-at-those", sending.picker, sending.holder, len(cards))
            s.long_note("see-cards", sending.picker, (sending.holder, *cards))


def pickable(s: GodsState, numbers: Numbers) -> tuple[Effect, list[Spot]]:
    sending, (_, effect) = sending_of(numbers), frames.resolving(s)
    return effect, _fitting(s, effect, sending, spots_of(s, effect, sending))


def pick_options(s: GodsState, _seat: int, numbers: Numbers) -> list[GodsMove]:
    effect, fitting = pickable(s, numbers)
    picks = [s.setup.notation.pick[card] for card in distinct(sorted([spot.card for spot in fitting]))]
    return [*picks, PASS] if effect.up_to or not picks else picks


def pick(s: GodsState, seat: int, numbers: Numbers, move: GodsMove) -> None:
    (effect, fitting), sending = pickable(s, numbers), sending_of(numbers)
    if move.kind == "pass" and effect.up_to:
        _finish(s, effect, sending)
    else:
        _take(s, effect, sending, next((spot for spot in fitting if spot.card == move.card), None), 1 << seat)


def lots(s: GodsState, _seat: int, numbers: Numbers) -> list[int]:
    """A card is drawn by its place in the row, since all see which one goes."""
    return list(range(len(pickable(s, numbers)[1])))


def pick_at_random(s: GodsState, _seat: int, numbers: Numbers, outcome: GodsMove) -> None:
    effect, fitting = pickable(s, numbers)
    _take(s, effect, sending_of(numbers), fitting[outcome.number], 0)


def _take(s: GodsState, effect: Effect, sending: Sending, spot: Spot | None, picker: int) -> None:
    """`picker` is the bit of the player who saw the card in picking it."""
    holder, source, destination = sending.holder, effect.source, effect.destination
    if spot is None:
        _find_none(s, effect, holder)
        _finish(s, effect, sending)
        return
    seen = memory.everybody(s) if _is_shown(s, effect, spot) else spot.seen | picker
    seen |= 1 << holder if destination == "hand" else 0
    if source == "hand" and sending.picker != holder and not effect.at_random:
        seen |= 1 << sending.picker
    if destination == "those":
        destination = "top" if spot.pile == "deck" else "discards" if spot.pile == "discards" else "hand"
    if effect.destination == "those" and spot.pile == "slot":
        looking.show(s, seen, holder, [spot])
        reference = those.as_shown(holder, spot)
    else:
        reference = moving.move(s, holder, spot, "hand" if destination == "play" else destination, seen)
    stays = destination == source and source in ("hand", "discards")
    references = (*sending.references, reference) if stays else without(sending.references, spot.reference)
    if stays and source == "hand":
        memory.saw_in_hand(s, seen, holder, [card_of(one) for one in references])
    s.push("send", holder, *Sending(holder, sending.picker, sending.number - 1, references).numbers())
    those.moved(s, spot.reference, spot.card if destination == "play" else reference)
    if destination == "play":
        s.push("play", holder, spot.card)
    _tell(s, effect, sending, spot, seen)


def _is_shown(s: GodsState, effect: Effect, spot: Spot) -> bool:
    """All see a card that had to be of a sort, one that is fetched, and one that was played this round."""
    if effect.sort != ANY_CARD or spot.pile == "deck" or effect.destination in ("discards", "play", "those"):
        return True
    if spot.pile in ("hand", "marked") and (effect.destination == "hand" or spot.card in s.returned):
        return True
    return effect.destination == "deck" and those.is_needed(
        s, "reveal-those"
    )  # which it could not do once they are shuffled


def _tell(s: GodsState, effect: Effect, sending: Sending, spot: Spot, seen: int) -> None:
    holder, card, destination = sending.holder, spot.card, effect.destination
    source: Pile = effect.source if effect.source in ENDS else PILE_OF[spot.pile]
    if destination == "those" or (source == destination == "hand"):
        s.note("show", holder, card)
    elif source == "hand" and destination == "discards":
        s.acted = True
        s.note("discard-at-random" if effect.at_random else "discard", holder, card)
        piles.tell(s, "discard", holder, card)
    elif spot.pile in ("deck", "discards") and destination == "hand":
        s.note("fetch-from-deck" if source == "deck" else "fetch-from-discards", holder, card)
        piles.tell(s, "fetch", holder, card)
    else:
        is_open = seen == memory.everybody(s)
        s.note("send", holder, PILES.index(source), PILES.index(destination), card if is_open else HIDDEN)
        for seat in range(s.setup.players):
            if seen >> seat & 1 and not is_open:
                s.note("sent", seat, card)
        if destination == "hand" and not is_open:
            piles.tell(s, "take", holder)


def _find_none(s: GodsState, effect: Effect, holder: int) -> None:
    if effect.destination != "play" and effect.source == "deck":
        hidden = s.hands[holder].hidden()
        memory.deduced(s, holder, [card for card in hidden if s.setup.cards[card].fits(effect.sort)])
    elif effect.destination not in ("play", "hand", "those") and effect.source == "hand":
        memory.lacks(s, holder, effect.sort)
    if effect.source not in ENDS:
        s.note("none-fits", holder)


def _finish(s: GodsState, effect: Effect, sending: Sending) -> None:
    """With "up to" or "all", any one card will do."""
    run, _ = frames.resolving(s)
    any_will_do = effect.up_to or (effect.amount == WHOLE_HAND and effect.per is None)
    frames.report(s, short=int(run.tally == run.mark if any_will_do else sending.number > 0))


def on_offer(s: GodsState) -> list[Spot]:
    """The cards from which a player is being asked to pick."""
    return spots_of(s, frames.resolving(s)[1], sending_of(s.queue[-1][2]))


def show_to_picker(table: GodsState, s: GodsState) -> None:
    """Turn up the pile that a player is picking from, on the table as that player sees it."""
    sending, (_, effect) = sending_of(s.queue[-1][2]), frames.resolving(s)
    seen, hand = table.hands[sending.holder], s.hands[sending.holder]
    if effect.source == "hand":
        seen.cards = hand.cards.copy()
    elif effect.source == "deck":
        seen.deck = hand.deck.copy()
