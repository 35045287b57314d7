"""The sentences that the terminal and the page share. They read a tuning run's result."""

from collections.abc import Iterator

from mythtable.balance.result import CLOSE
from mythtable.balance.wording import in_points
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import capitalised, series, tr, trn
from mythtable.reports.changes import points

_CLOSE = round(100 * CLOSE)


def progress(stage: str, games: int) -> str:
    match stage:
        case "measuring":
            return tr("Measuring the deck, game {games:,}", games=games)
        case "screening":
            return tr("Finding the numbers that matter, game {games:,}", games=games)
        case "trying":
            return tr("Trying changes, game {games:,}", games=games)
        case "confirming":
            return tr("Confirming on fresh seeds, game {games:,}", games=games)
    return tr("Measuring each change, game {games:,}", games=games)


def headline(result: Data) -> str:
    facts, count = {"deck": capitalised(result["name"]), "close": _CLOSE}, len(result["changes"])
    if not result["fair"]:
        return tr("Tuning could not bring {deck} within {close} points of fair", **facts)
    if not count:
        return tr("{deck} is already within {close} points of fair", **facts)
    return trn(
        "{count} change brings {deck} within {close} points of fair",
        "{count} changes bring {deck} within {close} points of fair",
        count,
        **facts,
    )


def lead(result: Data) -> Iterator[str]:
    before, after = result["before"], result["after"]
    yield tr("As it was, its win rate differed from a fair share by {points} in {games:,} games.", **_figures(before))
    if result["changes"]:
        yield tr("Changed, it differed by {points} in {games:,} games on fresh seeds.", **_figures(after))
    if not result["fair"]:
        yield from _advice(result)
        return
    for wins in after["wins"]:
        (low, high), fair = wins["interval"], 1 / wins["players"]
        if low > fair + CLOSE or high < fair - CLOSE:
            yield tr(
                "It is fair only on average: at {players} players it wins {rate:.0%}, where {fair:.0%} would be fair.",
                players=wins["players"],
                rate=wins["win_rate"],
                fair=fair,
            )


def _figures(standing: Data) -> Data:
    return {"points": in_points(points(standing["edge"]), standing["edge_interval"]), "games": standing["games"]}


def _advice(result: Data) -> Iterator[str]:
    if not result["changes"]:
        yield tr("No change was shown to bring it closer.")
    if abs(result["after"]["edge"]) <= CLOSE:
        yield tr("It may be close enough, but these games do not show that. Another run may.")
        return
    if result["locked"]:
        yield tr("Unlocking a card may help.")
    yield tr("A card may need other words, not other numbers. A balance run names the cause.")


def change(one: Data) -> str:
    if one["column"] == "text":
        return tr("“{old}” becomes “{new}”", old=one["old"], new=one["new"])
    if one["column"] == "faith":
        return tr("Faith {old} becomes {new}", old=one["old"], new=one["new"])
    return tr("The copies go from {old} to {new}", old=one["old"], new=one["new"])


def printed_warnings(result: Data) -> Iterator[str]:
    """The designer's own wording is in any language, so it cannot be parsed and checked."""

    def cards(state: str) -> list[str]:
        return list(dict.fromkeys(one["card"] for one in result["changes"] if one["printed"] == state))

    if stale := cards("stale"):
        yield trn(
            "The printed text of {cards} may still show an old number. Change it yourself.",
            "The printed texts of {cards} may still show old numbers. Change them yourself.",
            len(stale),
            cards=series(stale),
        )
    if followed := [card for card in cards("follows") if card not in stale]:
        yield trn(
            "The printed text of {cards} has the new number too. Check that it still reads well.",
            "The printed texts of {cards} have the new numbers too. Check that they still read well.",
            len(followed),
            cards=series(followed),
        )
