"""The chances over a game, in block characters."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from rich.text import Text

from mythtable.coach.analysis import gravity
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import tr

# From the mildest up: each grade's sign and colour.
MARKS: Final = {"slip": ("·", "cyan"), "mistake": ("?", "yellow"), "blunder": ("!", "bold red")}
GRADES: Final = {"slip": tr("slip"), "mistake": tr("mistake"), "blunder": tr("blunder")}
_EIGHTHS: Final = " ▁▂▃▄▅▆▇█"
_GUTTER: Final = 6
_WIDEST: Final = 120


def chart(review: Data, names: Sequence[str], rounds: Sequence[int], width: int) -> Text:
    """A band for each seat, with its errors beneath. If one of two must win, they share one band."""
    count, columns = len(rounds), max(10, min(width, _WIDEST) - _GUTTER - 1)
    spans = [range(at * count // columns, -(-(at + 1) * count // columns)) for at in range(columns)]
    place = [min(columns - 1, (2 * moment + 1) * columns // (2 * count)) for moment in range(count)]
    duel = len(names) == 2 and all(sum(chances) > 0.99 for chances in review["chances"])
    lines: list[Text] = []
    for seat, name in enumerate(names[:1] if duel else names):
        lines.append(Text(worded(tr("{name}'s chance to win", name=name)), "bold"))
        chances = [fmean(review["chances"][moment][seat] for moment in span) for span in spans]
        lines += _band(chances, 8 if duel else 4)
        for marked in range(2) if duel else [seat]:
            errors = [one for one in review["decisions"] if one["seat"] == marked and one["rating"] in MARKS]
            if errors:
                lines.append(_marks(worded(names[marked]) if duel else "", errors, place, columns))
    axis = ""
    for moment, number in enumerate(rounds):
        if (not moment or number != rounds[moment - 1]) and len(axis) <= place[moment] <= columns - len(str(number)):
            axis = f"{axis:{place[moment]}}{number} "
    key = Text("  ").join(Text.assemble(mark, " ", worded(GRADES[grade])) for grade, mark in MARKS.items())
    # Translators: it labels a chart's axis, and has room for 6 letters.
    unit = worded(tr("round"))[:_GUTTER]
    lines += [Text(f"{unit:{_GUTTER + 1}}{axis.rstrip()}", "dim"), Text(" " * (_GUTTER + 1)) + key]
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _band(chances: Sequence[float], height: int) -> list[Text]:
    labels = {height - 1: "100%", height // 2 - 1: "50%" * (height > 4), 0: "0%"}
    lines = []
    for row in reversed(range(height)):
        blocks = "".join(_EIGHTHS[max(0, min(8, round(8 * (chance * height - row))))] for chance in chances)
        lines.append(Text.assemble((f"{labels.get(row, ''):>{_GUTTER - 1}} │", "dim"), (blocks, "color(179)")))
    return lines


def _marks(name: str, errors: list[Data], place: Sequence[int], columns: int) -> Text:
    worst = {place[one["moment"]]: MARKS[one["rating"]] for one in sorted(errors, key=gravity)}
    return Text.assemble((f"{name[:_GUTTER]:{_GUTTER + 1}}", "dim"), *(worst.get(at, " ") for at in range(columns)))
