"""A tuning run's result for a terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.padding import Padding

from mythtable.balance.tuning import wording
from mythtable.balance.wording import in_points, players
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import joined, localised, tr, trn
from mythtable.reports.changes import points
from mythtable.reports.charts import INTERVAL, span
from mythtable.reports.terminal import figures_table, line


def tables(result: Data) -> Iterator[RenderableType]:
    games = trn("{count} game", "{count} games", result["games"])
    yield line(
        tr("{games} between {bot} bots, seed {seed}", games=games, bot=result["bot"], seed=result["seed"]), "dim"
    )
    yield line(f"\n{worded(wording.headline(result))}.", "bold" if result["fair"] else "bold red")
    yield line(joined(wording.lead(result)))
    for one in result["changes"]:
        effect = tr("Effect: {points}", points=in_points(points(one["effect"]), one["effect_interval"]))
        yield Padding(line(joined([one["card"], wording.change(one)], ": "), "cyan"), (1, 0, 0, 2), expand=False)
        yield Padding(line(effect), (0, 0, 0, 2), expand=False)
    rows = (
        (
            players(new),
            localised(old["win_rate"], ".1%"),
            localised(new["win_rate"], ".1%"),
            span(new["interval"]),
            _fair(new),
        )
        for old, new in zip(result["before"]["wins"], result["after"]["wins"], strict=True)
    )
    yield figures_table((tr("Table"), tr("Before"), tr("After"), INTERVAL, tr("Fair share")), rows)
    yield line("")
    for warning in wording.printed_warnings(result):
        yield line(warning, "yellow")


def _fair(wins: Data) -> str:
    return localised(1 / wins["players"], ".1%")
