"""The moves that are worth a search's time: every kind of plan, but few ways to pay for each and few landings."""

from typing import Final, get_args

from mythtable.delphi.bots.master.hex_features import FAVOR_LENGTH
from mythtable.delphi.bots.master.route_position import Bearings
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.components import CARD, EXTRA, HERMES, ISLAND_LETTERS, POSEIDON, TOP_ROW, count_of
from mythtable.delphi.rules.kinds import IslandAction, MoveKind
from mythtable.delphi.rules.moves import END, NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState

_DEEDS: Final[frozenset[MoveKind]] = frozenset((*get_args(IslandAction), "heal", "amulet"))
_WAYS_TO_PAY: Final = 3


def candidates(s: DelphiState, bearings: Bearings, landings: int) -> list[DelphiMove]:
    """`landings` is how many voyages to keep for each die."""
    moves = flow.legal_moves(s)
    if s.queue:
        return _islands(s, bearings, moves) if moves[0].kind == "peek" else moves
    player = s.players[s.turn]
    kept: list[DelphiMove] = []
    groups: dict[int, list[tuple[int, int]]] = {}  # rivals for a few places: each a rank, and its place in `moves`
    looks: dict[int, list[DelphiMove]] = {}
    lures: dict[int, int] = {}
    for place, move in enumerate(moves):
        kind, source = move.kind, move.source
        if kind == "sail" or kind == "poseidon":
            lure = lures.get(move.at)
            if lure is None:
                lure = lures[move.at] = _landing(s, bearings, move.at)
            rank = lure + FAVOR_LENGTH * 2 * price(s, move)
            groups.setdefault(-2 - source, []).append((rank, place))
        elif kind == "advance":
            ripe = player.gods[move.colour] == TOP_ROW - 1
            if price(s, move) <= (3 if ripe else 0 if source < CARD else -1):
                kept.append(move)
        elif kind == "look" or kind == "artemis":
            if kind == "artemis" or (source < CARD and bearings.missing):
                looks.setdefault(source, []).append(move)
        elif kind in _DEEDS:
            if kind != "heal" or price(s, move) < player.injuries.count(move.colour) + len(player.injuries) // 4:
                deed = ((move.at + 1) * 6 + move.colour) * 2 + int(kind == "heal")
                groups.setdefault(deed, []).append((2 * price(s, move) + int(source >= CARD), place))
        elif move is END:
            if not player.dice:
                kept.append(move)
        elif source != EXTRA or kind == "draw":
            kept.append(move)
    for key, group in groups.items():
        source = -2 - key
        most = _WAYS_TO_PAY if key >= 0 else 2 * landings if source == NOTHING else landings - int(source >= CARD)
        group.sort()
        kept += [moves[place] for _, place in group[:most]]
    for options in looks.values():
        kept += _islands(s, bearings, options)
    return kept


def _landing(s: DelphiState, bearings: Bearings, at: int) -> int:
    """Twice the route's length from there, less something for what can be done on arrival. Lower is better."""
    course, player = bearings.course, s.players[s.turn]
    waters = course.routes.waters
    berth: int = waters.berth_of[at]
    beside: int = waters.beside[berth]
    rank = course.lengths[berth] + (course.leaping if player.gods[POSEIDON] == TOP_ROW else course.lengths)[berth]
    rank -= (9 if bearings.missing else 4) * count_of(beside & bearings.unknown)
    rank -= 4 * count_of(beside & bearings.foreign) + 14 * count_of(beside & bearings.uncharted)
    if player.gods[HERMES] == TOP_ROW and any(beside >> city.number & 1 for city in s.setup.board.cities):
        rank -= 3
    for deed in course.deeds:
        if beside >> deed.island & 1:
            return rank - 2
    return rank


def _islands(s: DelphiState, bearings: Bearings, moves: list[DelphiMove]) -> list[DelphiMove]:
    """Of moves that each name a cloud: the player's own, one for each known reward, the nearest and the remotest."""
    kept: list[DelphiMove] = []
    nearest: list[tuple[int, int]] = []
    remotest: list[tuple[int, int]] = []
    letters = 0
    for place, move in enumerate(moves):
        cloud = s.setup.board.island_at[move.at].number
        if bearings.own >> cloud & 1:
            kept.append(move)
        elif s.tiles[cloud] < 0:
            nearest.append((bearings.course.detour(bearings.spot.berth, cloud), place))
            remotest.append((-bearings.chart.asides(bearings.course, bearings.spot.berth)[cloud], place))
        elif not letters >> ISLAND_LETTERS[s.tiles[cloud]] & 1:
            letters |= 1 << ISLAND_LETTERS[s.tiles[cloud]]
            kept.append(move)
    places = dict.fromkeys([min(nearest)[1], min(remotest)[1]] if nearest else [])
    return kept + [moves[place] for place in places]
