"""Training by self-play, on this machine's cores or on a cluster. However it is spread or broken off, it ends alike."""

import hashlib
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from importlib.metadata import version
from itertools import accumulate
from pathlib import Path
from typing import NoReturn

import numpy as np

from mythtable.core.abilities.judge import Schooling
from mythtable.core.errors import BadRecord
from mythtable.core.io.files import name_of
from mythtable.core.learning.checkpoints import Arrays, Checkpoints
from mythtable.core.learning.network import one_thread
from mythtable.workers.cluster import play_on_cluster
from mythtable.workers.games import play_in_workers

SelfPlay = Callable[[range], Arrays]  # from the numbers of some games to their examples. It must pickle.


class Trainer(ABC):
    """A network, and how it learns. Each generation plays batches of games, and then learns from the latest."""

    game: str
    layout: str  # of its inputs
    games_a_batch: int
    generations: Sequence[int]  # the games in each

    @abstractmethod
    def self_play(self, generation: int) -> SelfPlay: ...

    @abstractmethod
    def remembered(self, batches: int) -> int:
        """How many of so many batches it still learns from. One that is forgotten stays so."""

    @abstractmethod
    def learn(self, generation: int, batches: list[Arrays]) -> None: ...

    @abstractmethod
    def state(self) -> Arrays:
        """All that it has learned."""

    @abstractmethod
    def restore(self, state: Arrays) -> None: ...

    @abstractmethod
    def weights(self, batches: list[Arrays]) -> bytes: ...


def generations(sizes: Sequence[int], games: int) -> list[int]:
    """So many games in generations of these sizes, of which the last repeats."""
    found: list[int] = []
    while games > 0:
        found.append(min(games, sizes[min(len(found), len(sizes) - 1)]))
        games -= found[-1]
    return found


def train(trainer: Trainer, schooling: Schooling) -> bytes:
    """Every batch and every generation is saved as it ends, so a stop loses only what is under way."""
    checkpoints = Checkpoints(schooling.folder, _settings(trainer, schooling)) if schooling.folder else None
    state = checkpoints and checkpoints.load("trainer")
    learned = int(state.pop("generations")) if state else 0
    if state:
        trainer.restore(state)
    ends = list(accumulate(trainer.generations))
    recent: list[range] = []
    played = 0  # batches
    kept: dict[range, Arrays] = {}

    def remembered() -> list[Arrays]:
        for games in recent:
            if games not in kept:
                kept[games] = _saved(checkpoints, games) or _lost(schooling.folder, games)
        return [kept[games] for games in recent]

    with one_thread(), closing(_Dealer(schooling)) as dealer:
        for generation, end in enumerate(ends):
            numbers, size = range(end - trainer.generations[generation], end), trainer.games_a_batch
            batches = [numbers[first : first + size] for first in range(0, len(numbers), size)]
            played, recent = played + len(batches), recent + batches
            count = max(len(batches), trainer.remembered(played))
            forgotten, recent = recent[:-count], recent[-count:]
            if generation < learned:
                continue
            kept |= {games: found for games in batches if (found := _saved(checkpoints, games))}
            waiting = [games for games in batches if games not in kept]
            done = end - sum(map(len, waiting))
            for games, examples in dealer.play(trainer.self_play(generation), waiting):
                kept[games], done = examples, done + len(games)
                if checkpoints:
                    checkpoints.save(_name(games), examples)
                if done < end:
                    schooling.report(done / ends[-1], f"Generation {generation + 1:,} of {len(ends):,}")
            trainer.learn(generation, remembered())
            if checkpoints:
                checkpoints.save("trainer", trainer.state() | {"generations": np.array(generation + 1)})
            for games in forgotten:
                kept.pop(games, None)
                if checkpoints:
                    checkpoints.drop(_name(games))
            schooling.report(end / ends[-1], f"{end:,} games of self-play")
        return trainer.weights(remembered())


def _settings(trainer: Trainer, schooling: Schooling) -> dict[str, object]:
    inputs = hashlib.sha256(trainer.layout.encode()).hexdigest()[:8]
    made_by = f"{version('mythtable')} ({inputs})"
    return {"game": trainer.game, "seed": schooling.seed, "scale": schooling.scale, "version": made_by}


def _name(games: range) -> str:
    return f"games-{games.start}"


def _saved(checkpoints: Checkpoints | None, games: range) -> Arrays | None:
    return checkpoints.load(_name(games)) if checkpoints else None


def _lost(folder: Path | None, games: range) -> NoReturn:
    assert folder
    raise BadRecord(f"{name_of(folder)} has lost {_name(games)}.npz. Delete the folder to start again.")


@dataclass(frozen=True)
class _Order:
    self_play: SelfPlay
    games: range

    def __str__(self) -> str:
        return f"{self.games.start} to {self.games.stop - 1}"


class _Orders:
    """The schedule of every training run, since each order brings its own network."""

    def play(self, order: _Order) -> tuple[range, Arrays]:
        with one_thread():
            return order.games, order.self_play(order.games)


def _unpack(_folder: Path) -> _Orders:
    return _Orders()


class _Dealer:
    """Its workers last for the whole run. They ask for more after each result, so they find the next generation."""

    def __init__(self, schooling: Schooling) -> None:
        self._waiting: deque[_Order] = deque()
        self._played: Generator[tuple[range, Arrays], None, None]
        if schooling.cluster is not None:
            self._played = play_on_cluster(_unpack, self, schooling.cluster, schooling.tell)
        elif schooling.jobs > 1:
            self._played = play_in_workers(_Orders(), self, schooling.jobs)
        else:
            self._played = (_Orders().play(order) for order in self)

    def __iter__(self) -> Iterator[_Order]:
        return self

    def __next__(self) -> _Order:
        if not self._waiting:
            raise StopIteration
        return self._waiting.popleft()

    def play(self, self_play: SelfPlay, batches: list[range]) -> Iterator[tuple[range, Arrays]]:
        self._waiting.extend(_Order(self_play, games) for games in batches)
        return (next(self._played) for _ in batches)

    def close(self) -> None:
        self._played.close()
