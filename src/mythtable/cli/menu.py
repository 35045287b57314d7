"""The legal moves as a numbered menu. Moves that differ only in how they are made share a number."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mythtable.core.move import Explanation, Move, as_typed
from mythtable.core.view import View

Way = tuple[Move, Explanation]

# A long group explains its first offers, lists some more briefly, and says how to see the rest.
_EXPLAINED = 7
_LISTED = 16


@dataclass(frozen=True)
class Offer:
    number: int
    ways: tuple[Way, ...]  # cheapest first

    @property
    def explanation(self) -> Explanation:
        return self.ways[0][1]

    @property
    def is_plain(self) -> bool:
        """Whether one way is cheaper than all others, so that choosing the offer chooses it."""
        return len(self.ways) == 1 or self.ways[0][1].price < self.ways[1][1].price


def offers(view: View) -> list[Offer]:
    by_aim: dict[tuple[str, str], list[Way]] = {}
    for move in view.moves:
        explanation = view.knowledge.explain(move)
        by_aim.setdefault((explanation.group, explanation.aim), []).append((move, explanation))
    aims = [tuple(sorted(ways, key=lambda way: way[1].price)) for ways in by_aim.values()]
    groups = list(dict.fromkeys((*view.rules.groups, *(group for group, _ in by_aim))))
    aims.sort(
        key=lambda ways: (
            groups.index(ways[0][1].group),
            not ways[0][1].interest,
            2 * ways[0][1].price - ways[0][1].interest,
        )
    )
    return [Offer(number, ways) for number, ways in enumerate(aims, 1)]


def matching(menu: Sequence[Offer], text: str) -> list[Offer]:
    """The offers that have every typed word; or the one that reads exactly so."""
    typed = as_typed(text)
    exact = [offer for offer in menu if as_typed(offer.explanation.aim) == typed]
    return exact or [offer for offer in menu if set(typed.split()) <= set(as_typed(offer.explanation.aim).split())]


def _how(offer: Offer) -> str:
    cheapest = offer.explanation
    if offer.is_plain:
        return cheapest.way
    ways = sum(way.price == cheapest.price for _, way in offer.ways)
    return f"{ways} ways" + f", price {cheapest.price}" * (cheapest.price > 0)


def _table(rows: Sequence[tuple[int, str, str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", style="bold cyan", width=4)
    grid.add_column(style="bold", max_width=34)
    grid.add_column()
    grid.add_column(style="dim", max_width=30)
    for number, *cells in rows:
        grid.add_row(Text(str(number)), *map(Text, cells))
    return grid


def render(menu: Sequence[Offer], whole: bool) -> RenderableType:
    parts: list[RenderableType] = []
    for group, members in groupby(menu, key=lambda offer: offer.explanation.group):
        listed = list(members)
        explained = [o for o in listed if o.explanation.interest or (whole and o.explanation.meaning)]
        long = not whole and len(listed) > _EXPLAINED + 5 and any(o.explanation.interest > 1 for o in listed)
        explained = explained[:_EXPLAINED] if long else explained
        brief = [offer for offer in listed if offer not in explained][: _LISTED if long else None]
        remarks = ["price in brackets"] * any(offer.explanation.price for offer in brief)
        if len(explained) + len(brief) < len(listed):
            remarks.append(f"type '{listed[-1].explanation.aim.split()[0]}' for all {len(listed)}")
        if group:
            parts.append(Text.assemble((group, "underline"), (f"  ({'; '.join(remarks)})" * bool(remarks), "dim")))
        if explained:
            parts.append(_table([(o.number, o.explanation.aim, o.explanation.meaning, _how(o)) for o in explained]))
        if brief:
            parts.append(Padding(Columns([_brief(offer) for offer in brief], padding=(0, 1)), (0, 0, 0, 1)))
    return Group(*parts)


def _brief(offer: Offer) -> Text:
    price = offer.explanation.price
    place = offer.explanation.aim.partition(" ")[2]
    return Text.assemble((f"{offer.number:3}", "bold cyan"), f" {place}", (f"({price})" * (price > 0), "dim"))


def render_ways(offer: Offer) -> RenderableType:
    return _table([(n, move.text, way.way, "") for n, (move, way) in enumerate(offer.ways, 1)])
