"""What is left of one kind of task, and where a ship can take it a step further."""

from typing import Final, Literal, assert_never

from mythtable.delphi.rules.board import CITY, MONSTER, OFFERING, SITES, Board
from mythtable.delphi.rules.components import MEMBERS, count_of
from mythtable.delphi.rules.player import Player, loadable_offerings, loadable_statues, needed_colours, without_tile
from mythtable.delphi.rules.state import DelphiState

# A player's progress with one kind of task: the kind, its open tiles, the colours used and the colours aboard.
# Shrines have the number to build on known islands as `tiles`, and those clouds as `used`. The four are packed into
# one number, since tuples by the million would keep the garbage collector busy.
Progress = int
TaskKind = Literal[0, 1, 2, 3]
STATUES: Final = 0
OFFERINGS: Final = 1
MONSTERS: Final = 2
SHRINES: Final = 3

# An island, the colour of the action there, and the progress after it.
Visit = tuple[int, int, Progress]


def pack(kind: TaskKind, tiles: int, used: int, aboard: int) -> Progress:
    return kind << 25 | tiles << 18 | used << 6 | aboard


def unpack(progress: Progress) -> tuple[TaskKind, int, int, int]:
    return progress >> 25, progress >> 18 & 127, progress >> 6 & 4095, progress & 63  # type: ignore[return-value]


def visits_of(board: Board, stock: tuple[int, ...], progress: Progress, room: bool) -> list[Visit]:
    """Each action at an island that would take these tasks a step further. `room` is whether the hold has any."""
    kind, tiles, used, aboard = unpack(progress)
    if kind == SHRINES:
        clouds = MEMBERS[used] if tiles else ()
        return [(n, MEMBERS[board.islands[n].colours][0], pack(kind, tiles - 1, used ^ 1 << n, 0)) for n in clouds]
    if kind == MONSTERS:
        lairs = _serving(board, stock, MONSTER, needed_colours(tiles, used))
        return [(island, c, pack(kind, without_tile(tiles, c), used | 1 << c, 0)) for island, c in lairs]
    if kind == STATUES:
        loads = _serving(board, stock, CITY, loadable_statues(tiles, used, aboard))
        deliveries = [(island, c, tiles - 1) for island, c in _serving(board, stock, SITES, aboard)]
    elif kind == OFFERINGS:
        loads = _serving(board, stock, OFFERING, loadable_offerings(tiles, used, aboard))
        deliveries = [(board.temples[c].number, c, without_tile(tiles, c)) for c in MEMBERS[aboard]]
    else:
        assert_never(kind)
    visits = [(island, c, pack(kind, left, used | 1 << c, aboard & ~(1 << c))) for island, c, left in deliveries]
    return visits + [(island, c, pack(kind, tiles, used, aboard | 1 << c)) for island, c in loads if room]


def shrine_clouds(s: DelphiState, player: Player) -> tuple[int, int]:
    """The clouds where the player knows that a shrine would count, and those that may yet be either."""
    own, unknown = 0, 0
    for cloud, tile in enumerate(s.tiles):
        if tile < 0:
            unknown |= 1 << cloud
        elif player.needs_shrine_on(tile):
            own |= 1 << cloud
    if count_of(own | unknown) == count_of(player.shrine_islands):
        return own | unknown, 0
    return own, unknown


def _serving(board: Board, stock: tuple[int, ...], kind: int, colours: int) -> list[tuple[int, int]]:
    islands = board.of_kind[kind] if colours else ()
    return [(island.number, c) for island in islands for c in MEMBERS[stock[island.number] & colours]]
