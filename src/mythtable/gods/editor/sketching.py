"""A sketch of a new game, or of a state. It names the cards that are known, and counts those that are not."""

from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.options import check_options
from mythtable.gods.cards import deck
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.rules.hand import less, union
from mythtable.gods.rules.hidden_cards.secrets import card_names
from mythtable.gods.rules.phases import OPENING_HAND
from mythtable.gods.rules.piece import GONE, HIDDEN, IN_PLAY, Piece
from mythtable.gods.rules.setup import BUILT_IN, OPTIONS, PLAYER_COUNTS, TITLE, GodsSetup
from mythtable.gods.rules.state import PHASES, GodsState

MOST_SEATS: Final = PLAYER_COUNTS[-1]
STATUSES: Final = ("waiting", "praying", "battling", "defeated")
MARKS: Final = ("prayed_last", "silenced", "shielded", "no_spells", "no_accessories")


def fresh() -> Data:
    """It has room for the most players, so that nothing is lost when their number changes."""
    return {
        "options": check_options(TITLE, OPTIONS, {"players": PLAYER_COUNTS[0], "decks": list(BUILT_IN)}),
        "seat": 0,
        "round": 1,
        "phase": "initial",
        "first": 0,
        "turn": 0,
        "island": 1,
        "graveyard": 0,
        "acted": False,
        "quiet_turns": 0,
        "players": [_fresh_player() for _ in range(MOST_SEATS)],
    }


def _fresh_player() -> Data:
    return {
        "status": "waiting",
        "reserve": 0,
        "entity": None,
        "modifier": 0,
        "unknown_hand": OPENING_HAND,
        "unknown_discards": 0,
        **{name: [] for name in ("hand", "discards", "spells", "gone", "returned", "used", "marks")},
        "accessories": [[] for _ in range(MOST_SEATS)],  # by the seat whose Entity wears them
    }


def use_name(setup: GodsSetup, piece: Piece, ability: int) -> str:
    """One Active ability of one side of a card."""
    return f"{piece.face.path[0]}.{ability} {setup.cards[piece.card].name}"


def sketch(s: GodsState, seat: int | None) -> Data:
    data, decks = fresh(), [_named(one) for one in s.setup.decks]
    spare = [name for name in BUILT_IN if name not in decks]
    data["options"] = s.setup.options | {"first": None, "decks": [*decks, *spare][:MOST_SEATS]}
    data |= {"seat": seat, "round": s.round, "phase": PHASES[s.phase], "first": s.first, "turn": s.turn}
    data |= {"island": s.island, "graveyard": s.graveyard, "acted": s.acted, "quiet_turns": s.quiet_turns}
    for number in range(s.setup.players):
        data["players"][number] |= _open_cards(s, number) | _hidden_cards(s, number, seat)
    return data


def _named(one: Deck) -> str | Data:
    whole = one.to_dict()
    return one.name if one.name in BUILT_IN and deck.built_in(one.name).to_dict() == whole else whole


def _open_cards(s: GodsState, seat: int) -> Data:
    own = {place: p for place, p in enumerate(s.table) if p.owner == seat and p.token is None and p.card != HIDDEN}

    def lying(status: str, role: str | None = None, host: int | None = None) -> list[str]:
        fitting = (p for p in own.values() if p.status == status and role in (None, p.role) and host in (None, p.host))
        return card_names(s.setup, (piece.card for piece in fitting))

    used = [(own[place], ability) for place, ability in s.used if place in own and own[place].status == IN_PLAY]
    return {
        "status": next((status for status in STATUSES[1:] if getattr(s, status) >> seat & 1), "waiting"),
        "reserve": s.reserves[seat],
        "modifier": s.modifiers[seat],
        "marks": [mark for mark in MARKS if getattr(s, mark) >> seat & 1],
        "discards": card_names(s.setup, s.discards[seat]),
        "entity": next(iter(lying(IN_PLAY, ENTITY)), None),
        "spells": lying(IN_PLAY, SPELL),
        "accessories": [lying(IN_PLAY, ACCESSORY, host) for host in range(MOST_SEATS)],
        "gone": lying(GONE),
        "used": [use_name(s.setup, piece, ability) for piece, ability in used if ability in piece.face.actives],
    }


def _hidden_cards(s: GodsState, seat: int, observer: int | None) -> Data:
    hand, cards = s.hands[seat], s.setup.cards
    returned = tuple(card for card in s.returned if s.setup.owners[card] == seat)
    known, face_down = hand.cards, hand.face_down
    if observer not in (None, seat):
        glimpse = hand.glimpse(observer)
        # A known Entity may be the one that lies face down.
        certain = [card for card in glimpse.held if face_down == HIDDEN or cards[card].type != ENTITY]
        known = list(union(union(glimpse.beside, certain), returned))
        face_down = glimpse.suspects[0] if len(glimpse.suspects) == 1 else HIDDEN
    return {
        "hand": card_names(s.setup, less(known, returned)),
        "returned": card_names(s.setup, returned),
        "unknown_hand": len(hand.cards) - len(known),
        **({"entity": cards[face_down].name} if face_down != HIDDEN else {}),
    }


def left_out(s: GodsState) -> str:
    lasting = any(piece.token or piece.counters for piece in s.table) or any(hand.slots() for hand in s.hands)
    earlier = s.history or s.used_in_game or s.won_last or s.lost_last or s.tied_last or s.strayed
    if lasting or earlier or s.next_first >= 0:
        return tr(
            "The editor leaves out lasting effects, copies, counters, the known ends of decks, "
            "and earlier events that cards count."
        )
    return ""
