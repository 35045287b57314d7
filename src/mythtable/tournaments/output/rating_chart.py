"""A chart of ratings, the best first."""

import math

from mythtable.core.messages import tr
from mythtable.reports.charts import percent, plot_header, round_step
from mythtable.reports.markup import Content, Markup, table, tag
from mythtable.tournaments.output.wording import elo, elo_span
from mythtable.tournaments.standings import Standings


def rating_chart(standings: Standings) -> Markup:
    """A table with a dot and its interval in each row, and a line at the mean strength."""
    ratings = standings.ratings()
    least = min(-10, *(rating.elo - 10 if rating.low is None else rating.low for rating in ratings.bots))
    most = max(10, *(rating.high for rating in ratings.bots))
    step = round_step(most - least, 5)
    ticks = [step * n for n in range(math.floor(least / step), math.ceil(most / step) + 1)]

    def at(value: float) -> str:
        return percent((value - ticks[0]) / (ticks[-1] - ticks[0]))

    def row(place: int) -> Content:
        rating = ratings.bots[place]
        low = ticks[0] if rating.low is None else rating.low
        marks = [tag("line.grid" if tick else "line.fair", x1=at(tick), x2=at(tick), y2="100%") for tick in ticks]
        marks += [tag("line.range", x1=at(low), x2=at(rating.high), y1="50%", y2="50%")]
        marks += [tag("circle", cx=at(rating.elo), cy="50%", r=5)]
        side = "gain" if low > 0 else "loss" if rating.high < 0 else ""
        return (
            tag("th", standings.tournament.labels[place], scope="row"),
            tag("td.plot", tag(f"svg.{side}", marks, aria_hidden="true")),
            tag("td.rate", elo(rating.elo)),
            tag("td.span", elo_span(rating)),
        )

    header = plot_header(tr("Bot"), {at(tick): elo(tick) for tick in ticks}, tr("Elo"))
    return table("table.rates.changes.ratings", header, map(row, ratings.ranked))
