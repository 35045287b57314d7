"""The action phase: what a player may do with a die, an Oracle card or the extra action, and doing it."""

from typing import Final, assert_never

from mypy_extensions import mypyc_attr

from mythtable.core import piles
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions import islands, tasks
from mythtable.delphi.rules.actions.powers import add_god_moves, use_god
from mythtable.delphi.rules.actions.prices import price, wheel_of
from mythtable.delphi.rules.actions.sailing import fares_of, landings_of, move_ship
from mythtable.delphi.rules.board import CITY, CLOUD, MONSTER, OFFERING, SITES, TEMPLE, Island
from mythtable.delphi.rules.components import ALL_COLOURS, CARD, EXTRA, MEMBERS
from mythtable.delphi.rules.gains import can_draw, discard_injuries, gain_favor, step_god
from mythtable.delphi.rules.kinds import AnswerKind, IslandAction, OutcomeKind, WrongKind
from mythtable.delphi.rules.moves import END, NOTHING, Action, DelphiMove, action_at
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState


@mypyc_attr(acyclic=True)
class Deed:
    """An action that needs a colour, before anybody has paid for it, and the colours that serve."""

    def __init__(self, action: Action, colours: int) -> None:
        self.action: Final = action
        self.colours: Final = colours


# By their colours.
_ADVANCES: Final = tuple(Deed(action_at("advance"), colours) for colours in range(64))
_AMULETS: Final = tuple(Deed(action_at("amulet"), colours) for colours in range(64))
_HEALS: Final = tuple(Deed(action_at("heal"), colours) for colours in range(64))
_DRAW: Final = action_at("draw")
_FAVOR: Final = action_at("favor")


def sources(s: DelphiState, player: Player) -> tuple[int, ...]:
    """What the player can still pay for an action with; two dice of one colour are one source."""
    held = 0
    for colour in player.dice:
        held |= 1 << colour
    if not s.card_played:
        for colour in player.cards:
            held |= 1 << CARD + colour
    if player.equipment >> box.WATER_CLOCK & 1 and not s.extra_used and player.favor >= box.EXTRA_PRICE:
        return (*MEMBERS[held], EXTRA)
    return MEMBERS[held]


def island_deed(s: DelphiState, seat: int, island: Island) -> tuple[IslandAction, int]:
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
    if kind in (OFFERING, CITY):
        return "load", tasks.loadable(s, seat, island)
    assert_never(kind)


def deeds(s: DelphiState, seat: int) -> list[Deed]:
    return _deeds(s, seat, s.players[seat].top_gods())


def _deeds(s: DelphiState, seat: int, top_gods: int) -> list[Deed]:
    player = s.players[seat]
    found: list[Deed] = []
    for island in s.setup.board.nearby(player.at, player.reach()):
        kind, colours = island_deed(s, seat, island)
        if colours:
            found.append(Deed(action_at(kind, island.at), colours))
    if amulets := player.amulets():
        found.append(_AMULETS[amulets])
    if player.injuries:
        injured = 0
        for colour in player.injuries:
            injured |= 1 << colour
        found.append(_HEALS[injured])
    found.append(_ADVANCES[ALL_COLOURS & ~top_gods])
    return found


def action_moves(s: DelphiState) -> list[DelphiMove]:
    seat = s.turn
    player = s.players[seat]
    moves: list[DelphiMove] = []
    payers, top_gods = sources(s, player), player.top_gods()
    if len(payers):
        wheel, possible, homeward = wheel_of(s, player), _deeds(s, seat, top_gods), not player.tasks_left()
        landings = landings_of(s, player, homeward)
        fares, looks, clouds = fares_of(player, wheel), s.setup.board.looks, islands.first_looks(s, seat)
        favor, drawable = player.favor, can_draw(s)
        for source in payers:
            affordable = wheel.affordable(source, favor)
            for deed in possible:
                for colour in MEMBERS[deed.colours & affordable]:
                    moves.append(deed.action.move(source, colour))
            fares.add_voyages(moves, source, favor, landings, homeward)
            if drawable:
                moves.append(_DRAW.move(source))
            if source != EXTRA or player.ship != box.FAVORED:  # 3 favor for 3 would do nothing
                moves.append(_FAVOR.move(source))
            for cloud in clouds:
                moves.append(looks[cloud].move(source))
    add_god_moves(moves, s, seat, top_gods)
    moves.append(END)
    return moves


def act(s: DelphiState, move: DelphiMove) -> None:
    seat, kind, island_at = s.turn, move.kind, s.setup.board.island_at
    if move.source != NOTHING:
        _pay(s, seat, move)
    match kind:
        case "sail":
            move_ship(s, seat, move.at)
        case "end":
            s.push("end-turn", seat)
            s.push("consult", seat)
        case "advance":
            step_god(s, seat, move.colour)
        case "favor":
            gain_favor(s, seat, 2)
        case "draw":
            s.push("oracle", seat)
        case "heal":
            discard_injuries(s, seat, move.colour)
        case "trade" | "poseidon" | "artemis" | "ares" | "hermes" | "aphrodite" | "apollo":
            use_god(s, seat, kind, move)
        case "amulet":
            gain_favor(s, seat, 1)
            step_god(s, seat, move.colour)
            s.push("oracle", seat)
        case "look":
            islands.start_look(s, seat, island_at[move.at])
        case "explore":
            islands.uncover(s, seat, island_at[move.at].number)
        case "build":
            tasks.build_shrine(s, seat, island_at[move.at])
        case "fight":
            tasks.start_fight(s, seat, island_at[move.at], move.colour)
        case "load":
            tasks.load(s, seat, island_at[move.at], move.colour)
        case "offer":
            tasks.make_offering(s, seat, island_at[move.at], move.colour)
        case "raise":
            tasks.raise_statue(s, seat, island_at[move.at], move.colour)
        case _:
            raise WrongKind[AnswerKind | OutcomeKind](kind)


def _pay(s: DelphiState, seat: int, move: DelphiMove) -> None:
    player, source = s.players[seat], move.source
    favor = price(s, move)
    player.favor -= favor
    s.note("spend", seat, source, move.colour, favor)
    if source < CARD:
        piles.take(player.dice, source)
    elif source < EXTRA:
        piles.take(player.cards, source - CARD)
        s.card_played = True
        s.push("discard", seat, source - CARD)
    else:
        s.extra_used = True
