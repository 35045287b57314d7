"""The moves that are worth a search's time: every kind of plan, but few ways to pay for each and few landings."""

from typing import Final, get_args

from mythtable.delphi.bots.master.hex_features import FAVOR_LENGTH
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.components import CARD, EXTRA, HERMES, ISLAND_LETTERS, POSEIDON, TOP_ROW, count_of
from mythtable.delphi.rules.kinds import IslandAction, MoveKind
from mythtable.delphi.rules.moves import END, NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState

_COLOURED_ACTIONS: Final[frozenset[MoveKind]] = frozenset((*get_args(IslandAction), "heal", "amulet"))
_WAYS_TO_PAY: Final = 3


def candidates(s: DelphiState, position: RoutePosition, landings: int) -> list[DelphiMove]:
    """`landings` is how many voyages to keep for each die."""
    moves = flow.legal_moves(s)
    if s.queue:
        return _islands(s, position, moves) if moves[0].kind == "peek" else moves
    player = s.players[s.turn]
    kept: list[DelphiMove] = []
    groups: dict[int, list[tuple[int, int]]] = {}  # moves of which a few are kept: a rank and a place in `moves`
    looks: dict[int, list[DelphiMove]] = {}
    hex_ranks: dict[int, int] = {}
    for place, move in enumerate(moves):
        kind, source = move.kind, move.source
        if kind == "sail" or kind == "poseidon":
            hex_rank = hex_ranks.get(move.at)
            if hex_rank is None:
                hex_rank = hex_ranks[move.at] = _landing(s, position, move.at)
            rank = hex_rank + FAVOR_LENGTH * 2 * price(s, move)
            groups.setdefault(-2 - source, []).append((rank, place))
        elif kind == "advance":
            nearly_top = player.gods[move.colour] == TOP_ROW - 1
            if price(s, move) <= (3 if nearly_top else 0 if source < CARD else -1):
                kept.append(move)
        elif kind == "look" or kind == "artemis":
            if kind == "artemis" or (source < CARD and position.missing):
                looks.setdefault(source, []).append(move)
        elif kind in _COLOURED_ACTIONS:
            if kind != "heal" or price(s, move) < player.injuries.count(move.colour) + len(player.injuries) // 4:
                action = ((move.at + 1) * 6 + move.colour) * 2 + int(kind == "heal")
                groups.setdefault(action, []).append((2 * price(s, move) + int(source >= CARD), place))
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
        kept += _islands(s, position, options)
    return kept


def _landing(s: DelphiState, position: RoutePosition, at: int) -> int:
    """Twice the route's length from there, less something for what can be done on arrival. Lower is better."""
    route, player = position.route, s.players[s.turn]
    sea = route.routes.sea
    cell: int = sea.cell_of[at]
    beside: int = sea.beside[cell]
    rank = route.lengths[cell] + (route.leaping if player.gods[POSEIDON] == TOP_ROW else route.lengths)[cell]
    rank -= (9 if position.missing else 4) * count_of(beside & position.unknown)
    rank -= 4 * count_of(beside & position.no_shrine) + 14 * count_of(beside & position.unrouted)
    if player.gods[HERMES] == TOP_ROW and any(beside >> city.number & 1 for city in s.setup.board.cities):
        rank -= 3
    for action in route.actions:
        if beside >> action.island & 1:
            return rank - 2
    return rank


def _islands(s: DelphiState, position: RoutePosition, moves: list[DelphiMove]) -> list[DelphiMove]:
    """Of moves that each name a cloud: the player's own, one for each known reward, the nearest and the remotest."""
    kept: list[DelphiMove] = []
    nearest: list[tuple[int, int]] = []
    remotest: list[tuple[int, int]] = []
    letters = 0
    for place, move in enumerate(moves):
        cloud = s.setup.board.island_at[move.at].number
        if position.own >> cloud & 1:
            kept.append(move)
        elif s.tiles[cloud] < 0:
            nearest.append((position.route.detours(position.at_hex.cell, 1 << cloud)[cloud], place))
            remotest.append((-position.itinerary.detours[cloud], place))
        elif not letters >> ISLAND_LETTERS[s.tiles[cloud]] & 1:
            letters |= 1 << ISLAND_LETTERS[s.tiles[cloud]]
            kept.append(move)
    places = dict.fromkeys([min(nearest)[1], min(remotest)[1]] if nearest else [])
    return kept + [moves[place] for place in places]
