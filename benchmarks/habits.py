"""Whether one blunt habit wins the card game: `adept` with that habit, against others without it."""

import argparse

from timing.compiling import run_compiled

import mythtable
from mythtable.gods.bots.evaluation import Evaluator
from mythtable.gods.bots.lookahead import after
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import END, PRAY, GodsMove
from mythtable.gods.rules.state import BATTLE, GodsState
from mythtable.reports.intervals import win_rate_interval


class Habit:
    def __init__(self, seed: int) -> None:
        self._adept, self._seed = mythtable.new_bot("adept", seed), seed

    def choose(self, view: mythtable.View) -> mythtable.Move:
        s = view.sample(self._seed).state.copy()
        assert isinstance(s, GodsState)
        moves = [move for move in view.moves if isinstance(move, GodsMove)]
        return self.instead(s, moves, self._adept.choose(view))

    def instead(self, s: GodsState, moves: list[GodsMove], usual: mythtable.Move) -> mythtable.Move:
        raise NotImplementedError


class AlwaysPrays(Habit):
    def instead(self, s: GodsState, moves: list[GodsMove], usual: mythtable.Move) -> mythtable.Move:
        return PRAY if PRAY in moves else usual


class AlwaysBattles(Habit):
    """With the Entity that `adept` likes best."""

    def instead(self, s: GodsState, moves: list[GodsMove], usual: mythtable.Move) -> mythtable.Move:
        if usual != PRAY or len(moves) == 1:
            return usual
        return max(moves[:-1], key=lambda move: Evaluator(s, s.to_move).of_battle(s, move.card))


class SpendsEverything(Habit):
    """Where `adept` would end its turn in a dispute, it plays on with every card that does it no harm."""

    def instead(self, s: GodsState, moves: list[GodsMove], usual: mythtable.Move) -> mythtable.Move:
        seat = s.to_move
        if usual != END or s.phase != BATTLE or s.victor >= 0:
            return usual
        cards = [move for move in moves if move.kind in ("cast", "equip")]
        tables = {move: after(s, move, lambda _, answers: answers[0]) for move in cards}
        margins = {move: faith.margin(then, seat) for move, then in tables.items() if then.battling >> seat & 1}
        harmless = [move for move, margin in margins.items() if margin >= faith.margin(s, seat)]
        return max(harmless, key=margins.__getitem__, default=usual)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench habits", description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each habit and number of players")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    asked = parser.parse_args()
    if not asked.plain:
        run_compiled()
    for habit in (AlwaysPrays, AlwaysBattles, SpendsEverything):
        for players in (3, 4, 5):
            rivals = ["adept"] * (players - 1)
            rate = mythtable.arena("gods", [habit, *rivals], asked.games, seed=asked.seed, progress=False).win_rates[0]
            low, high = win_rate_interval(rate * asked.games, asked.games)
            print(f"{habit.__name__}, {players} players: {rate:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
