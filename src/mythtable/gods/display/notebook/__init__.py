"""A Battle of the Gods in a notebook: the Island, each player's side, and the hands that may be seen."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from mythtable.core.io.svg import INK, MUTED, PANEL, RULE, SERIF, Canvas
from mythtable.core.language import worded
from mythtable.core.messages import joined, tr, trn
from mythtable.gods.cards.terms import ENTITY, TYPES
from mythtable.gods.display.notebook.cards import Shown, draw_cards
from mythtable.gods.display.notebook.sides import SEAT_PAINTS, draw_followers, draw_side
from mythtable.gods.display.standing import stage
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.setup import TITLE
from mythtable.gods.rules.state import GodsState

_MARGIN: Final = 20
_WIDTH: Final = 1070  # seven cards
_MOST_FIGURES: Final = 13
_FOAM: Final = "#7fc0e6"


def draw(s: GodsState, seat: int | None, result: Callable[[GodsState], str]) -> str:
    c, names = Canvas(), s.setup.seat_names
    with c.at(_MARGIN, 56):
        _commons(c, s)
    y = 142.0
    for other, hand in enumerate(s.hands):
        with c.at(_MARGIN, y):
            y += draw_side(c, s, other, seat, hand.face_down_for(seat), _WIDTH) + 10
    for other, hand in enumerate(s.hands):
        if hand.cards and HIDDEN not in hand.cards:
            whose = tr("Your hand") if other == seat else tr("{player}'s hand", player=names[other])
            c.text(_MARGIN, y + 18, worded(whose), 16, SEAT_PAINTS[other], font_family=SERIF, font_weight="bold")
            with c.at(_MARGIN, y + 28):
                y += draw_cards(c, _hand(s, other), _WIDTH) + 38
    turn = tr("{player} to move", player=names[s.to_move]) if s.to_move >= 0 else tr("chance decides")
    subtitle = result(s) if s.over else joined([stage(s), turn], ": ")
    return c.picture(_WIDTH + 2 * _MARGIN, y + 10, worded(TITLE), worded(subtitle))


def _commons(c: Canvas, s: GodsState) -> None:
    """The Island and the Graveyard, 76 high."""
    c.box(0, 0, 650, 76, "#174f7c", rx=10, stroke=RULE)
    c.path("M84 62q6-5 12 0t12 0M600 26q6-5 12 0t12 0M606 52q6-5 12 0t12 0M112 40q6-5 12 0t12 0", "none", stroke=_FOAM)
    c.path("M122 70C150 58 200 54 356 54S566 58 596 70C500 75 220 75 122 70Z", "#4f9fb8")
    c.path("M142 66C170 48 230 44 356 44S546 48 574 66C490 71 230 71 142 66Z", "#e9d6a0")
    c.path("M176 57C196 42 222 26 262 31S330 34 372 29 440 14 478 24 520 46 542 57C470 63 250 63 176 57Z", "#3f7d45")
    c.path("M434 11l14-6 14 6ZM436 12h3v13h-3ZM443 12h3v13h-3ZM450 12h3v13h-3ZM457 12h3v13h-3ZM432 25h32v3h-32Z", INK)
    c.box(660, 0, _WIDTH - 660, 76, PANEL, rx=10, stroke=RULE)
    c.path("M784 66C814 52 850 48 922 48s105 4 134 18Z", "#243a58")
    c.path("M794 64V46a8 8 0 0 1 16 0v18ZM1034 64V50a6.5 6.5 0 0 1 13 0v14Z", "#526685")
    for x, name, count in ((16, tr("Island"), s.island), (676, tr("Graveyard"), s.graveyard)):
        c.text(x, 26, worded(name), 16, font_family=SERIF, font_weight="bold")
        c.text(x, 59, str(count), 26, font_weight="bold")
    for middle, count, fill, scale in ((350, s.island, INK, 1.35), (922, s.graveyard, MUTED, 1.1)):
        figures = min(count, _MOST_FIGURES)
        with c.at(middle - 7.5 * scale * (figures - 1), 45, scale):
            draw_followers(c, 0, 0, figures, figures, fill, _MOST_FIGURES)


def _hand(s: GodsState, seat: int) -> list[Shown]:
    shown = []
    for number, count in Counter(s.hands[seat].cards).items():
        card = s.setup.cards[number]
        badge = "" if card.faith is None else str(card.faith) if card.type == ENTITY else f"{card.faith:+}"
        copies = trn("{count} copy", "{count} copies", count) if count > 1 else ""
        shown.append(Shown(card, card.type, badge, copies))
    return sorted(shown, key=lambda one: TYPES.index(one.role))
