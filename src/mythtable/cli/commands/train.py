"""`mythtable train`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mythtable.cli.game_options import Cluster, GameName, Jobs
from mythtable.cli.interrupts import on_stop
from mythtable.cli.outputs import output_path, write_output
from mythtable.cli.screen import complain, tell
from mythtable.core.abilities.judge import HasCoach, Schooling
from mythtable.core.errors import BadOption, BadRecord, Error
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
    cluster: Cluster = None,
    seed: Annotated[int, typer.Option(help="The seed of the self-play.")] = 1,
    scale: Annotated[float, typer.Option(help="How much self-play, where the shipped weights had 1.")] = 1.0,
) -> None:
    """Learn the weights of master and the coach anew, by self-play.

    Until it ends, its work is kept in the folder FILE.training. After a stop or a crash, the same command goes on.
    """
    from mythtable.core.learning.checkpoints import clear  # it needs NumPy, for which no other command should wait

    judge = HasCoach.of(rules_of(game)).judge()
    if not _LEAST_SCALE <= scale <= _MOST_SCALE:
        raise BadOption(f"--scale is a number from {_LEAST_SCALE} to {_MOST_SCALE}, not {quote(scale)}.")
    if jobs and cluster is not None:
        raise BadOption("Give jobs or a cluster, not both: a cluster plays on all its workers' threads.")
    output_path(out, game, out.suffix.lower())
    folder = out.with_name(f"{out.name}.training")
    to_go_on = f"The work so far is in {name_of(folder)}. To go on, run the same command again."
    try:
        with on_stop(), progress_bar(lines=True) as report:
            report(0, f"Going on from {name_of(folder)}" if folder.is_dir() else "Starting the self-play")
            news = partial(tell, stderr=True)
            weights = judge.train(Schooling(seed, jobs or cores(), scale, report, folder, cluster, news))
    except KeyboardInterrupt:
        complain(f"Stopped. {to_go_on}")
        raise typer.Exit(130) from None
    except (BadOption, BadRecord):
        raise
    except Error as failure:
        raise Error(f"{failure} {to_go_on}") from None
    out = write_output(out, weights)
    clear(folder)
    tell(f"Wrote {name_of(out)} ({len(weights) // 1000:,} kB).")
    tell(f"To play with it, copy it over {name_of(judge.weights_file)}")
