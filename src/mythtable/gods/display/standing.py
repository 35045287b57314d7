"""How the game and each player stand, as every picture of it shows."""

from mythtable.core.language import worded
from mythtable.core.messages import joined, tr
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import HIDDEN, Piece
from mythtable.gods.rules.state import BATTLE, PHASES, SETUP, GodsState
from mythtable.gods.text import nouns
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
    cards = joined((name_of(s.setup.cards[card]) for card in s.hands[seat].glimpse(observer).held), ", ")
    return cards and worded(tr("known to hold {cards}", cards=cards))


def counters(piece: Piece) -> str:
    return worded(joined((nouns.counters(number, name) for name, number in piece.counters), ", "))


def deck_ends(s: GodsState, seat: int) -> list[str]:
    """The known cards at each end of a deck, from the outside in. A question mark stands for one that is not known."""
    found, traced = [], s.hands[seat].tracing()
    for slots, is_top in ((traced.top, True), (traced.bottom, False)):
        known = max((place + 1 for place, slot in enumerate(slots) if slot.card != HIDDEN), default=0)
        names = ("?" if slot.card == HIDDEN else name_of(s.setup.cards[slot.card]) for slot in slots[:known])
        if cards := joined(names, ", "):
            top = tr("on top of the deck: {cards}", cards=cards)
            found.append(worded(top if is_top else tr("at the bottom of the deck: {cards}", cards=cards)))
    return found
