"""A state as JSON data, and back. docs/formats.md describes the fields."""

from collections.abc import Iterable
from typing import Final, get_args

from mythtable.core.io.json_fields import LARGEST_NUMBER, Data, Field
from mythtable.core.state import OVER
from mythtable.gods.cards.card import ACCESSORY, BLANK, ENTITY, TYPES
from mythtable.gods.cards.deck import MOST_CARDS
from mythtable.gods.rules import flow
from mythtable.gods.rules.audit import audit
from mythtable.gods.rules.battlefield import piece_of
from mythtable.gods.rules.hand import Glimpse, Hand
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY, Piece, Status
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


def card_names(setup: GodsSetup, cards: Iterable[int]) -> list[str]:
    return [setup.cards[card].name for card in cards]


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
    }


def write_state(s: GodsState) -> Data:
    data, setup = write_open(s), s.setup
    for player, hand in zip(data["players"], s.hands, strict=True):
        player["hand"] = card_names(setup, hand.cards)
        player["deck"] = card_names(setup, hand.deck)
        player["face_down"] = setup.cards[hand.face_down].name if hand.face_down != HIDDEN else None
        player["glimpses"] = [
            {name: card_names(setup, cards) for name, cards in glimpse._asdict().items()} for glimpse in hand.glimpses
        ]
    return data


def read_state(setup: GodsSetup, field: Field) -> GodsState:
    count = setup.players
    players = field["players"].items(count, count)
    s = flow.PlayableState(setup, [_read_hand(setup, seat, player) for seat, player in enumerate(players)])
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
        s.discards[seat] = _read_cards(setup, seat, player["discards"])
        s.returned += _read_cards(setup, seat, player["returned"])
        s.strayed += _read_cards(setup, seat, player["strayed"])
        s.non_entities[seat] = player["non_entities"].number(0, MOST_CARDS)
    for piece in field["table"].items(0, _MOST_PLACES):
        _read_piece(s, piece)
    s.queue = [_read_step(count, step) for step in reversed(field["queue"].items(0, 10 * _MOST_PLACES))]
    if field["over"].flag():
        s.to_move = OVER
    if fault := next(audit(s), None):
        field.refuse(f"breaks the rules: {fault}")
    flow.settle(s)
    return s


def _read_card(setup: GodsSetup, seat: int, field: Field) -> int:
    names = [card.name for card in setup.decks[seat].cards]
    return setup.owners.index(seat) + field.index_in(names, f"a card of the deck {setup.decks[seat].title}")


def _read_cards(setup: GodsSetup, seat: int, field: Field) -> tuple[int, ...]:
    return tuple(_read_card(setup, seat, name) for name in field.items(0, MOST_CARDS))


def _read_hand(setup: GodsSetup, seat: int, field: Field) -> Hand:
    face_down = field.get("face_down")
    cards, deck = (sorted(_read_cards(setup, seat, field[pile])) for pile in ("hand", "deck"))
    hand = Hand(cards, deck, _read_card(setup, seat, face_down) if face_down else HIDDEN, ())
    if field["glimpses"].items(0, setup.players + 1):
        hand.remember(
            Glimpse(*(tuple(sorted(_read_cards(setup, seat, glimpse[name]))) for name in Glimpse._fields))
            for glimpse in field["glimpses"].items(setup.players + 1, setup.players + 1)
        )
    return hand


def _read_piece(s: GodsState, field: Field) -> None:
    count, place = s.setup.players, len(s.table)
    owner, host, role = (field["owner"].seat(count), field["host"].seat(count), TYPES[field["role"].index_in(TYPES)])
    if role != ACCESSORY and host != owner:
        field["host"].expect("its owner's seat")
    if field["card"].value is None and role == ENTITY:
        piece = Piece(HIDDEN, owner, role, host, BLANK)
    else:
        card = _read_card(s.setup, owner, field["card"])
        if role != s.setup.cards[card].type and (role != ACCESSORY or s.setup.cards[card].worn is None):
            field["role"].expect(s.setup.cards[card].type)
        piece = piece_of(s, card, role, host)
    piece = piece.with_status(_STATUSES[field["status"].index_in(_STATUSES)])
    if role == ENTITY and piece.status == IN_PLAY:
        if s.entities[owner] >= 0:
            field.refuse("is its player's second Entity in play")
        s.entities[owner] = place
    s.table.append(piece)
    s.used += tuple((place, ability.number(0, 100)) for ability in field["used"].items(0, 10_000))


def _read_step(players: int, field: Field) -> Step:
    kind = _STEP_KINDS[field["step"].index_in(_STEP_KINDS, "a step of this game, such as 'draw'")]
    return (kind, field["seat"].seat(players), tuple(number.number(-1) for number in field["numbers"].items(0, 5)))
