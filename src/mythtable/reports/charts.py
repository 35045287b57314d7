"""Charts in inline SVG. They know nothing of tournaments.

Widths are percentages and text keeps its size, so that a chart reads as well on a phone as on a desk.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mythtable.core.messages import joined, localised, tr, trn
from mythtable.reports.intervals import mean_length
from mythtable.reports.markup import Content, Markup, table, tag

RATE_KEY = tr(
    "A whisker is the 95% interval, and the dashed line a fair share. ▲ and ▼ mark a rate that is clear of it."
)
INTERVAL = tr("95% interval")

_MOST_BINS = 36
_PLOT, _ABOVE, _BELOW = 190, 22, 40  # pixels of height
_FEW_GAMES = 30
_HOTTEST = 0.2  # the difference of rates that gets the full colour


@dataclass(frozen=True)
class Rate:
    """A win rate and its interval. Rates with the same `series`, from 1 to 5, share a colour."""

    label: str
    games: int
    rate: float
    low: float
    high: float
    series: int = 0
    fair: float | None = None  # where it is not that of the whole chart

    @property
    def span(self) -> str:
        return span((100 * self.low, 100 * self.high), ".1f")


def span(interval: Sequence[float], spec: str = ".1%") -> str:
    return tr("{low} to {high}", low=localised(interval[0], spec), high=localised(interval[1], spec))


def with_interval(figure: str, interval: Sequence[float] | None, spec: str) -> str:
    return tr("{figure} (95%: {interval})", figure=figure, interval=span(interval, spec)) if interval else figure


def out_of(games: int) -> str:
    # Translators: it follows a count or a share of games.
    return tr("of {games:,}", games=games)


def percent(fraction: float) -> str:
    return f"{100 * fraction:.2f}%"


def round_step(span: float, most: int) -> float:
    """The finest round step that covers the span in at most so many."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= most + 1e-9)


def _rate_ticks(highest: float) -> list[float]:
    step = 0.25 if highest > 0.8 else 0.2 if highest > 0.4 else 0.1
    return [step * n for n in range(max(1, math.ceil(highest / step - 1e-9)) + 1)]


def swatch(label: str, series: int) -> Content:
    return tag(f"i.swatch.s{series}") if series else None, label


def rate_chart(heading: str, rates: Sequence[Rate], fair: float) -> Markup:
    """A table with a bar and its interval in each row, and a line at the fair share."""
    ticks = _rate_ticks(max([fair, *(max(rate.high, rate.fair or 0) for rate in rates)]))

    def at(value: float) -> str:
        return percent(value / ticks[-1])

    def upright(kind: str, value: float, top: int = 0, bottom: int = 100) -> Markup:
        return tag(f"line.{kind}", x1=at(value), x2=at(value), y1=f"{top}%", y2=f"{bottom}%")

    def row(rate: Rate) -> Content:
        share = rate.fair or fair
        picture = tag(
            f"svg.s{rate.series}",
            (upright("grid", tick) for tick in ticks),
            tag("rect.bar", y="24%", height="52%", width=at(rate.rate), rx=3),
            upright("fair", share),
            tag("line.whisker", x1=at(rate.low), x2=at(rate.high), y1="50%", y2="50%"),
            (upright("whisker", end, 38, 62) for end in (rate.low, rate.high)),
            aria_hidden="true",
        )
        clear = ".above" if rate.low > share else ".below" if rate.high < share else ""
        figures = tag(f"td.rate{clear}", localised(rate.rate, ".1%")), tag("td.span", rate.span)
        return (
            tag("th", rate.label, scope="row"),
            tag("td.plot", picture),
            figures,
            tag("td.count", localised(rate.games)),
        )

    header = plot_header(heading, {at(tick): localised(tick, ".0%") for tick in ticks}, tr("Wins"))
    return table("table.rates", [header, tag("th.count", tr("Games"))], map(row, rates))


def plot_header(heading: str, ticks: Mapping[str, str], figure: str) -> Content:
    """The cells over a name, its plot, its figure and that figure's interval. `ticks` are labels by their place."""
    axis = tag("svg.axis", (tag("text", label, x=x, y=14) for x, label in ticks.items()), aria_hidden="true")
    return tag("th", heading), tag("td.plot", axis), tag("th.rate", figure), tag("th.span", INTERVAL)


def heat_table(
    heading: str, columns: Sequence[Content], usual: Sequence[float], rows: Mapping[str, Sequence[Rate | None]]
) -> Markup:
    """Rates by two things at once, shaded by their distance from the usual rate of their column."""

    def cell(rate: Rate | None, norm: float) -> Markup:
        if rate is None:
            return tag("td", "–")
        lean = rate.rate - norm
        strength = min(1, abs(lean) / _HOTTEST) * min(1, rate.games / _FEW_GAMES)  # a few lucky games should not shout
        return tag(
            "td.up" if lean > 0 else "td.down",
            tag("b", localised(rate.rate, ".0%")),
            tag("small", out_of(rate.games)),
            style=f"--heat:{45 * strength:.0f}%",
            title=tr("95% interval: {interval}", interval=rate.span),
        )

    body = ((tag("th", name, scope="row"), map(cell, rates, usual)) for name, rates in rows.items())
    return table("table.heat", (tag("th", column, scope="col") for column in (heading, *columns)), body)


def _frame(about: str, levels: Mapping[float, str], marks: Mapping[float, str], unit: str, *drawing: Content) -> Markup:
    """Axes round a drawing. `levels` and `marks` label fractions of the height and of the width."""
    lines = (
        (tag("line.grid", x2="100%", y1=_y(level), y2=_y(level)), tag("text.level", text, x=-8, y=_y(level) + 4))
        for level, text in levels.items()
    )
    labels = (tag("text", text, x=percent(mark), y=_y(0) + 17) for mark, text in marks.items())
    caption = tag("text", unit, x="50%", y=_y(0) + 35)
    height = _ABOVE + _PLOT + _BELOW
    return tag("figure", tag("svg", lines, *drawing, labels, caption, height=height, role="img", aria_label=about))


def _y(fraction: float) -> float:
    return round(_ABOVE + _PLOT * (1 - fraction), 1)


def histogram(counts: Counter[int]) -> Markup:
    """How many games lasted each number of rounds, with a line at the mean."""
    least, most = min(counts), max(counts)
    width = max(1, round(round_step(most - least + 1, _MOST_BINS)))
    first = least // width - (least >= width)
    bins = [0] * (most // width + 2 - first)
    for value, count in counts.items():
        bins[value // width - first] += count
    rise = max(1, round(round_step(max(bins), 4)))
    top = rise * math.ceil(max(bins) / rise)

    def at(value: float) -> float:
        return (value + 0.5 - first * width) / (len(bins) * width)

    def bar(place: int, count: int) -> Markup:
        start = (first + place) * width
        rounds = trn("{count} round", "{count} rounds", start)
        if width > 1:
            rounds = tr("{least} to {most} rounds", least=start, most=start + width - 1)
        box = {"y": _y(count / top), "height": round(_PLOT * count / top, 1), "width": percent(0.84 / len(bins))}
        hint = tag("title", joined([rounds, trn("{count} game", "{count} games", count)], ": "))
        return tag("rect.bar", hint, x=percent((place + 0.08) / len(bins)), rx=2, **box)

    mean = mean_length(counts)
    every = max(1, round(round_step(len(bins) * width, 7)))
    values = range(math.ceil(first * width / every) * every, (first + len(bins)) * width, every)
    return _frame(
        tr("Games by rounds: from {least} to {most}, with a mean of {mean:.1f}", least=least, most=most, mean=mean),
        {level / top: localised(level) for level in range(0, top + 1, rise)},
        {at(value): localised(value) for value in values},
        tr("rounds"),
        tag("g.s0", (bar(place, count) for place, count in enumerate(bins) if count)),
        tag("line.fair", x1=percent(at(mean)), x2=percent(at(mean)), y1=_ABOVE - 6, y2=_y(0)),
        tag("text.strong", tr("mean {mean:,.1f}", mean=mean), x=percent(at(mean)), y=_ABOVE - 10),
    )


def course_chart(lines: Sequence[Sequence[Rate]], fair: float) -> Markup:
    """Each line is one win rate after more and more games, inside its interval."""
    games = lines[0][-1].games

    def points(rates: Sequence[Rate], part: str) -> str:
        return " ".join(f"{1000 * rate.games / games:.1f},{1000 * (1 - getattr(rate, part)):.0f}" for rate in rates)

    bands = (
        tag(f"polygon.band.s{line[0].series}", points=f"{points(line, 'high')} {points(line[::-1], 'low')}")
        for line in lines
    )
    curves = (tag(f"polyline.curve.s{line[0].series}", points=points(line, "rate")) for line in lines)
    every = max(1, round(round_step(games, 5)))
    ends = joined((joined([one[-1].label, localised(one[-1].rate, ".0%")]) for one in lines), ", ")
    chart = _frame(
        tr("Win rates as the games went by, ending at {rates}", rates=ends),
        {level: localised(level, ".0%") for level in _rate_ticks(1)},
        {mark / games: localised(mark) for mark in range(0, games + 1, every)},
        tr("games"),
        tag("line.fair", x2="100%", y1=_y(fair), y2=_y(fair)),
        tag("svg", bands, curves, y=_ABOVE, height=_PLOT, viewBox="0 0 1000 1000", preserveAspectRatio="none"),
    )
    return tag("div", chart, tag("ul.legend", (tag("li", swatch(one[0].label, one[0].series)) for one in lines)))
