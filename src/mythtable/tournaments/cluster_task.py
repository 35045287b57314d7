"""What runs on a Dask worker.

Games are played in child processes, as on one machine. So a worker's threads do not share one interpreter lock,
a time limit can stop a bot, and no user's code is left in a worker that outlives the run.
"""

import threading
import time
from collections import deque

from mythtable.core.errors import Error
from mythtable.tournaments.outcome import Outcome
from mythtable.workers.process import Worker

_IDLE_SECONDS = 30  # then a child is closed, since a client that was killed cannot ask for that

_lock = threading.Lock()
_children: dict[Worker[Outcome], str] = {}  # with the run that each serves
_idle: dict[Worker[Outcome], threading.Timer] = {}
_dismissed: deque[str] = deque(maxlen=100)  # a batch that was already on its way must not start a new child


def play_batch(run: str, parcel: bytes, numbers: list[int]) -> tuple[list[Outcome | Error], float]:
    """The outcomes, up to a refusal, and the seconds that they took."""
    child, start = _borrow(run, parcel), time.perf_counter()
    results: list[Outcome | Error] = []
    try:
        for number in numbers:
            results.append(child.play(number))
    except Error as refusal:
        results.append(refusal)
    finally:
        _give_back(child)
    return results, time.perf_counter() - start


def dismiss(run: str) -> None:
    with _lock:
        _dismissed.append(run)
        leaving = [child for child, served in _children.items() if served == run]
        for child in leaving:
            del _children[child]
            if timer := _idle.pop(child, None):
                timer.cancel()
    for child in leaving:
        threading.Thread(target=child.close).start()  # this is the worker's event loop, which must not wait


def _borrow(run: str, parcel: bytes) -> Worker[Outcome]:
    with _lock:
        if run in _dismissed:
            raise Error("The run was stopped.")
        if child := next((child for child in _idle if _children[child] == run), None):
            _idle.pop(child).cancel()
            return child
        child = Worker(parcel)
        _children[child] = run
        return child


def _give_back(child: Worker[Outcome]) -> None:
    with _lock:
        if child in _children:
            timer = _idle[child] = threading.Timer(_IDLE_SECONDS, _retire, [child])
            timer.daemon = True
            timer.start()


def _retire(child: Worker[Outcome]) -> None:
    with _lock:
        if _idle.pop(child, None) is None:
            return
        del _children[child]
    child.close()
