"""A tournament's result for a terminal."""

import io
from collections.abc import Iterable, Iterator

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from mythtable.core.words import plural
from mythtable.registry import rules_of
from mythtable.tournaments.standings import Standings, Tally
from mythtable.tournaments.wording import caveats, duration, verdict


def tables(standings: Standings) -> Iterator[RenderableType]:
    tournament, interval = standings.tournament, standings.rounds_interval
    title = rules_of(tournament.game).title
    yield Text(f"{title}: {plural(standings.games, 'game')}, seed {tournament.seed}", "bold")
    spread = f" (95%: {interval[0]:.2f} to {interval[1]:.2f})" if interval else ""
    extremes = f"from {min(standings.lengths)} to {max(standings.lengths)}"
    yield Text(f"A game lasts {standings.rounds_mean:.2f} rounds{spread}, {extremes}.")
    yield from map(Text, caveats(standings))
    more = {"A decision": [duration(tally.pace) for tally in standings.bots]}
    if standings.forfeits:
        more["Forfeits"] = [str(tally.forfeits) for tally in standings.bots]
    yield _table("Bots", zip(tournament.labels, standings.bots, strict=True), more)
    yield _table("Seats", ((str(seat), tally) for seat, tally in enumerate(standings.seats)), {})
    for heading, tallies in standings.traits.items():
        yield _table(heading.title(), sorted(tallies.items()), {})
    yield Text(f"\n{verdict(standings)}.", "bold")


def _table(heading: str, rows: Iterable[tuple[str, Tally]], more: dict[str, list[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, title=" ")
    table.add_column(heading, min_width=10, overflow="fold")
    for column in ("Games", "Wins", "95% interval", *more):
        table.add_column(column, justify="right", no_wrap=True)
    for place, (name, tally) in enumerate(rows):
        low, high = tally.interval
        figures = str(tally.games), f"{tally.win_rate:.1%}", f"{low:.1%} to {high:.1%}"
        table.add_row(Text(name), *figures, *(column[place] for column in more.values()))
    return table


def as_text(standings: Standings) -> str:
    text = io.StringIO()
    console = Console(file=text, width=100, color_system=None, force_jupyter=False)
    for part in tables(standings):
        console.print(part)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
