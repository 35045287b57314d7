"""The action phase: what a player may do with a die, an Oracle card or the extra action, and doing it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Final

from mythtable.delphi import islands, tasks
from mythtable.delphi.board import CLOUD, MONSTER, SITES, TEMPLE, Island
from mythtable.delphi.components import (
    ALL_COLOURS,
    AMULETS,
    CARD,
    EXTRA,
    EXTRA_PRICE,
    FAVORED,
    MEMBERS,
    TOP_ROW,
    WATER_CLOCK,
)
from mythtable.delphi.gains import can_draw, discard_injuries, gain_favor, step_god
from mythtable.delphi.moves import END, NOTHING, DelphiMove, action
from mythtable.delphi.powers import god_moves, use_god
from mythtable.delphi.prices import colour_prices, price
from mythtable.delphi.sailing import move_ship, passages, voyages

if TYPE_CHECKING:
    from mythtable.delphi.player import Player
    from mythtable.delphi.state import DelphiState

# An action that needs a colour, before anybody has paid for it: its kind, the colours that serve, its hex.
Deed = tuple[str, int, int]

_AT_ISLAND: Final[dict[str, Callable[[DelphiState, int, Island, int], None]]] = {
    "fight": tasks.start_fight,
    "explore": islands.explore,
    "build": tasks.build_shrine,
    "load": tasks.load,
    "offer": tasks.make_offering,
    "raise": tasks.raise_statue,
    "look": islands.start_look,
}
_DEAREST_COLOUR: Final = 5
_AMULET_CARDS: Final = sum(1 << card for card in AMULETS)


def sources(s: DelphiState, player: Player) -> list[int]:
    """What the player can still pay for an action with; two dice of one colour are one source."""
    found: list[int] = []
    for colour in player.dice:
        if colour not in found:
            found.append(colour)
    for colour in () if s.card_played else player.cards:
        if CARD + colour not in found:
            found.append(CARD + colour)
    if player.equipment >> WATER_CLOCK & 1 and not s.extra_used and player.favor >= EXTRA_PRICE:
        found.append(EXTRA)
    return found


def island_deed(s: DelphiState, seat: int, island: Island) -> tuple[str, int]:
    """What the player could do from beside this island, and in which colours (maybe none)."""
    player, kind, stock = s.players[seat], island.kind, s.stock[island.number]
    if kind == CLOUD:
        if not s.face_up >> island.number & 1:
            return "explore", stock
        return "build", stock if player.needs_shrine_on(s.tiles[island.number]) else 0
    if kind == MONSTER:
        return "fight", stock & player.monsters_needed()
    if kind == TEMPLE:
        return "offer", stock & player.offerings_aboard
    if kind == SITES:
        return "raise", stock & player.statues_aboard
    return "load", tasks.loadable(s, seat, island)


def deeds(s: DelphiState, seat: int) -> list[Deed]:
    player = s.players[seat]
    found: list[Deed] = []
    for island in s.setup.board.nearby(player.at, player.reach()):
        kind, colours = island_deed(s, seat, island)
        if colours:
            found.append((kind, colours, island.at))
    if player.equipment & _AMULET_CARDS:
        found.append(("amulet", _amulet_colours(player.equipment & _AMULET_CARDS), NOTHING))
    if player.injuries:
        injured = 0
        for colour in player.injuries:
            injured |= 1 << colour
        found.append(("heal", injured, NOTHING))
    rising = ALL_COLOURS
    if TOP_ROW in player.gods:
        rising = sum(1 << god for god in range(6) if player.gods[god] < TOP_ROW)
    found.append(("advance", rising, NOTHING))
    return found


@cache
def _amulet_colours(equipment: int) -> int:
    return sum(1 << colour for card, colour in AMULETS.items() if equipment >> card & 1)


@cache
def _affordable(prices: tuple[int, ...], favor: int) -> int:
    return sum(1 << colour for colour in range(6) if prices[colour] <= favor)


@lru_cache(maxsize=1 << 15)
def _coloured(kind: str, source: int, colours: int, at: int) -> tuple[DelphiMove, ...]:
    return tuple(action(kind, source, colour, at) for colour in MEMBERS[colours])


@cache
def _colourless(source: int, drawing: bool, favored: bool) -> tuple[DelphiMove, ...]:
    gainful = not (source == EXTRA and favored)  # 3 favor for 3 would do nothing
    return tuple(action(kind, source, NOTHING, NOTHING) for kind in ["draw"] * drawing + ["favor"] * gainful)


def action_moves(s: DelphiState) -> list[DelphiMove]:
    seat = s.turn
    player = s.players[seat]
    moves: list[DelphiMove] = []
    if payers := sources(s, player):
        favor, table = min(player.favor, _DEAREST_COLOUR), colour_prices(s, player)
        drawing, favored = can_draw(s), player.ship == FAVORED
        possible, landings, clouds = deeds(s, seat), passages(s, player), islands.first_looks(s, seat)
        for source in payers:
            prices = table[source]
            affordable = _affordable(prices, favor)
            for kind, colours, at in possible:
                moves += _coloured(kind, source, colours & affordable, at)
            moves += voyages(player, source, prices, landings)
            moves += _colourless(source, drawing, favored)
            for cloud in clouds:
                moves.append(action("look", source, NOTHING, s.setup.board.islands[cloud].at))
    if TOP_ROW in player.gods:
        moves += god_moves(s, seat)
    moves.append(END)
    return moves


def act(s: DelphiState, move: DelphiMove) -> None:
    seat, kind = s.turn, move.kind
    if kind == "end":
        s.push("end-turn", seat)
        s.push("consult", seat)
        return
    if move.source == NOTHING:
        use_god(s, seat, move)
        return
    _pay(s, seat, move)
    if kind == "sail":
        move_ship(s, seat, move.at)
    elif kind == "advance":
        step_god(s, seat, move.colour)
    elif kind == "favor":
        gain_favor(s, seat, 2)
    elif kind == "draw":
        s.push("oracle", seat)
    elif kind == "heal":
        discard_injuries(s, seat, move.colour)
    elif kind == "amulet":
        gain_favor(s, seat, 1)
        step_god(s, seat, move.colour)
        s.push("oracle", seat)
    else:
        _AT_ISLAND[kind](s, seat, s.setup.board.island_at[move.at], move.colour)


def _pay(s: DelphiState, seat: int, move: DelphiMove) -> None:
    player, source = s.players[seat], move.source
    favor = price(s, move)
    player.favor -= favor
    s.note("spend", seat, source, move.colour, favor)
    if source < CARD:
        player.dice.remove(source)
    elif source < EXTRA:
        player.cards.remove(source - CARD)
        s.card_played = True
        s.push("discard", seat, source - CARD)
    else:
        s.extra_used = True
