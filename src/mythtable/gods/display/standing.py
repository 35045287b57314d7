"""How the game and each player stand, as every picture of it shows."""

from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.gods.cards.card import ENTITY
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.state import BATTLE, PHASES, SETUP, GodsState
from mythtable.gods.text.legend import TERMS


def term(key: str) -> str:
    """The legend's name for something, in the reader's language."""
    return worded(TERMS[key][0])


def stage(s: GodsState) -> str:
    if s.phase == SETUP:
        return tr("Setup")
    return tr("Round {round}, {phase}", round=s.round, phase=TERMS[PHASES[s.phase]][0])


def has_faith(s: GodsState, seat: int) -> bool:
    """Whether the player is in the battle, face up."""
    return s.phase >= BATTLE and s.battling >> seat & 1 == 1


def absence(s: GodsState, seat: int) -> str:
    """The legend's key for why the player is out of the battle, if they are."""
    return "praying" if s.praying >> seat & 1 else "defeated" if s.defeated >> seat & 1 else ""


def marks(s: GodsState) -> list[list[str]]:
    """For each seat, the legend's keys for what it is under."""
    under = [(name.replace("_", "-"), seats) for name, seats in faith.marks(s).items() if seats]
    return [[mark for mark, seats in under if seats >> seat & 1] for seat in range(s.setup.players)]


def badge(s: GodsState, piece: Piece) -> str:
    """The Faith that a card gives the Entity on whose side it lies."""
    given = sum(change for seat, source, change in faith.parts(s) if source is piece and seat == piece.host)
    return str(given) if piece.role == ENTITY else f"{given:+}" if given else ""


def known_to_hold(s: GodsState, seat: int, observer: int | None) -> str:
    cards = ", ".join(s.setup.cards[card].name for card in s.hands[seat].glimpse(observer).held)
    return cards and worded(tr("known to hold {cards}", cards=cards))
