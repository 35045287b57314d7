"""One player's side of the table."""

from typing import Final

from mythtable.core.io.svg import GOLD, INK, MUTED, NIGHT, PANEL, RULE, SERIF, Canvas, shortened, wrapped
from mythtable.core.language import worded
from mythtable.core.messages import joined, tr
from mythtable.gods.cards.terms import ENTITY, SPELL, TYPES
from mythtable.gods.display import standing
from mythtable.gods.display.notebook.cards import Shown, draw_cards
from mythtable.gods.rules import faith
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import tokens

SEAT_PAINTS: Final = ("#f0a848", "#6db3ff", "#6fd391", "#f79ac6", "#b9a0ff")
_CARDS_AT: Final = 292
_TEXT_WIDTH: Final = 196
_FOLLOWER: Final = "M-3-6a3 3 0 1 0 6 0 3 3 0 1 0-6 0ZM-5.5 8C-5.5 1-4-2.2 0-2.2S5.5 1 5.5 8Z"


def draw_followers(c: Canvas, x: float, y: float, count: int, places: int, fill: str, room: int) -> None:
    """A row of figures, with empty places after them. Where that would not fit, a bar."""
    if places > room:
        c.box(x - 6, y - 4, 15 * room - 3, 10, RULE, rx=5)
        c.box(x - 6, y - 4, (15 * room - 3) * min(1, count / places), 10, fill, rx=5)
        return
    for place in range(places):
        with c.at(x + 15 * place, y):
            c.path(_FOLLOWER, fill if place < count else RULE)


def draw_side(c: Canvas, s: GodsState, seat: int, observer: int | None, face_down: int, width: float) -> float:
    """Returns its height."""
    on, paint = Canvas(), SEAT_PAINTS[seat]
    name = shortened(worded(s.setup.seat_names[seat]), 19, _TEXT_WIDTH - 50 * (seat == observer))
    name = worded(tr("{name} (you)", name=name)) if seat == observer else name
    on.text(16, 27, name, 18, paint, font_family=SERIF, font_weight="bold")
    draw_followers(on, 22, 47, s.reserves[seat], s.setup.goal, paint, 10)
    on.text(22 + 15 * min(10, s.setup.goal), 53, f"{s.reserves[seat]}/{s.setup.goal}", 13, font_weight="bold")
    y = 59.0
    for line in [line for note in _notes(s, seat, observer) for line in wrapped(note, 11.5, _CARDS_AT - 32)]:
        y += 16
        on.text(16, y, line, 11.5, MUTED)
    _standing(on, s, seat)
    with on.at(_CARDS_AT, 10):
        height = max(y + 12, draw_cards(on, _cards(s, seat, face_down), width - _CARDS_AT - 10) + 20)
    active = seat == s.to_move or seat in s.winners
    c.box(0, 0, width, height, PANEL, rx=10, stroke=GOLD if active else RULE, stroke_width=2 if active else 1)
    c.paste(on)
    return height


def _standing(c: Canvas, s: GodsState, seat: int) -> None:
    x = _CARDS_AT - 42
    if standing.has_faith(s, seat):
        faiths = faith.faiths(s)
        leads = faiths[seat] == max(faiths)
        c.circle(x, 34, 24, GOLD if leads else NIGHT, stroke=GOLD, stroke_width=1.5)
        c.text(x, 37, str(faiths[seat]), 20, NIGHT if leads else INK, text_anchor="middle", font_weight="bold")
        c.text(x, 49, worded(tr("Faith")), 9.5, NIGHT if leads else MUTED, text_anchor="middle")
    elif absence := standing.absence(s, seat):
        c.box(x - 33, 12, 66, 22, NIGHT, rx=11, stroke=RULE)
        c.text(x, 27, standing.term(absence), 12, INK if absence == "praying" else "#ffa495", text_anchor="middle")


def _notes(s: GodsState, seat: int, observer: int | None) -> list[str]:
    hand, change = s.hands[seat], s.modifiers[seat] * (s.battling >> seat & 1)
    sizes = {"hand": len(hand.cards), "deck": len(hand.deck), "discards": len(s.discards[seat])}
    marks = [standing.term("first")] * (seat == s.first)
    marks += [worded(tr("{change} Faith from effects", change=f"{change:+}"))] * (change != 0)
    return [
        worded(tr("hand {hand} · deck {deck} · discards {discards}", **sizes)),
        " · ".join([*marks, *map(standing.term, standing.marks(s)[seat])]),
        standing.known_to_hold(s, seat, observer) if HIDDEN in hand.cards else "",
        *standing.deck_ends(s, seat),
    ]


def _cards(s: GodsState, seat: int, face_down: int) -> list[Shown]:
    """The seat's Entity, what that wears, the seat's Spells, and its lasting effects."""
    cards, found = s.setup.cards, []
    here = [piece for piece in s.table if piece.host == seat and piece.status == IN_PLAY]
    for piece in sorted(here, key=lambda piece: TYPES.index(piece.role)):
        if piece.card == HIDDEN:
            card = None if face_down == HIDDEN else cards[face_down]
            found.append(Shown(card, ENTITY, str(card.faith) if card else "", tr("face down")))
            continue
        giver = tr("from {player}", player=s.setup.seat_names[piece.owner]) if piece.owner != seat else ""
        remark = joined([f"#{piece.copy}" * (piece.copy > 1), giver, standing.counters(piece)], ", ")
        faded = s.defeated >> seat & 1 == 1
        found.append(Shown(cards[piece.card], piece.role, standing.badge(s, piece), remark, faded))
    for token in tokens.shown(s):
        if (piece := s.table[token.place]).host == seat:
            badge = standing.badge(s, piece) if piece.role != ENTITY else ""
            found.append(Shown(cards[piece.card], SPELL, badge, token.note, faded=True, text=token.text))
    return found
