"""A balance run's result for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from mythtable.balance import wording
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import capitalised, joined, tr, trn
from mythtable.reports.changes import points, points_span
from mythtable.reports.charts import INTERVAL, span
from mythtable.reports.terminal import figures_table, line

_STYLES = {"dominant": "bold magenta", "strong": "green", "weak": "yellow", "dead": "bold red"}


def tables(result: Data) -> Iterator[RenderableType]:
    games = trn("{count} game", "{count} games", result["games"])
    title = tr("{games} between {bot} bots, seed {seed}", games=games, bot=result["bot"], seed=result["seed"])
    yield line(title, "bold")
    for deck in result["decks"]:
        headings = capitalised(deck["name"]), tr("Played"), tr("Worth"), INTERVAL, ""
        yield figures_table(headings, map(_card, wording.by_worth(deck)))
    played = tr("Played: in how many of the games in which it was held.")
    worth = tr("Worth: the points of win rate gained by drawing it in place of another card of its deck.")
    yield line("\n".join(worded(["", played, worth, wording.precision(result), ""])), "dim")
    for table in result["tables"]:
        seats = tr("Wins by seat: {rates}.", rates=", ".join(f"{seat['win_rate']:.0%}" for seat in table["seats"]))
        yield line(joined([wording.players(table), joined([wording.length(table), seats])], ": "))
    for deck in result["decks"]:
        duels = ", ".join(f"{capitalised(one['rival'])} {one['win_rate']:.0%}" for one in deck["match_ups"])
        yield line(tr("{deck}, head to head: {rates}.", deck=capitalised(deck["name"]), rates=duels or "–"))
    sides = [*result["decks"], *filter(None, [result["comparison"]])]
    rows = (_wins(side["name"], wins) for side in sides for wins in side["wins"])
    yield figures_table((tr("Deck"), tr("Players"), tr("Games"), tr("Wins"), INTERVAL, tr("Fair share")), rows)
    yield line(f"\n{worded(wording.headline(result))}.", "bold")
    yield line(joined(wording.lead(result)))


def _wins(name: str, wins: Data) -> Sequence[str]:
    count, rate = wins["players"], f"{wins['win_rate']:.1%}"
    return capitalised(name), str(count), f"{wins['games']:,}", rate, span(wins["interval"]), f"{1 / count:.1%}"


def _card(card: Data) -> Sequence[str | Text]:
    worth = ("–", "") if card["worth"] is None else (points(card["worth"]), points_span(card["worth_interval"]))
    verdict = line(wording.LABELS[kind], _STYLES[kind]) if (kind := card["verdict"]) else ""
    return card["name"], f"{card['play_rate']:.0%}" if card["held"] else "–", *worth, verdict
