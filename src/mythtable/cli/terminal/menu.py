"""The legal moves as a numbered menu. Moves that differ only in how they are made share a number."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mythtable.core.game import View
from mythtable.core.language import worded
from mythtable.core.messages import joined, tr, trn
from mythtable.core.move import Explanation, Move, as_typed

Way = tuple[Move, Explanation]

# A long group explains its first offers, lists some more briefly, and says how to see the rest.
_LONG = 12
_EXPLAINED = 6
_LISTED = 14


@dataclass(frozen=True)
class Offer:
    ways: tuple[Way, ...]  # cheapest first
    number: int = 0
    room: str = "explained"  # or "brief" or "none", in the usual menu

    @property
    def explanation(self) -> Explanation:
        return self.ways[0][1]

    @property
    def is_plain(self) -> bool:
        """Whether one way is cheaper than all others, so that choosing the offer chooses it."""
        return len(self.ways) == 1 or self.ways[0][1].price < self.ways[1][1].price


def offers(view: View) -> list[Offer]:
    """In the order of their numbers, where those that the usual menu has no room for come last."""
    groups: dict[str, dict[str, list[Way]]] = {group: {} for group in view._rules.groups}
    for move in view.moves:
        explanation = view._knowledge.explain(move)
        groups.setdefault(explanation.group, {}).setdefault(explanation.aim, []).append((move, explanation))
    found = [offer for aims in groups.values() for offer in _arranged(list(aims.values()))]
    found.sort(key=lambda offer: offer.room == "none")
    return [replace(offer, number=number) for number, offer in enumerate(found, 1)]


def _arranged(aims: list[list[Way]]) -> list[Offer]:
    group = [Offer(tuple(sorted(ways, key=lambda way: (way[1].price, way[1].roundabout)))) for ways in aims]
    # Cheap offers come first, unless a dearer one is of much more interest.
    group.sort(key=lambda o: (not o.explanation.interest, 2 * o.explanation.price - o.explanation.interest))
    long = len(group) > _LONG and any(offer.explanation.interest > 1 for offer in group)
    for place, offer in enumerate(group):
        if long and place >= _EXPLAINED + _LISTED:
            group[place] = replace(offer, room="none")
        elif not offer.explanation.interest or (long and place >= _EXPLAINED):
            group[place] = replace(offer, room="brief")
    return group


def matching(menu: Sequence[Offer], text: str) -> list[Offer]:
    """The offer that reads exactly so; or else the offers with ways that have every typed word."""
    typed = as_typed(text)
    if exact := [offer for offer in menu if as_typed(offer.explanation.aim) == typed]:
        return exact
    words = _words(text)
    narrowed = (
        replace(offer, ways=tuple(w for w in offer.ways if words and words <= _words(f"{w[1].aim} {w[0]}")))
        for offer in menu
    )
    return [offer for offer in narrowed if offer.ways]


def _words(text: str) -> set[str]:
    """A name that a move writes with a hyphen may be typed without."""
    return set(as_typed(text).replace("-", " ").split())


def render(menu: Sequence[Offer], currency: str, whole: bool) -> RenderableType:
    parts: list[RenderableType] = []
    order = list(dict.fromkeys(offer.explanation.group for offer in menu))
    grouped = sorted(menu, key=lambda offer: order.index(offer.explanation.group))
    for group, members in groupby(grouped, key=lambda offer: offer.explanation.group):
        listed = list(members)
        explained = [o for o in listed if o.room == "explained" or (whole and o.explanation.meaning)]
        brief = [o for o in listed if o not in explained and (whole or o.room == "brief")]
        priced = any(offer.explanation.price for offer in brief)
        remarks = [tr("{currency} in brackets", currency=currency)] if priced else []
        if len(explained) + len(brief) < len(listed):
            word = listed[-1].explanation.aim.split()[0]
            remarks.append(tr("type '{word}' for all {count}", word=word, count=len(listed)))
        if group:
            aside = f"  ({'; '.join(worded(remarks))})" if remarks else ""
            parts.append(Text.assemble((worded(group), "underline"), (aside, "dim")))
        if explained:
            rows = [(o.number, o.explanation.aim, o.explanation.meaning, _how(o, currency)) for o in explained]
            parts.append(_table(rows))
        if brief:
            parts.append(Padding(Columns([_brief(offer) for offer in brief], padding=(0, 1)), (0, 0, 0, 1)))
    return Group(*parts)


def render_ways(offer: Offer) -> RenderableType:
    return _table([(number, move.text, way.way, "") for number, (move, way) in enumerate(offer.ways, 1)])


def _how(offer: Offer, currency: str) -> str:
    cheapest = offer.explanation
    if offer.is_plain:
        return cheapest.way
    ways = sum(way.price == cheapest.price for _, way in offer.ways)
    if not currency:  # where nothing is paid, ways differ only in what they point at
        return trn("{count} target", "{count} targets", ways)
    price = joined([cheapest.price, currency]) if cheapest.price else ""
    return joined([trn("{count} way", "{count} ways", ways), price], ", ")


def _table(rows: Sequence[tuple[int, str, str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", style="bold cyan", width=4)
    grid.add_column(style="bold", max_width=34)
    grid.add_column()
    grid.add_column(style="dim", max_width=30)
    for number, *cells in worded(rows):
        grid.add_row(Text(str(number)), *map(Text, cells))
    return grid


def _brief(offer: Offer) -> Text:
    price = offer.explanation.price
    place = offer.explanation.aim.partition(" ")[2]
    return Text.assemble((f"{offer.number:3}", "bold cyan"), f" {place}", (f"({price})" * (price > 0), "dim"))
