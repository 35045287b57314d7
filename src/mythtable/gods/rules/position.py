"""A state as JSON data, and back. docs/formats.md describes the fields."""

from typing import Final, get_args

from mythtable.core.io.json_fields import LARGEST_NUMBER, Data, Field
from mythtable.core.messages import tr
from mythtable.core.state import OVER
from mythtable.gods.cards.card import BLANK
from mythtable.gods.cards.deck import MOST_CARDS
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, TYPES
from mythtable.gods.rules import flow
from mythtable.gods.rules.audit import audit
from mythtable.gods.rules.battlefield import piece_of
from mythtable.gods.rules.events import stored
from mythtable.gods.rules.hidden_cards.secrets import card_names, read_card, read_cards, read_hand, write_hand
from mythtable.gods.rules.piece import GONE, HIDDEN, IN_PLAY, RETURNED, Piece, Status
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import PHASES, GodsState, Step, StepKind

_SEAT_SETS: Final = (
    *("praying", "prayed_last", "battling", "defeated"),
    *("silenced", "shielded", "no_spells", "no_accessories"),
)
_STATUSES: Final[tuple[Status, ...]] = get_args(Status)
_STEP_KINDS: Final[tuple[StepKind, ...]] = get_args(StepKind)
_MOST_PLACES: Final = 5 * MOST_CARDS


def write_open(s: GodsState) -> Data:
    """All that lies open."""
    setup = s.setup
    return {
        "round": s.round,
        "phase": PHASES[s.phase],
        "first": s.first if s.first >= 0 else None,
        "turn": s.turn,
        "over": s.over,
        "winners": list(s.winners),
        "island": s.island,
        "graveyard": s.graveyard,
        "victor": s.victor if s.victor >= 0 else None,
        "acted": s.acted,
        "quiet_turns": s.quiet_turns,
        **{name: list(SEATS[0][getattr(s, name)]) for name in _SEAT_SETS},
        "table": [
            {
                "card": setup.cards[piece.card].name if piece.card != HIDDEN else None,
                "owner": piece.owner,
                "role": piece.role,
                "host": piece.host,
                "status": piece.status,
                "used": sorted(ability for used, ability in s.used if used == place),
                **stored.write_piece(s, piece),
            }
            for place, piece in enumerate(s.table)
        ],
        "queue": [{"step": kind, "seat": seat, "numbers": list(numbers)} for kind, seat, numbers in reversed(s.queue)],
        "players": [
            {
                "reserve": s.reserves[seat],
                "modifier": s.modifiers[seat],
                "discards": card_names(setup, s.discards[seat]),
                "returned": card_names(setup, (card for card in s.returned if setup.owners[card] == seat)),
                "strayed": card_names(setup, (card for card in s.strayed if setup.owners[card] == seat)),
                "non_entities": s.non_entities[seat],
            }
            for seat in range(setup.players)
        ],
        **({"events": stored.write_events(s)} if setup.eventful else {}),
    }


def write_state(s: GodsState) -> Data:
    data, setup = write_open(s), s.setup
    for player, hand in zip(data["players"], s.hands, strict=True):
        player.update(write_hand(setup, hand))
    return data


def read_state(setup: GodsSetup, field: Field) -> GodsState:
    count = setup.players
    players = field["players"].items(count, count)
    s = flow.PlayableState(setup, [read_hand(setup, seat, player) for seat, player in enumerate(players)])
    s.round = field["round"].number(1)
    s.phase = field["phase"].index_in(PHASES)
    s.first = field["first"].seat_or_none(count)
    s.turn = field["turn"].seat(count)
    s.winners = tuple(seat.seat(count) for seat in field["winners"].items(0, count))
    s.island = field["island"].number()
    s.graveyard = field["graveyard"].number()
    s.victor = field["victor"].seat_or_none(count)
    s.acted = field["acted"].flag()
    s.quiet_turns = field["quiet_turns"].number(0, count)
    for name in _SEAT_SETS:
        setattr(s, name, sum({1 << seat.seat(count) for seat in field[name].items(0, count)}))
    for seat, player in enumerate(players):
        s.reserves[seat] = player["reserve"].number()
        s.modifiers[seat] = player["modifier"].number(-LARGEST_NUMBER)
        s.discards[seat] = read_cards(setup, seat, player["discards"])
        s.returned += read_cards(setup, seat, player["returned"])
        s.strayed += read_cards(setup, seat, player["strayed"])
        s.non_entities[seat] = player["non_entities"].number(0, MOST_CARDS)
    for piece in field["table"].items(0, _MOST_PLACES):
        _read_piece(s, piece)
    if setup.eventful:
        stored.read_events(s, field["events"])
    s.queue = [_read_step(count, step) for step in reversed(field["queue"].items(0, 10 * _MOST_PLACES))]
    if field["over"].flag():
        s.to_move = OVER
    if fault := next(audit(s), None):
        field.refuse_by_rule(fault)
    flow.settle(s)
    return s


def _read_piece(s: GodsState, field: Field) -> None:
    count, place = s.setup.players, len(s.table)
    owner, host, role = (field["owner"].seat(count), field["host"].seat(count), TYPES[field["role"].index_in(TYPES)])
    status = _STATUSES[field["status"].index_in(_STATUSES)]
    s.used += tuple((place, ability.number(0, 100)) for ability in field["used"].items(0, 10_000))
    if status not in (IN_PLAY, GONE, RETURNED):
        if not s.setup.eventful:
            field["status"].expect(tr("that of a card, since these decks make no tokens"))
        card = read_card(s.setup, field["token"]["deck"].seat(count), field["card"])
        stored.read_token(s, Piece(card, owner, role, host, BLANK), status, field["token"])
        return
    if role != ACCESSORY and host != owner:
        field["host"].expect(tr("its owner's seat"))
    if field["card"].value is None and role == ENTITY:
        piece = Piece(HIDDEN, owner, role, host, BLANK)
    else:
        card = read_card(s.setup, owner, field["card"])
        if role != s.setup.cards[card].type and (role != ACCESSORY or s.setup.cards[card].worn is None):
            field["role"].expect(s.setup.cards[card].type)
        piece = piece_of(s, card, role, host)
    piece = piece.with_status(status)
    if counters := field.get("counters"):
        piece = stored.read_counters(s, piece, counters)
    if role == ENTITY and piece.status == IN_PLAY:
        if s.entities[owner] >= 0:
            field.refuse(tr("is its player's second Entity in play"))
        s.entities[owner] = place
    s.lay(piece)


def _read_step(players: int, field: Field) -> Step:
    kind = _STEP_KINDS[field["step"].index_in(_STEP_KINDS, tr("a step of this game, such as 'draw'"))]
    return (kind, field["seat"].seat(players), stored.read_numbers(field["numbers"]))
