"""A chart of figures that can fall on either side of nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mythtable.core.messages import joined, localised, tr
from mythtable.reports.charts import percent, plot_header, round_step
from mythtable.reports.markup import Content, Markup, table, tag


@dataclass(frozen=True)
class Change:
    """A difference of rates, if it is known, and the row's last cell."""

    label: Content
    value: float | None
    interval: Sequence[float] | None
    more: Content


def points(change: float) -> str:
    rounded = round(100 * change, 1)
    return joined(["−" if rounded < 0 else "+", localised(abs(rounded), ".1f")], "")


def points_span(interval: Sequence[float]) -> str:
    return tr("{low} to {high}", low=points(interval[0]), high=points(interval[1]))


def change_chart(heading: str, figure: str, more: str, changes: Sequence[Change]) -> Markup:
    """A table with a dot and its interval in each row, and a line at nothing."""
    furthest = max([0.02, *(abs(end) for change in changes for end in change.interval or ())])
    step = round_step(furthest, 3)
    steps = math.ceil(furthest / step - 1e-9)
    ticks = [step * n for n in range(-steps, steps + 1)]

    def at(value: float) -> str:
        return percent(0.5 + value / (2 * ticks[-1]))

    def row(change: Change) -> Content:
        marks = [tag("line.grid" if tick else "line.fair", x1=at(tick), x2=at(tick), y2="100%") for tick in ticks]
        figures, side = ("–", tr("too few games")), ""
        if change.value is not None and change.interval:
            low, high = change.interval
            figures = points(change.value), points_span(change.interval)
            side = "gain" if low > 0 else "loss" if high < 0 else ""
            marks += [tag("line.range", x1=at(low), x2=at(high), y1="50%", y2="50%")]
            marks += [tag("circle", cx=at(change.value), cy="50%", r=5)]
        plot = tag("td.plot", tag(f"svg.{side}", marks, aria_hidden="true"))
        cells = tag("td.rate", figures[0]), tag("td.span", figures[1]), tag("td.more", change.more)
        return tag("th", change.label, scope="row"), plot, cells

    labels = {at(tick): points(tick).removesuffix(".0") if tick else "0" for tick in ticks}
    return table("table.rates.changes", [plot_header(heading, labels, figure), tag("th.more", more)], map(row, changes))
