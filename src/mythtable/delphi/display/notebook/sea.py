"""The map: water, islands with what is left on them, and ships."""

from collections.abc import Iterable
from typing import Final

from mythtable.core.io.svg import GOLD, MUTED, Canvas
from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.delphi.display.notebook import art
from mythtable.delphi.rules.board import CITY, CLOUD, ISLAND_KINDS, TEMPLE, Board, Island
from mythtable.delphi.rules.components import GREEK_LETTERS, ISLAND_LETTERS, MEMBERS, PLAYER_COLOURS, WHITE
from mythtable.delphi.rules.geography.hexes import COLUMNS, LABELS
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import names

_RADIUS: Final = 30
_ACROSS: Final = 52
_COAST: Final = "M-2-26C7-28 12-21 19-17S24-4 24 3 22 16 14 20 4 28-4 26-13 20-19 16-24 4-24-4-22-15-15-19-8-25-2-26Z"
_SAND: Final = "#e9d6a0"
_LANDS: Final = {
    "monster": "#bdb2a0",
    "offering": "#b9cf82",
    "temple": "#f6efdc",
    "sites": "#d8c08a",
    "city": "#ecc9a0",
}
_LEGEND: Final = {
    "cloud": tr("unexplored"),
    "monster": tr("monsters"),
    "offering": tr("offerings"),
    "temple": tr("temple"),
    "city": tr("city, statues"),
    "statue": tr("statue sites"),
    "shrine": tr("shrine"),
}
_KIND_NAMES: Final = (tr("cloud"), tr("monsters"), tr("offerings"), tr("temple"), tr("statue sites"), tr("city"))
# Where so many ships lie on one hex, and how large.
_BERTHS: Final = (
    ((0, 5, 0.92),),
    ((-11, 7, 0.66), (11, 7, 0.66)),
    ((0, -3, 0.6), (-12, 11, 0.6), (12, 11, 0.6)),
    ((-11, -4, 0.56), (11, -4, 0.56), (-11, 14, 0.56), (11, 14, 0.56)),
)


def _centre(at: int) -> tuple[float, float]:
    row, column = divmod(at, COLUMNS)
    return (column + row % 2 / 2) * _ACROSS, row * _RADIUS * 1.5


def _hexes(hexes: Iterable[int]) -> str:
    return "".join(f"M{x:.0f} {y - _RADIUS:.0f}l26 15v30l-26 15-26-15v-30z" for x, y in map(_centre, sorted(hexes)))


def extent(board: Board) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    xs, ys = zip(*map(_centre, board.faces), strict=True)
    return min(xs) - _ACROSS / 2, min(ys) - _RADIUS, max(xs) - min(xs) + _ACROSS, max(ys) - min(ys) + 2 * _RADIUS


def draw_sea(c: Canvas, s: DelphiState) -> None:
    board = s.setup.board
    c.path(_hexes(board.faces), "#10304f", stroke="#10304f", stroke_width=14, stroke_linejoin="round")
    c.path(_hexes(board.faces), "#1c6396", stroke="#4284b2")
    c.path(_hexes(board.shallows), "#57a9bd", stroke="#4284b2")
    ships: dict[int, list[int]] = {}
    for seat, player in enumerate(s.players):
        ships.setdefault(player.at, []).append(seat)
    for at in board.faces:
        island = board.island_at.get(at)
        with c.at(*_centre(at), tip=f"{LABELS[at]}: {worded(_described(s, at))}"):
            if island is not None:
                _island(c, s, island)
            elif at in board.sea:
                _water(c, at, board.sea[at], at in ships)
            elif at == board.zeus:
                c.circle(0, 0, 22, "#16294a", stroke=GOLD, stroke_width=2.5)
                art.glyph(c, 0, 0, "bolt", GOLD, 1.45)
            else:
                c.path("M-13-5q4-4 8 0t8 0 8 0M-11 6q4-4 8 0t8 0 8 0", "none", stroke="#d5f0f4", stroke_width=1.4)
    for at, seats in ships.items():
        with c.at(*_centre(at)):
            for seat, (x, y, scale) in zip(seats, _BERTHS[len(seats) - 1], strict=True):
                art.ship(c, x, y, seat, scale)


def draw_legend(c: Canvas, width: float) -> None:
    """Two lines, 48 high."""
    for place, (name, meaning) in enumerate(_LEGEND.items()):
        x = width * place / len(_LEGEND)
        art.glyph(c, x + 9, 10, name, MUTED, 0.8)
        c.text(x + 23, 14, worded(meaning), 12, MUTED)
    for colour, name in enumerate([*names.COLOUR_NAMES[:WHITE], tr("any colour")]):
        x = width * colour / len(_LEGEND)
        art.token(c, x + 9, 36, colour)
        c.text(x + 23, 40, worded(name) + " ›" * (colour < WHITE), 12, MUTED)


def _water(c: Canvas, at: int, colour: int, crowded: bool) -> None:
    if crowded:
        art.symbol(c, 0, -21, colour, 1)
    else:
        art.symbol(c, 0, -3, colour, 1.75)
        c.text(0, 19, LABELS[at], 9, "#cfe7f8", text_anchor="middle")


def _described(s: DelphiState, at: int) -> str:
    board, island = s.setup.board, s.setup.board.island_at.get(at)
    if at in board.sea:
        return tr("{colour} sea", colour=names.COLOUR_NAMES[board.sea[at]])
    if island is None:
        return names.ZEUS if at == board.zeus else tr("shallows")
    colours = names.listing(names.colours_in(s.stock[island.number])) or tr("none left")
    words = tr("{island} ({colours})", island=_KIND_NAMES[island.kind], colours=colours)
    tile = s.tiles[island.number] if island.kind == CLOUD else -1
    return names.listing([words, names.ISLAND_NAMES[tile]]) if tile >= 0 else words


def _island(c: Canvas, s: DelphiState, island: Island) -> None:
    if island.kind == CLOUD:
        _cloud(c, s, island)
        return
    kind, colours = ISLAND_KINDS[island.kind], MEMBERS[s.stock[island.number]]
    c.path(_COAST, _LANDS[kind], stroke=_SAND, stroke_width=2.5)
    if island.kind == CITY:
        colours = colours * s.statues[colours[0]] if colours else ()
    art.glyph(c, 0, -13, "statue" if kind == "sites" else kind, art.EARTH, 0.88)
    step = 15 if len(colours) < 4 else 12
    for place, colour in enumerate(colours):
        scale = 1 if island.kind == TEMPLE else step / 16.5
        art.token(c, (place - (len(colours) - 1) / 2) * step, 5, colour, scale=scale, rim=art.OUTLINE)
    c.text(0, 22, LABELS[island.at], 8.5, "#3d2a12", text_anchor="middle", font_weight="bold")


def _cloud(c: Canvas, s: DelphiState, island: Island) -> None:
    tile, face_up = s.tiles[island.number], s.face_up >> island.number & 1
    (colour,) = MEMBERS[island.colours]
    c.path(_COAST, "#8fbd72" if face_up else "#c3d1e0", stroke=art.PAINTS[colour], stroke_width=3.5)
    if not face_up:
        art.glyph(c, 0, 2, "cloud", "#fff", 1.85)
    art.token(c, 0, -19, colour, scale=0.8)
    if tile >= 0:
        built, owner = s.shrines >> island.number & 1, PLAYER_COLOURS[tile // 3]
        art.letter_disc(c, -8 * built, 1.5, owner, GREEK_LETTERS[ISLAND_LETTERS[tile]], 1.3 if face_up else 1)
        art.token(c, -8 * built - 9, 9, owner, scale=0.55)
        if built:
            art.glyph(c, 12, 1, "shrine", "#fffdf2", 0.9)
    c.text(0, 22, LABELS[island.at], 8.5, "#1d2a38", text_anchor="middle", font_weight="bold")
