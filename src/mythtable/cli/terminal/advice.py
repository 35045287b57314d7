"""The coach's words about moves, as a table."""

from collections.abc import Iterable
from typing import Final

from rich.table import Table
from rich.text import Text

from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import joined, localised, tr

_SIGNS: Final = {True: ("+ ", "bold green"), False: ("− ", "bold red")}


def percent(chance: float, digits: int = 0) -> str:
    """Never 0% or 100%, unless it is exactly that."""
    least = 0.01 / 10**digits
    if 0 < chance < least or 1 - least < chance < 1:
        return f"<{percent(least, digits)}" if chance < 0.5 else f">{percent(1 - least, digits)}"
    return worded(localised(chance, f".{digits}%"))


def advice_table(rows: Iterable[tuple[Text, Data]]) -> Table:
    """Each row is a label and an `answers.Advice`."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column()
    for label, advice in worded(list(rows)):
        way = f" ({advice['way']})" * bool(advice["way"])
        lines = [Text.assemble((advice["deed"], "bold"), way), Text(advice["reason"])]
        if deeds := joined((step["deed"] for step in advice["plan"]), " · "):
            lines.append(Text(worded(tr("Then: {deeds}", deeds=deeds)), "dim"))
        if comparison := advice["comparison"]:
            lines.append(Text(comparison["heading"]))
            lines += [Text.assemble(_SIGNS[claim["gain"]], claim["text"]) for claim in comparison["claims"]]
        grid.add_row(label, percent(advice["chance"], 1), Text("\n").join(lines))
    return grid
