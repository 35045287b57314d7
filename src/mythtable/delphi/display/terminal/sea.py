"""The map in a terminal: each hex is a brick of two lines, its label above what is on it."""

from typing import Final

from rich.console import Group
from rich.text import Text

from mythtable.core.language import worded
from mythtable.core.messages import joined, tr
from mythtable.delphi.display.terminal.colours import SYMBOLS, Phrases, dim, named
from mythtable.delphi.rules.actions.action_phase import island_deed
from mythtable.delphi.rules.board import CITY, CLOUD, Island
from mythtable.delphi.rules.components import GREEK_LETTERS, ISLAND_LETTERS, MEMBERS, PLAYER_COLOURS
from mythtable.delphi.rules.geography.hexes import COLUMNS, LABELS
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.names import ISLAND_NAMES, place_name

_WATER: Final = ("color(88)", "color(237)", "color(132)", "color(25)", "color(136)", "color(28)")
_ON_LAND: Final = ("color(160)", "color(16)", "color(199)", "color(21)", "color(172)", "color(28)")
_FLAGS: Final = ("color(196)", "color(226)", "color(46)", "color(45)")
_LAND: Final = "color(240) on color(223)"
_WANTED: Final = "bold color(16) on color(231)"
_MARKED: Final = "bold color(16) on color(51)"
_KIND_LETTERS: Final = "?MOTSC"
_SEAT_LETTERS: Final = "RYGB"
_LEGEND: Final = (
    *(("M", tr("monsters")), ("O", tr("offerings")), ("T", tr("temple")), ("C", tr("city (statues)"))),
    *(("S", tr("statue sites")), ("~", tr("shallows")), ("?", tr("face-down island")), ("RΦ", ISLAND_NAMES[0])),
    *(("⌂", tr("shrine")), ("R Y G B", tr("ships")), ("", tr("white islands serve your tasks now"))),
)


def _span(s: DelphiState) -> tuple[int, int]:
    """The leftmost half-column of the map, and its width in half-columns."""
    halves = [2 * (at % COLUMNS) + at // COLUMNS % 2 for at in s.setup.board.faces]
    return min(halves), max(halves) - min(halves) + 2


def map_width(s: DelphiState, brick: int) -> int:
    return (_span(s)[1] * brick + 1) // 2


def sea_map(s: DelphiState, seat: int | None, brick: int, low: bool, marked: int) -> Text:
    left, _ = _span(s)
    lines: dict[tuple[int, int], Text] = {}
    for at in s.setup.board.faces:
        row, column = divmod(at, COLUMNS)
        parts, style = _brick(s, seat, at, low)
        if at == marked:
            parts[0] = Text("»" + worded(place_name(at, s.setup.board.zeus)))
        for tier, part in enumerate(parts):
            line = lines.setdefault((row, tier), Text())
            line.pad_right((2 * column + row % 2 - left) * brick // 2 - len(line))
            part.align("center", max(brick - 1, len(part)))
            part.style = _MARKED if at == marked else style
            line.append(part)
    return Text("\n", no_wrap=True, overflow="crop").join(lines.values())


def _brick(s: DelphiState, seat: int | None, at: int, low: bool) -> tuple[list[Text], str]:
    """A hex's lines and its style. With one line, an island or a ship takes the label's place."""
    board = s.setup.board
    here = [other for other, player in enumerate(s.players) if player.at == at]
    label = Text.assemble((worded(place_name(at, board.zeus)), "bold underline" * (seat in here)))
    flag = " {} " if len(here) == 1 else "{}"
    ships = Text().join(Text(flag.format(_SEAT_LETTERS[n]), f"bold color(16) on {_FLAGS[n]}") for n in here)
    if at in board.sea:
        symbol = SYMBOLS[board.sea[at]]
        lines = [Text.assemble(ships or label, symbol)] if low else [label, Text.assemble(symbol, ships)]
        return lines, f"color(253) on {_WATER[board.sea[at]]}"
    if at == board.zeus:
        return [ships or label] if low else [label, ships], "bold color(231) on color(54)"
    if at in board.shallows:
        return [Text("~~") for _ in range(2 - low)], "color(37)"
    island = board.island_at[at]
    lines = [label, _contents(s, island)]
    if low:  # only an unseen island has room for both, and those look alike
        lines = [Text().join(lines) if _is_unseen(s, island) else lines[1]]
    return lines, _ground(s, seat, island)


def _is_unseen(s: DelphiState, island: Island) -> bool:
    return island.kind == CLOUD and s.tiles[island.number] < 0


def _ground(s: DelphiState, seat: int | None, island: Island) -> str:
    """An island stands out if one of the player's tasks can go on there."""
    if seat is None or _is_unseen(s, island):
        return _LAND
    if island.kind == CLOUD:
        return _WANTED if s.players[seat].needs_shrine_on(s.tiles[island.number]) else _LAND
    return _WANTED if island_deed(s, seat, island)[1] else _LAND


def _contents(s: DelphiState, island: Island) -> Text:
    colours = Text().join(Text(SYMBOLS[c], _ON_LAND[c]) for c in MEMBERS[s.stock[island.number]])
    if island.kind == CITY:
        return Text("C") + colours + Text(str(s.statues[MEMBERS[island.colours][0]]))
    if island.kind != CLOUD:
        return Text(_KIND_LETTERS[island.kind]) + colours
    tile = s.tiles[island.number]
    if tile < 0:
        return Text("?") + colours
    face = (_SEAT_LETTERS[tile // 3] + GREEK_LETTERS[ISLAND_LETTERS[tile]], _ON_LAND[PLAYER_COLOURS[tile // 3]])
    if s.shrines >> island.number & 1:
        return Text.assemble(face, "⌂")
    return Text.assemble("" if s.face_up >> island.number & 1 else "?", face, colours)


def island_index(s: DelphiState, seat: int | None) -> Phrases:
    """The labels that a map of one line a row has no room for, in reading order."""
    islands = sorted((one for one in s.setup.board.islands if not _is_unseen(s, one)), key=lambda one: one.at)
    return Phrases(
        (Text.assemble(LABELS[one.at], ":", _contents(s, one), style=_ground(s, seat, one)) for one in islands), " "
    )


def legend() -> Group:
    wheel = Text.assemble(dim(tr("Wheel")), " ", named(range(6), ">"))
    return Group(wheel, Phrases(dim(joined(entry)) for entry in _LEGEND))
