"""Reading the table: which players and which cards the words on a card mean."""

from typing import Final, assert_never

from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, ENTITY, EVERYONE, WEARER, YOU, Extreme, Which, Who, members
from mythtable.gods.rules.piece import COPY, HIDDEN, IN_PLAY, LASTING, Piece
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState

# SEATS[first][mask] lists a set of seats clockwise from a seat.
SEATS: Final = tuple(
    tuple(tuple(seat % 5 for seat in range(first, first + 5) if mask >> seat % 5 & 1) for mask in range(32))
    for first in range(5)
)


def is_live(s: GodsState, piece: Piece) -> bool:
    """Whether a card's Constant and Active abilities work, and whether it is counted."""
    if piece.status == IN_PLAY:
        return s.battling & (1 << piece.owner | 1 << piece.host) != 0
    token = piece.token
    if token is not None and piece.status == COPY:
        return s.battling >> piece.owner & 1 == 1 and (piece.role != ENTITY or s.entities[piece.owner] == token.origin)
    return piece.status == LASTING


def has_tag(s: GodsState, seat: int, tag: str, printed: bool = False) -> bool:
    """Whether the player's Entity is in play, face up, with this tag."""
    if s.entities[seat] < 0:
        return False
    card = s.table[s.entities[seat]].card
    if card == HIDDEN:
        return False
    return tag in s.setup.cards[card].tag_keys or (s.setup.eventful and not printed and s.granted(tag) >> seat & 1 == 1)


def place_of_this(s: GodsState, source: Piece) -> int:
    """Where "this card" lies, or -1."""
    if source.token is not None:
        return source.token.origin
    return s.table.index(source) if source in s.table else -1


def place_of_it(s: GodsState, run: Run) -> int:
    """If the ability has named a player and no card, "it" is their Entity."""
    return run.it if run.it >= 0 or run.that < 0 or _has_chosen_a_card(s, run) else last_entity(s, run.that)


def _has_chosen_a_card(s: GodsState, run: Run) -> bool:
    """Even if there was none to choose."""
    if not 0 <= run.place < len(s.table):
        return False
    program = s.table[run.place].face.abilities[run.ability].program
    return any(step.verb == "choose-card" for step in program[: run.at])


def last_entity(s: GodsState, seat: int) -> int:
    """The place of the player's Entity of this round, even if it has left play."""
    for place in range(len(s.table) - 1, -1, -1):
        piece = s.table[place]
        if piece.owner == seat and piece.role == ENTITY and piece.token is None:
            return place
    return -1


def _only(seat: int) -> int:
    return 1 << seat if seat >= 0 else 0


def seats_of(s: GodsState, who: Who, source: Piece, run: Run, without: int = 0) -> int:
    """The seats that the words on this card mean, or may be chosen from."""
    if who is YOU or who is WEARER:
        return 1 << (source.owner if who is YOU else source.host)
    if who is EVERYONE:
        return (1 << s.setup.players) - 1 & ~without
    kind = who.kind
    match kind:
        case "you":
            seats = 1 << source.owner
        case "wearer":
            seats = 1 << source.host
        case "that":
            seats = _only(run.that)
        case "each" | "chosen" | "random":
            seats = members(who.group, 1 << source.owner, (1 << s.setup.players) - 1, s.battling, s.praying) & ~without
        case "winner":
            seats = _only(s.victor)
        case "former":
            seats = _only(run.former)
        case "those":
            seats = run.those
        case "them":
            seats = _only(run.them if run.them >= 0 else run.that)
        case "owner" | "host":
            place = place_of_it(s, run)
            if place >= 0:
                seats = 1 << (s.table[place].owner if kind == "owner" else s.table[place].host)
            else:
                seats = 0 if _has_chosen_a_card(s, run) else _only(run.that)
        case "current":
            seats = _only(s.turn)
        case "first":
            seats = _only(s.first)
        case "left" | "right":
            others = seats_of(s, Who("each", who.group, who.tag, where=who.where), source, run, 1 << source.owner)
            return 1 << SEATS[source.owner][others][0 if kind == "left" else -1] if others else 0
        case _:
            assert_never(kind)
    if who.tag:
        seats = _tagged(s, seats & s.battling, who.tag, run.printed)
    return narrowed(s, who, seats, source, run) if who.extreme or who.other or who.where is not None else seats


def _tagged(s: GodsState, seats: int, tag: str, printed: bool) -> int:
    return sum(1 << seat for seat in SEATS[0][seats] if has_tag(s, seat, tag, printed))


def narrowed(s: GodsState, who: Who, seats: int, source: Piece, run: Run) -> int:
    """Those of the seats that are left by all but the group and the tag."""
    if who.other:
        seats &= ~(run.those | _only(run.that))
    if who.where is not None:
        seats = sum([1 << seat for seat in SEATS[0][seats] if s.holds(who.where, source, run.about(seat))])
    if not who.extreme or not seats:
        return seats
    if who.extreme in ("highest", "lowest"):
        seats &= s.battling
        measures = s.faiths()
    elif who.measure is None:
        measures = s.reserves
    else:
        measures = [s.count(who.measure, source, run.about(seat)) for seat in range(s.setup.players)]
    found = list(SEATS[0][seats])
    return sum([1 << seat for seat in _extremes(found, [measures[seat] for seat in found], who.extreme)])


def _extremes(candidates: list[int], measures: list[int], extreme: Extreme) -> list[int]:
    best, most = measures[0] if measures else 0, extreme in ("highest", "most")
    for measure in measures:
        best = max(best, measure) if most else min(best, measure)
    return [candidates[n] for n, measure in enumerate(measures) if measure == best]


def possible_wearers(s: GodsState, piece: Piece) -> int:
    """The seats to which this Accessory's own text lets it be moved."""
    seats = s.battling
    for index in piece.face.to_play:
        ability = piece.face.abilities[index]
        if ability.also_moved and ability.who is not None:
            seats &= seats_of(s, ability.who, piece, Run(-1, index))
    return seats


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


def is_of_the_kind(s: GodsState, which: Which, card: int, role: str, printed: bool) -> bool:
    if card == HIDDEN:
        return False
    face = s.setup.cards[card]
    tagged = not which.tag or which.tag in face.tag_keys
    if not tagged and role == ENTITY:
        tagged = not printed and s.setup.eventful and s.granted(which.tag) >> s.setup.owners[card] & 1 == 1
    return tagged and which.role in ("", role) and (which.sort is ANY_CARD or face.fits(which.sort, role))


def places_of(s: GodsState, which: Which, source: Piece, run: Run, reach: bool = False) -> list[int]:
    """The cards that the words mean, or may be chosen from. "this", "it" and "last" may have left play.

    With `reach`, only those that an effect can reach: a defeated player's keep working, but stay where they are.
    """
    kind = which.kind
    if kind == "this" or kind == "it":
        place = place_of_this(s, source) if kind == "this" else place_of_it(s, run)
        return [place] if place >= 0 and s.table[place].card != HIDDEN else []
    hosts, owners = seats_of(s, which.on, source, run), seats_of(s, which.owner, source, run)
    if reach and kind != "last":
        owners &= s.battling
    left_out = (place_of_this(s, source), run.it) if which.other or kind == "last" else (-1, -1)
    found = [
        place
        for place, piece in enumerate(s.table)
        if (piece.role == which.role or not which.role)
        and hosts >> piece.host & owners >> piece.owner & 1
        and piece.token is None
        and (kind == "last" or is_live(s, piece))
        and is_of_the_kind(s, which, piece.card, piece.role, run.printed)
        and place != left_out[0]
        and not (which.other and place == left_out[1])
    ]
    if which.extreme and found:
        found = _extremes(found, s.gifts(found), which.extreme)
    return found[-1:] if kind == "last" else found
