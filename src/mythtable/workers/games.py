"""Playing numbered games, such as a tournament's, in worker processes."""

import os
import pickle
import queue
import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Any, Protocol, TypeVar

from mythtable.core.errors import Error
from mythtable.workers.pool import CannotStart, Pool
from mythtable.workers.process import WorkerDied
from mythtable.workers.worker_side import shared

Outcome = TypeVar("Outcome", covariant=True)


class Schedule(Protocol[Outcome]):
    """Games that any process can play."""

    def play(self, number: int) -> Outcome: ...


class GameFailed(Error):
    """A game that cannot be played to its end even by a stand-in."""

    def __init__(self, message: str, number: int = 0) -> None:
        super().__init__(message)
        self.number = number


def play_in_workers(schedule: Schedule[Outcome], numbers: Iterator[int], jobs: int) -> Generator[Outcome, None, None]:
    """Outcomes as they are finished. Only a few games are queued at a time, so memory stays flat."""
    finished: queue.SimpleQueue[Future[Any]] = queue.SimpleQueue()
    playing: dict[Future[Any], int] = {}
    with closing(pool_for_games(jobs, partial(pickle.loads, pickle.dumps(schedule)))) as pool:
        while True:
            for number in islice(numbers, 2 * jobs - len(playing)):
                playing[game := pool.submit(play_game, number)] = number
                game.add_done_callback(finished.put)
            if not playing:
                return
            try:
                game = finished.get(timeout=0.5)  # a signal that lands on another thread wakes nobody
            except queue.Empty:
                continue
            yield outcome_of(game, playing.pop(game))


def pool_for_games(size: int, load: Callable[[], Schedule[object]], folder: str | None = None) -> Pool:
    """The first death of a process may have nothing to do with its game, which therefore gets a second try."""
    return Pool(size, tries=2, shared=partial(_with_prints_aside, load), folder=folder)


def outcome_of(game: Future[Any], number: int) -> Any:
    try:
        return game.result()
    except WorkerDied as death:
        message = f"Game {number} ended its process twice ({death}): a bot crashes or runs out of memory."
        raise GameFailed(message, number) from None
    except CannotStart as cause:
        raise Error(f"{cause} Try fewer jobs.") from None


# The rest runs in a worker.


def play_game(number: int) -> object:
    try:
        return shared().play(number)
    except Error:
        raise
    except BaseException:
        raise GameFailed(f"Game {number} failed.\n{traceback.format_exc()}", number) from None


def _with_prints_aside(load: Callable[[], Schedule[object]]) -> Schedule[object]:
    """What a bot prints must stay out of the results on standard output."""
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return load()
