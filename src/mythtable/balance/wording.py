"""The sentences that the terminal, the report and the page share. They read a result's JSON data."""

from collections import defaultdict
from collections.abc import Iterator

from mythtable.balance.result import DOMINANT, SELDOM
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import capitalised, series, tr, trn
from mythtable.reports.changes import points, points_span
from mythtable.reports.charts import with_interval

CLOSE = 0.03  # to the fair share

LABELS = {"dominant": tr("dominant"), "strong": tr("strong"), "weak": tr("weak"), "dead": tr("dead")}
VERDICTS = {
    "dominant": tr("drawing it adds over {points:.0f} points to the chance of winning", points=100 * DOMINANT),
    "strong": tr("better to draw than the rest of its deck"),
    "weak": tr("worse to draw than the rest of its deck"),
    "dead": tr("played in under {share:.0%} of the games in which it is held, and not shown to help", share=SELDOM),
}


def players(row: Data) -> str:
    return trn("{count} player", "{count} players", row["players"])


def _standing(deck: Data) -> str:
    low, high = deck["edge_interval"]
    spans = [[end - 1 / wins["players"] for end in wins["interval"]] for wins in deck["wins"]]
    if all(abs(end) <= CLOSE for span in spans for end in span):
        return "even"
    if low > 0 or high < 0:
        return "strong" if low > 0 else "weak"
    return "uneven" if any(least > CLOSE or most < -CLOSE for least, most in spans) else "unclear"


def headline(result: Data) -> str:
    decks, name = result["decks"], capitalised(result["decks"][0]["name"])
    if comparison := result["comparison"]:
        (low, high), other = comparison["change_interval"], comparison["name"]
        if low > 0:
            return tr("{deck} is stronger than {other}", deck=name, other=other)
        if high < 0:
            return tr("{deck} is weaker than {other}", deck=name, other=other)
        return tr("{deck} is not clearly different from {other}", deck=name, other=other)
    named = defaultdict(list)
    for deck in decks:
        named[_standing(deck)].append(capitalised(deck["name"]))
    if names := named["strong"]:
        return trn("{who} wins more than its share", "{who} win more than their share", len(names), who=series(names))
    if names := named["weak"]:
        return trn("{who} wins less than its share", "{who} win less than their share", len(names), who=series(names))
    if names := named["uneven"]:
        who = series(names)
        return trn("{who} is uneven across player counts", "{who} are uneven across player counts", len(names), who=who)
    if not named["unclear"]:
        return tr("The decks are well balanced") if decks[1:] else tr("{deck} is well balanced", deck=name)
    if decks[1:]:
        return tr("No deck is clearly too strong or too weak")
    return tr("{deck} is not clearly too strong or too weak", deck=name)


def lead(result: Data) -> Iterator[str]:
    if comparison := result["comparison"]:
        gap = in_points(points(comparison["change"]), comparison["change_interval"])
        yield tr("On the same luck, the two win rates differ by {points}.", points=gap)
    if len(result["decks"]) == 1:
        yield edge(result["decks"][0])
    cards = [card for deck in result["decks"] for card in deck["cards"]]
    dominant, dead = ([card["name"] for card in cards if card["verdict"] == kind] for kind in ("dominant", "dead"))
    if dominant:
        yield trn("Dominant card: {cards}.", "Dominant cards: {cards}.", len(dominant), cards=series(dominant))
    if dead:
        yield trn("Dead card: {cards}.", "Dead cards: {cards}.", len(dead), cards=series(dead))
    if not dominant and not dead:
        yield tr("No card was shown to be dead or dominant.")
    if (games := result["games"]) < result["games_asked"]:
        yield tr("This rests on the first {games:,} of {asked:,} games.", games=games, asked=result["games_asked"])


def in_points(figure: str, interval: list[float]) -> str:
    return tr("{figure} points (95% interval: {interval})", figure=figure, interval=points_span(interval))


def edge(deck: Data) -> str:
    gap = in_points(f"{abs(100 * deck['edge']):.1f}", deck["edge_interval"])
    if deck["edge"] < 0:
        return tr("Its win rate is below a fair share by {points}.", points=gap)
    return tr("Its win rate is above a fair share by {points}.", points=gap)


def length(table: Data) -> str:
    mean = tr("{mean:.1f} rounds a game", mean=table["rounds_mean"])
    return trn(
        "{length}; the round limit ended {ended:,} of {count} game.",
        "{length}; the round limit ended {ended:,} of {count} games.",
        table["games"],
        length=with_interval(mean, table["rounds_interval"], "{:.1f}".format),
        ended=table["hit_round_limit"],
    )


def precision(result: Data) -> str:
    """How finely the cards have been measured, so that nobody reads much into noise."""
    cards = (card for deck in result["decks"] for card in deck["cards"] if card["worth"] is not None)
    errors = sorted(card["worth_interval"][1] - card["worth"] for card in cards)
    if not errors:
        return tr("There are too few games to say what any card is worth.")
    typical = 100 * errors[len(errors) // 2]
    return tr(
        "A typical card's worth is known to within {typical:.1f} points; four times the games would halve that.",
        typical=typical,
    )


def by_worth(deck: Data) -> list[Data]:
    return sorted(deck["cards"], key=lambda card: (card["worth"] is None, -(card["worth"] or 0)))
