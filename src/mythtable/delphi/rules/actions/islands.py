"""The face-down islands: looking, exploring and the letters' rewards."""

from typing import assert_never

from mythtable.delphi.rules.actions.tasks import build_shrine
from mythtable.delphi.rules.board import Island
from mythtable.delphi.rules.components import ALL_CLOUDS, ISLAND_LETTERS, MEMBERS, OMEGA, PHI, PSI, SIGMA
from mythtable.delphi.rules.gains import discard_injuries, gain_favor, gain_shield
from mythtable.delphi.rules.kinds import MoveKind, StepKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove, choice
from mythtable.delphi.rules.state import DelphiState


def face_down(s: DelphiState) -> int:
    return ALL_CLOUDS & ~s.face_up


def unseen(s: DelphiState, seat: int) -> int:
    """The face-down islands that the player has not looked at; another look at the rest would do nothing."""
    return ALL_CLOUDS & ~(s.face_up | s.players[seat].looked)


def at_clouds(s: DelphiState, kind: MoveKind, clouds: int) -> list[DelphiMove]:
    islands = s.setup.board.islands
    return [choice(kind, NOTHING, islands[cloud].at) for cloud in MEMBERS[clouds]]


def _cloud_of(s: DelphiState, move: DelphiMove) -> int:
    return s.setup.board.island_at[move.at].number


def undealt_tiles(s: DelphiState, _seat: int, cloud: int) -> list[int]:
    if s.tiles[cloud] >= 0:
        return []
    undealt = ALL_CLOUDS
    for tile in s.tiles:
        if tile >= 0:
            undealt &= ~(1 << tile)
    return list(MEMBERS[undealt])


def deal_tile(s: DelphiState, _seat: int, cloud: int, tile: DelphiMove) -> None:
    s.tiles[cloud] = tile.item


def _once_dealt(s: DelphiState, seat: int, clouds: int, kind: StepKind, detail: int) -> bool:
    """Whether all these clouds have their tiles. If not, chance deals one and the step comes round again."""
    for cloud in MEMBERS[clouds]:
        if s.tiles[cloud] < 0:
            s.schedule([("island", seat, cloud), (kind, seat, detail)])
            return False
    return True


def first_looks(s: DelphiState, seat: int) -> tuple[int, ...]:
    """The islands that a look may start with. Of the last two, either would show both."""
    clouds = MEMBERS[unseen(s, seat)]
    return (clouds[0],) if len(clouds) == 2 else clouds


def start_look(s: DelphiState, seat: int, island: Island) -> None:
    first = 1 << island.number
    s.push("peek" if unseen(s, seat) & ~first else "see", seat, first)


def peek_options(s: DelphiState, seat: int, picked: int) -> list[DelphiMove]:
    return at_clouds(s, "peek", unseen(s, seat) & ~picked)


def peek(s: DelphiState, seat: int, picked: int, move: DelphiMove) -> None:
    s.push("see", seat, picked | 1 << _cloud_of(s, move))


def see(s: DelphiState, seat: int, clouds: int) -> None:
    if _once_dealt(s, seat, clouds, "see", clouds):
        islands = s.setup.board.islands
        s.players[seat].looked |= clouds & ~s.face_up
        s.note("look", seat, *[islands[cloud].at for cloud in MEMBERS[clouds]])
        for cloud in MEMBERS[clouds]:
            s.note("see", seat, islands[cloud].at, s.tiles[cloud])


def start_chart(s: DelphiState, seat: int) -> None:
    clouds = MEMBERS[face_down(s)]
    if len(clouds) >= 2:
        s.push("chart", seat, 1 << clouds[0] if len(clouds) == 2 else 0)  # of two, there is nothing to pick


def chart_options(s: DelphiState, _seat: int, picked: int) -> list[DelphiMove]:
    return at_clouds(s, "peek", face_down(s) & ~picked)


def chart(s: DelphiState, seat: int, picked: int, move: DelphiMove) -> None:
    clouds = picked | 1 << _cloud_of(s, move)
    s.schedule([("see", seat, clouds), ("landfall", seat, clouds)] if picked else [("chart", seat, clouds)])


def landfall_options(s: DelphiState, _seat: int, clouds: int) -> list[DelphiMove]:
    return at_clouds(s, "uncover", clouds & face_down(s))


def landfall(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    uncover(s, seat, _cloud_of(s, move))


def uncover(s: DelphiState, seat: int, cloud: int) -> None:
    if not _once_dealt(s, seat, 1 << cloud, "uncover", cloud):
        return
    island, tile = s.setup.board.islands[cloud], s.tiles[cloud]
    s.face_up |= 1 << cloud
    for player in s.players:
        player.looked &= ~(1 << cloud)
    s.note("explore", seat, island.at, tile)
    letter = ISLAND_LETTERS[tile]
    if s.players[seat].needs_shrine_on(tile):
        build_shrine(s, seat, island)
    elif letter == PSI:
        gain_favor(s, seat, 4)
    elif letter == PHI:
        s.schedule([("oracle", seat, 0)] * 2)
    elif letter == SIGMA:
        s.schedule([("step", seat, 0)] * 3)
    elif letter == OMEGA:
        gain_shield(s, seat, 1)
        s.push("cure", seat)
    else:
        assert_never(letter)


def cure_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    return [choice("cure", colour) for colour in dict.fromkeys(s.players[seat].injuries)]


def cure(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    discard_injuries(s, seat, move.item)
