"""`master` at the table: which tree to grow for each kind of decision, and what to say of it."""

from functools import cached_property
from math import fsum
from pathlib import Path

from mythtable.core.abilities.judge import Judge, Schooling, Verdict
from mythtable.core.abilities.outlook import Outlook
from mythtable.core.game import View
from mythtable.core.learning.calibration import at_the_end, stated, stated_for_one
from mythtable.core.learning.network import Network, read_weights
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.delphi.bots.master import turn_states
from mythtable.delphi.bots.master.claims import Claims
from mythtable.delphi.bots.master.conditions import search_conditions
from mythtable.delphi.bots.master.features import LAYOUT
from mythtable.delphi.bots.master.route_cache import RouteCache
from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.master.tree import Node, Tree, cards_held
from mythtable.delphi.bots.master.turn_ends import turn_ends
from mythtable.delphi.bots.master.win_chances import CARD_TURNS, Forecast, Objective, Race
from mythtable.delphi.coach.outlook import DelphiOutlook, TurnEnd
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules.gains import take_step
from mythtable.delphi.rules.moves import PASS, DelphiMove
from mythtable.delphi.rules.state import DelphiState

WEIGHTS = Path(__file__).with_name("delphi.weights")

_WORK = 800  # positions judged for one decision
_FORECAST_WORK = 60  # and for one seat's forecast
# After half that work, a choice gets these shares of it more, while another move is within so many turns of the best.
_CLOSE_CALLS = ((0.75, 0.25), (1.25, 0.12), (1.5, 0.05))
_BREADTH = 3
_LANDINGS = 4
_OPENINGS = 6  # ways that the setup may end, tried for each choice in it
_VERDICTS = 5
_POWER = 21  # in sixteenths, for the chances that it states


class DelphiJudge(Judge):
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.weights_file = weights

    @cached_property
    def learned(self) -> tuple[Network, list[list[float]]]:
        """The network, and the table of spreads that `win_chances` reads."""
        groups = read_weights(self.weights_file, LAYOUT, "delphi")
        return Network(groups["network"]), groups["spreads"][0].tolist()

    def _analysis(self, view: View) -> "_Analysis":
        assert isinstance(view._knowledge, DelphiKnowledge)
        return _Analysis(view._knowledge.table, *self.learned)

    def choose(self, view: View, luck: Luck, effort: float = 1.0) -> Move:
        analysis = self._analysis(view)
        if len(view.moves) == 2 and view.moves[0].kind == "step" and view.moves[1] is PASS:
            return view.moves[0]  # a free step never does harm
        with search_conditions():
            return analysis.weigh(view.moves, luck, effort, None, 1)[0].move

    def weigh(self, view: View, luck: Luck, effort: float = 1.0, also: Move | None = None) -> list[Verdict]:
        with search_conditions():
            return self._analysis(view).weigh(view.moves, luck, effort, also, _VERDICTS)

    def outlook(self, view: View, verdict: Verdict, luck: Luck, effort: float = 1.0) -> Outlook:
        analysis = self._analysis(view)
        return DelphiOutlook(analysis._table, verdict.turns, lambda: analysis.ends(verdict, luck))

    def chances(self, view: View, luck: Luck) -> tuple[float, ...]:
        with search_conditions():
            return self._analysis(view).chances(luck)

    def turn_tree(self, view: View) -> tuple[Tree, Node, Race]:
        """For a search of the mover's turn that is steered from outside: the tree, its root, and what it aims at."""
        return self._analysis(view).turn_tree()

    def train(self, schooling: Schooling) -> bytes:
        from mythtable.delphi.bots.master.training.loop import DelphiTrainer
        from mythtable.workers.training import train

        return train(DelphiTrainer(schooling.seed, schooling.scale), schooling)


class _Analysis:
    """The study of one position. Rivals are taken to know of the clouds just what this seat knows."""

    def __init__(self, table: DelphiState, network: Network, spreads: list[list[float]]) -> None:
        self._table, self._network, self._spreads = table, network, spreads
        self._made: dict[DelphiState, list[RouteCache]] = {}

    def chances(self, luck: Luck) -> tuple[float, ...]:
        s, seats = self._table, range(len(self._table.players))
        if s.over:
            return at_the_end(s, len(seats))
        ends = (
            [turn_states.after_opening(s, None, luck) for _ in range(_OPENINGS)] if turn_states.in_opening(s) else [s]
        )
        tries = [self._shares(end) for end in ends]
        return tuple(fsum(shares[seat] for shares in tries) / len(tries) for seat in seats)

    def _shares(self, s: DelphiState) -> tuple[float, ...]:
        forecasts = self._forecasts(s, _FORECAST_WORK)
        shares = [
            self._race(s, forecasts, seat).chance(f.turns, f.cards, False, f.home) for seat, f in enumerate(forecasts)
        ]
        nobody = max(0.0, 1 - fsum(shares)) if s.setup.max_rounds or not any(shares) else 0.0
        return stated([*shares, nobody], _POWER)[:-1]

    def _caches(self, s: DelphiState) -> list[RouteCache]:
        """For each seat, with what the others are heading for."""
        if s not in self._made:
            starts = [turn_states.turn_of(s, seat) for seat in range(len(s.players))]
            caches = self._made[s] = [RouteCache(start, start.turn) for start in starts]
            plans = [RoutePosition(cache, start).itinerary for cache, start in zip(caches, starts, strict=True)]
            for seat, cache in enumerate(caches):
                cache.claims = Claims(plans[:seat] + plans[seat + 1 :], s.stock)
        return self._made[s]

    def _forecasts(self, s: DelphiState, work: int) -> list[Forecast]:
        forecasts = []
        for seat, cache in enumerate(self._caches(s)):
            waited, start = turn_states.has_played(s, seat), turn_states.turn_of(s, seat)
            if waited and s.is_home(seat):
                forecasts.append(Forecast(0.0, cards_held(s.players[seat]), True, True))
                continue
            tree = Tree(cache, self._network, Objective(), _LANDINGS)
            root = tree.node_of(start)
            if work:
                tree.grow(root, work, 2)
            forecasts.append(Forecast(root.turns, root.cards, root.home, waited))
        return forecasts

    def _race(self, s: DelphiState, forecasts: list[Forecast], seat: int) -> Race:
        rounds_left = (s.setup.max_rounds or s.round + 1000) - s.round
        return Race(self._spreads, forecasts[seat], forecasts[:seat] + forecasts[seat + 1 :], rounds_left)

    def turn_tree(self) -> tuple[Tree, Node, Race]:
        tree, race = self._racing_tree()
        return tree, tree.node_of(turn_states.turn_of(self._table, self._table.to_move)), race

    def _racing_tree(self) -> tuple[Tree, Race]:
        s, seat = self._table, self._table.to_move
        race = self._race(s, self._forecasts(s, _FORECAST_WORK), seat)
        return Tree(self._caches(s)[seat], self._network, race, _LANDINGS), race

    def weigh(self, moves: tuple[Move, ...], luck: Luck, effort: float, also: Move | None, most: int) -> list[Verdict]:
        s, seat, work = self._table, self._table.to_move, max(1, round(effort * _WORK))
        options = [move for move in moves if isinstance(move, DelphiMove)]
        ranked: list[tuple[float, float, float, DelphiMove, Node | None]]
        if turn_states.in_opening(s):
            seeds = [luck.seed() for _ in range(max(1, min(4 * _OPENINGS, round(effort * _OPENINGS))))]
            ranked = [(*self._opening(move, seeds), move, None) for move in options]
        else:
            tree, race = self._racing_tree()
            if turn_states.at_omen(s):
                nodes = {m: tree.node_of(turn_states.after_omen(s, m)) for m in options if m is not PASS or most > 1}
                for node in nodes.values():
                    tree.grow(node, work // 6, _BREADTH)
            else:
                nodes = _search(tree, tree.node_of(turn_states.turn_of(s, seat)), work, also, most)
            usual = min(nodes.values(), key=lambda node: node.score)
            ranked = [(n.score, race.chance_of(n.score, n.turns), _turns(n, usual), m, n) for m, n in nodes.items()]
        ranked.sort(key=lambda entry: entry[0])
        verdicts, ceiling = [], 1.0
        for place, (_, chance, turns, move, after) in enumerate(ranked):
            ceiling = min(ceiling, chance)  # a quicker move may come first with a slightly lower chance
            if place < most or move is also:
                line = () if after is None or turn_states.at_omen(s) else _line(after)
                verdicts.append(Verdict(move, stated_for_one(ceiling, len(s.players), _POWER), line, turns))
        return verdicts

    def ends(self, verdict: Verdict, luck: Luck) -> list[TurnEnd]:
        s, seat, move = self._table, self._table.to_move, verdict.move
        assert isinstance(move, DelphiMove)
        if turn_states.in_opening(s):
            return []
        if turn_states.at_omen(s):
            stepped = s.copy()
            take_step(stepped, seat, 0, move)
            return [TurnEnd(1.0, ((s, move),), stepped)]
        with search_conditions():
            race = self._race(s, self._forecasts(s, 0), seat)
            tree = Tree(self._caches(s)[seat], self._network, race, _LANDINGS)
            return turn_ends(tree, tree.node_of(turn_states.turn_of(s, seat)), (move, *verdict.line), luck)

    def _opening(self, move: DelphiMove, seeds: list[int]) -> tuple[float, float, float]:
        """The score of a choice in the setup, its chance, and the turns to finish."""
        s, seat = self._table.copy(), self._table.to_move
        s.apply(move)
        turns, chances = [], []
        for seed in seeds:
            end = turn_states.after_opening(s, seat, Luck.from_seed(seed))
            forecasts = self._forecasts(end, 0)
            own = forecasts[seat]
            turns.append(own.turns)
            chances.append(self._race(end, forecasts, seat).chance(own.turns, own.cards, False, False))
        chance = fsum(chances) / len(seeds)
        return fsum(turns) / len(seeds) / 100 - chance, chance, fsum(turns) / len(seeds)


def _search(tree: Tree, root: Node, work: int, also: Move | None, most: int) -> dict[DelphiMove, Node]:
    def best() -> list[Node]:
        return sorted(root.children, key=lambda node: node.score)[:most]

    tree.grow(root, work // 2, _BREADTH)
    for share, margin in _CLOSE_CALLS if most == 1 else ():
        # Moves that score exactly as the best does are its plan in another order.
        if not any(0 < node.score - root.score < margin for node in root.children):
            break
        tree.grow(root, round(share * work), _BREADTH)
    for node in best() if most > 1 else ():  # a move that is only second best has had little study so far
        tree.grow(node, work // 8, _BREADTH)
    tree.back_up(root)
    # Last, and only if need be, so that asking about a hint's own move changes nothing.
    if isinstance(also, DelphiMove) and (asked := tree.child(root, also)) not in best():
        tree.grow(asked, work // 8, _BREADTH)
        tree.back_up(root)
    return dict(zip(root.moves, root.children, strict=True))


def _turns(node: Node, best: Node) -> float:
    """Far from Zeus, the cards foreseen there differ by little but noise, so the best move's stand for all."""
    near = max(0.0, min(1.0, (3.5 - best.turns) / 2))
    return max(0.0, node.turns + CARD_TURNS * (best.cards + near * (node.cards - best.cards)))


def _line(node: Node) -> tuple[Move, ...]:
    line = []
    while node.children and not node.odds:
        line.append(node.moves[node.best])
        node = node.children[node.best]
    return tuple(line)


JUDGE = DelphiJudge()
