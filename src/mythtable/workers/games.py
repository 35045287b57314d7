"""Playing numbered games, such as a tournament's, in worker processes."""

import os
import pickle
import queue
import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, Protocol, TypeVar

from mythtable.core.errors import Error
from mythtable.workers.crashes import Inquiry, new_inquiry, watching
from mythtable.workers.pool import CannotStart, Pool
from mythtable.workers.process import WorkerDied
from mythtable.workers.worker_side import shared

Outcome = TypeVar("Outcome", covariant=True)
Number = Any  # of a game; or anything else that tells what to play, if it pickles and prints as a number


class Schedule(Protocol[Outcome]):
    """Games that any process can play."""

    def play(self, number: Number) -> Outcome: ...


class GameFailed(Error):
    """A game that cannot be played to its end even by a stand-in."""

    def __init__(self, message: str, number: int = 0) -> None:
        super().__init__(message)
        self.number = number


def play_in_workers(
    schedule: Schedule[Outcome], numbers: Iterator[Number], jobs: int
) -> Generator[Outcome, None, None]:
    """Outcomes as they are finished. Only a few games are queued at a time, so memory stays flat."""
    finished: queue.SimpleQueue[Future[Any]] = queue.SimpleQueue()
    playing: set[Future[Any]] = set()
    load = partial(pickle.loads, pickle.dumps(schedule))
    with ThreadPoolExecutor(jobs) as threads, closing(pool_for_games(jobs, load)) as pool:
        while True:
            for number in islice(numbers, 2 * jobs - len(playing)):
                playing.add(game := threads.submit(play_in, pool, number))
                game.add_done_callback(finished.put)
            if not playing:
                return
            try:
                game = finished.get(timeout=0.5)  # a signal that lands on another thread wakes nobody
            except queue.Empty:
                continue
            playing.remove(game)
            yield game.result()


def pool_for_games(size: int, load: Callable[[], Schedule[object]], folder: str | None = None) -> Pool:
    return Pool(size, shared=partial(_with_prints_aside, load), folder=folder)


def play_in(pool: Pool, number: Number) -> Any:
    """The game's outcome. The first death of a process may have nothing to do with it, so it gets a second try."""
    try:
        with suppress(WorkerDied):
            return pool.submit(play_game, number).result()
        with new_inquiry() as inquiry:
            return _play_without_culprits(pool, number, inquiry)
    except CannotStart as cause:
        raise Error(f"{cause} Try fewer jobs.") from None


def _play_without_culprits(pool: Pool, number: Number, inquiry: Inquiry) -> Any:
    """After each death the game is played anew, and whoever caused it is stopped before that step."""
    while True:
        inquiry.log.write_bytes(b"")
        try:
            return pool.submit(play_game, number, inquiry).result()
        except WorkerDied as death:
            if not (found := inquiry.culprit(death)):
                message = f"Game {number} ended its process twice ({death}), while no user's bot was running."
                raise GameFailed(message, number) from None
            who, crash = found
            # One that crashes at other steps each time does not get to start.
            inquiry.known[who] = replace(crash, step=0) if who in inquiry.known else crash


# The rest runs in a worker.


def play_game(number: Number, inquiry: Inquiry | None = None) -> object:
    try:
        with watching(inquiry):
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
