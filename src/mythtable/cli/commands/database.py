"""`mythtable database` and its commands. Each imports the server's storage itself, which no other should pay for."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from mythtable.cli.commands.serve import Database
from mythtable.core.errors import Error
from mythtable.core.io.files import name_of
from mythtable.core.messages import series
from mythtable.core.words import quote

app = typer.Typer(help="Back up, restore and tidy a server's tables and decks.", no_args_is_help=True)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file.", show_default=False)], database: Database = None
) -> None:
    """Copy every table, kept deck, draft and picture into a file. The server may go on running."""
    from mythtable.server.storage import maintenance

    with maintenance.opened(database, as_it_is=True) as engine:
        counts = maintenance.back_up(engine, file)
    print(f"Saved {_contents(counts)} in {name_of(file)}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that 'backup' made, or a server's own.", show_default=False)],
    database: Database = None,
) -> None:
    """Fill a new or empty database from a backup."""
    from mythtable.server.storage import maintenance

    counts, damaged = maintenance.restore(file, database)
    print(f"Restored {_contents(counts)}.")
    if damaged:
        raise Error(
            f"But {name_of(file)} is damaged, and {_counted({'table': len(damaged)})} will not open: "
            f"{series(map(quote, damaged))}. The others play on. If you have another backup, try that."
        )


@app.command()
def prune(
    days: Annotated[int, typer.Option(metavar="N", min=1, max=36500, help="With no move, chat or use for this long.")],
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Unfinished games with no clock, too.")] = False,
    decks: Annotated[bool, typer.Option("--decks", help="Kept decks that nobody has used, too.")] = False,
    drafts: Annotated[bool, typer.Option("--drafts", help="Drafts whose owners have not come by, too.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Remove them. Without this they are only counted.")] = False,
    database: Database = None,
) -> None:
    """Remove old finished games and uploaded records. The server may go on running.

    Clubs' results stay, as do games under way that have a clock or are rated. Decks and drafts count as used whenever
    their owner visits the workshop.
    """
    from mythtable.server.storage import maintenance

    before = datetime.now(UTC) - timedelta(days=days)
    old = {"table": maintenance.old_tables(before, unfinished)}
    old |= {kind: maintenance.unused(kind, before) for kind, asked in (("deck", decks), ("draft", drafts)) if asked}
    with maintenance.opened(database, as_it_is=True) as engine:
        if yes:
            print(f"Removed {_counted(maintenance.remove_old(engine, old))}.")
        else:
            found = maintenance.count_old(engine, old)
            print(f"This would remove {_counted(found)}." + " Add --yes to do it." * any(found.values()))


def _counted(counts: dict[str, int]) -> str:
    return series(f"{count} {kind}{'s' * (count != 1)}" for kind, count in counts.items())


def _contents(counts: dict[str, int]) -> str:
    return _counted({kind: count for kind, count in counts.items() if count or kind != "draft"})
