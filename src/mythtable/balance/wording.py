"""The sentences that the terminal, the report and the page share. They read a result's JSON data."""

from collections.abc import Iterator

from mythtable.balance.result import DOMINANT, SELDOM
from mythtable.core.io.json_fields import Data
from mythtable.core.words import plural, series
from mythtable.reports.changes import points, points_span

CLOSE = 0.03  # to the fair share

VERDICTS = {
    "dominant": f"drawing it adds over {100 * DOMINANT:.0f} points to the chance of winning",
    "strong": "better to draw than the rest of its deck",
    "weak": "worse to draw than the rest of its deck",
    "dead": f"played in under {SELDOM:.0%} of the games in which it is held, and not shown to help",
}
_FAULTS = {
    "wins more than its share": "win more than their share",
    "wins less than its share": "win less than their share",
    "is uneven across player counts": "are uneven across player counts",
}
SEATS = ("First Player", "Second", "Third", "Fourth", "Fifth")


def title(name: str) -> str:
    return name[:1].upper() + name[1:]


def standing(deck: Data) -> str:
    low, high = deck["edge_interval"]
    spans = [[end - 1 / wins["players"] for end in wins["interval"]] for wins in deck["wins"]]
    if all(abs(end) <= CLOSE for span in spans for end in span):
        return "is well balanced"
    if low > 0 or high < 0:
        return f"wins {'more' if low > 0 else 'less'} than its share"
    if any(least > CLOSE or most < -CLOSE for least, most in spans):
        return "is uneven across player counts"
    return "is not clearly too strong or too weak"


def headline(result: Data) -> str:
    decks, comparison = result["decks"], result["comparison"]
    name = title(decks[0]["name"])
    if comparison:
        low, high = comparison["change_interval"]
        how = "stronger than" if low > 0 else "weaker than" if high < 0 else "not clearly different from"
        return f"{name} is {how} {comparison['name']}"
    if len(decks) == 1:
        return f"{name} {standing(decks[0])}"
    for one, several in _FAULTS.items():
        if names := [title(deck["name"]) for deck in decks if standing(deck) == one]:
            return f"{series(names)} {one if len(names) == 1 else several}"
    even = all(standing(deck) == "is well balanced" for deck in decks)
    return "The decks are well balanced" if even else "No deck is clearly too strong or too weak"


def lead(result: Data) -> Iterator[str]:
    if comparison := result["comparison"]:
        change, span = points(comparison["change"]), points_span(comparison["change_interval"])
        yield f"On the same luck, the two win rates differ by {change} points (95% interval: {span})."
    if len(result["decks"]) == 1:
        deck = result["decks"][0]
        side, span = "below" if deck["edge"] < 0 else "above", points_span(deck["edge_interval"])
        yield f"Its win rate is {abs(100 * deck['edge']):.1f} points {side} a fair share (95% interval: {span})."
    yield from named_cards(result)
    if result["games"] < result["games_asked"]:
        yield f"This rests on the first {result['games']:,} of {result['games_asked']:,} games."


def named_cards(result: Data) -> Iterator[str]:
    cards = [card for deck in result["decks"] for card in deck["cards"]]
    named = {kind: [card["name"] for card in cards if card["verdict"] == kind] for kind in ("dominant", "dead")}
    for kind, names in named.items():
        if names:
            yield f"{title(kind)} card{'s' * (len(names) > 1)}: {series(names)}."
    if not any(named.values()):
        yield "No card was shown to be dead or dominant."


def length(table: Data) -> str:
    spread = " (95%: {:.1f} to {:.1f})".format(*table["rounds_interval"]) if table["rounds_interval"] else ""
    limited = f"the round limit ended {table['hit_round_limit']:,} of {plural(table['games'], 'game')}"
    return f"{table['rounds_mean']:.1f} rounds a game{spread}; {limited}."


def precision(result: Data) -> str:
    """How finely the cards have been measured, so that nobody reads much into noise."""
    cards = (card for deck in result["decks"] for card in deck["cards"] if card["worth"] is not None)
    errors = sorted(card["worth_interval"][1] - card["worth"] for card in cards)
    if not errors:
        return "There are too few games to say what any card is worth."
    typical = 100 * errors[len(errors) // 2]
    return f"A typical card's worth is known to within {typical:.1f} points; four times the games would halve that."


def by_worth(deck: Data) -> list[Data]:
    return sorted(deck["cards"], key=lambda card: (card["worth"] is None, -(card["worth"] or 0)))
