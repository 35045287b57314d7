"""A balance run's result for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from mythtable.balance import wording
from mythtable.balance.wording import title
from mythtable.core.io.json_fields import Data
from mythtable.core.words import plural
from mythtable.reports.changes import points, points_span

_STYLES = {"dominant": "bold magenta", "strong": "green", "weak": "yellow", "dead": "bold red"}


def tables(result: Data) -> Iterator[RenderableType]:
    yield Text(f"{plural(result['games'], 'game')} between {result['bot']} bots, seed {result['seed']}", "bold")
    for deck in result["decks"]:
        yield _table((title(deck["name"]), "Played", "Worth", "95% interval", ""), map(_card, wording.by_worth(deck)))
    yield Text("\nPlayed: in how many of the games in which it was held.", "dim")
    yield Text("Worth: the points of win rate gained by drawing it in place of another card of its deck.", "dim")
    yield Text(f"{wording.precision(result)}\n", "dim")
    for table in result["tables"]:
        seats = ", ".join(f"{seat['win_rate']:.0%}" for seat in table["seats"])
        yield Text(f"{table['players']} players: {wording.length(table)} Wins by seat: {seats}.")
    for deck in result["decks"]:
        duels = ", ".join(f"{title(one['rival'])} {one['win_rate']:.0%}" for one in deck["match_ups"])
        yield Text(f"{title(deck['name'])}, head to head: {duels or 'nothing yet'}.")
    sides = [*result["decks"], *filter(None, [result["comparison"]])]
    rows = (_wins(side["name"], wins) for side in sides for wins in side["wins"])
    yield _table(("Deck", "Players", "Games", "Wins", "95% interval", "Fair share"), rows)
    yield Text(f"\n{wording.headline(result)}.", "bold")
    yield Text(" ".join(wording.lead(result)))


def _wins(name: str, wins: Data) -> Sequence[str]:
    span = "{:.1%} to {:.1%}".format(*wins["interval"])
    count = wins["players"]
    return title(name), str(count), f"{wins['games']:,}", f"{wins['win_rate']:.1%}", span, f"{1 / count:.1%}"


def _card(card: Data) -> Sequence[str | Text]:
    worth = ("–", "") if card["worth"] is None else (points(card["worth"]), points_span(card["worth_interval"]))
    verdict = Text(card["verdict"] or "", _STYLES.get(card["verdict"], ""))
    return card["name"], f"{card['play_rate']:.0%}" if card["held"] else "–", *worth, verdict


def _table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, title=" ")
    table.add_column(Text(headings[0]), min_width=10, overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    return table
