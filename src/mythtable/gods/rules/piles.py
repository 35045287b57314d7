"""Cards between deck, hand and discard pile: drawing, discarding and fetching."""

from bisect import insort
from typing import Literal

from mythtable.gods.cards.card import Sort
from mythtable.gods.rules.hand import distinct, without
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.moves import PASS, GodsMove
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import SETUP, GodsState, Numbers

Discarding = Literal["discard", "discard-at-random"]


def playable(s: GodsState, seat: int) -> list[int]:
    """The different cards in a hand, but for those already played this round."""
    hand = s.hands[seat]
    cards = distinct(hand.cards)
    if s.returned or s.strayed:
        return [card for card in cards if hand.cards.count(card) > _played_copies_in_hand(s, seat, card)]
    return cards


def _played_copies_in_hand(s: GodsState, seat: int, card: int) -> int:
    # Copies are alike, so a discarded one counts as back in the hand only when it can be nowhere else.
    elsewhere = s.hands[seat].deck.count(card) + s.discards[seat].count(card)
    return s.returned.count(card) + max(0, s.strayed.count(card) - elsewhere)


def take_from_hand(s: GodsState, seat: int, card: int) -> None:
    """Take a card out of a hand, for all to see."""
    s.hands[seat].cards.remove(card)
    memory.lost_openly(s, seat, card)


def add_to_hand(s: GodsState, seat: int, card: int) -> None:
    """Put a card into a hand, for all to see."""
    insort(s.hands[seat].cards, card)
    memory.gained_openly(s, seat, card)


def start_drawing(s: GodsState, seat: int, numbers: Numbers) -> None:
    count = min(numbers[0], len(s.hands[seat].deck) + len(s.discards[seat]))
    if count:
        if s.phase != SETUP:  # an opening hand goes without saying
            s.note("draw", seat, count)
        s.push("draw", seat, count)


def drawable(s: GodsState, seat: int, _: Numbers) -> list[int]:
    return s.hands[seat].deck or sorted(s.discards[seat])


def draw(s: GodsState, seat: int, numbers: Numbers, outcome: GodsMove) -> None:
    hand = s.hands[seat]
    if not hand.deck:
        memory.deduced(s, seat, _hidden_cards(s, seat))
        hand.deck = sorted(s.discards[seat])
        s.discards[seat] = ()
        s.note("reshuffle", seat)
    hand.deck.remove(outcome.card)
    insort(hand.cards, outcome.card)
    s.note("drawn", seat, outcome.card)
    if numbers[0] > 1:
        s.queue.append(("draw", seat, (numbers[0] - 1,)))


def _hidden_cards(s: GodsState, seat: int) -> list[int]:
    hand = s.hands[seat]
    return hand.cards if hand.face_down == HIDDEN else [*hand.cards, hand.face_down]


def start_discarding(s: GodsState, seat: int, numbers: Numbers, kind: Discarding = "discard") -> None:
    """`kind` is the step that picks each card. A hand that goes whole needs no picking."""
    cards, count = s.hands[seat].cards, numbers[0]
    if count < len(cards):
        if count > 0:
            s.push(kind, seat, count)
    elif cards:
        whole = cards.copy()
        for card in whole:
            _to_discards(s, seat, card)
        s.note("discard-all", seat, *whole)


def start_losing(s: GodsState, seat: int, numbers: Numbers) -> None:
    start_discarding(s, seat, numbers, "discard-at-random")


def _to_discards(s: GodsState, seat: int, card: int) -> None:
    if card in s.returned:
        s.returned = without(s.returned, card)
        s.strayed += (card,)
    take_from_hand(s, seat, card)
    s.discards[seat] += (card,)
    s.acted = True


def discard_options(s: GodsState, seat: int, _: Numbers) -> list[GodsMove]:
    moves = s.setup.notation.discard
    return [moves[card] for card in distinct(s.hands[seat].cards)]


def discardable(s: GodsState, seat: int, _: Numbers) -> list[int]:
    return s.hands[seat].cards


def discard(s: GodsState, seat: int, numbers: Numbers, move: GodsMove, kind: Discarding = "discard") -> None:
    _to_discards(s, seat, move.card)
    s.note(kind, seat, move.card)
    start_discarding(s, seat, (numbers[0] - 1,), kind)


def discard_at_random(s: GodsState, seat: int, numbers: Numbers, outcome: GodsMove) -> None:
    discard(s, seat, numbers, outcome, "discard-at-random")


def _sort(s: GodsState, frame: Numbers) -> Sort:
    place, ability, at, _that, _it = frame
    return s.table[place].face.abilities[ability].program[at].sort


def _fetches(s: GodsState, pile: list[int], frame: Numbers) -> list[GodsMove]:
    sort, cards = _sort(s, frame), s.setup.cards
    return [s.setup.notation.fetch[card] for card in distinct(pile) if cards[card].fits(sort)] or [PASS]


def deck_options(s: GodsState, seat: int, frame: Numbers) -> list[GodsMove]:
    return _fetches(s, s.hands[seat].deck, frame)


def discards_options(s: GodsState, seat: int, frame: Numbers) -> list[GodsMove]:
    return _fetches(s, sorted(s.discards[seat]), frame)


def fetch_from_deck(s: GodsState, seat: int, frame: Numbers, move: GodsMove) -> None:
    if move.kind == "pass":
        sort = _sort(s, frame)
        memory.deduced(s, seat, [card for card in _hidden_cards(s, seat) if s.setup.cards[card].fits(sort)])
        s.note("fetch-nothing", seat)
        return
    s.hands[seat].deck.remove(move.card)
    add_to_hand(s, seat, move.card)
    s.note("fetch-from-deck", seat, move.card)


def fetch_from_discards(s: GodsState, seat: int, _: Numbers, move: GodsMove) -> None:
    if move.kind == "pass":
        s.note("fetch-nothing", seat)
        return
    s.discards[seat] = without(s.discards[seat], move.card)
    if s.strayed.count(move.card) > s.discards[seat].count(move.card):
        s.strayed = without(s.strayed, move.card)
        s.returned += (move.card,)
    add_to_hand(s, seat, move.card)
    s.note("fetch-from-discards", seat, move.card)
