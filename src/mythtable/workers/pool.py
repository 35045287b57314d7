"""Playing games on this machine's cores."""

import os
import queue
import threading
from collections.abc import Generator, Iterator
from typing import TypeVar

from mythtable.workers.process import Schedule, Worker, pack

Outcome = TypeVar("Outcome")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_here(tournament: Schedule[Outcome], numbers: Iterator[int]) -> Generator[Outcome, None, None]:
    """In this very process, where a debugger can follow."""
    yield from map(tournament.play, numbers)


def play_in_workers(tournament: Schedule[Outcome], numbers: Iterator[int], jobs: int) -> Generator[Outcome, None, None]:
    """Outcomes as they are finished. A worker gets its next game when its last is taken, so memory stays flat."""
    parcel = pack(tournament)
    finished: queue.SimpleQueue[tuple[queue.SimpleQueue[int], Outcome | Exception]] = queue.SimpleQueue()
    crew: list[tuple[Worker[Outcome], queue.SimpleQueue[int]]] = []

    def drive(worker: Worker[Outcome], orders: queue.SimpleQueue[int]) -> None:
        while number := orders.get():
            try:
                finished.put((orders, worker.play(number)))
            except Exception as failure:
                finished.put((orders, failure))

    try:
        for _, first in zip(range(jobs), numbers, strict=False):
            crew.append((Worker(parcel), queue.SimpleQueue()))
            crew[-1][1].put(first)
            threading.Thread(target=drive, args=crew[-1], daemon=True).start()
        busy = len(crew)
        while busy:
            try:
                orders, outcome = finished.get(timeout=0.5)  # a signal that lands on another thread wakes nobody
            except queue.Empty:
                continue
            if isinstance(outcome, Exception):
                raise outcome
            orders.put(following := next(numbers, 0))
            busy -= not following
            yield outcome
    finally:
        for _, orders in crew:
            orders.put(0)
        closers = [threading.Thread(target=worker.close) for worker, _ in crew]  # together: each may need its grace
        for closer in closers:
            closer.start()
        for closer in closers:
            closer.join()
