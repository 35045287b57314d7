"""`mythtable puzzles`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from mythtable.cli.game_options import GameName, Jobs
from mythtable.cli.screen import complain, tell
from mythtable.core.abilities.puzzles import HasPuzzles
from mythtable.core.errors import BadOption
from mythtable.core.io.files import name_of
from mythtable.registry import rules_of
from mythtable.reports.terminal import progress_bar
from mythtable.workers.pool import cores

app = typer.Typer(help="Make the puzzles that the browser offers.", no_args_is_help=True)

_MOST = 10_000


@app.command()
def mine(
    game: GameName,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The file to start or go on with.", show_default="GAME-puzzles.json"),
    ] = None,
    count: Annotated[int, typer.Option(help="How many puzzles the file should hold.")] = 200,
    jobs: Jobs = None,
) -> None:
    """Find puzzles in games between bots, and confirm each by rollouts. Run it again to go on where it stopped."""
    from mythtable.practice import mining

    shipped = HasPuzzles.of(rules_of(game)).puzzles().file
    if not 1 <= count <= _MOST:
        raise BadOption(f"--count is a number from 1 to {_MOST:,}, not {count}.")
    out = out or Path(f"{game}-puzzles.json")
    try:
        with progress_bar(lines=True) as report:
            found = mining.mine(game, out, count, jobs or cores(), report)
    except KeyboardInterrupt:
        complain(f"Stopped. The puzzles so far are in {name_of(out)}, and the same command goes on from there.")
        raise typer.Exit(130) from None
    if len(found) < count:
        complain("Hundreds of games in a row brought no puzzle unlike those in the file, so the search has stopped.")
    themes = Counter(theme for puzzle in found for theme in puzzle.themes)
    levels = Counter(puzzle.difficulty for puzzle in found)
    tell(f"{name_of(out)} holds {len(found)} puzzles.")
    tell("By theme: " + ", ".join(f"{theme} {number}" for theme, number in themes.most_common()))
    tell("By difficulty: " + ", ".join(f"{level}: {number}" for level, number in sorted(levels.items())))
    tell(f"To offer them in the browser, copy the file over {name_of(shipped)}")
