"""`mythtable train`."""

from pathlib import Path
from typing import Annotated

import typer

from mythtable.cli.game_options import GameName, Jobs
from mythtable.cli.outputs import output_path, write_output
from mythtable.cli.screen import complain, tell
from mythtable.core.abilities.judge import HasCoach, Schooling
from mythtable.core.errors import BadOption
from mythtable.core.io.files import name_of
from mythtable.core.words import quote
from mythtable.registry import rules_of
from mythtable.reports.terminal import progress_bar
from mythtable.workers.pool import cores

_LEAST_SCALE, _MOST_SCALE = 0.0001, 100


def train(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new file for the weights.", show_default=False)],
    jobs: Jobs = None,
    seed: Annotated[int, typer.Option(help="The seed of the self-play.")] = 1,
    scale: Annotated[float, typer.Option(help="How much self-play, where the shipped weights had 1.")] = 1.0,
) -> None:
    """Learn the weights of master and the coach anew, by self-play."""
    judge = HasCoach.of(rules_of(game)).judge()
    if not _LEAST_SCALE <= scale <= _MOST_SCALE:
        raise BadOption(f"--scale is a number from {_LEAST_SCALE} to {_MOST_SCALE}, not {quote(scale)}.")
    output_path(out, game, out.suffix.lower())
    try:
        with progress_bar(lines=True) as report:
            report(0, "Starting the self-play")
            weights = judge.train(Schooling(seed, jobs or cores(), scale, report))
    except KeyboardInterrupt:
        complain("Stopped, and nothing was written. A lower --scale takes less time.")
        raise typer.Exit(130) from None
    out = write_output(out, weights)
    tell(f"Wrote {name_of(out)} ({len(weights) // 1000:,} kB).")
    tell(f"To play with it, copy it over {name_of(judge.weights_file)}")
