"""The parts of a position that only cards with events, counters or tokens need. Other positions leave them out."""

from typing import Final, get_args

from mythtable.core.io.json_fields import LARGEST_NUMBER, Data, Field
from mythtable.core.messages import tr
from mythtable.gods.cards.card import Face
from mythtable.gods.cards.terms import TYPES, EventKind
from mythtable.gods.rules.events import tokens
from mythtable.gods.rules.piece import Piece, Status, Token
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.reading.counts import LARGEST_AMOUNT
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.running.run import is_frame, run_of
from mythtable.gods.rules.state import GodsState, Numbers

MOST_NUMBERS: Final = 5000  # in one step
_MOST_ENTRIES: Final = 100_000
_KINDS: Final[tuple[EventKind, ...]] = get_args(EventKind)


def write_events(s: GodsState) -> Data:
    return {
        "waiting": [list(frame) for frame in s.waiting],
        "history": [{"event": occasion[0], "numbers": list(occasion[1:])} for occasion in s.history],
        "turn_began": s.turn_began,
        "used_in_turn": [list(use) for use in s.used_in_turn],
        "used_in_game": [list(use) for use in s.used_in_game],
        "losses": list(s.losses[: s.setup.players]),
        "next_first": s.next_first if s.next_first >= 0 else None,
        "won_last": list(SEATS[0][s.won_last]),
        "lost_last": list(SEATS[0][s.lost_last]),
        "tied_last": s.tied_last,
    }


def read_events(s: GodsState, field: Field) -> None:
    count = s.setup.players
    s.waiting = tuple(read_numbers(frame) for frame in field["waiting"].items(0, _MOST_ENTRIES))
    s.history = tuple(_read_occasion(s, one) for one in field["history"].items(0, _MOST_ENTRIES))
    s.turn_began = field["turn_began"].number(0, len(s.history))
    uses = (read_numbers(use, 2, 2) for use in field["used_in_turn"].items(0, _MOST_ENTRIES))
    s.used_in_turn = tuple((use[0], use[1]) for use in uses)
    s.used_in_game = tuple(read_numbers(use, 4) for use in field["used_in_game"].items(0, _MOST_ENTRIES))
    s.losses = (*(loss.number(-LARGEST_NUMBER, 0) for loss in field["losses"].items(count, count)), *s.losses[count:])
    s.next_first = field["next_first"].seat_or_none(count)
    s.won_last = sum({1 << seat.seat(count) for seat in field["won_last"].items(0, 1)})
    s.lost_last = sum({1 << seat.seat(count) for seat in field["lost_last"].items(0, count)})
    s.tied_last = field["tied_last"].flag()


def read_numbers(field: Field, least: int = 0, most: int = MOST_NUMBERS) -> Numbers:
    return tuple(number.number(-LARGEST_NUMBER) for number in field.items(least, most))


def _read_occasion(s: GodsState, field: Field) -> Occasion:
    seats, cards, roles = s.setup.players, len(s.setup.cards), len(TYPES)
    ends = (seats, seats, LARGEST_NUMBER, len(s.table), cards, roles, seats, cards, roles, 1 << seats)
    numbers = field["numbers"].items(len(ends), len(ends))
    found = Occasion(
        _KINDS[field["event"].index_in(_KINDS, tr("an event, such as 'draw'"))],
        *(number.number(-1, end - 1) for number, end in zip(numbers, ends, strict=True)),
    )
    if found.amount < 0 or found.battling < 0:
        field["numbers"].expect(tr("the numbers of an event"))
    return found


def write_piece(s: GodsState, piece: Piece) -> Data:
    data: Data = {"counters": dict(piece.counters)} if piece.counters else {}
    if token := piece.token:
        data["token"] = {
            "deck": s.setup.owners[piece.card],
            "text": list(piece.face.path),
            "origin": token.origin if token.origin >= 0 else None,
            "until": token.until,
            "memory": list(token.memory.frame()),
            "copied": token.copied,
        }
    return data


def read_counters(s: GodsState, piece: Piece, field: Field) -> Piece:
    if not set(field.mapping()) <= set(s.setup.counters):
        field.expect(tr("counters that a card of these decks names"))
    return piece.with_counters(tuple((name, field[name].number(1, LARGEST_AMOUNT)) for name in sorted(field.mapping())))


def read_token(s: GodsState, shell: Piece, status: Status, field: Field) -> None:
    """`shell` has its card, owner, role and host."""
    face: Face | None = s.setup.cards[shell.card].face_at(read_numbers(field["text"]))
    if face is None:
        field["text"].expect(tr("a part of its card's text"))
    frame = read_numbers(field["memory"])
    if not is_frame(frame):
        field["memory"].expect(tr("the numbers of an ability"))
    origin = -1 if field["origin"].value is None else field["origin"].number(0, len(s.table) - 1)
    until = tokens.DURATIONS[field["until"].index_in(tokens.DURATIONS)]
    token = Token(origin, until, run_of(frame), field["copied"].flag())
    tokens.add(s, shell.card, shell.owner, shell.role, shell.host, face, status, token)
