"""A player's secrets as one observer has them, and dealing hidden cards that fit."""

from typing import Final

from mythtable.core.luck import Luck
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.rules.hand import Clue, Glimpse, Hand, Slot, Traced, common, less, union, without
from mythtable.gods.rules.hidden_cards.clues import is_true
from mythtable.gods.rules.hidden_cards.memory import unaccounted
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import INITIAL, GodsState

_ATTEMPTS: Final = 20  # to meet every clue at once
_HAND: Final = 0  # as a place to deal to. A slot's serial is above it.


def as_seen(s: GodsState, seat: int, observer: int | None) -> Hand:
    """Another player's hand is two sizes, what all have seen, and what the observer has. Not even its owner knows
    every slot of a deck, nor what others conclude from the slots that they know.
    """
    hand = s.hands[seat]
    if seat == observer:
        seen = hand.copy()
        if any(glimpse.clues for glimpse in hand.glimpses):
            seen.remember([glimpse.with_clues(hand.glimpse(None).clues) for glimpse in hand.glimpses])
    else:
        seen = Hand([HIDDEN] * len(hand.cards), [HIDDEN] * len(hand.deck), HIDDEN, ())
        if hand.glimpses:
            seen.remember([hand.glimpse(n if n == observer else None) for n in range(len(hand.glimpses))])
    if hand.traced is not None:
        top, bottom, marked, witnesses = hand.traced
        bit = 1 << (s.setup.players if observer is None else observer)
        marked = marked if witnesses & bit else (HIDDEN,) * len(marked)
        seen.traced = Traced(_covered(top, bit), _covered(bottom, bit), marked, witnesses)
    return seen


def _covered(slots: tuple[Slot, ...], observer: int) -> tuple[Slot, ...]:
    return tuple([slot if slot.seen & observer else Slot(HIDDEN, slot.seen, slot.serial) for slot in slots])


def _unseen(s: GodsState, seat: int) -> list[int]:
    pool, hand = unaccounted(s, seat), s.hands[seat]
    return pool if hand.traced is None else less(pool, tuple([slot.card for slot in hand.slots()]))


def possible_face_downs(s: GodsState, seat: int, glimpse: Glimpse) -> list[int]:
    """Each copy that could be the player's face-down Entity."""
    cards, size = s.setup.cards, len(s.hands[seat].cards)
    pool = less(_unseen(s, seat), glimpse.beside)

    def leaves_room(card: int) -> bool:
        known = union(without(glimpse.held, card), glimpse.beside)
        others = sum(cards[held].type != ENTITY for held in known)
        return len(known) + max(0, s.non_entities[seat] - others) <= size

    plain, suspects = not (glimpse.held or glimpse.beside), glimpse.suspects
    return [
        card
        for card in pool
        if cards[card].type == ENTITY and (not suspects or card in suspects) and (plain or leaves_room(card))
    ]


def deal_hand(s: GodsState, seat: int, glimpse: Glimpse, luck: Luck) -> None:
    """Fill in a hand that is so far only a number of hidden cards, and the deck that goes with it."""
    hand = s.hands[seat]
    # A glimpse forgets a returned card when its twin is played, but it cannot be played again, so it is still there.
    certain = [card for card in s.returned if s.setup.owners[card] == seat]
    if hand.traced is not None and HIDDEN not in hand.traced.marked:
        certain = list(union(hand.traced.marked, certain))
    if certain:
        beside = union(glimpse.beside, certain) if s.phase == INITIAL else ()
        glimpse = Glimpse(union(glimpse.held, certain), beside, glimpse.suspects, glimpse.clues)
    clues = glimpse.clues
    if hand.glimpses and hand.glimpses[-1].clues:
        clues += tuple([clue for clue in hand.glimpses[-1].clues if clue not in clues])
    if not clues:
        _deal(s, seat, glimpse, (), luck)
        return
    covered = hand.traced
    for _ in range(_ATTEMPTS):
        hand.traced = covered
        _deal(s, seat, glimpse, clues, luck)
        if all(is_true(clue, hand) for clue in clues):
            return
    hand.remember([g.with_clues(tuple([c for c in g.clues if is_true(c, hand)])) for g in hand.glimpses])


def _deal(s: GodsState, seat: int, glimpse: Glimpse, clues: tuple[Clue, ...], luck: Luck) -> None:
    hand, cards = s.hands[seat], s.setup.cards
    pool, known = _unseen(s, seat), glimpse.held
    if s.entities[seat] >= 0 and s.table[s.entities[seat]].card == HIDDEN:
        hand.face_down = luck.pick(possible_face_downs(s, seat, glimpse))
        pool.remove(hand.face_down)
        known = union(without(known, hand.face_down), glimpse.beside)
    dealt = list(known)
    for card in dealt:
        pool.remove(card)
    if clues:
        _follow(s, seat, clues, dealt, pool, luck)
    for _ in range(s.non_entities[seat] - sum(cards[card].type != ENTITY for card in dealt)):
        dealt.append(luck.pick([card for card in pool if cards[card].type != ENTITY]))
        pool.remove(dealt[-1])
    while len(dealt) < len(hand.cards):
        dealt.append(pool.pop(luck.below(len(pool))))
    hand.cards, hand.deck = sorted(dealt), pool
    if hand.traced is not None:
        hand.deck = sorted([*pool, *(slot.card for slot in hand.slots() if slot.card != HIDDEN)])
        deal_slots(hand, luck)
        if HIDDEN in hand.traced.marked:
            fresh_first = luck.shuffled(dealt[len(known) :]) + luck.shuffled(list(known))
            hand.traced = hand.traced._replace(marked=tuple(sorted(fresh_first[: len(hand.traced.marked)])))


def _follow(s: GodsState, seat: int, clues: tuple[Clue, ...], dealt: list[int], pool: list[int], luck: Luck) -> None:
    """Deal from the pool to the hand and the slots until the clues are met, or there is no room."""
    hand, cards = s.hands[seat], s.setup.cards

    def wanted(clue: Clue) -> list[int]:
        there = [*dealt, hand.face_down, *(slot.card for slot in hand.slots() if slot.serial in clue.slots)]
        missing = less(list(clue.cards), tuple(there))
        return common(pool, missing) if len(clue.cards) - len(missing) < clue.least else []

    for clue in luck.shuffled(clues):
        while fitting := wanted(clue):
            room = len(hand.cards) - len(dealt)
            empty = [slot.serial for slot in hand.slots() if slot.card == HIDDEN and slot.serial in clue.slots]
            if not room and not empty:
                break
            place = luck.pick([_HAND] * room + empty)
            owed = s.non_entities[seat] - sum(cards[card].type != ENTITY for card in dealt)
            if place == _HAND and owed >= room:
                fitting = [card for card in fitting if cards[card].type != ENTITY]
            elif place != _HAND and owed >= sum(cards[card].type != ENTITY for card in pool):
                fitting = [card for card in fitting if cards[card].type == ENTITY]
            if not fitting:
                break
            for other in clues:
                if place == _HAND or place in other.slots:
                    fitting = common(fitting, wanted(other)) or fitting
            card = luck.pick(fitting)
            pool.remove(card)
            if place == _HAND:
                dealt.append(card)
            else:
                _fill(hand, place, card)


def deal_slots(hand: Hand, luck: Luck) -> None:
    """Fill in the unknown slots of a deck whose cards are known."""
    for slot in hand.slots():
        if slot.card == HIDDEN:
            _fill(hand, slot.serial, luck.pick(hand.middle()))


def _fill(hand: Hand, serial: int, card: int) -> None:
    traced = hand.tracing()
    top, bottom = (
        tuple([Slot(card, slot.seen, serial) if slot.serial == serial else slot for slot in end])
        for end in (traced.top, traced.bottom)
    )
    hand.traced = Traced(top, bottom, traced.marked, traced.witnesses)
