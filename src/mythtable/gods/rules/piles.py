"""Cards between deck, hand and discard pile: drawing, discarding and fetching."""

from typing import Final, Literal, get_args

from mythtable.core.piles import put, take
from mythtable.core.state import SINGLES
from mythtable.gods.cards.statements import Pile
from mythtable.gods.cards.terms import EventKind, Sort
from mythtable.gods.rules.events import triggers
from mythtable.gods.rules.hand import Slot, copies, distinct, without
from mythtable.gods.rules.hidden_cards import deck_ends, memory, those
from mythtable.gods.rules.moves import PASS, GodsMove
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.reading import frames, occasions
from mythtable.gods.rules.running.references import discarded, held
from mythtable.gods.rules.state import SETUP, GodsState, Numbers

Discarding = Literal["discard", "discard-at-random"]
PILES: Final[tuple[Pile, ...]] = get_args(Pile)  # a note names one by its place here
INTO_THE_DECK: Final = ("top", "bottom", "deck")


def playable(s: GodsState, seat: int) -> list[int]:
    """The different cards in a hand, but for those already played this round."""
    return distinct(unplayed(s, seat))


def unplayed(s: GodsState, seat: int) -> list[int]:
    """The same with every copy. It may be the hand's own list."""
    return _less_the_played(s, seat) if s.returned or s.strayed else s.hands[seat].cards


def _less_the_played(s: GodsState, seat: int) -> list[int]:
    cards = s.hands[seat].cards
    for played in s.returned + s.strayed:
        if s.setup.owners[played] == seat and 0 < cards.count(played) <= _played_copies_in_hand(s, seat, played):
            cards = [card for card in cards if card != played]
    return cards


def _played_copies_in_hand(s: GodsState, seat: int, card: int) -> int:
    strayed = copies(s.strayed, card)
    if strayed:  # copies are alike, so a discarded one counts as back in the hand only when it can be nowhere else
        strayed = max(0, strayed - s.hands[seat].deck.count(card) - copies(s.discards[seat], card))
    return copies(s.returned, card) + strayed


def take_from_hand(s: GodsState, seat: int, card: int) -> None:
    """Take a card out of a hand, for all to see."""
    hand = s.hands[seat]
    hand.remove(card)
    if hand.glimpses or s.non_entities[seat]:
        memory.lost_openly(s, seat, card)


def add_to_hand(s: GodsState, seat: int, card: int) -> None:
    """Put a card into a hand, for all to see."""
    put(s.hands[seat].cards, card)
    memory.gained_openly(s, seat, card)


def start_drawing(s: GodsState, seat: int, numbers: Numbers) -> None:
    count = min(numbers[0], len(s.hands[seat].deck) + len(s.discards[seat]))
    if count:
        if s.phase != SETUP:  # an opening hand goes without saying
            s.note("draw", seat, count)
        s.queue.append(("draw", seat, SINGLES[count]))


def drawable(s: GodsState, seat: int, _: Numbers) -> list[int]:
    hand = s.hands[seat]
    if hand.traced is not None and hand.deck:
        top = deck_ends.end_of(hand, True)
        return [top[0].card] if top else hand.middle()
    return hand.deck or sorted(s.discards[seat])


def reshuffle(s: GodsState, seat: int) -> None:
    """An empty deck is replaced by the discard pile."""
    hand = s.hands[seat]
    memory.deduced(s, seat, hand.hidden())
    hand.deck = sorted(s.discards[seat])
    s.discards[seat] = ()
    s.note("reshuffle", seat)
    tell(s, "shuffle", seat)


def shuffle(s: GodsState, seat: int, _: Numbers = ()) -> None:
    deck_ends.shuffle(s, seat)
    s.note("shuffle", seat)
    tell(s, "shuffle", seat)


def put_in_deck(s: GodsState, seat: int, card: int, source: Pile, destination: Pile) -> None:
    """A card that all see, and that has left the table or the discard pile."""
    deck_ends.lay(s.hands[seat], card, memory.everybody(s), destination == "top")
    s.note("send", seat, PILES.index(source), PILES.index(destination), card)
    if destination == "deck":
        shuffle(s, seat)


def tell(s: GodsState, kind: EventKind, seat: int, card: int = HIDDEN) -> None:
    """Let triggers hear of it."""
    if s.setup.eventful:
        triggers.hear(s, [occasions.occasion(s, kind, seat, seat, card=card)])


def draw(s: GodsState, seat: int, numbers: Numbers, outcome: GodsMove) -> None:
    hand = s.hands[seat]
    if not hand.deck:
        reshuffle(s, seat)
    seen = 0
    if hand.traced is not None and (top := deck_ends.end_of(hand, True)):
        take_slot(s, seat, top[0])
        seen = top[0].seen
    else:
        take(hand.own_deck(), outcome.card)
        put(hand.cards, outcome.card)
    s.note("drawn", seat, outcome.card)
    if s.setup.eventful:
        tell(s, "draw", seat)
        those.add(s, those.mark(s, seat, outcome.card, seen | 1 << seat))
    if numbers[0] > 1:
        s.queue.append(("draw", seat, SINGLES[numbers[0] - 1]))


def take_slot(s: GodsState, seat: int, slot: Slot) -> None:
    """From the deck into the hand. Whoever knew the card there knows it here."""
    deck_ends.lift(s.hands[seat], slot)
    put(s.hands[seat].cards, slot.card)
    memory.gained_from(s, seat, slot)
    if slot.seen == memory.everybody(s):
        follow_stray(s, seat, slot.card)


def follow_stray(s: GodsState, seat: int, card: int) -> None:
    """A card has come openly into the hand. Unless a copy among the discards can be it, it is the one played."""
    if s.strayed and copies(s.strayed, card) > copies(s.discards[seat], card):
        s.strayed = without(s.strayed, card)
        s.returned += (card,)


def start_discarding(s: GodsState, seat: int, numbers: Numbers, kind: Discarding = "discard") -> None:
    """`kind` is the step that picks each card. A hand that goes whole needs no picking."""
    cards, count = s.hands[seat].cards, numbers[0]
    if count < len(cards):
        if count > 0:
            s.queue.append((kind, seat, SINGLES[count]))
    elif cards:
        whole = cards.copy()
        for card in whole:
            _to_discards(s, seat, card)
        s.long_note("discard-all", seat, tuple(whole))


def start_losing(s: GodsState, seat: int, numbers: Numbers) -> None:
    start_discarding(s, seat, numbers, "discard-at-random")


def give_up(s: GodsState, seat: int, card: int) -> None:
    """Take a card out of a hand for another pile, for all to see. A copy that was played this round goes first."""
    if s.returned and copies(s.returned, card):
        s.returned = without(s.returned, card)
        s.strayed += (card,)
    take_from_hand(s, seat, card)


def _to_discards(s: GodsState, seat: int, card: int) -> None:
    give_up(s, seat, card)
    s.discards[seat] += SINGLES[card]
    s.acted = True
    if s.setup.eventful:
        tell(s, "discard", seat, card)
        those.add(s, discarded(seat, card))


def discard_options(s: GodsState, seat: int, _: Numbers) -> list[GodsMove]:
    return s.setup.notation.discard.of_each(s.hands[seat].cards)


def discardable(s: GodsState, seat: int, _: Numbers) -> list[int]:
    return s.hands[seat].cards


def discard(s: GodsState, seat: int, numbers: Numbers, move: GodsMove, kind: Discarding = "discard") -> None:
    _to_discards(s, seat, move.card)
    s.note(kind, seat, move.card)
    start_discarding(s, seat, SINGLES[numbers[0] - 1], kind)


def discard_at_random(s: GodsState, seat: int, numbers: Numbers, outcome: GodsMove) -> None:
    discard(s, seat, numbers, outcome, "discard-at-random")


def _sort(s: GodsState, frame: Numbers) -> Sort:
    return s.table[frame[0]].face.abilities[frame[1]].program[frame[2]].sort


def _fetches(s: GodsState, pile: list[int], frame: Numbers) -> list[GodsMove]:
    sort, cards = _sort(s, frame), s.setup.cards
    return s.setup.notation.fetch.of_each([card for card in pile if cards[card].fits(sort)]) or [PASS]


def deck_options(s: GodsState, seat: int, frame: Numbers) -> list[GodsMove]:
    return _fetches(s, s.hands[seat].deck, frame)


def discards_options(s: GodsState, seat: int, frame: Numbers) -> list[GodsMove]:
    return _fetches(s, sorted(s.discards[seat]), frame)


def fetch_from_deck(s: GodsState, seat: int, frame: Numbers, move: GodsMove) -> None:
    if s.hands[seat].slots():
        deck_ends.shuffle(s, seat)
        s.note("shuffle", seat)
    if move.kind == "pass":
        sort = _sort(s, frame)
        memory.deduced(s, seat, [card for card in s.hands[seat].hidden() if s.setup.cards[card].fits(sort)])
        s.note("fetch-nothing", seat)
        frames.report(s, short=1)
        return
    take(s.hands[seat].own_deck(), move.card)
    add_to_hand(s, seat, move.card)
    s.note("fetch-from-deck", seat, move.card)
    _fetched(s, seat, move.card)
    tell(s, "shuffle", seat)


def _fetched(s: GodsState, seat: int, card: int) -> None:
    if s.setup.eventful:
        tell(s, "fetch", seat, card)
        frames.report(s, 1)
        those.add(s, held(seat, card))


def fetch_from_discards(s: GodsState, seat: int, _: Numbers, move: GodsMove) -> None:
    if move.kind == "pass":
        s.note("fetch-nothing", seat)
        frames.report(s, short=1)
        return
    s.discards[seat] = without(s.discards[seat], move.card)
    follow_stray(s, seat, move.card)
    add_to_hand(s, seat, move.card)
    s.note("fetch-from-discards", seat, move.card)
    _fetched(s, seat, move.card)
