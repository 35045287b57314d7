"""A whole game, reviewed. docs/coach.md gives the method, and docs/routes-reference.md the result's fields."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Final

from mythtable.coach import analysis
from mythtable.coach.luck_and_skill import ledger
from mythtable.core.bot import LEAST_EFFORT
from mythtable.core.errors import BadRecord
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.workers.pool import parallel_map
from mythtable.workers.worker_side import shared

USUAL_MOVES: Final = 500  # a longer game gets no more work in all, so less for each move
MOST_MOVES: Final = 3000
_CHART_SHARE: Final = 0.15  # of the progress

Study = Callable[[Callable[[Replay, int], Any], Iterable[int]], Iterator[Any]]  # maps work over a replay's moments
Report = Callable[[float, str, Data | None], None]


def check_reviewable(replay: Replay) -> None:
    moves = len(replay.moments) - 1
    if replay.caveat:
        raise BadRecord(tr("This record's moves no longer replay under today's rules, so there is nothing to review."))
    if not moves:
        raise BadRecord(tr("No move has been made in this record, so there is nothing to review."))
    if moves > MOST_MOVES:
        raise BadRecord(
            tr("This game has {moves:,} moves, and a review takes at most {most:,}.", moves=moves, most=MOST_MOVES)
        )


def review(
    replay: Replay, report: Report, effort: float = 1.0, seat: int | None = None, study: Study | None = None
) -> Data:
    """Of one seat's decisions, or of all. As soon as the chances are known, `report` gets the review so far."""
    check_reviewable(replay)
    study = study or (lambda work, numbers: (work(replay, number) for number in numbers))
    moments = replay.moments
    effort = max(LEAST_EFFORT, round(effort * min(1, USUAL_MOVES / (len(moments) - 1)), 4))
    chances = []
    for standing in study(analysis.standing, range(len(moments))):
        chances.append([round(chance, 4) for chance in standing])
        report(_CHART_SHARE * len(chances) / len(moments), tr("Charting the chances"), None)
    so_far = {"effort": effort, "chances": chances, "decisions": [], "seats": []}
    report(_CHART_SHARE, tr("Charting the chances"), so_far)
    asked = [number for number, moment in enumerate(moments[:-1]) if seat in (None, moment.to_move)]
    decisions = []
    for done, decision in enumerate(study(partial(analysis.decision, effort=effort), asked)):
        decisions += [decision] if decision else []
        note = tr("Studying round {round} of {last}", round=moments[asked[done]].round, last=moments[-1].round)
        report(_CHART_SHARE + (1 - _CHART_SHARE) * (done + 1) / len(asked), note, None)
    seats = range(len(chances[0])) if seat is None else [seat]
    return so_far | {"decisions": decisions, "seats": [ledger(one, chances, decisions, seat is None) for one in seats]}


@contextmanager
def in_workers(record: Data, jobs: int) -> Iterator[Study]:
    """For a review of this record on several cores."""
    with parallel_map(jobs, partial(_replay_of, record)) as spread:
        yield lambda work, numbers: spread(partial(_study, work), numbers)


def _replay_of(record: Data) -> Replay:
    return Replay(Record(record, GAMES))


def _study(work: Callable[[Replay, int], Any], number: int) -> Any:
    return work(shared(), number)
