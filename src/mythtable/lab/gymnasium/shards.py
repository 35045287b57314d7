"""A vector environment's games in shards: one in this process, and one in each worker, all writing the same arrays."""

import pickle
import tempfile
import weakref
from contextlib import closing, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

import numpy as np

from mythtable.core.errors import Error
from mythtable.core.learning.batch import Batch, Ending, Slot
from mythtable.lab.encoder import Mask, Observation, floats_of
from mythtable.lab.gymnasium.dealer import Dealer
from mythtable.lab.gymnasium.terms import Terms

# The rewards, the episodes that ended, and the games whose action was illegal.
Stepped = tuple[list[float], list[Ending], list[int]]


class Shard:
    def __init__(self, terms: Terms, limit: int, observations: Observation, masks: Mask) -> None:
        self._dealers = [Dealer(terms, with_game=False) for _ in masks]
        rows = zip(self._dealers, observations, masks, strict=True)
        slots = [Slot(dealer.deal, floats_of(observation), mask.data.cast("B")) for dealer, observation, mask in rows]
        self._batch = Batch(slots, terms.encoder.players, terms.shaping, terms.illegal == "random", limit)

    def reset(self, seeds: list[tuple[bool, int | None]]) -> None:
        for slot, (wanted, seed) in zip(self._batch.slots, seeds, strict=True):
            if wanted:
                slot.reset(seed)

    def step(self, actions: list[int]) -> Stepped:
        return self._batch.step(actions), self._batch.endings, self._batch.illegal

    def close(self) -> None:
        for dealer in self._dealers:
            dealer.close()


class Shards:
    """A call to a pool takes as long as a hundred steps, so each worker listens to a pipe of its own."""

    def __init__(self, terms: Terms, limit: int, count: int, jobs: int) -> None:
        self._bounds = [(count * job // jobs, count * (job + 1) // jobs) for job in range(jobs)]
        self._pipes: list[Connection] = []
        self._unheard: list[Connection] = []  # those that owe an answer
        self._stop: Any = None
        if jobs == 1:
            self.observations, self.masks = _arrays(terms, count, None)
        else:
            self._start(terms, limit, count)
        own = slice(*self._bounds[0])
        self._own = Shard(terms, limit, self.observations[own], self.masks[own])

    def reset(self, seeds: list[tuple[bool, int | None]]) -> None:
        """For each game, whether it is reset and with which seed."""
        self._call("reset", seeds)

    def step(self, actions: list[int]) -> Stepped:
        if not self._pipes:
            return self._own.step(actions)
        whole: Stepped = [], [], []
        for (first, _), (rewards, endings, illegal) in zip(self._bounds, self._call("step", actions), strict=True):
            whole[0].extend(rewards)
            whole[1].extend([(first + slot, terminated, share) for slot, terminated, share in endings])
            whole[2].extend([first + slot for slot in illegal])
        return whole

    def close(self) -> None:
        self._own.close()
        if self._stop:
            self._stop()

    def _start(self, terms: Terms, limit: int, count: int) -> None:
        from mythtable.workers.pool import Pool  # loky is slow to import

        packed, folder = pickle.dumps(terms), tempfile.mkdtemp(prefix="mythtable-")
        pools, path = [Pool(folder=folder) for _ in self._bounds[1:]], Path(folder, "arrays")
        self._stop = weakref.finalize(self, _stop, pools, self._pipes)
        self.observations, self.masks = _arrays(terms, count, path)
        started = []
        for pool, bounds in zip(pools, self._bounds[1:], strict=True):
            near, far = Pipe()
            self._pipes.append(near)
            started.append((far, pool.submit(_begin, far, packed, limit, count, path, bounds)))
        for far, task in started:
            with far:  # once the worker alone has it, its death ends the pipe
                task.result()

    def _call(self, method: str, values: list[Any]) -> list[Any]:
        self._hear()  # what an error or Ctrl-C left behind
        for pipe, (first, last) in zip(self._pipes, self._bounds[1:], strict=True):
            with suppress(OSError):  # it has died, as the missing answer will show
                pipe.send((method, values[first:last]))
            self._unheard.append(pipe)
        answers = [getattr(self._own, method)(values[: self._bounds[0][1]]), *self._hear()]
        for answer in answers:
            if isinstance(answer, Exception):
                raise answer
        return answers

    def _hear(self) -> list[Any]:
        answers = []
        while self._unheard:
            try:
                answers.append(self._unheard[0].recv())
            except (EOFError, OSError):
                answers.append(Error("A worker process of this environment has ended. Make a new environment."))
            del self._unheard[0]
        return answers


def _stop(pools: list[Any], pipes: list[Connection]) -> None:
    for one in (*pipes, *pools):
        one.close()


def _arrays(terms: Terms, count: int, path: Path | None) -> tuple[Observation, Mask]:
    """With a path, they lie in a file that other processes map too."""
    split = count * terms.encoder.low.nbytes
    size = split + count * terms.encoder.action_count
    if path is None:
        raw = np.zeros(size, np.int8)
    else:
        raw = np.asarray(np.memmap(path, np.int8, "r+" if path.exists() else "w+", shape=size))
    return raw[:split].view(np.float32).reshape(count, -1), raw[split:].reshape(count, -1)


def _begin(pipe: Connection, packed: bytes, limit: int, count: int, path: Path, bounds: tuple[int, int]) -> None:
    """It returns at once, since a Python that ends waits for every task of a pool."""
    terms, own = pickle.loads(packed), slice(*bounds)
    observations, masks = _arrays(terms, count, path)
    Thread(target=_serve, args=(pipe, Shard(terms, limit, observations[own], masks[own])), daemon=True).start()


def _serve(pipe: Connection, shard: Shard) -> None:
    with pipe, closing(shard), suppress(EOFError, OSError):
        while True:
            method, values = pipe.recv()
            try:
                answer = getattr(shard, method)(values)
            except Exception as cause:
                answer = cause
            pipe.send(answer)
