"""One player's board."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from mythtable.core.io.svg import GOLD, INK, MUTED, NIGHT, PANEL, RULE, SERIF, Canvas, wrapped
from mythtable.core.language import worded
from mythtable.core.messages import joined, tr
from mythtable.delphi.display.notebook import art
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import MEMBERS, PLAYER_COLOURS, TOP_ROW
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import names

WIDTH: Final = 380
_LEFT: Final = 54  # of the pieces, after a row's label
_MIDDLE: Final = 196


def draw_holdings(c: Canvas, s: DelphiState, seat: int, you: bool) -> float:
    """Returns its height."""
    player, on = s.players[seat], Canvas()
    _heading(on, s, seat, you)
    _label(on, 12, 62, tr("Dice"))
    _pieces(on, _LEFT + 8, 62, player.dice, "die", 1.2)
    _label(on, _MIDDLE - 52, 62, tr("Cards"))
    _pieces(on, _MIDDLE + 8, 62, player.cards, "card")
    _label(on, 12, 88, tr("Hold"))
    _hold(on, 88, player)
    x, y = (_MIDDLE - 52, 88) if player.hold() < 3 else (12, 114)  # a large hold takes the whole row
    _label(on, x, y, tr("Injuries"))
    _pieces(on, x + 60, y, player.injuries, "drop", 0.95)
    _label(on, 12, y + 26, tr("Tasks"))
    _tasks(on, y + 26, seat, player)
    _label(on, 12, y + 52, tr("Gods"))
    _gods(on, y + 52, player)
    y += 62
    for line in wrapped(worded(_gear(s, player)), 11.5, WIDTH - 24):
        y += 15
        on.text(12, y, line, 11.5)
    active = seat == s.to_move or seat in s.winners
    c.box(0, 0, WIDTH, y + 9, PANEL, rx=10, stroke=GOLD if active else RULE, stroke_width=2 if active else 1)
    c.paste(on)
    return y + 9


def _label(c: Canvas, x: float, y: float, words: str) -> None:
    c.text(x, y + 4, worded(words), 11.5, MUTED)


def _heading(c: Canvas, s: DelphiState, seat: int, you: bool) -> None:
    player = s.players[seat]
    art.ship(c, 30, 26, seat, 0.85)
    c.text(_LEFT + 2, 23, worded(names.seat_title(seat, you)), 17, font_family=SERIF, font_weight="bold")
    c.text(_LEFT + 2, 39, worded(names.whereabouts(s, player)), 11.5, MUTED)
    c.circle(WIDTH - 68, 20, 13, GOLD)
    art.glyph(c, WIDTH - 27, 20, "shield", "#c3cedd", 1.35)
    for x, count, name in ((WIDTH - 68, player.favor, tr("favor")), (WIDTH - 27, player.shield, tr("shield"))):
        c.text(x, 24.5, str(count), 13, NIGHT, text_anchor="middle", font_weight="bold")
        c.text(x, 45, worded(name), 10, MUTED, text_anchor="middle")


def _pieces(c: Canvas, x: float, y: float, colours: Sequence[int], body: str, scale: float = 1) -> None:
    """One by one, or counted if they are many."""
    if not colours:
        c.text(x - 5, y + 4, "–", 12, MUTED)
    elif len(colours) <= 9:
        for place, colour in enumerate(colours):
            art.token(c, x + 18.5 * scale * place, y, colour, body, scale)
    else:
        for place, (colour, count) in enumerate(Counter(colours).items()):
            art.token(c, x + 29 * place, y, colour, body, scale)
            c.text(x + 29 * place + 10, y + 4, str(count), 11.5)


def _hold(c: Canvas, y: float, player: Player) -> None:
    cargo = [("statue", colour) for colour in MEMBERS[player.statues_aboard]]
    cargo += [("offering", colour) for colour in MEMBERS[player.offerings_aboard]]
    for place in range(player.hold()):
        x = _LEFT - 2 + 42 * place
        c.box(x, y - 10.5, 39, 21, NIGHT, rx=5, stroke=RULE)
        if place < len(cargo):
            art.glyph(c, x + 10, y, cargo[place][0], INK, 0.78)
            art.token(c, x + 28, y, cargo[place][1], scale=0.9)


def _tasks(c: Canvas, y: float, seat: int, player: Player) -> None:
    """The open Zeus tiles of each kind."""
    letters = [box.GREEK_LETTERS[box.ISLAND_LETTERS[tile]] for tile in MEMBERS[player.shrine_islands]]
    kinds: dict[str, Sequence[int]] = {
        "shrine": [box.WHITE] * player.shrines_left,
        "statue": [box.WHITE] * player.statues_left,
        "offering": MEMBERS[player.offering_tiles],
        "monster": MEMBERS[player.monster_tiles],
    }
    for column, (kind, tiles) in enumerate(kinds.items()):
        x = _LEFT + 7 + 80 * column
        art.glyph(c, x, y, kind, GOLD, 0.82)
        if not tiles:
            c.path(f"M{x + 14} {y}l4 4 8-9", "none", stroke="#86dba4", stroke_width=2.4)
        for place, colour in enumerate(tiles):
            if kind == "shrine" and len(letters) == len(tiles):
                art.letter_disc(c, x + 19 + 17 * place, y, PLAYER_COLOURS[seat], letters[place])
            else:
                art.token(c, x + 19 + 17 * place, y, colour, scale=0.96)


def _gods(c: Canvas, y: float, player: Player) -> None:
    for god, row in enumerate(player.gods):
        with c.at(_LEFT + 7 + 53.5 * god, y, tip=worded(tr("{god}: row {row}", god=names.GOD_NAMES[god], row=row))):
            art.token(c, 0, 0, god)
            for step in range(TOP_ROW):
                fill = GOLD if row == TOP_ROW else INK if step < row else RULE
                c.box(11.5 + 4.6 * step, 3 - 2 * step, 3.4, 4 + 2 * step, fill)


def _gear(s: DelphiState, player: Player) -> str:
    gear, looked = names.gear_names(player), names.looked_at(s, player)
    return joined([gear and tr("With {gear}.", gear=gear), looked and tr("Has seen {hexes}.", hexes=looked)])
