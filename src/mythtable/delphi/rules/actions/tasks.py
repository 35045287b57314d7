"""Cargo, monsters and shrines: doing a task, however it was paid for, and what it earns."""

from typing import Final

from mythtable.delphi.rules.board import CITY, Island
from mythtable.delphi.rules.components import ALTAR, MONSTER_STRENGTH
from mythtable.delphi.rules.gains import gain_favor
from mythtable.delphi.rules.moves import DelphiMove, choice
from mythtable.delphi.rules.player import without_tile
from mythtable.delphi.rules.state import DelphiState

FIGHT_ON: Final = choice("persist")
GIVE_UP: Final = choice("retreat")
BATTLE_DIE: Final = tuple(range(10))


def loadable(s: DelphiState, seat: int, island: Island) -> int:
    """The colours that the player may load from this city or offering island."""
    player = s.players[seat]
    if not player.has_room():
        return 0
    needed = player.statues_needed() if island.kind == CITY else player.offerings_needed()
    return s.stock[island.number] & needed


def load(s: DelphiState, seat: int, island: Island, colour: int) -> None:
    player = s.players[seat]
    if island.kind == CITY:
        player.statues_aboard |= 1 << colour
        s.statues[colour] -= 1
        if not s.statues[colour]:
            s.stock[island.number] = 0
        s.note("load-statue", seat, colour, island.at)
    else:
        player.offerings_aboard |= 1 << colour
        s.stock[island.number] &= ~(1 << colour)
        s.note("load-offering", seat, colour, island.at)


def make_offering(s: DelphiState, seat: int, temple: Island, colour: int) -> None:
    player = s.players[seat]
    player.offerings_aboard &= ~(1 << colour)
    player.offering_tiles = without_tile(player.offering_tiles, colour)
    player.offerings_made |= 1 << colour
    s.note("offer", seat, colour, temple.at, player.tasks_left())
    _altar_step(s, seat)
    gain_favor(s, seat, 3)


def raise_statue(s: DelphiState, seat: int, island: Island, colour: int) -> None:
    player = s.players[seat]
    player.statues_aboard &= ~(1 << colour)
    player.statues_left -= 1
    player.statues_raised |= 1 << colour
    s.stock[island.number] &= ~(1 << colour)
    s.note("raise", seat, colour, island.at, player.tasks_left())
    _altar_step(s, seat)
    s.push("companion", seat, colour)


def slay(s: DelphiState, seat: int, island: Island, colour: int) -> None:
    player = s.players[seat]
    player.monster_tiles = without_tile(player.monster_tiles, colour)
    player.monsters_slain |= 1 << colour
    s.stock[island.number] &= ~(1 << colour)
    s.note("slay", seat, colour, island.at, player.tasks_left())
    _altar_step(s, seat)
    s.push("equip", seat)


def build_shrine(s: DelphiState, seat: int, island: Island) -> None:
    player = s.players[seat]
    player.shrines_left -= 1
    player.shrine_islands &= ~(1 << s.tiles[island.number]) if player.shrines_left else 0
    s.shrines |= 1 << island.number
    s.note("shrine", seat, island.at, player.tasks_left())
    s.push("step", seat)


def _altar_step(s: DelphiState, seat: int) -> None:
    # Queued before the reward is chosen, so the monster that wins the altar earns no step.
    if s.players[seat].has(ALTAR):
        s.push("step", seat)


def strength(s: DelphiState, seat: int) -> int:
    """What the battle die must show, in the fight under way or in a new one."""
    return max(0, MONSTER_STRENGTH - s.players[seat].shield - (s.fight[2] if s.fight else 0))


def start_fight(s: DelphiState, seat: int, island: Island, colour: int) -> None:
    s.fight = (island.number, colour, 0)
    s.note("fight", seat, colour, island.at)
    s.push("battle", seat)


def battle_die(_s: DelphiState, _seat: int, _: int) -> tuple[int, ...]:
    return BATTLE_DIE


def resolve_battle(s: DelphiState, seat: int, _: int, roll: DelphiMove) -> None:
    assert s.fight is not None
    island, colour, _paid = s.fight
    needed = strength(s, seat)
    s.note("battle", seat, roll.item, needed)
    if roll.item >= needed:
        s.fight = None
        slay(s, seat, s.setup.board.islands[island], colour)
        return
    s.push("persist", seat)
    if roll.item == 0:
        s.push("injury", seat)


def persist_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    return [FIGHT_ON, GIVE_UP] if s.players[seat].favor else [GIVE_UP]


def persist(s: DelphiState, seat: int, _: int, move: DelphiMove) -> None:
    assert s.fight is not None
    island, colour, paid = s.fight
    again = move.kind == "persist"
    s.note("persist" if again else "retreat", seat, colour, s.players[seat].favor)
    s.fight = None
    if again:
        s.players[seat].favor -= 1
        s.fight = (island, colour, paid + 1)
        s.push("battle", seat)
