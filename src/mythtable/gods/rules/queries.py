"""Reading the table: whom a card means, how many of something there are, and whether a condition holds."""

from typing import Final, Literal, assert_never

from mythtable.gods.cards.card import ACCESSORY, SPELL, Count, Effect, Sort, Who, members
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY, Piece
from mythtable.gods.rules.state import GodsState

LARGEST_AMOUNT: Final = 999  # of a "for each" with no cap, which could otherwise feed on itself

# Counts already made in one reading of the table, so that cards that count each other do not each count again.
Counts = dict[tuple[str, int, str, str], int]

# SEATS[first][mask] lists a set of seats clockwise from a seat.
SEATS: Final = tuple(
    tuple(tuple(seat % 5 for seat in range(first, first + 5) if mask >> seat % 5 & 1) for mask in range(32))
    for first in range(5)
)


def is_live(s: GodsState, piece: Piece) -> bool:
    """Whether a card's Constant and Active abilities work, and whether it is counted."""
    return piece.status == IN_PLAY and s.battling & (1 << piece.owner | 1 << piece.host) != 0


def has_tag(s: GodsState, seat: int, tag: str) -> bool:
    """Whether the player's Entity is in play, face up, with this tag."""
    if s.entities[seat] < 0:
        return False
    card = s.table[s.entities[seat]].card
    return card != HIDDEN and tag in s.setup.cards[card].tag_keys


def seats_of(s: GodsState, who: Who, source: Piece, that: int) -> int:
    """The seats that the words on this card mean, or may be chosen from."""
    match who.kind:
        case "you":
            return 1 << source.owner
        case "wearer":
            return 1 << source.host
        case "that":
            return 1 << that if that >= 0 else 0
        case "winner":
            return 1 << s.victor if s.victor >= 0 else 0
        case "each" | "chosen":
            seats = members(who.group, 1 << source.owner, (1 << s.setup.players) - 1, s.battling, s.praying)
            if who.tag:
                return sum(1 << seat for seat in SEATS[0][seats & s.battling] if has_tag(s, seat, who.tag))
            return seats
        case _:
            assert_never(who.kind)


def accessories(s: GodsState, wearers: int, tag: str) -> list[int]:
    """The places of the live Accessories on these seats' Entities."""
    cards = s.setup.cards
    return [
        place
        for place, piece in enumerate(s.table)
        if piece.role == ACCESSORY
        and wearers >> piece.host & 1
        and is_live(s, piece)
        and (not tag or tag in cards[piece.card].tag_keys)
    ]


def open_accessories(s: GodsState, wearers: int, tag: str) -> list[int]:
    """Those that an effect can reach: a defeated player's keep working, but stay where they are."""
    return [place for place in accessories(s, wearers, tag) if s.battling >> s.table[place].owner & 1]


def count(s: GodsState, what: Count, source: Piece, that: int, known: Counts | None = None) -> int:
    kind = what.kind
    if kind == "graveyard":
        return s.graveyard
    if kind == "island":
        return s.island
    mask = seats_of(s, what.who, source, that)
    if kind == "players":
        return mask.bit_count()
    if kind == "reserve":
        return sum(s.reserves[seat] for seat in SEATS[0][mask])
    if kind == "hand":
        return sum(len(s.hands[seat].cards) for seat in SEATS[0][mask])
    if known is None:
        return _count_cards(s, kind, what.sort, mask)
    key = (kind, mask, what.sort.type, what.sort.tag)
    if key not in known:
        known[key] = _count_cards(s, kind, what.sort, mask)
    return known[key]


def _count_cards(s: GodsState, kind: Literal["accessories", "spells", "discards"], sort: Sort, mask: int) -> int:
    cards = s.setup.cards
    match kind:
        case "accessories":
            return len(accessories(s, mask, sort.tag))
        case "spells":
            return sum(p.role == SPELL and mask >> p.owner & 1 and cards[p.card].fits(sort) for p in s.table)
        case "discards":
            return sum(cards[card].fits(sort) for seat in SEATS[0][mask] for card in s.discards[seat])
        case _:
            assert_never(kind)


def amount(s: GodsState, effect: Effect, source: Piece, that: int, known: Counts | None = None) -> int:
    if effect.per is None:
        return effect.amount
    return scaled(effect, count(s, effect.per, source, that, known))


def scaled(effect: Effect, counted: int) -> int:
    """What a "for each" comes to. A cap limits its size, whichever its sign."""
    cap = LARGEST_AMOUNT if effect.cap is None else effect.cap
    return max(-cap, min(cap, effect.amount * counted))
