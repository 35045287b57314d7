"""What a position is worth to one player, counted in dice: what they hold, less what they have yet to do."""

from math import fsum
from typing import Final

from mythtable.delphi.bots import task_progress
from mythtable.delphi.bots.sailing_cost import Tasks, sailing_costs_for, tours_for
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, SHRINES, STATUES, Progress, pack, unpack
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import CLOUD
from mythtable.delphi.rules.components import FLAT_KEEL, TOP_ROW, count_of
from mythtable.delphi.rules.gains import next_row
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import injury_limits

DIE: Final = 0.8
_FAVOR: Final = 0.44
_CARD: Final = 0.95
_ISLAND_ACTION: Final = 1.7  # an action at an island, with the recolouring that it tends to need
_FIGHT: Final = 2.8
_UNFOUND_SHRINE: Final = 1.3  # the voyage to an island that may be anywhere
_SEARCH: Final = 0.55  # each island that must still be turned or looked at
_BESIDE_CLOUD: Final = 0.25
_LOST_TURN: Final = 3.6
_INJURY: Final = 0.2
_SHIELD: Final = 0.75
_HOME: Final = 2.0
_WHOLE_GAME: Final = 55.0  # dice of work at the start, roughly

_POWERS: Final[tuple[float, ...]] = (1.2, 2.4, 2.0, 2.6, 2.2, 2.5)
_IDLE_GOD: Final = 1.1  # with no use for its power, it still gives a card
_BY_STEPS_TO_GO: Final[tuple[float, ...]] = (0.8, 0.62, 0.47, 0.34, 0.24, 0.16)
# What lasting things are worth with the whole game still to play.
SHIP_WORTH: Final[tuple[float, ...]] = (3.0, 4.0, 6.0, 5.0, 4.5, 5.5, 3.5, 5.2)
_COMPANIONS: Final[tuple[float, ...]] = (0.9, 3.0, 3.0)
_EQUIPMENT: Final[tuple[float, ...]] = (
    *(3.0, 2.0, 3.0, 2.6, 2.4),
    *(3.5, 3.5, 3.5, 4.0, 4.0, 4.0),
    *(1.2, 1.6, 1.4, 1.8),
    *(0.0,) * 7,  # the cards that act only once
)


class Evaluator:
    """Scores the positions that one seat can reach from this one within a turn."""

    def __init__(self, s: DelphiState, seat: int) -> None:
        self.seat = seat
        player, board = s.players[seat], s.setup.board
        costs = sailing_costs_for(board, player.sailing_range(), player.has(FLAT_KEEL), player.reach())
        self._tours = tours_for(costs, tuple(s.stock), player.hold())
        self._shrines: dict[tuple[int, ...], tuple[Progress, float]] = {}
        tasks, action_cost = self._work(s, player)
        # Fixed for the whole search: otherwise finishing a task would seem to cheapen everything held.
        work = self._tours.length(tasks, player.at) + action_cost
        self._future = min(1.0, work / _WHOLE_GAME)
        self._rounds = work / 4.5
        self._favor = _diminishing(_FAVOR, 0.97, 2 + work, 0.05, 40)
        self._cards = _diminishing(_CARD, 0.85, self._rounds, 0.3, 31)
        self._gods = [self._god_worth(player, god) for god in range(6)]
        self._equipment: dict[int, float] = {}

    def _god_worth(self, player: Player, god: int) -> list[float]:
        idle = (
            (god == box.ARES and not player.monster_tiles)
            or (god == box.HERMES and not player.statues_needed())
            or (god == box.ARTEMIS and not player.shrines_left)
        )
        power = _IDLE_GOD if idle else _POWERS[god]
        worth = [0.0]
        for steps in range(TOP_ROW - 1, -1, -1):
            worth.append(power * _BY_STEPS_TO_GO[steps] * min(1.0, self._rounds / (1 + 1.5 * steps)))
        return worth

    def step_gain(self, s: DelphiState, god: int) -> float:
        row = s.players[self.seat].gods[god]
        return self._gods[god][next_row(s, row)] - self._gods[god][row]

    def favor(self, amount: int) -> float:
        return self._favor[min(amount, 40)]

    def look_gain(self, s: DelphiState) -> float:
        player = s.players[self.seat]
        progress, search = self._shrine_work(s, player)
        unfound = player.shrines_left - unpack(progress)[1]
        return min(2 * _SEARCH, search - _UNFOUND_SHRINE * unfound) if search else 0.0

    def places(self, s: DelphiState, hexes: list[int]) -> list[float]:
        """The worth of lying at each of these hexes, all else being equal."""
        tasks, _ = self._work(s, s.players[self.seat])
        return [self._place(s, tasks, at) for at in hexes]

    def _place(self, s: DelphiState, tasks: Tasks, at: int) -> float:
        worth = -self._tours.length(tasks, at)
        if at == s.setup.board.zeus:
            return worth + _HOME * (not s.players[self.seat].tasks_left())
        for island in s.setup.board.nearby(at, 0):
            if island.kind == CLOUD and not s.face_up >> island.number & 1:
                return worth + _BESIDE_CLOUD
        return worth

    def worth(self, s: DelphiState) -> float:
        player = s.players[self.seat]
        if s.is_home(self.seat):
            # Only the tie-break is left: cards first, then favor.
            spare = 0.9 * len(player.dice) + 0.9 * player.gods.count(TOP_ROW)
            return 20 + len(player.cards) + 0.01 * player.favor + spare
        tasks, action_cost = self._work(s, player)
        total = self._place(s, tasks, player.at) - action_cost + self.favor(player.favor)
        total += DIE * len(player.dice) + self._cards[len(player.cards)] + _SHIELD * self._future * player.shield
        for god, row in enumerate(player.gods):
            total += self._gods[god][row]
        return total + self._lasting_worth(player) - self._injury_cost(s, player)

    def _work(self, s: DelphiState, player: Player) -> tuple[Tasks, float]:
        """The tasks that are left, and what their actions and the search for shrines cost besides sailing."""
        shrines, search = self._shrine_work(s, player)
        tasks = (
            pack(STATUES, player.statues_left, player.statues_raised, player.statues_aboard),
            pack(OFFERINGS, player.offering_tiles, player.offerings_made, player.offerings_aboard),
            pack(MONSTERS, player.monster_tiles, player.monsters_slain, 0),
            shrines,
        )
        cargo = 2 * (player.statues_left + count_of(player.offering_tiles))
        cargo -= count_of(player.statues_aboard) + count_of(player.offerings_aboard)
        fights = count_of(player.monster_tiles) * (_FIGHT - 0.2 * player.shield)
        return tasks, _ISLAND_ACTION * (cargo + player.shrines_left) + fights + search

    def _shrine_work(self, s: DelphiState, player: Player) -> tuple[Progress, float]:
        key = (player.shrine_islands, player.shrines_left, *s.tiles)
        found = self._shrines.get(key)
        if found is None:
            known, unknown = task_progress.shrine_clouds(s, player)
            hidden = count_of(player.shrine_islands) - count_of(known)
            missing = max(0, player.shrines_left - count_of(known))
            search = missing * (_UNFOUND_SHRINE + _SEARCH * (count_of(unknown) + 1) / (hidden + 1))
            found = self._shrines[key] = (pack(SHRINES, player.shrines_left - missing, known, 0), search)
        return found

    def _injury_cost(self, s: DelphiState, player: Player) -> float:
        injuries = player.injuries
        if not injuries:
            return -0.1
        alike, in_all = injury_limits(s, player)
        slack, alike_slack = in_all - len(injuries), alike - player.most_alike()
        hit = (6 - player.shield) / 6
        risk = 1.0 if min(slack, alike_slack) <= 0 else hit if slack == 1 else 1 / 6 if slack == 2 else 0.0
        if alike_slack == 1:
            risk += hit / 8
        return _LOST_TURN * risk * min(1.0, self._rounds) + _INJURY * len(injuries) * min(1.0, self._rounds / 4)

    def _lasting_worth(self, player: Player) -> float:
        """Equipment and companions, by how much of the game is left."""
        worth = self._equipment.get(player.equipment)
        if worth is None:
            worth = self._equipment[player.equipment] = fsum(_EQUIPMENT[c] for c in box.members(player.equipment))
        hero, demigod, creature = _COMPANIONS
        worth += hero * count_of(player.heroes) + demigod * count_of(player.demigods)
        return self._future * (worth + creature * min(1.5, count_of(player.creatures)))


def _diminishing(first: float, decay: float, usable: float, spare: float, most: int) -> list[float]:
    """The worth of holding 0 to `most` of something: each is worth less, and past the usable ones, `spare`."""
    totals = [0.0]
    for held in range(most):
        totals.append(totals[-1] + (first if held < usable else spare))
        first *= decay
    return totals
