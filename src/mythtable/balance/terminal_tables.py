"""A balance run's result for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from mythtable.balance import wording
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import capitalised, joined, localised, tr, trn
from mythtable.reports.changes import points, points_span
from mythtable.reports.charts import INTERVAL, span
from mythtable.reports.terminal import figures_table, line

_STYLES = {"dominant": "bold magenta", "strong": "green", "weak": "yellow", "dead": "bold red"}


def tables(result: Data) -> Iterator[RenderableType]:
    games = trn("{count} game", "{count} games", result["games"])
    title = tr("{games} between {bot} bots, seed {seed}", games=games, bot=result["bot"], seed=result["seed"])
    yield line(title, "bold")
    for deck in result["decks"]:
        headings = capitalised(deck["name"]), tr("Effect"), INTERVAL, tr("Worth"), tr("Played"), ""
        yield figures_table(headings, map(_card, wording.by_effect(deck)))
    key = wording.EFFECT, wording.WORTH, wording.PLAYED, wording.precision(result)
    yield line("\n".join(worded(["", *key, ""])), "dim")
    for table in result["tables"]:
        seats = tr(
            "Wins by seat: {rates}.",
            rates=joined((localised(seat["win_rate"], ".0%") for seat in table["seats"]), ", "),
        )
        yield line(joined([wording.players(table), joined([wording.length(table), seats])], ": "))
    for deck in result["decks"]:
        duels = joined(
            (joined([capitalised(one["rival"]), localised(one["win_rate"], ".0%")]) for one in deck["match_ups"]), ", "
        )
        yield line(tr("{deck}, head to head: {rates}.", deck=capitalised(deck["name"]), rates=duels or "–"))
    sides = [*result["decks"], *filter(None, [result["comparison"]])]
    rows = (_wins(side["name"], wins) for side in sides for wins in side["wins"])
    yield figures_table((tr("Deck"), tr("Players"), tr("Games"), tr("Wins"), INTERVAL, tr("Fair share")), rows)
    yield line(f"\n{worded(wording.headline(result))}.", "bold")
    yield line(joined(wording.lead(result)))


def _wins(name: str, wins: Data) -> Sequence[str]:
    count, rate = wins["players"], localised(wins["win_rate"], ".1%")
    return (
        capitalised(name),
        str(count),
        localised(wins["games"]),
        rate,
        span(wins["interval"]),
        localised(1 / count, ".1%"),
    )


def _card(card: Data) -> Sequence[str | Text]:
    effect = ("–", "") if card["effect"] is None else (points(card["effect"]), points_span(card["effect_interval"]))
    worth = "–" if card["worth"] is None else points(card["worth"])
    verdict = line(wording.LABELS[kind], _STYLES[kind]) if (kind := card["verdict"]) else ""
    return card["name"], *effect, worth, localised(card["play_rate"], ".0%") if card["held"] else "–", verdict
