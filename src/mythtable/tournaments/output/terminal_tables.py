"""A tournament's result for a terminal."""

import io
from collections.abc import Iterable, Iterator

from rich.console import Console, Group, RenderableType
from rich.table import Table

from mythtable.core.language import worded
from mythtable.core.messages import joined, localised, tr, trn
from mythtable.registry import rules_of
from mythtable.reports.charts import INTERVAL, span, with_interval
from mythtable.reports.intervals import mean_length
from mythtable.reports.terminal import figures_table, line
from mythtable.tournaments.output.wording import (
    caveats,
    clear_steps,
    duration,
    elo,
    elo_span,
    terms_of_test,
    titles,
    verdict,
)
from mythtable.tournaments.standings import Standings, Tally


def tables(standings: Standings) -> Iterator[RenderableType]:
    tournament, lengths = standings.tournament, standings.lengths
    games = trn("{count} game, seed {seed}", "{count} games, seed {seed}", standings.games, seed=tournament.seed)
    yield line(joined([rules_of(tournament.game).title, games], ": "), "bold")
    mean = tr("{mean:.2f} rounds", mean=mean_length(lengths))
    mean = with_interval(mean, standings.rounds_interval, ".2f")
    yield line(tr("A game lasts {mean}, from {least} to {most}.", mean=mean, least=min(lengths), most=max(lengths)))
    if said := joined(caveats(standings)):
        yield line(said)
    more = {tr("A decision"): [duration(tally.pace) for tally in standings.bots]}
    if standings.forfeits:
        more[tr("Forfeits")] = [str(tally.forfeits) for tally in standings.bots]
    yield _table(tr("Bots"), standings.labelled, more)
    if tournament.is_league:
        ratings = standings.ratings()
        rows = ((tournament.labels[n], elo(ratings.bots[n].elo), elo_span(ratings.bots[n])) for n in ratings.ranked)
        yield figures_table((tr("Ratings"), tr("Elo"), INTERVAL), rows)
        yield line(clear_steps(standings))
    yield _table(tr("Seats"), ((str(seat), tally) for seat, tally in enumerate(standings.seats)), {})
    for heading, tallies in standings.traits.items():
        yield _table(titles(heading)[0], sorted(tallies.items()), {})
    if standings.test:
        yield line(f"\n{worded(terms_of_test(standings, standings.test))}")
    yield line(f"\n{worded(verdict(standings))}.", "bold")


def _table(heading: str, tallies: Iterable[tuple[str, Tally]], more: dict[str, list[str]]) -> Table:
    rows = (
        (name, str(tally.games), localised(tally.win_rate, ".1%"), span(tally.interval), *cells)
        for (name, tally), *cells in zip(tallies, *more.values(), strict=True)
    )
    return figures_table((heading, tr("Games"), tr("Wins"), INTERVAL, *more), rows)


def as_text(standings: Standings) -> str:
    text = io.StringIO()
    console = Console(file=text, width=100, color_system=None, force_jupyter=False)
    console.print(Group(*tables(standings)))
    return "\n".join(row.rstrip() for row in text.getvalue().splitlines())
