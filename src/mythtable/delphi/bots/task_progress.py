"""What is left of one kind of task, and where a ship can take it a step further."""

from typing import Final, Literal, assert_never

from mythtable.delphi.rules.board import CITY, MONSTER, OFFERING, SITES, Board
from mythtable.delphi.rules.components import MEMBERS
from mythtable.delphi.rules.player import loadable_offerings, loadable_statues, needed_colours, without_tile

# The kind, its open tiles, the colours used, the colours aboard. For shrines: how many to build on known islands,
# and those clouds. `chore_of` packs them into one number, since tuples by the million would keep the garbage
# collector busy.
Chore = int
TaskKind = Literal[0, 1, 2, 3]
STATUES: Final = 0
OFFERINGS: Final = 1
MONSTERS: Final = 2
SHRINES: Final = 3

# An island, the colour of the action there, and what would be left of the chore.
Call = tuple[int, int, Chore]


def chore_of(kind: TaskKind, tiles: int, used: int, aboard: int) -> Chore:
    return kind << 25 | tiles << 18 | used << 6 | aboard


def parts_of(chore: Chore) -> tuple[TaskKind, int, int, int]:
    return chore >> 25, chore >> 18 & 127, chore >> 6 & 4095, chore & 63  # type: ignore[return-value]


def calls_of(board: Board, stock: tuple[int, ...], chore: Chore, room: bool) -> list[Call]:
    kind, tiles, used, aboard = parts_of(chore)
    if kind == SHRINES:
        clouds = MEMBERS[used] if tiles else ()
        return [(n, MEMBERS[board.islands[n].colours][0], chore_of(kind, tiles - 1, used ^ 1 << n, 0)) for n in clouds]
    if kind == MONSTERS:
        lairs = _serving(board, stock, MONSTER, needed_colours(tiles, used))
        return [(island, c, chore_of(kind, without_tile(tiles, c), used | 1 << c, 0)) for island, c in lairs]
    if kind == STATUES:
        loads = _serving(board, stock, CITY, loadable_statues(tiles, used, aboard))
        deliveries = [(island, c, tiles - 1) for island, c in _serving(board, stock, SITES, aboard)]
    elif kind == OFFERINGS:
        loads = _serving(board, stock, OFFERING, loadable_offerings(tiles, used, aboard))
        deliveries = [(board.temples[c].number, c, without_tile(tiles, c)) for c in MEMBERS[aboard]]
    else:
        assert_never(kind)
    calls = [(island, c, chore_of(kind, left, used | 1 << c, aboard & ~(1 << c))) for island, c, left in deliveries]
    return calls + [(island, c, chore_of(kind, tiles, used, aboard | 1 << c)) for island, c in loads if room]


def _serving(board: Board, stock: tuple[int, ...], kind: int, colours: int) -> list[tuple[int, int]]:
    islands = board.of_kind[kind] if colours else ()
    return [(island.number, c) for island in islands for c in MEMBERS[stock[island.number] & colours]]
