"""The card game's master against two of OpenSpiel's ISMCTS, each with master's processor time for a decision.

Through the adapter, ISMCTS would spend that time replaying the past for each sample. So here it searches the engine's
own states, with the engine's own sampling and playouts.
"""

import argparse
import importlib
import sys
from functools import cache
from itertools import permutations
from time import process_time
from typing import Any, cast

import numpy as np
import pyspiel
from timing.compiling import run_compiled

import mythtable
from mythtable.core.build import BUILD
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import Note
from mythtable.gods.rules.setup import BUILT_IN
from mythtable.gods.rules.state import GodsState
from mythtable.reports.intervals import win_rate_interval

PRIVATE = ("drawn", "placed", "see-hand", "see-entity")
CARD = 0.3  # in Followers, for a playout that stops with the round


@cache
def spiel_game() -> Any:
    importlib.import_module("mythtable.lab.openspiel")
    return pyspiel.load_game("mythtable_gods")


class World:
    """As much of an OpenSpiel state as ISMCTS uses. It resolves chance itself, and an action is a move's place."""

    def __init__(self, s: GodsState, luck: Luck) -> None:
        self.s, self.luck = s, luck
        self.notes: list[Note] = []
        s.notes = self.notes

    def get_game(self) -> Any:
        return spiel_game()

    def current_player(self) -> int:
        return self.s.to_move

    def is_terminal(self) -> bool:
        return self.s.over

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self) -> list[int]:
        return list(range(len(self.s.moves())))

    def apply_action(self, action: int) -> None:
        self.notes.append(("move", self.s.to_move, ()))
        self.s.apply(self.s.moves()[action])
        while self.s.is_chance:
            self.s.apply(self.s.draw_lot(self.luck))

    def information_state_string(self) -> str:
        """The mover's cards and choices, and what the mover has seen since the search began."""
        seat = self.s.to_move
        seen = [note for note in self.notes if note[0] not in PRIVATE or note[1] == seat]
        return f"{self.s.hands[seat].cards} {self.s.hands[seat].face_down} {self.s.moves()} {seen}"

    def returns(self) -> Any:
        return np.array([(seat in self.s.winners) / len(self.s.winners) for seat in range(len(self.s.hands))])


class Playouts:
    """Random moves to the end of the game; or to the end of the round, scored by Followers and cards."""

    def __init__(self, whole: bool) -> None:
        self.whole = whole

    def prior(self, world: World) -> list[tuple[int, float]]:
        actions = world.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, world: World) -> Any:
        s, luck, first = world.s, world.luck, world.s.round
        s.notes = None
        while not s.over and (self.whole or s.round == first):
            s.apply(s.draw_lot(luck) if s.is_chance else luck.pick(s.moves()))
        if s.over:
            return world.returns()
        odds = np.exp([0.4 * (s.reserves[seat] + CARD * len(hand.cards)) for seat, hand in enumerate(s.hands)])
        return odds / odds.sum()


class Timed:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.decisions = 0

    def mean(self) -> float:
        return self.seconds / max(1, self.decisions)


class Searcher(Timed):
    def __init__(self, whole: bool, uct: float, seed: int) -> None:
        super().__init__()
        self.simulations = 0
        self._playouts, self._uct = Playouts(whole), uct
        self._luck, self._random = Luck.from_seed(seed, "ismcts"), np.random.RandomState(seed)

    def choose(self, view: View, seconds: float) -> Move:
        def sample(*_: object) -> World:
            return World(cast("GodsState", view._knowledge.imagine(self._luck)), self._luck)

        count = max(2, round(seconds * self.simulations / self.seconds)) if self.seconds else 20
        self.simulations += count
        ismcts = importlib.import_module("open_spiel.python.algorithms.ismcts")
        bot = ismcts.ISMCTSBot(
            spiel_game(),
            self._playouts,
            self._uct,
            count,
            random_state=self._random,
            child_selection_policy=ismcts.ChildSelectionPolicy.UCT,
        )
        bot.set_resampler(sample)
        return view.moves[int(bot.step(sample()))]


def play(game: mythtable.Game, seat: int, bot: mythtable.Bot, clock: Timed, searcher: Searcher, times: float) -> float:
    """The bot's share of the win."""
    while game.to_move is not None:
        view, own = game.view(game.to_move), game.to_move == seat
        if len(view.moves) == 1:
            game.play(view.moves[0])
            continue
        timed, start = clock if own else searcher, process_time()
        move = bot.choose(view) if own else searcher.choose(view, times * clock.mean())
        timed.seconds += process_time() - start
        timed.decisions += 1
        game.play(move)
    return (seat in game.winners) / len(game.winners)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench ismcts", description=__doc__)
    parser.add_argument("--games", type=int, default=90)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot", default="master")
    parser.add_argument("--playouts", choices=("round", "game"), default="round", help="how far they go")
    parser.add_argument("--uct", type=float, default=0.15, help="the constant of exploration, for returns of 0 to 1")
    parser.add_argument("--times", type=float, default=1.0, help="give ISMCTS so many times the bot's time")
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be above 0")
    if not arguments.plain:
        run_compiled()
    luck = Luck.from_seed(arguments.seed, "ismcts games")
    seatings = luck.shuffled(list(permutations(BUILT_IN, 3)))
    bot, clock = mythtable.new_bot(arguments.bot, luck.seed()), Timed()
    searcher, won = Searcher(arguments.playouts == "game", arguments.uct, luck.below(1 << 32)), 0.0
    spiel_game()
    for number in range(arguments.games):
        decks = list(seatings[number // 3 % len(seatings)])
        won += play(
            mythtable.new_game("gods", decks=decks, seed=luck.seed()), number % 3, bot, clock, searcher, arguments.times
        )
    low, high = win_rate_interval(won, arguments.games)
    print(f"Mythtable ({BUILD}): {arguments.bot} against two ISMCTS, {arguments.games} games; even is 33.3%")
    print(f"{arguments.bot} wins {won / arguments.games:.1%} ({low:.1%} to {high:.1%})")
    print(f"A decision takes it {1000 * clock.mean():.1f} ms, and ISMCTS {1000 * searcher.mean():.1f} ms")
    print(f"ISMCTS runs {searcher.simulations / searcher.decisions:.0f} simulations a decision")


if __name__ == "__main__":
    try:
        main()
    except mythtable.Error as refusal:
        sys.exit(str(refusal))
