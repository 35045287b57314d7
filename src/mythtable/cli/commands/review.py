"""`mythtable review`."""

import json
from contextlib import nullcontext
from typing import Annotated

import typer

from mythtable.cli.game_options import Jobs, RecordFile, check_seat
from mythtable.cli.screen import complain
from mythtable.cli.terminal.review_pages import show_review
from mythtable.coach import review as coach
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.bot import LEAST_EFFORT, MOST_EFFORT, checked_effort
from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.core.records.record import open_record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.reports.terminal import progress_bar
from mythtable.workers.pool import cores

_EFFORT = f"How hard to study each move, from {LEAST_EFFORT} to {MOST_EFFORT}."


def review(
    file: RecordFile,
    seat: Annotated[int | None, typer.Option(help="Judge only this seat, from 0.", show_default="every seat")] = None,
    effort: Annotated[float, typer.Option(help=_EFFORT)] = 1.0,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Chart a game's chances, find its costliest decisions, and tell luck from skill."""
    effort, record = checked_effort(effort), open_record(file, GAMES)
    game, replay, jobs = record.game(), Replay(record), jobs or cores()
    check_seat(seat, game)
    HasCoach.of(game._rules)
    coach.check_reviewable(replay)
    try:
        with progress_bar() as report, coach.in_workers(game.record(), jobs) if jobs > 1 else nullcontext() as study:
            found = coach.review(replay, lambda done, note, _: report(done, note), effort, seat, study)
    except KeyboardInterrupt:
        complain(tr("Stopped. For a quicker review, lower --effort or name one --seat."))
        raise typer.Exit(130) from None
    if as_json:
        print(json.dumps(worded(found), indent=2))
    else:
        show_review(found, replay, game, effort)
