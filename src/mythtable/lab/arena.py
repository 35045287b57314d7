"""A tournament: many games between the same bots, with seats and decks rotated."""

import signal
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

from mythtable.api import new_bot, new_game
from mythtable.core.errors import Error
from mythtable.core.luck import Luck
from mythtable.core.reading import Data
from mythtable.registry import rules_of

_QUEUED_A_JOB = 8  # enough to keep a worker busy behind a long game, and memory flat


@dataclass(frozen=True)
class Outcome:
    """One game. Its tuples go by seat."""

    bots: tuple[int, ...]  # places in the tournament's list
    traits: tuple[dict[str, str], ...]
    winners: tuple[int, ...]
    rounds: int
    hit_round_limit: bool
    decisions: tuple[int, ...]
    seconds: tuple[float, ...]


@dataclass(frozen=True)
class Tournament:
    """Each game follows from the seed and its own number, so the result is the same for any number of jobs."""

    game: str
    bots: tuple[str, ...]
    seed: int
    options: Data

    def check(self) -> None:
        """Raise now what every game would raise."""
        for name in self.bots:
            new_bot(name)
        new_game(self.game, len(self.bots), self.seed, **self.options)

    def play(self, number: int) -> Outcome:
        count, luck = len(self.bots), Luck.from_seed(self.seed, f"arena {number}")
        options = dict(self.options)
        for name in rules_of(self.game).seat_options:
            # Bots move on one seat each game and these one each lap, so that every bot meets every deck.
            if values := options.get(name):
                options[name] = [values[(seat + number // count) % count] for seat in range(count)]
        game = new_game(self.game, count, luck.seed(), **options)
        places = tuple((seat - number) % count for seat in range(count))
        bots = [new_bot(self.bots[place], luck.seed()) for place in places]
        decisions, seconds = [0] * count, [0.0] * count
        while (seat := game.to_move) is not None:
            view, start = game.view(seat), time.perf_counter()
            move = bots[seat].choose(view)
            seconds[seat] += time.perf_counter() - start
            decisions[seat] += 1
            game.play(move)
        traits = tuple(game.rules.traits(game.state, seat) for seat in range(count))
        limited = game.rules.hit_round_limit(game.state)
        return Outcome(places, traits, game.winners, game.round, limited, tuple(decisions), tuple(seconds))

    def outcomes(self, games: int, jobs: int) -> Iterator[Outcome]:
        if min(jobs, games) == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(min(jobs, games), get_context("spawn"), _stop_quietly_on_interrupt)
        running: deque[Future[Outcome]] = deque()
        try:
            for number in range(games):
                running.append(pool.submit(self.play, number))
                if len(running) > _QUEUED_A_JOB * jobs:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenExecutor:
            raise Error("A worker process died. Try again, perhaps with fewer jobs.") from None
        finally:
            pool.shutdown(cancel_futures=True)


def _stop_quietly_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
